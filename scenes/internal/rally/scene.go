// Package rally is the screen of a rally between its races: the legs, and the standings.
package rally

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/trip"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// Scene is a rally on the screen.
type Scene struct {
	stage *stage.Stage
	id    store.ID
	rally *journey.Rally
	trip  *trip.Trip
	// standings is set from the end of a race until the player goes on.
	standings bool
	pause     pause.Menu
}

// New opens a rally where it was left.
func New(st *stage.Stage, id store.ID) (*Scene, error) {
	rally, err := st.Store.Rallies.Load(id)
	if err != nil {
		return nil, err
	}
	s := &Scene{stage: st, id: id, rally: rally, standings: rally.Over(), pause: pause.Menu{Chapter: "journeys"}}
	if rally.Underway != nil {
		if err := s.rejoin(); err != nil {
			return nil, err
		}
	}
	s.trip = &trip.Trip{Stage: st, Journey: rally.Journey, Map: &region.Map{Region: st.War.Region}, Commanders: rally.Setup.Commanders, Keep: s.keep}
	return s, nil
}

func (s *Scene) rejoin() error {
	fought, err := s.stage.Rejoin(s.rally.Underway, s.series())
	if fought == nil {
		return err
	}
	s.stage.Archive(mission.Pursuit, s.rally.Underway)
	if err := s.rally.Finish(*fought.Record.Outcome); err != nil {
		return err
	}
	s.standings = true
	s.keep()
	return nil
}

func (s *Scene) keep() { s.stage.KeepIn(s.stage.Store.Rallies.Put, s.id, s.rally.File) }

func (s *Scene) series() stage.Series {
	return stage.Series{Next: stage.Rally{ID: s.id}, Keep: func(file []byte) {
		s.rally.Underway = file
		s.keep()
	}}
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string {
	if s.standings {
		return "rally/standings"
	}
	return s.trip.Status()
}

// Close frees the map.
func (s *Scene) Close() { s.trip.Map.Close() }

// Update runs the leg.
func (s *Scene) Update(f *ui.Frame) {
	if s.standings {
		f.Sound.Music(audio.Hangar)
	} else if !s.pause.IsOpen() {
		s.trip.Update(f)
	}
}

// Show lays out the leg or the standings.
func (s *Scene) Show(f *ui.Frame) {
	if s.standings {
		s.trip.Map.Draw(f, f.Bounds, f.Bounds)
		s.showStandings(f)
		return
	}
	if s.trip.Show(f, f.T("rally.leg", lang.Int("n", len(s.rally.Stages)+1), lang.Int("of", s.rally.Setup.Legs)), &s.pause) {
		if race, err := s.rally.Race(); err != nil {
			s.stage.Refuse(err)
		} else {
			s.stage.Enter(race, s.series())
		}
	}
	s.pause.Show(f, s.stage)
}

func (s *Scene) showStandings(f *ui.Frame) {
	const rowHeight = 40
	rally := s.rally
	title := f.T("rally.standings")
	if rally.Over() {
		verdict := hud.Verdict(f, &mission.Mission{Blue: rally.Setup.Commanders[mission.Blue], Red: rally.Setup.Commanders[mission.Red]}, rally.Outcome())
		title = verdict.Verdict + ". " + verdict.Reason
	}
	sheet.Dim(f)
	r := sheet.Centred(f, title, 860, 270+rowHeight*float64(len(rally.Stages)+1))
	button := ui.Button{Control: ui.Control{ID: "go_on", Rect: r.CutBottom(52).Inset(r.W/4, 0), Label: f.T("rally.next"), Key: input.Commit, Default: true}, Icon: "wheel", Primary: true}
	head := r.CutTop(96)
	wins, clocks := rally.Standing()
	for side, motorist := range rally.Setup.Motorists {
		box, paint := head.Column(side+1, 3, 12).Inset(0, 6), sprites.Side(side)
		f.Portrait(motorist.Driver, paint, box.CutLeft(box.H*ui.PortraitAspect))
		box.CutLeft(12)
		f.Fit(view.Person{ID: motorist.Driver, Typed: motorist.Name}.Short(f), box.CutTop(36), ui.Heading(24, ui.LiveryOf(paint).Dark))
		hud.Pips(f, box, "flag", 28, wins[side], rally.Setup.Legs, ui.Amber)
	}
	row := func(name string, clocks [2]journey.Seconds, won func(side mission.Side) bool) {
		line := r.CutTop(rowHeight)
		f.Rule(line, ui.Sepia)
		f.Fit(name, line.Column(0, 3, 12), ui.Bold(16, ui.Ink))
		for side, clock := range clocks {
			text := trip.Minutes(f, clock)
			if won(mission.Side(side)) {
				text += " · " + f.T("rally.won")
			}
			f.Fit(text, line.Column(side+1, 3, 12), ui.Plain(16, ui.Ink))
		}
	}
	for _, leg := range rally.Stages {
		row(region.TownName(f, leg.To), leg.Clocks, func(side mission.Side) bool { return !leg.Outcome.Draw && leg.Outcome.Winner == side })
	}
	row(f.T("rally.total"), clocks, func(mission.Side) bool { return false })
	if rally.Over() {
		button.Label, button.Icon = f.T("result.title"), "flag"
	}
	switch {
	case !f.Button(button):
	case rally.Over():
		s.stage.Go(stage.Title{})
	default:
		s.standings = false
	}
}
