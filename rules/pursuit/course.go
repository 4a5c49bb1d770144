package pursuit

// SegmentID is a segment's index in its course. The main road comes first,
// from the start to the goal, and then each side road.
type SegmentID int

// NoSegment stands where there is no segment.
const NoSegment SegmentID = -1

// Middle is how far along the main road the middle mark of one of its segments is.
func (id SegmentID) Middle() Distance { return Distance(id)*SegmentLength + MarkSpacing }

// Segment is 50 m of road: an arc of a circle, or a straight line.
type Segment struct {
	Ground
	ID SegmentID
	// Next is the way on, and NoSegment at the goal. Side is the first segment
	// of a side road that leaves at this segment's end, or NoSegment.
	Next, Side SegmentID
	// Beside is, for the first segment of a side road, the main road's segment
	// that begins at the same fork; otherwise NoSegment.
	Beside SegmentID
	// onSideRoad is false on the main road.
	onSideRoad bool

	start   point
	heading int   // degrees clockwise from east
	slack   point // spread along the segment, so that a side road ends exactly on the main road
	after   int   // segments from this one's end to the goal, with no turning off
}

// Fork is a side road, from where it leaves the main road to where it rejoins.
type Fork struct {
	// From is the main road's segment at whose end the road forks, and To the
	// one at whose start it joins again.
	From, To SegmentID
	// First and Last are the side road's own segments.
	First, Last SegmentID
	Saves       Distance
}

// Length is the length of the side road.
func (f Fork) Length() Distance { return Distance(f.Last-f.First+1) * SegmentLength }

// Course is a one-way network of segments. It starts with segment 0 and ends
// at the end of Goal. Nothing may change it once it is laid.
type Course struct {
	Segments []Segment
	Forks    []Fork
	Goal     SegmentID
	// SetPieces are those in play.
	SetPieces []SetPiece
}

// Place is a point on a course's centre line.
type Place struct {
	Segment SegmentID `json:"segment"`
	Along   Distance  `json:"along"`
}

// Length is the length of the main road.
func (c *Course) Length() Distance { return Distance(c.Goal+1) * SegmentLength }

// EndsOnStrip reports whether aircraft have to land to reach the goal.
func (c *Course) EndsOnStrip() bool { return c.Segments[c.Goal].Feature == Strip }

// ToGo is the distance from a place to the goal, with no more turning off.
func (c *Course) ToGo(p Place) Distance {
	return Distance(c.Segments[p.Segment].after+1)*SegmentLength - p.Along
}

// way is the segment that follows another for a driver who turns off or does not.
func (c *Course) way(from SegmentID, turnOff bool) SegmentID {
	s := &c.Segments[from]
	if turnOff && s.Side != NoSegment {
		return s.Side
	}
	return s.Next
}

// Ahead is the place so far on from another, and at most the goal.
func (c *Course) Ahead(p Place, d Distance, turnOff bool) Place {
	p.Along += d
	for p.Along > SegmentLength {
		next := c.way(p.Segment, turnOff)
		if next == NoSegment {
			return Place{p.Segment, SegmentLength}
		}
		p = Place{next, p.Along - SegmentLength}
	}
	return p
}

// Between is the shortest drive from one place forward to another, if there is
// one no longer than the limit.
func (c *Course) Between(from, to Place, limit Distance) (Distance, bool) {
	if from.Segment == to.Segment {
		d := to.Along - from.Along
		return d, d >= 0 && d <= limit
	}
	rest := SegmentLength - from.Along
	if rest > limit {
		return 0, false
	}
	s := &c.Segments[from.Segment]
	for _, next := range [...]SegmentID{s.Side, s.Next} {
		if next == NoSegment {
			continue
		}
		if d, ok := c.Between(Place{next, 0}, to, limit-rest); ok {
			return rest + d, true
		}
	}
	return 0, false
}

// Gap is how far the second place lies ahead of the first by road, or behind
// it if negative, when they are within the limit of each other.
func (c *Course) Gap(from, to Place, limit Distance) (Distance, bool) {
	if d, ok := c.Between(from, to, limit); ok {
		return d, true
	}
	d, ok := c.Between(to, from, limit)
	return -d, ok
}

// Normal is a segment's normal speed for a machine that sheds so many classes
// in a drift there: that straightens the entry of a side road (P4.3).
func (c *Course) Normal(id SegmentID, m *Machine, shed int) Speed {
	s := &c.Segments[id]
	angle := s.Angle()
	if shed > 0 && s.Beside != NoSegment {
		angle = min(angle, max(angle-shed*degreesPerClass, c.Segments[s.Beside].Angle()))
	}
	return s.normalAt(angle, m)
}
