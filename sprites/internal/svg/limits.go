package svg

import (
	"fmt"
	"math"

	"sabreandbullet/rules/reason"
)

// Limits of a drawing, which bound the time and the memory that it takes to read and to paint.
const (
	// maxElements and maxText bound the work that <use> can multiply.
	maxElements = 5000
	maxText     = 512 << 10
	maxShapes   = 1000
	maxSegments = 20_000
	maxClips    = 100
	// maxListed bounds an element's classes and dashes.
	maxListed = 32
	// maxDashes counts those that are drawn, in all.
	maxDashes = 20_000
	// maxReach is how many times its box's size a shape may lie outside that.
	maxReach = 10
	// maxMistakes is how many are worth telling.
	maxMistakes = 20
)

// Error is a mistake in a drawing.
type Error struct {
	Line  int
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// cost is what a drawing has spent of its limits.
type cost struct {
	elements, text, segments, clips int
	dashes                          float64
}

// read counts an element that is about to be read, with those right under it.
func (c *cost) read(e *element) {
	for _, one := range append([]*element{e}, e.children...) {
		c.text++
		for _, a := range one.attributes {
			c.text += len(a.value) + 1
		}
	}
}

func (p *parser) overspent() error {
	switch {
	case p.elements > maxElements:
		return reason.Errorf("more than %d elements", maxElements)
	case p.text > maxText || len(p.shapes) > maxShapes || p.segments > maxSegments || p.clips > maxClips ||
		p.dashes > maxDashes:
		return reason.Errorf("too intricate: the limits are %d shapes, %d segments, %d clips and %d dashes; use a PNG",
			maxShapes, maxSegments, maxClips, maxDashes)
	}
	return nil
}

// admit counts a shape, and refuses one that the rasterizer could not manage.
func (p *parser) admit(s Shape) error {
	size := max(p.box.Width, p.box.Height)
	near := func(q Point) bool {
		return math.Abs(q.X-p.box.X) <= maxReach*size && math.Abs(q.Y-p.box.Y) <= maxReach*size
	}
	var length float64
	for i, part := range s.Path {
		if !near(part.c1) || !near(part.c2) || !near(part.to) {
			return reason.Errorf("it lies far outside the viewBox")
		}
		from := s.Path[max(i-1, 0)].to
		length += distance(from, part.c1) + distance(part.c1, part.c2) + distance(part.c2, part.to)
	}
	p.segments += len(s.Path)
	sane, period := s.Width >= 0 && s.Width <= size, 0.0
	for _, dash := range s.Dashes {
		sane, period = sane && dash >= 0 && dash <= maxReach*size, period+dash
	}
	if !sane || len(s.Dashes) > 0 && period < size/1000 {
		return reason.Errorf("its stroke or dashes are out of all proportion to the viewBox")
	}
	if len(s.Dashes) > 0 {
		p.dashes += length / period * float64(len(s.Dashes))
	}
	return nil
}

func distance(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
