package battle

import (
	"testing"

	"sabreandbullet/rules/mission"
)

func TestTheLastRoundIsTheFirstByWhichASideIsSettled(t *testing.T) {
	type aims = []mission.Objective
	by := func(kind mission.Goal, round int) mission.Objective {
		return mission.Objective{Kind: kind, Round: round}
	}
	for name, k := range map[string]struct {
		aims
		want int
	}{
		"none":                  {nil, 30},
		"one deadline":          {aims{by(mission.Destroy, 5)}, 5},
		"the later of two":      {aims{by(mission.Destroy, 5), by(mission.HoldOut, 8)}, 8},
		"one with no deadline":  {aims{by(mission.Destroy, 5), by(mission.Reach, 0)}, 30},
		"only guarding besides": {aims{by(mission.Destroy, 5), by(mission.Protect, 0)}, 5},
		"only guarding":         {aims{by(mission.Protect, 0)}, 30},
		"a side objective":      {aims{by(mission.Reach, 0), {Kind: mission.Destroy, Round: 5, Optional: true}}, 30},
		"the enemy's":           {aims{by(mission.Reach, 0), {Kind: mission.HoldOut, Round: 7, Side: mission.Red}}, 7},
		"past the limit":        {aims{by(mission.Destroy, 40)}, 30},
	} {
		m := &mission.Mission{Sky: &mission.Sky{Rounds: 30}, Objectives: k.aims}
		if got := LastRound(m); got != k.want {
			t.Errorf("%s: got %d, want %d", name, got, k.want)
		}
	}
}
