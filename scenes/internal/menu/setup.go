package menu

import (
	"slices"
	"strconv"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

const (
	longestName = 24
	seedDigits  = 9
)

var commanders = []mission.Commander{mission.Human, mission.Rookie, mission.Veteran, mission.Ace}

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

// setupSheet is the frame of a set-up page.
type setupSheet struct {
	// rosters is the room for both sides' columns, and options that for the settings under them.
	rosters, options ui.Rect
	start, left      bool
}

func showSetupSheet(f *ui.Frame, title, start string, optionsHeight float64) setupSheet {
	r := hud.Sheet(f, title, 1240, 760)
	sheet := setupSheet{left: hud.BackButton(f, ui.R(r.X, r.Y-54, 130, 36))}
	sheet.options = r.CutBottom(optionsHeight)
	r.CutBottom(16)
	f.Rule(sheet.options.Move(0, -9), ui.Sepia)
	corner := sheet.options.CutRight(190)
	poster := corner.CutBottom(72).Move(0, -8)
	sheet.options.CutRight(28)
	sheet.rosters = r
	sheet.start = f.Poster(ui.Button{Control: ui.Control{ID: "start", Rect: poster, Label: start, Key: input.Commit, Default: true}}, ui.LiveryOf(sprites.Blue))
	return sheet
}

// option draws the caption of a setting at the top of r, and returns the room for its control.
func option(f *ui.Frame, r ui.Rect, key string) ui.Rect {
	caption := r.CutTop(24)
	f.Fit(f.T(key), caption, ui.Caption(ui.Sepia))
	if f.Has(key + "_tip") {
		f.Use(ui.Control{ID: key, Rect: caption, Passive: true, Tip: ui.Tip{Title: f.T(key), Body: f.T(key + "_tip")}})
	}
	return r.CutTop(40)
}

// seedField is a seed as it is being typed.
type seedField struct{ text string }

func (s *seedField) roll(st *stage.Stage) { s.set(st.NewSeed()) }

func (s *seedField) set(seed int64) { s.text = strconv.FormatInt(seed, 10) }

// value is 0 while the field is empty; it holds only digits, and few enough to fit.
func (s *seedField) value() int64 {
	seed, _ := strconv.ParseInt(s.text, 10, 64)
	return seed
}

func (s *seedField) show(f *ui.Frame, r ui.Rect, st *stage.Stage) {
	r = option(f, r, "setup.seed")
	if f.Button(ui.Button{Control: ui.Control{ID: "reseed", Rect: r.CutRight(44), Tip: ui.Tip{Title: f.T("setup.new_seed")}}, Icon: "dice"}) {
		s.roll(st)
	}
	r.CutRight(4)
	f.Box(r, 5, ui.PaperShade)
	f.Field(ui.Field{Control: ui.Control{ID: "seed", Rect: r, Label: "0"}, Text: &s.text, Limit: seedDigits, Digits: true, Style: ui.Bold(16, ui.Ink).Centred()})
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

func showRosters(f *ui.Frame, r ui.Rect, c *mission.Catalogue, rosters []roster) {
	for i, ro := range rosters {
		column, id, paint := r.Column(i, len(rosters), 32), ro.side.String(), sprites.Side(ro.side)
		head := column.CutTop(40)
		f.Marking(paint, head.CutLeft(28).At(10, 19), 8, ui.LiveryOf(paint).Main)
		f.Fit(f.T("side."+id), head.CutLeft(118), ui.Heading(24, ui.LiveryOf(paint).Dark))
		ui.Segments(f, id+".commander", head, ro.commander, commanders, func(c mission.Commander) string { return f.T("commander." + string(c)) })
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
	}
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
	tip := ui.Tip{Title: person.Name(f), Body: f.T("setup.name_tip"), Rows: hud.TraitRows(f, traits)}
	f.Portrait(*s.person, side, portrait)
	r = r.Inset(0, max(r.H/2-22, 0))
	summary := r.CutBottom(r.H*0.42).Inset(8, 0)
	f.Field(ui.Field{Control: ui.Control{ID: id + ".name", Rect: r, Label: person.Name(f), Tip: tip}, Text: s.name, Limit: longestName, Style: ui.Bold(14.5, ui.Ink)})
	skill := f.T("trait.piloting") + " " + hud.DieName(f, traits.Piloting)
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
