package pursuit

import "math"

// point is on the map, in millimetres: x grows east and y south.
type point struct{ x, y int64 }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) dot(q point) int64   { return p.x*q.x + p.y*q.y }

func (p point) scaled(by, over int64) point { return point{p.x * by / over, p.y * by / over} }

const (
	mapMetre   = 1000
	mapSegment = 50 * mapMetre
	degree     = 1_000_000 // angles are in millionths of a degree
	unit       = 1 << 30   // sines are fractions of this
	unitPi     = 3373259426
)

// sinc is sin(a)/a for an angle of at most a right angle. It is summed in
// whole numbers because lines of sight, and so outcomes, depend on it.
func sinc(angle int64) int64 {
	x := angle * unitPi / (180 * degree)
	square := x * x / unit
	sum := int64(unit)
	for n := int64(12); n > 0; n -= 2 {
		sum = unit - square*sum/unit/(n*(n+1))
	}
	return sum
}

func sine(angle int64) int64 {
	angle = (angle%(360*degree) + 450*degree) % (360 * degree)
	if angle > 180*degree {
		angle = 360*degree - angle
	}
	angle -= 90 * degree
	return angle * unitPi / (180 * degree) * sinc(angle) / unit
}

func toward(angle, length int64) point {
	return point{sine(angle + 90*degree), sine(angle)}.scaled(length, unit)
}

// chord leads from the start of a segment's arc to the point so far along it.
func chord(heading, turn int, along int64) point {
	half := int64(turn) * degree * along / mapSegment / 2
	return toward(int64(heading)*degree+half, along*sinc(half)/unit)
}

// locate gives the map point and direction at a place, moved so far to the right.
func (c *Course) locate(p Place, right int64) (at point, angle int64) {
	s := &c.Segments[p.Segment]
	along := int64(p.Along) * mapMetre / int64(Metre)
	on := min(max(along, 0), mapSegment)
	angle = int64(s.heading)*degree + int64(s.Turn)*degree*on/mapSegment
	at = s.start.plus(chord(s.heading, s.Turn, on)).plus(s.slack.scaled(on, mapSegment))
	if along != on {
		at = at.plus(toward(angle, along-on))
	}
	if right != 0 {
		at = at.plus(toward(angle+90*degree, right))
	}
	return at, angle
}

// Pose is a position on the map in metres, x east and y south, with the road's
// direction in radians clockwise from east. It is for drawing only.
type Pose struct{ X, Y, Angle float64 }

// Pose is the map position of a place, moved so many metres to the right of
// the centre line. Beyond a segment's ends the line runs straight on.
func (c *Course) Pose(p Place, right float64) Pose {
	at, angle := c.locate(p, int64(right*mapMetre))
	return Pose{float64(at.x) / mapMetre, float64(at.y) / mapMetre, float64(angle) / degree * math.Pi / 180}
}

// Bounds is the box on the map that holds every centre line, in metres.
func (c *Course) Bounds() (left, top, right, bottom float64) {
	for id := range c.Segments {
		for along := Distance(0); along <= SegmentLength; along += SegmentLength / 4 {
			p := c.Pose(Place{SegmentID(id), along}, 0)
			left, top, right, bottom = min(left, p.X), min(top, p.Y), max(right, p.X), max(bottom, p.Y)
		}
	}
	return left, top, right, bottom
}
