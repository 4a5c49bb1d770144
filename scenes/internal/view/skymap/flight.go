package skymap

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// attitude is where an aircraft is and how it lies. Angles are in radians.
type attitude struct {
	at    ui.Point
	angle float64
	// height is 0 at the battle's level and -1 on the ground.
	height      float64
	roll, pitch float64
}

// motion gives an attitude for each moment from 0 to 1.
type motion func(t float64) attitude

// shortest is the smallest turn from one angle to another.
func shortest(from, to float64) float64 { return math.Remainder(to-from, 2*math.Pi) }

// bend is a change of heading after a number of cells.
type bend struct {
	after int
	angle float64
	steep bool
}

// course is a flight through cells, the first of which is where it starts.
type course struct {
	cells []ui.Point
	angle float64
	bends []bend
}

func (c course) length() float64 { return float64(len(c.cells) - 1) }

func (c course) point(s float64) ui.Point {
	i := min(int(s), len(c.cells)-1)
	return c.cells[i].Lerp(c.cells[min(i+1, len(c.cells)-1)], s-float64(i))
}

// fly sweeps along the course, rounding its corners and banking into them.
func (c course) fly(t float64) attitude {
	const sweep, samples = 1.0, 8
	length := c.length()
	s := length * (0.6*t + 0.4*view.Ease(t))
	// Averaging the line over a window that closes toward both ends rounds corners and keeps the ends exact.
	window, sum := min(sweep, s, length-s), ui.Point{}
	for i := range samples {
		sum = sum.Add(c.point(s + window*(2*(float64(i)+0.5)/samples-1)))
	}
	a := attitude{at: sum.Mul(1.0 / samples), angle: c.angle}
	for _, b := range c.bends {
		span := func(reach float64) float64 {
			if length == 0 {
				return t
			}
			from, to := max(float64(b.after)-reach, 0), min(float64(b.after)+reach, length)
			return (s - from) / (to - from)
		}
		bank := 0.75
		if b.steep {
			bank = 1.15
		}
		a.angle += b.angle * view.Ease(span(sweep*1.2))
		a.roll += math.Copysign(bank, b.angle) * view.Hump(span(sweep*2))
	}
	a.roll = min(max(a.roll, -1.2), 1.2)
	return a
}

// combatTurn climbs through the course, standing on a wing.
func combatTurn(c course) motion {
	return func(t float64) attitude {
		a := c.fly(t)
		a.height, a.pitch = 0.7*view.Hump(t), 0.6*view.Hump(t)
		return a
	}
}

// immelmann climbs through half a loop, then rolls upright on the way back.
func immelmann(from attitude, reach float64) motion {
	return func(t float64) attitude {
		a := from
		a.at = from.at.Add(ink.Polar(from.angle, reach*math.Sin(math.Pi*t)))
		a.pitch, a.roll = math.Pi*view.During(t, 0.2, 0.68), math.Pi*view.During(t, 0.7, 1)
		a.height = view.During(t, 0.15, 0.6) * (1 - view.During(t, 0.75, 1))
		return a
	}
}

// splitS rolls onto its back, then dives through half a loop.
func splitS(from attitude, reach float64) motion {
	return func(t float64) attitude {
		a := from
		a.at = from.at.Add(ink.Polar(from.angle, reach*math.Sin(math.Pi*t)))
		a.roll, a.pitch = math.Pi*view.During(t, 0, 0.3), math.Pi*view.During(t, 0.32, 0.75)
		a.height = -0.6 * view.During(t, 0.3, 0.65) * (1 - view.During(t, 0.75, 1))
		return a
	}
}

// barrelRoll corkscrews to a point.
func barrelRoll(from attitude, to ui.Point) motion {
	return func(t float64) attitude {
		turned := 2 * math.Pi * view.Ease(t)
		a := from
		a.at = from.at.Lerp(to, t).Add(ink.Polar(from.angle+math.Pi/2, 0.9*math.Sin(turned)))
		a.angle += 0.45 * math.Cos(turned) * math.Sin(math.Pi*t)
		a.roll, a.height = turned, 0.25*(1-math.Cos(turned))
		return a
	}
}

// loop goes over the top and comes down at a point.
func loop(from attitude, to ui.Point) motion {
	const radius = 2.2
	return func(t float64) attitude {
		turned := 2 * math.Pi * (0.5*t + 0.5*view.Ease(t))
		a := from
		a.at = from.at.Lerp(to, view.During(t, 0.25, 0.75)).Add(ink.Polar(from.angle, radius*math.Sin(turned)))
		a.pitch, a.height = turned, 0.6*(1-math.Cos(turned))
		return a
	}
}

// falter is a figure gone wrong: the aircraft wallows to the point where it will spin.
func falter(from attitude, to ui.Point) motion {
	return func(t float64) attitude {
		a := from
		a.at = from.at.Lerp(to, view.Ease(t))
		a.roll, a.pitch, a.height = 0.8*math.Sin(4*math.Pi*t)*view.Hump(t), 1.1*view.Hump(t), 0.35*view.Hump(t)
		return a
	}
}

// settle comes to level flight at a point and an angle, after that many more full turns.
func settle(from attitude, to ui.Point, angle, turns float64) motion {
	return func(t float64) attitude {
		left := 1 - view.Ease(t)
		return attitude{
			at:     to.Lerp(from.at, left),
			angle:  angle - (shortest(from.angle, angle)+turns*2*math.Pi)*(1-t)*(1-t),
			height: from.height * left, roll: from.roll * left, pitch: from.pitch * left,
		}
	}
}

// plunge spirals to the ground at a point.
func plunge(from attitude, to ui.Point) motion {
	return func(t float64) attitude {
		a := from
		a.angle += 5 * math.Pi * t
		a.at = from.at.Lerp(to, t).Add(ink.Polar(a.angle-math.Pi/2, 0.9*view.Hump(t)))
		a.height = from.height + (-1-from.height)*t*t
		a.pitch += (0.8 - from.pitch) * view.Ease(t)
		return a
	}
}

// upright is the same attitude with the half turns of pitch and roll folded into the angle.
func (a attitude) upright() attitude {
	if math.Cos(a.pitch) < 0 {
		a.angle, a.pitch, a.roll = a.angle+math.Pi, a.pitch-math.Pi, a.roll-math.Pi
	}
	a.pitch, a.roll = math.Remainder(a.pitch, 2*math.Pi), math.Remainder(a.roll, 2*math.Pi)
	return a
}
