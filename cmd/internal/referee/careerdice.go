package referee

import (
	"cmp"
	"maps"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// surprises is by how much a battle's rolls fell above what was to be expected, for each kind of roll. They add up to
// nothing in the long run whatever the crew has, so a trial can take them out of its wins and need fewer games.
type surprises map[rollKind]float64

// rollKind is what one unit has rolled for.
type rollKind struct {
	unit, purpose string
	side          mission.Side
}

func (s surprises) add(m *mission.Mission, unit, purpose string, by float64) {
	kind := rollKind{unit, purpose, mission.Red} // most targets are
	for _, u := range m.Units() {
		if u.ID == unit {
			kind.side = u.Side
		}
	}
	s[kind] += by
}

// kinds come in one order, so that sums of them are the same in every run.
func (s surprises) kinds() []rollKind {
	return slices.SortedFunc(maps.Keys(s), func(a, b rollKind) int {
		return cmp.Or(cmp.Compare(a.unit, b.unit), cmp.Compare(a.purpose, b.purpose))
	})
}

func surprise(happened bool, chance float64) float64 {
	if happened {
		return 1 - chance
	}
	return -chance
}

// note counts the rolls among some events.
func (s surprises) note(m *mission.Mission, events battle.Events) {
	const raise, mostRaises, meanRoadRoll = 4, 2, 11
	for _, e := range events.Sky {
		if r := e.Roll; r != nil && r.Need > 0 {
			kind := string(r.Kind) + "/" + string(r.Why)
			s.add(m, string(r.Who), kind, surprise(r.Success, r.Chance))
			for raises := 1; raises <= mostRaises; raises++ {
				need := r.Need - r.Modifier + raises*raise
				s.add(m, string(r.Who), kind+"/raises", surprise(r.Value >= need, r.Pool.Dist().AtLeast(need)))
			}
		}
	}
	for _, e := range events.Road {
		if t := e.Test; t != nil && t.Fresh && !t.Reroll {
			unit := m.Road.Vehicles[e.Vehicle].ID
			s.add(m, unit, string(t.Kind), surprise(t.Passed(), t.Chance().Float()))
			s.add(m, unit, string(t.Kind)+"/margin", float64(t.Roll.Sum()-meanRoadRoll)/meanRoadRoll)
		}
	}
}
