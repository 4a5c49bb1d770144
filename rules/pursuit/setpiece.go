package pursuit

import (
	"fmt"
	"slices"

	"sabreandbullet/rules/datafile"
)

// SetPieceKind is what goes on at a place of the course (O3).
type SetPieceKind string

// The kinds of set piece.
const (
	// Train holds whoever comes to its crossing until the round ends.
	Train SetPieceKind = "train"
	// Drawbridge has to be jumped: it is a hurdle, and so is each class under its normal speed.
	Drawbridge SetPieceKind = "drawbridge"
	// Market leaves one lane, and lowers the normal speed.
	Market SetPieceKind = "market"
)

// UnmarshalText reads a kind of set piece by its name.
func (k *SetPieceKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, Train, Drawbridge, Market)
}

const (
	// afterTrain is the most speed with which a vehicle goes on after waiting for a train.
	afterTrain Speed = 4
	// marketSpeed is the highest normal speed in a market.
	marketSpeed Speed = 4
)

const maxSetPieces = 20

// SetPiece is known to everybody from the start, and keeps to its timetable.
type SetPiece struct {
	Kind    SetPieceKind `toml:"kind" data:"required"`
	Segment SegmentID    `toml:"segment" data:"required"`
	// Length is a market's, in segments; it is at least 1.
	Length int `toml:"length,omitempty" range:"0..8"`
	// Round is when a train passes or a bridge goes up for good. A train comes again Every so many rounds.
	Round int `toml:"round,omitempty" range:"0..500"`
	Every int `toml:"every,omitempty" range:"0..500"`
}

// Last is the last segment that it takes up.
func (p SetPiece) Last() SegmentID { return p.Segment + SegmentID(max(p.Length, 1)-1) }

// Next is the first round, from some round on, in which it is in the way. It reports false if there is none.
func (p SetPiece) Next(round int) (int, bool) {
	switch {
	case p.Kind != Train || round <= p.Round:
		return max(round, p.Round), true
	case p.Every == 0:
		return 0, false
	}
	return round + (p.Every-(round-p.Round)%p.Every)%p.Every, true
}

// Active reports whether it is in the way in a round.
func (p SetPiece) Active(round int) bool {
	next, comes := p.Next(round)
	return comes && next == round
}

// CheckSetPieces returns a *LayoutError for the first set piece that cannot stand on the course.
func (c *Course) CheckSetPieces(pieces []SetPiece) error {
	stands := map[SetPieceKind]Feature{Train: Crossing, Drawbridge: Bridge}
	for i, p := range pieces {
		path := fmt.Sprintf("set_piece.%d.", i)
		overlaps := func(other SetPiece) bool { return other.Segment <= p.Last() && p.Segment <= other.Last() }
		switch {
		case i == maxSetPieces:
			return layoutErrorf(path+"kind", "a course has at most %d set pieces", maxSetPieces)
		case p.Segment < 1 || p.Segment > c.Goal || p.Last() > c.Goal:
			return layoutErrorf(path+"segment", "a set piece lies on the main road, within segments 1 to %d", c.Goal)
		case slices.ContainsFunc(pieces[:i], overlaps):
			return layoutErrorf(path+"segment", "segment %d has a set piece already", p.Segment)
		case p.Kind != Market && c.Segments[p.Segment].Feature != stands[p.Kind]:
			return layoutErrorf(path+"segment", "segment %d needs feature = %q", p.Segment, stands[p.Kind])
		case p.Kind != Market && p.Length > 1:
			return layoutErrorf(path+"length", "only a market has a length")
		case p.Kind == Market && p.Round > 0:
			return layoutErrorf(path+"round", "a market is there in every round")
		case p.Every == 1 || p.Every > 0 && p.Kind != Train:
			return layoutErrorf(path+"every", "only a train comes again, and at most every second round")
		}
	}
	return nil
}

// With is a copy of the course that has set pieces, which must have been checked.
func (c *Course) With(pieces []SetPiece) *Course {
	staged := *c
	staged.Segments, staged.SetPieces = slices.Clone(c.Segments), pieces
	for _, p := range pieces {
		for id := p.Segment; p.Kind == Market && id <= p.Last(); id++ {
			staged.Segments[id].Narrow, staged.Segments[id].crowded = true, true
		}
	}
	return &staged
}

// faces reports whether a kind of set piece is in a vehicle's way on a segment in this round.
func faces(s *Seat, kind SetPieceKind, id SegmentID) bool {
	for _, p := range s.state.Course.SetPieces {
		if p.Segment == id && p.Kind == kind {
			return p.Active(s.state.Round) && !s.Class().Flies()
		}
	}
	return false
}

// waitsForTrain holds a vehicle that is about to enter a crossing while the train passes.
// It keeps its engine running, and so cannot be caught for standing.
func waitsForTrain(c *car) bool {
	v := c.vehicle
	if v.Along != SegmentLength || !faces(&c.Seat, Train, c.state.Course.way(v.Segment, c.turnsOff())) {
		return false
	}
	if !v.Progress.Waiting {
		v.Progress.Waiting, v.Motion.Last = true, min(v.Motion.Last, afterTrain)
		c.reportChange(Event{Kind: Waited})
	}
	return true
}

// Clears is the chance that orders take the vehicle onto or past a set piece in this round.
func (s Seat) Clears(o Orders, p SetPiece) Chance {
	var past, total Chance
	gate := s.state.Course.ToGo(Place{Segment: p.Segment})
	right, _ := s.guesses(&o)
	s.Endings(o, right, func(e Ending) {
		total += e.Chance
		if s.state.Course.ToGo(e.Vehicle.Place) < gate {
			past += e.Chance
		}
	})
	return past * Certain / total
}
