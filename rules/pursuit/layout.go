package pursuit

import (
	"cmp"
	"errors"
	"fmt"

	"sabreandbullet/rules/reason"
)

// Limits of a course.
const (
	MaxSegments    = 2000
	MaxSideRoad    = 12
	maxSideRoads   = 20
	minSideRoad    = 3
	sideRoadsSlack = 3 * mapMetre
)

// Layout is a course as its author writes it. It starts at the map's origin.
type Layout struct {
	// Heading is the first direction, in degrees clockwise from east.
	Heading int        `toml:"heading,omitempty" range:"-360..360"`
	Road    []Ground   `toml:"road"`
	Sides   []SideRoad `toml:"side,omitempty"`
}

// SideRoad stands in for the main road's segments from From up to, but
// without, To. Its turns are bent as far as it takes to rejoin the main road.
type SideRoad struct {
	From SegmentID `toml:"from" data:"required"`
	To   SegmentID `toml:"to" data:"required"`
	Road []Ground  `toml:"road" data:"required"`
}

// LayoutError is a fault in a layout. Path names the part at fault the way a
// file does, as in "side.0.to".
type LayoutError struct {
	Path, Cause string

	cause error // what Cause was written from
}

func (e *LayoutError) Error() string { return e.Cause }

// Explain gives the fault in a form that can be translated.
func (e *LayoutError) Explain() error { return cmp.Or(e.cause, errors.New(e.Cause)) }

func layoutErrorf(path, format string, args ...any) error {
	cause := reason.Errorf(format, args...)
	return &LayoutError{Path: path, Cause: cause.Error(), cause: cause}
}

// Lay puts a layout on the map, with every side road ending on the main road.
func Lay(l Layout) (*Course, error) { return lay(l, true) }

// Sketch is Lay for a course that nobody will draw: the side roads keep the
// turns that were written, wherever those lead on the map.
func Sketch(l Layout) (*Course, error) { return lay(l, false) }

func lay(l Layout, fit bool) (*Course, error) {
	if len(l.Road) == 0 || len(l.Road) > MaxSegments {
		return nil, layoutErrorf("road", "a course has 1 to %d segments, not %d", MaxSegments, len(l.Road))
	}
	if len(l.Sides) > maxSideRoads {
		return nil, layoutErrorf("side", "a course has at most %d side roads", maxSideRoads)
	}
	c := &Course{Goal: SegmentID(len(l.Road) - 1)}
	c.extend(l.Road, point{}, l.Heading, NoSegment)
	for i, side := range l.Sides {
		if err := c.branch(side, fmt.Sprintf("side.%d", i), fit); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// extend adds a road that leads into the segment then, and returns where it ends.
func (c *Course) extend(road []Ground, at point, heading int, then SegmentID) point {
	after := 0
	if then != NoSegment {
		after = c.Segments[then].after + 1
	}
	for i, g := range road {
		if g.Surface == "" {
			g.Surface = Paved
		}
		id := SegmentID(len(c.Segments))
		c.Segments = append(c.Segments, Segment{
			Ground: g, ID: id, Next: id + 1, Side: NoSegment, Beside: NoSegment, onSideRoad: then != NoSegment,
			start: at, heading: heading, after: after + len(road) - 1 - i,
		})
		at = at.plus(chord(heading, g.Turn, mapSegment))
		heading += g.Turn
	}
	c.Segments[len(c.Segments)-1].Next = then
	return at
}

func (c *Course) branch(side SideRoad, path string, fit bool) error {
	if err := c.checkBranch(side, path); err != nil {
		return err
	}
	from, to, road := c.Segments[side.From], c.Segments[side.To], side.Road
	if fit {
		var ok bool
		if road, ok = bend(road, &from, &to); !ok {
			return layoutErrorf(path, "a side road of %d segments cannot lead from segment %d to segment %d: give it at least %d, or other ends",
				len(side.Road), side.From, side.To, max(minSideRoad, len(side.Road)+1))
		}
	}
	first := SegmentID(len(c.Segments))
	miss := to.start.minus(c.extend(road, from.start, from.heading, side.To))
	if fit {
		for i, n := int64(0), int64(len(road)); i < n; i++ {
			s := &c.Segments[first+SegmentID(i)]
			s.start = s.start.plus(miss.scaled(i, n))
			s.slack = miss.scaled(i+1, n).minus(miss.scaled(i, n))
		}
	}
	c.Segments[side.From-1].Side = first
	c.Segments[first].Beside = side.From
	c.Forks = append(c.Forks, Fork{
		From: side.From - 1, To: side.To, First: first, Last: SegmentID(len(c.Segments) - 1),
		Saves: Distance(int(side.To-side.From)-len(road)) * SegmentLength,
	})
	return nil
}

func (c *Course) checkBranch(side SideRoad, path string) error {
	earliest := SegmentID(1)
	if n := len(c.Forks); n > 0 {
		earliest = c.Forks[n-1].To + 1
	}
	switch longest := min(int(side.To-side.From), MaxSideRoad); {
	case side.From < earliest:
		return layoutErrorf(path+".from", "this side road can leave at segment %d at the earliest", earliest)
	case side.To <= side.From || side.To > c.Goal:
		return layoutErrorf(path+".to", "a side road must rejoin after it leaves, and by segment %d", c.Goal)
	case len(side.Road) == 0 || len(side.Road) > longest:
		return layoutErrorf(path+".road", "this side road has 1 to %d segments, not %d: the longer way is the main road", longest, len(side.Road))
	}
	return nil
}
