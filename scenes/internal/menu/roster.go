package menu

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// seat points at the choices for one unit.
type seat struct{ machine, person, name *string }

// machineCard is how a type of machine is shown.
type machineCard struct {
	name, role string
	figures    []ui.TipRow
	draw       func(f *ui.Frame, model string, side sprites.Side, look sprites.Look, p ui.Pose)
}

// roster is one side's column of a set-up, in any game.
type roster struct {
	side      mission.Side
	commander *mission.Commander
	seats     []seat
	// most is the greatest number of seats.
	most     int
	machines []string
	card     func(f *ui.Frame, machine string) machineCard
	add      func()
	remove   func(i int)
}

// freePerson is the person step places from one in the catalogue's order, passing over those who have a seat.
func freePerson(people []mission.Person, from string, step int, rosters []roster) string {
	var ids []string
	for _, p := range people {
		seated := slices.ContainsFunc(rosters, func(r roster) bool {
			return slices.ContainsFunc(r.seats, func(s seat) bool { return *s.person == p.ID })
		})
		if !seated || p.ID == from {
			ids = append(ids, p.ID)
		}
	}
	if from == "" {
		return ids[0]
	}
	return ui.Cycle(ids, from, step)
}

// recruit is the first of a side's own people who has no seat, or else anybody who has none.
func recruit(c *mission.Catalogue, side mission.Side, rosters []roster) string {
	return freePerson(slices.Concat(c.LineUp(side), c.LineUp(side.Other())), "", 0, rosters)
}

// rostersOf are the columns for two teams of any kind of unit. like gives them their machines and cards.
func rostersOf[Unit any](c *mission.Catalogue, like roster, commanders *[2]mission.Commander, teams *[2][]Unit, seatOf func(*Unit) seat) []roster {
	rosters := []roster{like, like}
	for i := range rosters {
		ro, team := &rosters[i], &teams[i]
		ro.side, ro.commander = mission.Side(i), &commanders[i]
		ro.remove = func(n int) { *team = slices.Delete(*team, n, n+1) }
		ro.add = func() {
			var unit Unit
			s := seatOf(&unit)
			*s.machine, *s.person = ro.machines[len(*team)%len(ro.machines)], recruit(c, ro.side, rosters)
			*team = append(*team, unit)
		}
		for n := range *team {
			ro.seats = append(ro.seats, seatOf(&(*team)[n]))
		}
	}
	return rosters
}

// showRosters returns the room that is left under the longer.
func showRosters(f *ui.Frame, r ui.Rect, c *mission.Catalogue, rosters []roster) (spare ui.Rect) {
	spare = r
	for i, ro := range rosters {
		column, id, paint := r.Column(i, len(rosters), 32), ro.side.String(), sprites.Side(ro.side)
		head := column.CutTop(40)
		f.Marking(paint, head.CutLeft(28).At(10, 19), 8, ui.LiveryOf(paint).Main)
		f.Fit(f.T("side."+id), head.CutLeft(118), ui.Heading(24, ui.LiveryOf(paint).Dark))
		chooseCommander(f, id+".commander", head, ro.commander)
		column.CutTop(8)
		pitch := min(column.H/float64(min(len(ro.seats)+1, ro.most)), 84)
		for n, s := range ro.seats {
			row, rowID := column.CutTop(pitch).Inset(0, 3), id+"."+ui.Number(n)
			remove := ui.Control{ID: rowID + ".remove", Rect: ui.Around(row.CutRight(34).Centre().Add(ui.Pt(2, 0)), 30, 32), Tip: ui.Tip{Title: f.T("setup.remove")}}
			if len(ro.seats) == 1 {
				remove.Why = f.T("setup.last_one")
			}
			f.Box(row, 6, ui.PaperShade)
			showPerson(f, row.CutLeft(row.W*0.53).Inset(4, 3), rowID, c, s, paint, rosters)
			showMachine(f, row.Inset(4, 3), rowID, ro, s)
			if ro.remove != nil && f.Button(ui.Button{Control: remove, Icon: "close"}) {
				ro.remove(n)
				break
			}
		}
		add := ui.Button{Control: ui.Control{ID: id + ".add", Rect: column.CutTop(min(pitch, 50)).Inset(column.W/4, 5), Label: f.T("setup.add")}, Icon: "plus", Size: 15}
		if len(ro.seats) < ro.most && f.Button(add) {
			ro.add()
		}
		spare.CutTop(max(column.Y-spare.Y, 0))
	}
	return spare.Inset(0, 4)
}

// arrows places the two buttons of a choice at the ends of a row, whatever its height.
func arrows(f *ui.Frame, id string, row ui.Rect) (step int, between ui.Rect) {
	step, between = f.Arrows(id, row.Inset(0, (row.H-28)/2))
	return step, ui.R(between.X, row.Y, between.W, row.H)
}

func showPerson(f *ui.Frame, r ui.Rect, id string, c *mission.Catalogue, s seat, side sprites.Side, rosters []roster) {
	step, r := arrows(f, id+".person", r)
	if step != 0 {
		*s.person, *s.name = freePerson(c.People, *s.person, step, rosters), ""
	}
	person, traits := view.Person{ID: *s.person}, c.Traits(*s.person)
	portrait := r.CutLeft(r.H * ui.PortraitAspect)
	tip := ui.Tip{Title: person.Name(f), Body: f.T("setup.name_tip"), Rows: skyhud.TraitRows(f, traits)}
	f.Portrait(*s.person, side, portrait)
	r = r.Inset(0, max(r.H/2-22, 0))
	summary := r.CutBottom(r.H*0.42).Inset(8, 0)
	f.Field(ui.Field{Control: ui.Control{ID: id + ".name", Rect: r, Label: person.Name(f), Tip: tip}, Text: s.name, Limit: longestName, Style: ui.Bold(14.5, ui.Ink)})
	skill := f.T("trait.piloting") + " " + skyhud.DieName(f, traits.Piloting)
	if traits.Ace {
		skill += " · " + f.T("sky.ace")
	}
	f.Fit(skill, summary, ui.Plain(12, ui.Sepia))
}

func showMachine(f *ui.Frame, r ui.Rect, id string, ro roster, s seat) {
	step, r := arrows(f, id+".machine", r)
	if step != 0 {
		*s.machine = ui.Cycle(ro.machines, *s.machine, step)
	}
	card := ro.card(f, *s.machine)
	f.Use(ui.Control{ID: id + ".machine", Rect: r, Label: card.name, Passive: true, Tip: ui.Tip{Title: card.name, Rows: card.figures}})
	size := min(r.H+6, 68)
	card.draw(f, *s.machine, sprites.Side(ro.side), sprites.Painted, ui.Pose{At: r.CutLeft(size).Centre(), Size: size})
	r.CutLeft(6)
	r = r.Inset(0, max(r.H/2-25, 0))
	f.Fit(card.name, r.CutTop(19), ui.Bold(14.5, ui.Ink))
	f.Paragraph(card.role, r, ui.Plain(11.5, ui.Sepia))
}
