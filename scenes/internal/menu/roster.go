package menu

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// seatHeight is that of a portrait, and of a machine beside it.
const seatHeight = 56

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

// bothSides sets the columns of Blue and Red side by side, or else one under the other.
func bothSides(f *ui.Frame, column func(mission.Side) *ui.Node) *ui.Node {
	row := f.Layout().Row().Gap(sheet.Margin(f)).Pad(0, 4).Wrap()
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		row.Add(column(side).AtLeast(300, 0).Grow(1))
	}
	return row
}

// sideHeading names a side, and lets the player choose who commands it.
func sideHeading(f *ui.Frame, side mission.Side, commander *mission.Commander) *ui.Node {
	l, paint := f.Layout(), sprites.Side(side)
	marking := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Marking(paint, r.At(11, r.H/2), 8, ui.LiveryOf(paint).Main) })
	name := l.Line(f.T("side."+side.String()), ui.Heading(22, ui.LiveryOf(paint).Dark))
	choice := ui.Segments(f, side.String()+".commander", commander, commanders, worded[mission.Commander](f, "commander."))
	return l.Row(l.Row(marking.Width(28), name).Width(132), choice.AtLeast(300, 0).Grow(1)).Gap(2).Wrap()
}

func rosterColumns(f *ui.Frame, c *mission.Catalogue, rosters []roster) *ui.Node {
	l := f.Layout()
	return bothSides(f, func(side mission.Side) *ui.Node {
		ro := rosters[side]
		column := l.Column(sideHeading(f, side, ro.commander)).Gap(6)
		for n, s := range ro.seats {
			id := side.String() + "." + ui.Number(n)
			person := choosePerson(f, id, c, s, sprites.Side(side), rosters)
			machine := l.Row(chooseMachine(f, id, ro, s).Grow(1), ro.removeButton(f, id, n)).Gap(4)
			row := l.Row(person.AtLeast(260, 0).Grow(1), machine.AtLeast(260, 0).Grow(1))
			column.Add(ui.Shaded(f, row.Gap(4).Pad(4, 5).Wrap()))
		}
		if len(ro.seats) < ro.most {
			add := ui.Button{Control: ui.Control{ID: side.String() + ".add", Label: f.T("setup.add")}, Icon: "plus", Size: 15}
			column.Add(l.Button(add).Width(200).Height(ui.ChoiceHeight(f)).AlignX(ui.Middle).OnPress(ro.add))
		}
		return column
	})
}

// removeButton is nil for a side's only seat.
func (ro roster) removeButton(f *ui.Frame, id string, n int) *ui.Node {
	if len(ro.seats) == 1 {
		return nil
	}
	b := ui.Button{Control: ui.Control{ID: id + ".remove", Label: f.T("setup.remove")}, Icon: "close", IconOnly: true}
	size := ui.ChoiceHeight(f)
	return f.Layout().Button(b).Width(size).Height(size).AlignY(ui.Middle).OnPress(func() { ro.remove(n) })
}

// arrows stand beside a card or, in the narrowest window, under it.
func arrows(f *ui.Frame, id string, card *ui.Node, step func(by int)) *ui.Node {
	if f.Bounds.W < 330 {
		l := f.Layout()
		return l.Column(card, ui.Arrows(f, id, l.Space(), step))
	}
	return ui.Arrows(f, id, card, step)
}

func choosePerson(f *ui.Frame, id string, c *mission.Catalogue, s seat, side sprites.Side, rosters []roster) *ui.Node {
	l, person, traits := f.Layout(), view.Person{ID: *s.person}, c.Traits(*s.person)
	name, skill := person.Name(f), f.T("trait.piloting")+" "+skyhud.DieName(f, traits.Piloting)
	if traits.Ace {
		skill += " · " + f.T("sky.ace")
	}
	tip := ui.Tip{Title: name, Rows: skyhud.TraitRows(f, traits)}
	portrait := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Use(ui.Control{ID: id + ".person", Rect: r, Label: name, Passive: true, Tip: tip})
		f.Portrait(person.ID, side, r)
	})
	words := l.Paint(func(f *ui.Frame, r ui.Rect) {
		field := ui.Field{Text: s.name, Limit: longestName, Style: ui.Bold(14.5, ui.Ink)}
		// The field is high enough for a finger, and the skill lies within it, under the name.
		field.Control = ui.Control{ID: id + ".name", Rect: ui.R(r.X, r.Y-4, r.W, r.H-4), Label: name, Tip: tip}
		field.Tip.Body = f.T("setup.name_tip")
		if !f.Fits(name, r.W-16, field.Style) {
			field.Label = person.Short(f)
		}
		f.Field(field)
		f.Fit(skill, ui.R(r.X+8, r.Y+32, r.W-8, 14), ui.Plain(12, ui.Sepia))
	})
	least := f.Width(skill, ui.Plain(12, ui.Sepia)) + 8
	portrait.Width(seatHeight * ui.PortraitAspect).Height(seatHeight)
	card := l.Row(portrait, words.AtLeast(least, seatHeight).Grow(1))
	return arrows(f, id+".person", card, func(by int) {
		*s.person, *s.name = freePerson(c.People, *s.person, by, rosters), ""
	})
}

func chooseMachine(f *ui.Frame, id string, ro roster, s seat) *ui.Node {
	l, model := f.Layout(), *s.machine
	card := ro.card(f, model)
	picture := l.Paint(func(f *ui.Frame, r ui.Rect) {
		card.draw(f, model, sprites.Side(ro.side), sprites.Painted, ui.Pose{At: r.Centre(), Size: r.W + 4})
	})
	words := l.Column(l.Line(card.name, ui.Bold(14.5, ui.Ink)), l.Text(card.role, ui.Plain(11.5, ui.Sepia)))
	tip := ui.Tip{Title: card.name, Rows: card.figures}
	figures := sheet.Tipped(f, ui.Control{ID: id + ".machine", Label: card.name, Tip: tip})
	row := l.Row(picture.Width(seatHeight-4).Height(seatHeight), words.AlignY(ui.Middle).Grow(1)).Gap(4)
	return arrows(f, id+".machine", l.Stack(figures, row), func(by int) { *s.machine = ui.Cycle(ro.machines, model, by) })
}
