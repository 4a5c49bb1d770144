package pursuit

import (
	"fmt"
	"slices"

	"sabreandbullet/rules/datafile"
)

// HazardKind is what stands in the road.
type HazardKind string

// The kinds of hazard.
const (
	Cart       HazardKind = "cart"
	Roadblock  HazardKind = "roadblock"
	Gate       HazardKind = "gate"
	FallenTree HazardKind = "fallen_tree"
	Rockfall   HazardKind = "rockfall"
	Mine       HazardKind = "mine"
)

// UnmarshalText reads a kind of hazard by its name.
func (k *HazardKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, Cart, Roadblock, Gate, FallenTree, Rockfall, Mine)
}

// Lanes says which lanes a hazard closes.
type Lanes string

// The lanes that a hazard can close. On a narrow road it closes the only one.
const (
	RightOnly Lanes = "right"
	LeftOnly  Lanes = "left"
	BothLanes Lanes = "both"
)

// UnmarshalText reads the lanes by their name.
func (l *Lanes) UnmarshalText(text []byte) error {
	return datafile.ReadWord(l, text, RightOnly, LeftOnly, BothLanes)
}

// Witnesses is a set of vehicles.
type Witnesses uint8

// has reports whether a vehicle is in the set.
func (w Witnesses) has(id VehicleID) bool { return w&(1<<id) != 0 }

// Add puts a vehicle in the set.
func (w *Witnesses) Add(id VehicleID) { *w |= 1 << id }

// maxHazards is how many hazards a course can hold.
const maxHazards = 100

// Hazard stands just past the middle mark of a segment (P7.4), one to a segment.
type Hazard struct {
	Kind    HazardKind `json:"kind"`
	Segment SegmentID  `json:"segment"`
	Lanes   Lanes      `json:"lanes"`
	// Force is its obstacle modifier.
	Force int       `json:"force,omitempty"`
	Sight Distance  `json:"sight"`
	Seen  Witnesses `json:"seen,omitempty"`
	// Smashed hazards have been run into, and are in nobody's way any more.
	Smashed bool `json:"smashed,omitempty"`
}

// NewHazard is a hazard of a kind, with that kind's usual figures.
func NewHazard(kind HazardKind, segment SegmentID) Hazard {
	h := Hazard{Kind: kind, Segment: segment, Lanes: RightOnly, Sight: 60 * Metre}
	switch kind {
	case Cart:
		h.Force = -3
	case Roadblock:
		h.Lanes, h.Sight = BothLanes, 140*Metre
	case Gate:
		h.Lanes, h.Force, h.Sight = BothLanes, -6, 160*Metre
	case Rockfall:
		h.Force, h.Sight = 3, 50*Metre
	case Mine:
		h.Force = 6
	}
	return h
}

// mark is where a vehicle's middle is when its nose touches the hazard.
func (h *Hazard) mark() Place { return Place{h.Segment, MarkSpacing} }

// Place is the middle of the hazard itself.
func (h *Hazard) Place() Place { return Place{h.Segment, MarkSpacing + carLength} }

// Lane is the middle of the hazard across the road.
func (h *Hazard) Lane() Lane {
	switch h.Lanes {
	case RightOnly:
		return RightLane
	case LeftOnly:
		return LeftLane
	}
	return Centre
}

// hazardsInPlay is the shortest run of the hazards that has all those that
// somebody can see or reach in this round, so that a long course costs no more.
func (s *State) hazardsInPlay() []Hazard {
	// The longest round and the sharpest eyes make up less than this.
	horizon := 32 * SegmentLength
	for _, f := range s.Course.Forks {
		horizon += f.Saves
	}
	from, to := len(s.Hazards), 0
	for i := range s.Hazards {
		toGo := s.Course.ToGo(s.Hazards[i].mark())
		if slices.ContainsFunc(s.Vehicles, func(v Vehicle) bool { return abs(s.Course.ToGo(v.Place)-toGo) <= horizon }) {
			from, to = min(from, i), i+1
		}
	}
	return s.Hazards[min(from, to):to]
}

func (s *Seat) hazardAt(id SegmentID) *Hazard {
	for i := range *s.hazards {
		if h := &(*s.hazards)[i]; h.Segment == id && !h.Smashed {
			return h
		}
	}
	return nil
}

func (s *Seat) knownHazard(id SegmentID) *Hazard {
	if h := s.hazardAt(id); h != nil && h.Seen.has(s.id) && !s.Class().Flies() {
		return h
	}
	return nil
}

// closesRoad reports whether a hazard leaves no lane free.
func (s *State) closesRoad(h *Hazard) bool {
	return h.Lanes == BothLanes || s.Course.Segments[h.Segment].Narrow
}

// barrierAt reports whether the driver knows that a segment can only be passed at a crawl.
func (s *Seat) barrierAt(id SegmentID) bool {
	h := s.knownHazard(id)
	return h != nil && s.state.closesRoad(h)
}

// crawlsAt reports whether the driver has a reason to pass a segment's middle at a crawl.
func (s *Seat) crawlsAt(id SegmentID) bool { return s.barrierAt(id) || s.stopsAt(id) }

// meetHazard runs into the hazard at this mark, unless the driver can get
// round it (P6.6).
func (c *car) meetHazard() {
	v := c.vehicle
	h := c.hazardAt(v.Segment)
	if h == nil {
		return
	}
	speed, peril := v.Motion.Last, v.Peril
	surprised := peril.Active && peril.Hazard == v.Segment
	if speed == 0 || !surprised && (speed <= Crawl || !c.barrierAt(v.Segment)) {
		return
	}
	struck := *h
	struck.Seen, struck.Smashed = ^Witnesses(0), true
	if c.round.branches == nil {
		*h = struck
	}
	c.crash()
	c.collide(Event{Force: speed.force() + h.Force, Hazard: &struck, Other: Nobody}, peril.Braced)
	c.alarmFollowers()
}

// CheckHazards returns a *LayoutError for the first hazard that cannot stand on the course.
func (c *Course) CheckHazards(hazards []Hazard) error {
	for i, h := range hazards {
		path := fmt.Sprintf("hazard.%d.segment", i)
		switch {
		case i == maxHazards:
			return layoutErrorf(path, "a course has at most %d hazards", maxHazards)
		case h.Segment < 0 || int(h.Segment) >= len(c.Segments):
			return layoutErrorf(path, "the course has segments 0 to %d, not %d", len(c.Segments)-1, h.Segment)
		case slices.ContainsFunc(hazards[:i], func(other Hazard) bool { return other.Segment == h.Segment }):
			return layoutErrorf(path, "segment %d has a hazard already", h.Segment)
		}
	}
	return nil
}
