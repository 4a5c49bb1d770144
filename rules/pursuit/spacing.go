package pursuit

import "fmt"

const (
	// clearance is what separate stretches keep between their centre lines, so
	// that a road drawn wide does not run into another.
	clearance = 45 * mapMetre
	// neighbourhood is how many segments count as the same stretch, or as the
	// mouth of a fork.
	neighbourhood = 2
	samples       = 4
)

// CheckSpacing reports two stretches that cross or come within 45 m.
func (c *Course) CheckSpacing() error {
	lines := make([][samples + 1]point, len(c.Segments))
	for id := range lines {
		for i := range lines[id] {
			lines[id][i], _ = c.locate(Place{SegmentID(id), SegmentLength * Distance(i) / samples}, 0)
		}
	}
	for b := range lines {
		for a := range b {
			if tooClose(&lines[a], &lines[b]) && !c.adjoin(SegmentID(a), SegmentID(b)) {
				return layoutErrorf(c.pathOf(SegmentID(b)), "the road comes within %d m of itself, at segments %d and %d", clearance/mapMetre, a, b)
			}
		}
	}
	return nil
}

func tooClose(a, b *[samples + 1]point) bool {
	const far = clearance + mapSegment
	if d := a[samples/2].minus(b[samples/2]); d.dot(d) > far*far {
		return false
	}
	for _, p := range a {
		for _, q := range b {
			if d := p.minus(q); d.dot(d) < clearance*clearance {
				return true
			}
		}
	}
	return false
}

// adjoin reports whether two segments, the earlier first, are meant to be
// close: they follow each other, or lie at the mouth of the same fork.
func (c *Course) adjoin(a, b SegmentID) bool {
	if _, ok := c.Gap(Place{a, MarkSpacing}, Place{b, MarkSpacing}, neighbourhood*SegmentLength); ok {
		return true
	}
	for _, f := range c.Forks {
		if b < f.First || b > f.Last || a <= f.From || a >= f.To {
			continue
		}
		leaving := a-(f.From+1)+b-f.First <= neighbourhood
		joining := f.To-1-a+f.Last-b <= neighbourhood
		return leaving || joining
	}
	return false
}

func (c *Course) pathOf(id SegmentID) string {
	for i, f := range c.Forks {
		if id >= f.First && id <= f.Last {
			return fmt.Sprintf("side.%d.road.%d", i, id-f.First)
		}
	}
	return fmt.Sprintf("road.%d", id)
}
