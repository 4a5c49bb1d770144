package sky

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// showCoach answers, in a lesson, what the player has done so far this turn.
func (s *Scene) showCoach(f *ui.Frame) {
	lesson := s.Stage.Series().Lesson
	if lesson == "" || !s.Planning() {
		return
	}
	p, plan := s.planner, s.planner.current
	var targets []string
	for _, o := range s.Match.Objectives() {
		if o.Status == battle.Open && o.Kind.Hostile() && !o.Optional {
			targets = append(targets, o.Units...)
		}
	}
	inReach := slices.ContainsFunc(targets, func(id string) bool { return len(p.offers[dogfight.ID(id)]) > 0 })
	first := s.Match.Round() == 1
	hud.Coach(f, &s.view.Covered, lesson, s.view.Calm,
		hud.Cue{Name: "off_map", Holds: plan != nil && plan.trace.OffMap, Control: "undo"},
		hud.Cue{Name: "shots", Holds: plan.ready() && plan.Shots() > 0, Control: "fly"},
		hud.Cue{Name: "risky", Holds: plan.ready() && len(plan.trace.Checks) > 0, Control: "fly"},
		hud.Cue{Name: "ready", Holds: plan.ready(), Control: "fly"},
		hud.Cue{Name: "shaken", Holds: p.state.Moving().Crew[dogfight.Pilot].Shaken, Control: "danger"},
		hud.Cue{Name: "attack", Holds: inReach},
		hud.Cue{Name: "start", Holds: first},
		hud.Cue{Name: "approach", Holds: len(targets) > 0},
		hud.Cue{Name: "turn", Holds: true},
	)
}
