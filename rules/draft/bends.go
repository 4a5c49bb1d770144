package draft

import (
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// A road is straights between bends. Dragging a bend turns it and its two neighbours, and lengthens or shortens
// the two straights between them, so that the rest of the road stays within half a segment of where it was.

const (
	sharpest = 170
	// longestLeg is the most segments that one drag puts into a straight.
	longestLeg = 100
	radian     = 180 / math.Pi
)

// pose is a point of a road, with its direction in degrees.
type pose struct {
	at      Point
	heading float64
}

// along is the pose after a share of a segment that has a turn.
func (p pose) along(turn int, share float64) pose {
	bend, chord := float64(turn)*share, float64(segmentMetres)*share
	if half := bend / 2 / radian; half != 0 {
		chord *= math.Sin(half) / half
	}
	return pose{p.at.plus(toward((p.heading + bend/2) / radian).times(chord)), p.heading + bend}
}

func (p pose) straight(segments int) pose { return p.along(0, float64(segments)) }

// poseAt is where a segment of the main road begins.
func poseAt(l *pursuit.Layout, i int) pose {
	p := pose{heading: float64(l.Heading)}
	for _, g := range l.Road[:i] {
		p = p.along(g.Turn, 1)
	}
	return p
}

// anchors are the bends on either side of a segment, or else the road's first and last segments.
func anchors(road []pursuit.Ground, i int) (before, after int) {
	before, after = max(i-1, 0), min(i+1, len(road)-1)
	for before > 0 && road[before].Turn == 0 {
		before--
	}
	for after < len(road)-1 && road[after].Turn == 0 {
		after++
	}
	return before, after
}

// leg is a bend and the straight after it.
type leg struct{ turn, straights int }

// aim finds the leg after which a tail ends nearest to a goal. bent is the pose after each turn.
func aim(bent func(turn int) pose, tail func(pose) Point, goal Point) (best leg) {
	least := math.Inf(1)
	for turn := -sharpest; turn <= sharpest; turn++ {
		from := bent(turn)
		ahead := goal.minus(tail(from)).dot(toward(from.heading / radian))
		straights := clamp(int(math.Round(ahead/float64(segmentMetres))), 0, longestLeg)
		if miss := tail(from.straight(straights)).from(goal); miss < least {
			best, least = leg{turn, straights}, miss
		}
	}
	return best
}

// span is the part of a road from one bend to another, while what lies between them is laid anew.
type span struct {
	layout        *pursuit.Layout
	before, after int
	// start is where the first begins, and end where the second ended.
	start, end pose
}

func spanRound(l *pursuit.Layout, i int) span {
	before, after := anchors(l.Road, i)
	return span{l, before, after, poseAt(l, before), poseAt(l, after+1)}
}

// swivels reports a road that begins straight, and so turns about its start.
func (s span) swivels() bool { return s.layout.Road[s.before].Turn == 0 }

func (s span) bent(turn int) pose {
	if s.swivels() {
		return pose{heading: s.start.heading + float64(turn)}.straight(1)
	}
	return s.start.along(turn, 1)
}

func (s span) bend(turn int) {
	if s.swivels() {
		s.layout.Heading = shortWay(s.layout.Heading + turn)
	} else {
		s.layout.Road[s.before].Turn = turn
	}
}

// closing is the turn of the last bend that leaves the rest of the road its direction. A straight end stays straight.
func (s span) closing(from pose) int {
	if s.layout.Road[s.after].Turn == 0 {
		return 0
	}
	return shortWay(int(math.Round(s.end.heading - from.heading)))
}

func (s span) tail(from pose) Point { return from.along(s.closing(from), 1).at }

func shortWay(turn int) int { return (turn%360+540)%360 - 180 }

// dragBend brings the middle of a segment, or the end of the last, near a point. It returns the segment's new index.
func dragBend(m *mission.Mission, i int, to Point) int {
	l := &m.Road.Layout.Layout
	s, second, last := spanRound(l, i), leg{turn: l.Road[i].Turn}, i == len(l.Road)-1
	var first leg
	if last {
		first = aim(s.bent, func(p pose) Point { return p.along(second.turn, 1).at }, to)
	} else {
		// Where the middle of the bend lies depends on its turn, which depends on where it lies.
		var entry pose
		for range 3 {
			first = aim(s.bent, func(p pose) Point { return p.along(second.turn, 0.5).at }, to)
			entry = s.bent(first.turn).straight(first.straights)
			second = aim(func(turn int) pose { return entry.along(turn, 1) }, s.tail, s.end.at)
		}
		l.Road[s.after].Turn, l.Road[i].Turn = s.closing(entry.along(second.turn, 1)), second.turn
		restring(m, i, s.after, second.straights)
	}
	s.bend(first.turn)
	moved := restring(m, s.before, i, first.straights)
	refitAll(m)
	return moved
}

// leadOn adds a bend at the end of the road, and a straight from there to a point.
func leadOn(m *mission.Mission, to Point) Path {
	l := m.Road.Layout
	for _, turn := range []int{1, 0} {
		if len(l.Road) < pursuit.MaxSegments {
			insert(m, len(l.Road), pursuit.Ground{Turn: turn})
		}
	}
	return mainRoad.Item(dragBend(m, len(l.Road)-1, to))
}

// removeStretch shortens a straight, or leads the road straight past a bend.
func removeStretch(m *mission.Mission, i int) {
	l := &m.Road.Layout.Layout
	switch s := spanRound(l, i); {
	case len(l.Road) == 1:
	case l.Road[i].Turn == 0 || i == 0 || i == len(l.Road)-1:
		cut(m, i)
	default:
		through := aim(s.bent, s.tail, s.end.at)
		l.Road[s.after].Turn, l.Road[i].Turn = s.closing(s.bent(through.turn)), 0
		s.bend(through.turn)
		restring(m, s.before, s.after, through.straights)
	}
	refitAll(m)
}

// restring leaves so many straights between two segments, and returns the second's new index.
// Those that go are the ones with least on them.
func restring(m *mission.Mission, before, after, straights int) int {
	l := m.Road.Layout
	for ; after-before-1 < straights && len(l.Road) < pursuit.MaxSegments; after++ {
		var g pursuit.Ground
		a, b := l.Road[after-1], l.Road[after]
		if a.Surface == b.Surface && a.OffRoad == b.OffRoad && a.Narrow == b.Narrow {
			g.Surface, g.OffRoad, g.Narrow = a.Surface, a.OffRoad, a.Narrow
		}
		insert(m, after, g)
	}
	for ; after-before-1 > straights; after-- {
		spare := after - 1
		for i := after - 1; i > before; i-- {
			if worth(m, i) < worth(m, spare) {
				spare = i
			}
		}
		cut(m, spare)
	}
	return after
}

// worth is how much would be disturbed if a segment of the main road went.
func worth(m *mission.Mission, i int) (count int) {
	if g := m.Road.Layout.Road[i]; g.Feature != "" || g.Landmark != "" {
		count++
	}
	eachMark(m, func(segment int) int {
		if segment == i {
			count++
		}
		return segment
	})
	return count
}

// eachMark gives all that stands on a segment the one that it is told. Side roads count on after the main road.
func eachMark(m *mission.Mission, moved func(segment int) int) {
	r := m.Road
	id := func(id *pursuit.SegmentID) { *id = pursuit.SegmentID(moved(int(*id))) }
	metres := func(at *int) { *at = moved(*at/segmentMetres)*segmentMetres + *at%segmentMetres }
	for i := range r.Layout.Sides {
		id(&r.Layout.Sides[i].From)
		id(&r.Layout.Sides[i].To)
	}
	for i := range r.Layout.Hazards {
		id(&r.Layout.Hazards[i].Segment)
	}
	for i := range r.Layout.SetPieces {
		id(&r.Layout.SetPieces[i].Segment)
	}
	for i := range r.Places {
		metres(&r.Places[i].At)
	}
	for i := range r.Vehicles {
		if r.Vehicles[i].Branch == 0 {
			metres(&r.Vehicles[i].At)
		}
	}
}

// shift moves all that stands from a segment on.
func shift(m *mission.Mission, from, by int) {
	eachMark(m, func(segment int) int {
		if segment >= from {
			return max(segment+by, 0)
		}
		return segment
	})
}

func insert(m *mission.Mission, i int, g pursuit.Ground) {
	m.Road.Layout.Road = slices.Insert(m.Road.Layout.Road, i, g)
	shift(m, i, 1)
}

// cut leaves what stood on a segment to the next, or on the last to the one before.
func cut(m *mission.Mission, i int) {
	l := m.Road.Layout
	l.Road = slices.Delete(l.Road, i, i+1)
	shift(m, min(i+1, len(l.Road)), -1)
}
