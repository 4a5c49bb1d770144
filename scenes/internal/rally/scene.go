// Package rally is the screen of a rally between its races: the legs, and the standings.
package rally

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/trip"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
)

// Scene is a rally on the screen.
type Scene struct {
	stage *stage.Stage
	id    store.ID
	rally *journey.Rally
	trip  *trip.Trip
	// between is set from the end of a race until the player goes on to the next leg.
	between bool
	// consulting is set while the standings lie open over a leg.
	consulting bool
	pause      pause.Menu
}

// New opens a rally where it was left.
func New(st *stage.Stage, id store.ID) (*Scene, error) {
	rally, err := st.Store.Rallies.Load(id)
	if err != nil {
		return nil, err
	}
	s := &Scene{stage: st, id: id, rally: rally, between: rally.Between(), pause: pause.Menu{Chapter: "journeys"}}
	if rally.Underway != nil {
		if err := s.rejoin(); err != nil {
			return nil, err
		}
	}
	s.trip = &trip.Trip{
		Stage: st, Journey: rally.Journey, Map: &region.Map{Region: st.War.Region},
		Commanders: rally.Setup.Commanders, Keep: s.keep,
	}
	wins, _ := rally.Standing()
	s.trip.Score, s.trip.OpenStandings = wins, func() { s.consulting = true }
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
	s.between = true
	s.keep()
	return nil
}

func (s *Scene) keep() { s.stage.KeepIn(s.stage.Store.Rallies.Put, s.id, s.rally.File) }

func (s *Scene) series() stage.Series {
	return stage.Series{Next: stage.Rally{ID: s.id}, Standings: s.consult, Keep: func(file []byte) {
		s.rally.Underway = file
		s.keep()
	}}
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string {
	if s.between || s.consulting {
		return "rally/standings"
	}
	return s.trip.Status()
}

// Close frees the map.
func (s *Scene) Close() { s.trip.Map.Close() }

// Update runs the leg.
func (s *Scene) Update(f *ui.Frame) {
	if s.between {
		f.Sound.Music(audio.Hangar)
	} else if !s.pause.IsOpen() && !s.consulting {
		s.trip.Update(f)
	}
}

// Show lays out the leg or the standings.
func (s *Scene) Show(f *ui.Frame) {
	if s.between {
		s.trip.Map.Fill(f)
		s.showInterval(f)
		return
	}
	if s.trip.Show(f, f.T("rally.leg", lang.Int("n", len(s.rally.Stages)+1), lang.Int("of", s.rally.Setup.Legs)), &s.pause) {
		if race, err := s.rally.Race(); err != nil {
			s.stage.Refuse(err)
		} else {
			s.stage.Enter(race, s.series())
		}
	}
	if s.consulting && s.consult(f) {
		s.consulting = false
	}
	s.pause.Show(f, s.stage)
}
