package draft

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

const shortestSideRoad = 3

// laidAlone gives the turns with which a side road meets the main road and keeps clear of it; nil if there are none.
func laidAlone(l pursuit.Layout, side pursuit.SideRoad) (turns []int) {
	l.Sides = []pursuit.SideRoad{side}
	course, err := pursuit.Lay(l)
	if err != nil || course.CheckSpacing() != nil {
		return nil
	}
	for _, s := range course.Segments[course.Goal+1:] {
		turns = append(turns, s.Turn)
	}
	return turns
}

// crowFlies is the fewest segments that could lead from the start of one to that of another.
func crowFlies(l *pursuit.Layout, from, to pursuit.SegmentID) int {
	return max(int(poseAt(l, int(from)).at.from(poseAt(l, int(to)).at))/segmentMetres+1, shortestSideRoad)
}

// shortCut gives the turns of the shortest side road between two segments; nil if none fits.
func shortCut(l *pursuit.Layout, from, to pursuit.SegmentID) []int {
	if from < 1 || to <= from || int(to) >= len(l.Road) {
		return nil
	}
	least := crowFlies(l, from, to)
	for n := least; n <= min(least+1, int(to-from), pursuit.MaxSideRoad); n++ {
		if turns := laidAlone(*l, pursuit.SideRoad{From: from, To: to, Road: make([]pursuit.Ground, n)}); turns != nil {
			return turns
		}
	}
	return nil
}

// firstOf is the id of a side road's first segment.
func firstOf(l *mission.Course, i int) int {
	first := len(l.Road)
	for _, side := range l.Sides[:i] {
		first += len(side.Road)
	}
	return first
}

// relay gives a side road other turns, and as many segments.
func relay(m *mission.Mission, i int, turns []int) {
	l := m.Road.Layout
	side := &l.Sides[i]
	shift(m, firstOf(l, i)+min(len(side.Road), len(turns)), len(turns)-len(side.Road))
	for len(side.Road) < len(turns) {
		g := pursuit.Ground{OffRoad: true, Narrow: true}
		if len(side.Road) > 0 {
			g = side.Road[len(side.Road)-1]
		}
		side.Road = append(side.Road, g)
	}
	side.Road = side.Road[:len(turns)]
	for k, turn := range turns {
		side.Road[k].Turn = turn
	}
}

// refit lays a side road anew between its ends. One that cannot be is left to show as a mistake.
func refit(m *mission.Mission, i int) {
	l := m.Road.Layout
	if turns := shortCut(&l.Layout, l.Sides[i].From, l.Sides[i].To); turns != nil {
		relay(m, i, turns)
	}
}

// refitAll follows a change to the main road.
func refitAll(m *mission.Mission) {
	l := m.Road.Layout
	for i, side := range l.Sides {
		if turns := laidAlone(l.Layout, side); turns != nil {
			relay(m, i, turns)
		} else {
			refit(m, i)
		}
	}
}

// addSideRoad tries the short cuts round a segment, from those that save most.
func addSideRoad(m *mission.Mission, round pursuit.SegmentID) (Path, error) {
	const reach, mostTried = pursuit.MaxSideRoad, 30
	l := m.Road.Layout
	var ways []pursuit.SideRoad
	for from := max(round-reach, 1); from <= round; from++ {
		for to := round + 1; to <= round+reach && int(to) < len(l.Road); to++ {
			taken := slices.ContainsFunc(l.Sides, func(s pursuit.SideRoad) bool { return from <= s.To && s.From <= to })
			if n := crowFlies(&l.Layout, from, to); !taken && n <= min(int(to-from), pursuit.MaxSideRoad) {
				ways = append(ways, pursuit.SideRoad{From: from, To: to, Road: make([]pursuit.Ground, n)})
			}
		}
	}
	share := func(s pursuit.SideRoad) float64 { return float64(len(s.Road)) / float64(s.To-s.From) }
	slices.SortStableFunc(ways, func(a, b pursuit.SideRoad) int { return cmp.Compare(share(a), share(b)) })
	way, turns := gentlest(&l.Layout, ways[:min(len(ways), mostTried)])
	if turns == nil {
		return "", reason.Errorf("no short cut fits here: drag the road into a loop, and press inside that")
	}
	earlier := func(a, b pursuit.SideRoad) int { return cmp.Compare(a.From, b.From) }
	i, _ := slices.BinarySearchFunc(l.Sides, way, earlier)
	l.Sides = slices.Insert(l.Sides, i, pursuit.SideRoad{From: way.From, To: way.To})
	renumberBranches(m, i, 1)
	relay(m, i, turns)
	return sideList.Item(i), nil
}

// gentlest is the way whose sharpest turn is least, of the first few that fit.
func gentlest(l *pursuit.Layout, ways []pursuit.SideRoad) (best pursuit.SideRoad, turns []int) {
	const compared = 4
	sharpest, fitting := func(turns []int) int { return max(slices.Max(turns), -slices.Min(turns)) }, 0
	for _, way := range ways {
		tried := shortCut(l, way.From, way.To)
		if tried == nil {
			continue
		}
		if turns == nil || sharpest(tried) < sharpest(turns) {
			best, turns = way, tried
		}
		if fitting++; fitting == compared {
			break
		}
	}
	return best, turns
}

func renumberBranches(m *mission.Mission, after, by int) {
	for i := range m.Road.Vehicles {
		if u := &m.Road.Vehicles[i]; u.Branch > after {
			u.Branch += by
		}
	}
}

// removeSideRoad takes its hazards with it, and sets its vehicles on the main road.
func removeSideRoad(m *mission.Mission, i int) {
	l := m.Road.Layout
	side, first := l.Sides[i], pursuit.SegmentID(firstOf(l, i))
	l.Hazards = slices.DeleteFunc(l.Hazards, func(h mission.CourseHazard) bool {
		return first <= h.Segment && int(h.Segment-first) < len(side.Road)
	})
	for k := range m.Road.Vehicles {
		if u := &m.Road.Vehicles[k]; u.Branch == i+1 {
			u.Branch, u.At = 0, max(int(side.From), 0)*segmentMetres+u.At
		}
	}
	shift(m, int(first), -len(side.Road))
	renumberBranches(m, i+1, -1)
	l.Sides = slices.Delete(l.Sides, i, i+1)
}
