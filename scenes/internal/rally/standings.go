package rally

import (
	"sabreandbullet/game/input"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/trip"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// showInterval shows the standings after a race, with the way on.
func (s *Scene) showInterval(f *ui.Frame) {
	if !s.rally.Over() {
		s.between = !s.showStandings(f, sheet.GoOn(f.T("rally.next"), "wheel"))
	} else if s.showStandings(f, sheet.GoOn(f.T("result.title"), "flag")) {
		s.stage.Go(stage.Title{})
	}
}

// consult shows the standings over a leg or a race, and reports whether the player has put them away.
func (s *Scene) consult(f *ui.Frame) bool {
	back := ui.Control{ID: "back", Label: f.T("common.back"), Key: input.Back, Default: true}
	return s.showStandings(f, ui.Button{Control: back, Primary: true})
}

// showStandings reports whether the button under them was pressed.
func (s *Scene) showStandings(f *ui.Frame, b ui.Button) bool {
	l, rally := f.Layout(), s.rally
	title := f.T("rally.standings")
	if rally.Over() {
		commanders := rally.Setup.Commanders
		sides := &mission.Mission{Blue: commanders[mission.Blue], Red: commanders[mission.Red]}
		verdict := hud.Verdict(f, sides, rally.Outcome())
		title = verdict.Verdict + ". " + verdict.Reason
	}
	wins, clocks := rally.Standing()
	table := l.Column(tableRow(f, l.Space(), func(side mission.Side) *ui.Node { return s.rival(f, side, wins[side]) }))
	for _, leg := range rally.Stages {
		table.Add(times(f, region.TownName(f, leg.To), leg.Clocks, remarks(f, leg.Outcome)))
	}
	if len(rally.Stages) == 0 {
		table.Add(l.Text(f.T("rally.none_yet"), ui.Plain(16, ui.Sepia).Centred()).Pad(0, 8))
	} else {
		table.Add(times(f, f.T("rally.total"), clocks, [2]string{}))
	}
	button := l.Button(b).Width(400).Height(52).AlignX(ui.Middle)
	sheet.Dim(f)
	page := l.Column(l.Scroll("standings", "", table), button).Gap(10).PadEach(0, 0, 0, 6)
	sheet.Titled(f, title, page).Width(860).Show(sheet.Room(f))
	return button.Pressed()
}

// tableRow is a name and a cell for each side. In the narrowest window the name has a line to itself.
func tableRow(f *ui.Frame, name *ui.Node, cell func(mission.Side) *ui.Node) *ui.Node {
	l := f.Layout()
	cells := l.Row(cell(mission.Blue).Width(70).Grow(1), cell(mission.Red).Width(70).Grow(1)).Gap(8)
	return l.Row(name.Width(84).AtLeast(84, 0).Grow(2), cells.AtLeast(200, 0).Grow(5)).Gap(4).Pad(0, 8).Wrap()
}

// rival is a driver, with a flag for each race that he has won.
func (s *Scene) rival(f *ui.Frame, side mission.Side, wins int) *ui.Node {
	l, motorist, paint, height := f.Layout(), s.rally.Setup.Motorists[side], sprites.Side(side), 84.0
	if f.Compact {
		height = 56
	}
	portrait := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Portrait(motorist.Driver, paint, r) })
	name := view.Person{ID: motorist.Driver, Typed: motorist.Name}.Short(f)
	flags := l.Paint(func(f *ui.Frame, r ui.Rect) {
		legs := s.rally.Setup.Legs
		hud.Pips(f, r, "flag", min(r.H, r.W/float64(legs)), wins, legs, ui.Amber)
	})
	words := l.Column(l.Line(name, ui.Heading(22, ui.LiveryOf(paint).Dark)), flags.Height(height/3)).AlignY(ui.Middle)
	return l.Row(portrait.Width(height*ui.PortraitAspect).Height(height), words.AtLeast(90, 0).Grow(1)).Gap(8).Wrap()
}

// remarks say, by side, how a race went.
func remarks(f *ui.Frame, outcome battle.Outcome) (words [2]string) {
	if !outcome.Draw {
		words[outcome.Winner] = f.T("rally.won")
	}
	if outcome.Why == battle.GaveUp {
		words[outcome.Winner.Other()] = f.T("rally.gave_up")
	}
	return words
}

func times(f *ui.Frame, name string, clocks [2]journey.Seconds, remarks [2]string) *ui.Node {
	l := f.Layout()
	row := tableRow(f, l.Text(name, ui.Bold(15, ui.Ink)), func(side mission.Side) *ui.Node {
		text := trip.Minutes(f, clocks[side])
		switch {
		case remarks[side] == "":
		case sheet.Narrow(f):
			text += "\n" + remarks[side]
		default:
			text += " · " + remarks[side]
		}
		return sheet.Marked(f, "time."+side.String(), text, l.Text(text, ui.Plain(15, ui.Ink)))
	})
	return l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) { f.Rule(r, ui.Sepia) }), row)
}
