package road

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

var _ desk.Autopilot = (*Scene)(nil)

// Routine asks the rules whether the driver who is due has anything to decide.
func (s *Scene) Routine(turn match.Turn) background.Work[*battle.Move] {
	seen, id := s.Match.View(turn.Side).Road, s.due.ID
	return func(func()) *battle.Move {
		orders, routine := seen.Seat(id).Routine()
		if !routine {
			return nil
		}
		return new(seen.Drive(id, orders))
	}
}

// Announce says which answer is given unasked, and the odds that leave no choice.
func (s *Scene) Announce(turn match.Turn) {
	q := s.Match.View(turn.Side).Road.Question
	if q == nil {
		// The map already has the slip with Stop on it.
		words := func(f *ui.Frame) string { return f.T("routine.round") }
		s.view.Asides.Say(s.due, roadmap.Aside{Words: words, Quiet: true})
		return
	}
	answer, _ := q.Obvious()
	taken := q.Options[slices.IndexFunc(q.Options, func(o pursuit.Option) bool { return o.Choice == answer.Choice })]
	s.view.Asides.Say(s.due, roadmap.Aside{Words: func(f *ui.Frame) string {
		choice, chance := f.T("road.choice."+string(taken.Choice)), ui.Percent(taken.Chance.Float())
		return f.T("routine.answer", lang.With("choice", choice), lang.With("chance", chance))
	}})
}
