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
	foot := s.showStandings(f)
	if !s.rally.Over() {
		s.between = !f.Button(sheet.GoOn(foot, f.T("rally.next"), "wheel"))
	} else if f.Button(sheet.GoOn(foot, f.T("result.title"), "flag")) {
		s.stage.Go(stage.Title{})
	}
}

// consult shows the standings over a leg or a race, and reports whether the player has put them away.
func (s *Scene) consult(f *ui.Frame) bool {
	back := ui.Control{ID: "back", Rect: s.showStandings(f), Label: f.T("common.back"), Key: input.Back, Default: true}
	return f.Button(ui.Button{Control: back, Primary: true})
}

// showStandings returns the room for a button.
func (s *Scene) showStandings(f *ui.Frame) ui.Rect {
	const rowHeight = 40
	rally := s.rally
	title := f.T("rally.standings")
	if rally.Over() {
		sides := &mission.Mission{Blue: rally.Setup.Commanders[mission.Blue], Red: rally.Setup.Commanders[mission.Red]}
		verdict := hud.Verdict(f, sides, rally.Outcome())
		title = verdict.Verdict + ". " + verdict.Reason
	}
	sheet.Dim(f)
	r := sheet.Centred(f, title, 860, 270+rowHeight*float64(len(rally.Stages)+1))
	foot := r.CutBottom(52).Inset(r.W/4, 0)
	head := r.CutTop(96)
	wins, clocks := rally.Standing()
	for side, motorist := range rally.Setup.Motorists {
		box, paint := head.Column(side+1, 3, 12).Inset(0, 6), sprites.Side(side)
		f.Portrait(motorist.Driver, paint, box.CutLeft(box.H*ui.PortraitAspect))
		box.CutLeft(12)
		name := view.Person{ID: motorist.Driver, Typed: motorist.Name}.Short(f)
		f.Fit(name, box.CutTop(36), ui.Heading(24, ui.LiveryOf(paint).Dark))
		hud.Pips(f, box, "flag", 28, wins[side], rally.Setup.Legs, ui.Amber)
	}
	if len(rally.Stages) == 0 {
		f.Label(f.T("rally.none_yet"), r.CutTop(rowHeight), ui.Plain(16, ui.Sepia).Centred())
		return foot
	}
	for _, leg := range rally.Stages {
		showTimes(f, r.CutTop(rowHeight), region.TownName(f, leg.To), leg.Clocks, remarks(f, leg.Outcome))
	}
	showTimes(f, r.CutTop(rowHeight), f.T("rally.total"), clocks, [2]string{})
	return foot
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

func showTimes(f *ui.Frame, r ui.Rect, name string, clocks [2]journey.Seconds, remarks [2]string) {
	f.Rule(r, ui.Sepia)
	f.Fit(name, r.Column(0, 3, 12), ui.Bold(16, ui.Ink))
	for side, clock := range clocks {
		text, cell := trip.Minutes(f, clock), r.Column(side+1, 3, 12)
		if remarks[side] != "" {
			text += " · " + remarks[side]
		}
		f.Landmark("time."+mission.Side(side).String(), text, cell.Centre())
		f.Fit(text, cell, ui.Plain(16, ui.Ink))
	}
}
