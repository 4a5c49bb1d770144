package roadmap

import (
	"cmp"
	"math"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// Lengths of a vehicle as drawn, in metres, and its least on the screen.
const (
	trueLength    = 5.0
	largestLength = 23.0
	leastCarSize  = 26
	// carBreadth is the breadth of the widest vehicle over its length.
	carBreadth = 0.52
	// carArt is the side of a vehicle's art over the vehicle's length.
	carArt = 1.2
)

// Car is a vehicle as far as playback has got.
type Car struct {
	ID pursuit.VehicleID
	pursuit.Entrant
	pursuit.Vehicle
	Side   mission.Side
	Person view.Person
	// Favourite is the contest that its driver is known to be fond of, if any.
	Favourite pursuit.ActionKind
	// badge is where on the screen its speed shows.
	badge ui.Point
	carMotion
}

// carMotion is how a vehicle is drawn. Angles are in radians, clockwise from north.
type carMotion struct {
	// frame is the last key frame passed, and shown the moment between it and the next.
	frame, shown pursuit.Frame
	at           ui.Point
	heading      float64
	// slip is how far the nose points off the line of travel.
	slip   float64
	length float64
	height float64
	// jolt dies away from 1 after a blow.
	jolt float64
	// lunge dies away from 1 as it swerves at its victim, and fishtail as it comes out of a skid.
	lunge, fishtail float64
	victim          *Car
	// aside is how far it is drawn off its line, to clear another's wings.
	aside ui.Point
	// straightUntil is the last moment of this round at which it was not circling.
	straightUntil pursuit.Time
	// overrun is how far it has rolled on past the goal, in metres.
	overrun float64
	// puff counts down to the next puff of dust or smoke.
	puff float64
	skid *skidMark
}

// Paint is the side whose colours the vehicle wears.
func (c *Car) Paint() sprites.Side { return sprites.Side(c.Side) }

// Point is where the vehicle is drawn, in metres.
func (c *Car) Point() ui.Point { return c.at }

// Shown is the vehicle's motion at the moment being shown.
func (c *Car) Shown() pursuit.Frame { return c.shown }

func (c *Car) angle() float64 { return c.heading + c.slip }

func (c *Car) look() sprites.Look {
	if c.Status == pursuit.Wrecked {
		return sprites.Wreck
	}
	return sprites.Painted
}

// CarSize is the length of a vehicle on the screen.
func (r *Map) CarSize(c *Car) float64 {
	const mostCarSize = 92
	return min(max(c.length*r.Camera.Zoom(), leastCarSize), mostCarSize) * c.bulk()
}

// put shows a vehicle a fraction of the way from its last key frame to the next.
func (r *Map) put(c *Car, next pursuit.Frame, fraction float64) {
	if c.Fixed() {
		return
	}
	c.shown = next
	c.shown.Place = r.Course.Tween(c.frame.Place, next.Place, fraction)
	across := float64(c.frame.Across) + float64(next.Across-c.frame.Across)*fraction
	c.at, c.heading = r.Track.Locate(c.shown.Place, across*laneMetres/100)
	c.at = c.at.Add(ink.Polar(c.heading, c.overrun)).Add(c.aside)
}

// steer swings a vehicle's nose for seconds of driving: into a change of lane, through a drift, or round in a slide.
func (r *Map) steer(c *Car, seconds float64) {
	const swingRate = 7
	way := math.Copysign(1, float64(r.Course.Segments[c.shown.Segment].Turn))
	want := min(max(float64(c.shown.Across-c.frame.Across)/110, -0.35), 0.35)
	switch through := float64(c.shown.Along) / float64(pursuit.SegmentLength); {
	case c.Fixed(), c.Status == pursuit.Awaited:
		return
	case c.shown.Sliding && c.Status == pursuit.Running:
		want = way * 0.6
	case c.Status != pursuit.Running && c.Status != pursuit.Finished:
		want = way * 2.3
	case c.fishtail > 0:
		want = way * 1.8 * c.fishtail * math.Sin((1-c.fishtail)*3*math.Pi)
	case c.shown.Drift > 0:
		want = way * (0.45 + 0.2*float64(c.shown.Drift)) * min(2.5*(1-through), 1)
	}
	c.slip += (want - c.slip) * (1 - math.Exp(-swingRate*seconds))
	skidding := c.shown.Sliding || c.shown.Speed > 0 && (c.shown.Drift > 0 || c.fishtail > 0)
	r.markSkid(c, skidding && c.Machine.Class == pursuit.Car)
}

// sizeCars draws each vehicle as large as it can be without covering another.
func (r *Map) sizeCars(seconds float64) {
	const shrinkRate, growRate = 18, 3
	for _, c := range r.Cars {
		room := largestLength
		for _, other := range r.Cars {
			if c.crowds(other) {
				room = min(room, clearLength(other.at.Sub(c.at), c.heading)*2/(c.bulk()+other.bulk()))
			}
		}
		if c.flies() {
			// Wings may pass over one another, so an aircraft need not shrink far.
			room = max(room, largestLength*0.7)
		}
		rate := growRate
		if room < c.length {
			rate = shrinkRate
		}
		c.length += (max(room, trueLength) - c.length) * (1 - math.Exp(-float64(rate)*seconds))
	}
}

// partWings eases aircraft that are over one another apart, the higher to the right.
func (r *Map) partWings(seconds float64) {
	const span, rate = largestLength * 0.75, 3
	for _, c := range r.Cars {
		right, want := ink.Polar(c.heading+math.Pi/2, 1), 0.0
		for _, other := range r.Cars {
			if !c.flies() || !c.crowds(other) {
				continue
			}
			offset := c.at.Sub(c.aside).Sub(other.at.Sub(other.aside))
			across := offset.X*right.X + offset.Y*right.Y
			side := cmp.Or(math.Trunc(across), c.height-other.height, float64(c.ID-other.ID))
			want += math.Copysign(max(span-math.Abs(across), 0)/2, side) * view.During(offset.Len(), 1.5*span, span)
		}
		shift := right.Mul(min(max(want, -span), span)).Sub(c.aside).Mul(1 - math.Exp(-rate*seconds))
		c.aside, c.at = c.aside.Add(shift), c.at.Add(shift)
	}
}

// clearLength is the greatest length at which two vehicles on one heading, offset apart, do not overlap.
func clearLength(offset ui.Point, heading float64) float64 {
	turned := offset.Angle() - heading
	return offset.Len() * max(math.Abs(math.Cos(turned)), math.Abs(math.Sin(turned))/carBreadth)
}
