package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// riskyCrash is the chance of a crash from which a lesson calls a plan risky.
const riskyCrash = 0.12

// coaching answers, in a lesson, the plan that the player has made so far. Other missions tell of their new idea.
func (s *Scene) coaching(f *ui.Frame) *ui.Node {
	if s.Coach.Lesson == "" || !s.Planning() || len(s.planner.paces) == 0 {
		return nil
	}
	p, behind := s.planner, false
	for id := range pursuit.VehicleID(len(p.state.Vehicles)) {
		behind = behind || p.state.ToGo(id) < p.state.ToGo(p.id)
	}
	corner := slices.ContainsFunc(p.outlook.Segments, func(odds pursuit.SegmentOdds) bool {
		return p.state.Course.Segments[odds.Segment].IsTurn()
	})
	_, noContest := contestTile.state(p)
	dares := slices.ContainsFunc(p.paces, func(pace pursuit.Pace) bool { return pace.Orders.Dare })
	return s.Coach.Slip(f, p.state.Round,
		hud.Cue{Name: "hazard", Holds: p.midRound},
		hud.Cue{Name: "heat", Holds: p.seat.WhyNotPush() == "", Control: "push", Once: true},
		hud.Cue{Name: "set_piece", Holds: len(p.state.Course.SetPieces) > 0, Once: true},
		hud.Cue{Name: "duel", Holds: p.state.Options.Duels && noContest == "", Control: "contest", Once: true},
		hud.Cue{Name: "risky", Holds: p.outlook.Right.Crash.Float() > riskyCrash, Control: "preset.safe", Once: true},
		hud.Cue{Name: "tuned", Holds: p.mark > 0 && len(p.history) > 0, Control: "drive", Once: true},
		hud.Cue{Name: "start", Holds: p.state.Round == 1, Control: "drive"},
		hud.Cue{Name: "classes", Holds: true, Control: "tune", Once: true},
		hud.Cue{Name: "corner", Holds: corner, Once: true},
		hud.Cue{Name: "daring", Holds: dares, Control: "preset.flat_out", Once: true},
		hud.Cue{Name: "behind", Holds: behind, Once: true},
		hud.Cue{Name: "one_roll", Holds: true, Once: true},
		hud.Cue{Name: "ahead", Holds: !behind, Once: true},
	)
}
