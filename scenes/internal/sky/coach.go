package sky

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// coaching answers, in a lesson, what the player has done so far this turn. Other missions tell of their new idea.
func (s *Scene) coaching(f *ui.Frame) *ui.Node {
	if s.Coach.Lesson == "" || !s.Planning() {
		return nil
	}
	p, plan := s.planner, s.planner.current
	errand, targets := s.lessonAims()
	inReach := slices.ContainsFunc(targets, func(id dogfight.ID) bool { return len(p.runs[id]) > 0 })
	champion := func(a dogfight.Aircraft) bool { return a.Champion && a.Status == dogfight.Flying }
	hunts := func(a dogfight.Aircraft) bool { return a.Prey != "" }
	return s.Coach.Slip(f, p.state.Round*dogfight.MaxAircraft+p.state.Mover,
		hud.Cue{Name: "off_map", Holds: plan != nil && plan.trace.OffMap, Control: "undo"},
		hud.Cue{Name: "luck", Holds: p.state.MayStake() == nil, Control: "stake", Once: true},
		hud.Cue{Name: "ace", Holds: slices.ContainsFunc(p.state.Aircraft, champion), Once: true},
		hud.Cue{Name: "signature", Holds: len(s.view.Mover.Signature.Maneuvers) > 0, Control: "details", Once: true},
		hud.Cue{Name: "heat", Holds: p.state.Sky.EngineHeat, Control: "speed", Once: true},
		hud.Cue{Name: "shots", Holds: plan.ready() && plan.Shots() > 0, Control: "fly"},
		hud.Cue{Name: "risky", Holds: plan.ready() && len(plan.trace.Checks) > 0, Control: "fly"},
		hud.Cue{Name: "ready", Holds: plan.ready(), Control: "fly"},
		hud.Cue{Name: "shaken", Holds: p.state.Moving().Crew[dogfight.Pilot].Shaken, Control: "danger"},
		hud.Cue{Name: "start", Holds: p.state.Round == 1, Once: true},
		hud.Cue{Name: "marks", Holds: slices.ContainsFunc(p.state.Aircraft, hunts), Once: true},
		hud.Cue{Name: "turn", Holds: errand},
		hud.Cue{Name: "attack", Holds: inReach},
		hud.Cue{Name: "approach", Holds: len(targets) > 0},
		hud.Cue{Name: "waiting", Holds: len(targets) == 0},
	)
}

// lessonAims reports whether the main objectives have a place to fly to now, and lists their enemies in the air.
func (s *Scene) lessonAims() (errand bool, targets []dogfight.ID) {
	for _, o := range s.Match.Objectives() {
		if o.Status != battle.Open || o.Optional {
			continue
		}
		errand = errand || o.Place != ""
		for _, unit := range o.Units {
			if a := s.planner.state.Find(dogfight.ID(unit)); o.Kind.Hostile() && a.Status == dogfight.Flying {
				targets = append(targets, a.ID)
			}
		}
	}
	return errand, targets
}
