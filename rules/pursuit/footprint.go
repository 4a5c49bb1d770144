package pursuit

import (
	"sync"

	"sabreandbullet/rules/contact"
)

// Sizes on the road, in centimetres.
const (
	laneWidth = 350
	carWidth  = 180
)

func centimetres(d Distance) int { return int(d * 100 / Metre) }

// footprint is a vehicle's, so far ahead of whoever is looking.
func footprint(ahead Distance, lane Lane) contact.Body {
	return contact.Body{Along: centimetres(ahead), Across: laneOffset(lane), Length: centimetres(carLength), Width: carWidth}
}

func laneOffset(lane Lane) int { return int(lane) * laneWidth / 100 }

// lineTable holds, for each offset across the road, whether a vehicle would
// run into a body of one lane's width or of two. Traffic asks too often for
// the shapes to be tested each time.
var lineTable = sync.OnceValue(func() (table *[2][2*offCourse + 1]bool) {
	table = new([2][2*offCourse + 1]bool)
	for extra := range table {
		body := footprint(0, Centre)
		body.Width += extra * laneWidth
		for offset := range table[extra] {
			table[extra][offset] = contact.InLine(footprint(0, Lane(offset)), body)
		}
	}
	return table
})

// inLine reports whether one vehicle would run into another if both kept their lanes.
func inLine(a, b Lane) bool { return lineTable()[0][abs(a-b)] }

// hazardInLane reports whether a vehicle that kept a lane would run into a hazard.
func hazardInLane(h *Hazard, lane Lane) bool {
	if h.Lanes == BothLanes {
		return lineTable()[1][abs(lane)]
	}
	return inLine(h.Lane(), lane)
}

// clearSight reports whether nothing stands between two places, the first of
// which lies so far behind the second (P6.5).
func (c *Course) clearSight(rear, front Place, gap Distance) bool {
	var screens []contact.Outline
	turnOff := c.Ahead(rear, gap, false).Segment != front.Segment
	for id := rear.Segment; id != NoSegment; id = c.way(id, turnOff) {
		screens = c.appendScreens(screens, id)
		if id == front.Segment {
			break
		}
	}
	return len(screens) == 0 || contact.InSight(c.corner(rear, 0), c.corner(front, 0), screens)
}

// appendScreens adds what blocks the view on a segment: the crest of a rise
// across the road, and houses or trees on both sides of it.
func (c *Course) appendScreens(screens []contact.Outline, id SegmentID) []contact.Outline {
	box := func(from, to Distance, left, right int64) contact.Outline {
		a, b := Place{id, from}, Place{id, to}
		return contact.Outline{c.corner(a, left), c.corner(b, left), c.corner(b, right), c.corner(a, right)}
	}
	switch s := &c.Segments[id]; {
	case s.Feature == Rise:
		return append(screens, box(24*Metre, 26*Metre, -18*mapMetre, 18*mapMetre))
	case s.Feature == Village || s.Obstacle == Tree:
		return append(screens, box(5*Metre, 45*Metre, -15*mapMetre, -9*mapMetre), box(5*Metre, 45*Metre, 9*mapMetre, 15*mapMetre))
	}
	return screens
}

func (c *Course) corner(p Place, right int64) contact.Corner {
	at, _ := c.locate(p, right)
	return contact.Corner{X: int(at.x * 100 / mapMetre), Y: int(at.y * 100 / mapMetre)}
}

// covers reports whether a gun at one place can point at another.
func (a Arc) covers(c *Course, from, to Place) bool {
	if a == AllRound {
		return true
	}
	origin, angle := c.locate(from, 0)
	aim, _ := c.locate(to, 0)
	if a == Rearward {
		angle += 180 * degree
	}
	line := aim.minus(origin)
	return line.dot(toward(angle, mapMetre)) > abs(line.dot(toward(angle+90*degree, mapMetre)))
}
