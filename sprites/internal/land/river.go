package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// meander returns a curve between two points, with a bend about every step that strays up to reach from the straight line.
func (s *surveyor) meander(from, to geom.Point, step, reach float64) geom.Line {
	return s.bends(from, to, step, reach).Smooth(24)
}

// bends are the points that a meander passes through, with its ends.
func (s *surveyor) bends(from, to geom.Point, step, reach float64) geom.Line {
	bends := max(2, int(from.Distance(to)/step+0.5))
	right := to.Sub(from).Unit().Right()
	knots := geom.Line{from}
	side := float64(2*s.random.IntN(2) - 1)
	for i := 1; i < bends; i++ {
		if s.chance(0.75) {
			side = -side
		}
		along := (float64(i) + s.between(-0.15, 0.15)) / float64(bends)
		knots = append(knots, from.Toward(to, along).Add(right.Mul(side*reach*s.between(0.15, 1))))
	}
	return append(knots, to)
}

// river draws water that swells and narrows by a sixth of its width, and claims its bed.
func (s *surveyor) river(course geom.Line, width float64) {
	left, right := s.between(0, 7), s.between(0, 7)
	bank := func(share, margin, phase float64) geom.Line {
		return course.Swerving(func(i int) float64 { return width * (share*(1+0.16*math.Sin(float64(i)*0.14+phase)) + margin) })
	}
	band := func(share, margin float64) geom.Line {
		return geom.Between(bank(-share, -margin, left), bank(share, margin, right))
	}
	p := s.palette
	s.fill(banks, band(0.5, 0.65), p.meadow)
	s.fill(banks, band(0.5, 0.12), p.shore)
	s.fill(water, band(0.5, 0), p.water.main)
	s.fill(water, band(0.34, 0), p.water.main.Mix(p.water.light, 0.5))
	s.fill(water, band(0.17, 0), p.water.light)
	s.hair(banks, 2.3, p.water.dark, bank(-0.5, 0, left), bank(0.5, 0, right))
	s.hair(water, 0.8, p.water.dark.Alpha(0.5), bank(-0.36, 0, left), bank(0.36, 0, right))
	s.hair(water, 0.8, p.water.dark.Alpha(0.4), bank(-0.18, 0, left).Dashes(1.7*width, 0.6*width, 0.7*width, 0.4*width)...)
	s.hair(water, 0.8, p.water.dark.Alpha(0.4), bank(0.18, 0, right).Dashes(0.9*width, 0.5*width, 2*width, 0.6*width)...)
	if p.frozen {
		s.ice(course, width)
	}
	s.taken.claimLine(course, 0.68*width)
}

// pond draws still water, which merges with any river that runs into it.
func (s *surveyor) pond(at geom.Point, radius float64) {
	wave, p := s.wave(), s.palette
	shore := func(share float64) geom.Line {
		return geom.Radial(at, 48, func(angle float64) float64 { return radius * (share + 0.2*min(share, 1)*wave(angle)) })
	}
	s.fill(relief, shore(1.7), p.meadow)
	s.fill(shoulders, shore(1.14), p.shore)
	s.hair(banks, 2.3, p.water.dark, shore(1).Closed())
	s.fill(water, shore(1), p.water.main)
	s.shape(water, shore(0.68), p.water.main.Mix(p.water.light, 0.5), p.water.dark.Alpha(0.4))
	s.fill(water, shore(0.36), p.water.light)
	s.taken.claim(at, 1.2*radius)
}

// riverside names a river and lines it with willows, once the roads are laid.
func (s *surveyor) riverside(course geom.Line, width float64) {
	for range 40 {
		pose := course.Pose(s.random.IntN(len(course)))
		beside := 0.7*width + 0.6*s.unit
		if s.label(River, pose.Ahead.Angle(), pose.Offset(0, beside), pose.Offset(0, -beside)) {
			break
		}
	}
	for _, side := range []float64{-1, 1} {
		s.row(course.Beside(side*(0.72*width+0.17*s.unit)), 0.13*s.unit, 0.3*s.unit, 0.2)
	}
}

// parapets draws the two walls of a bridge, splayed at their ends.
func parapets(at geom.Pose, length, width, splay float64) []geom.Line {
	x, y := length/2, width/2
	return []geom.Line{
		at.Place(-x-splay, -y-splay, -x, -y, x, -y, x+splay, -y-splay),
		at.Place(-x-splay, y+splay, -x, y, x, y, x+splay, y+splay),
	}
}

// smallBridge draws the map sign for a bridge, beneath whatever it carries.
func (s *surveyor) smallBridge(over geom.Crossing, riverWidth, width float64) {
	length := (1.3*riverWidth + width) / max(over.Sine, 0.4)
	deck := over.Box(length, width)
	s.fill(verges, deck.Moved(sunward.Mul(-0.4*width)), s.palette.shadow.Alpha(0.2))
	s.fill(verges, deck, stone.light)
	s.hair(structures, 1.4, railInk, parapets(over.Pose, length, width, 0.11*s.unit)...)
}

func (s *surveyor) railway(line geom.Line) {
	width := 0.13 * s.unit
	s.stroke(markings, width, railInk, line)
	for _, dash := range line.Dashes(2.6*width, 2.6*width) {
		s.fill(markings, geom.Between(dash.Beside(-0.28*width), dash.Beside(0.28*width)), s.palette.baulk)
	}
	s.taken.claimLine(line, 1.2*width)
}
