package stage

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/estimate"
)

// Review leads to the review of a battle that is over.
type Review struct {
	Estimate *estimate.Estimate
	Back     Route
	// FromViewer is set if Back leads to the battle's replay.
	FromViewer bool
}

// Return leads back to a screen that has been closed, and is able to go on.
type Return struct {
	Scene     Scene
	recording recording
}

func (Review) route() {}
func (Return) route() {}

// BackTo is the way back to the present screen, which is given. That will be closed, and then shown again.
func (s *Stage) BackTo(present Scene) Route {
	s.Settle()
	return Return{present, s.recording}
}

// Practice is a second try at a turn, with fresh dice. It is not saved, and counts for nothing.
type Practice struct {
	// Record is the battle as it was first played, and Moves counts those before the turn.
	Record *replay.Replay
	Moves  int
	// First is the chance to win that the turn left Side with then.
	Side  mission.Side
	First float64
}

// Practise leads into a second try, and from there back.
func (s *Stage) Practise(p Practice, back Route) {
	again, err := p.Record.TryAgain(p.Moves, uint64(s.NewSeed()))
	if err != nil {
		s.Refuse(err)
		return
	}
	series := &Series{Next: back, Bloodless: true, Practice: &p}
	s.resume(Battle{Mission: again.Mission, past: again, takesOver: true, series: series})
}
