package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const (
	spoil     paint.Colour = 0xEEE5CB
	trenchInk paint.Colour = 0x94805F
)

// frontReach is how far the churned ground spreads to each side of the front, in cells.
const frontReach = 1.9

// front draws two trench lines with the shelled ground between them, over the roads.
func (s *surveyor) front(line geom.Line) {
	for _, band := range []struct{ reach, opacity float64 }{{frontReach, 0.55}, {1.25, 0.9}} {
		edge := func(side float64) geom.Line {
			wave := s.wave()
			return line.Swerving(func(i int) float64 { return side * (band.reach + 0.16*wave(float64(i)*0.11)) })
		}
		s.fill(markings, geom.Between(edge(-1), edge(1)), s.palette.mud.Alpha(band.opacity))
	}
	poses := line.Walk(0.27)
	for _, pose := range poses {
		for range 1 + s.random.IntN(2) {
			s.crater(s.jitter(pose.Offset(0, 0.6*s.random.NormFloat64()), 0.13), 0.05+0.13*s.random.Float64()*s.random.Float64())
		}
	}
	s.trench(poses, -1)
	s.trench(poses, 1)
	s.taken.claimLine(line, frontReach)
}

func (s *surveyor) crater(at geom.Point, radius float64) {
	mud := s.palette.mud
	s.layers[markings].Add(geom.Around(at, 1.4*radius), func(c *paint.Canvas) {
		c.Disc(at, 1.35*radius, spoil.Alpha(0.7))
		c.Disc(at, radius, mud.Mix(trenchInk, 0.5))
		c.Disc(at.Add(sunward.Mul(-0.3*radius)), 0.68*radius, mud.Mix(trenchInk, 0.14))
	})
}

// trench draws one side's crenellated fire trench, the zigzags that lead up to it, and its wire.
func (s *surveyor) trench(poses []geom.Pose, side float64) {
	wave := s.wave()
	var fire geom.Line
	var saps, wire []geom.Line
	for i, pose := range poses {
		out := side * (1.18 + 0.2*wave(float64(i)*0.09))
		bay := math.Copysign(0.08, float64(i%2)-0.5)
		fire = append(fire, pose.Offset(0, out+bay), pose.Offset(0, out-bay))
		if i%6 == 0 && s.chance(0.5) {
			var sap geom.Line
			drift := s.between(-0.08, 0.08)
			for k := range 5 + s.random.IntN(4) {
				sap = append(sap, pose.Offset(float64(k%2)*0.22+float64(k)*drift, out+side*(0.08+float64(k)*0.2)))
			}
			saps = append(saps, sap)
		}
		knot := geom.Pose{At: pose.Offset(0, out-side*0.45), Ahead: pose.Ahead}
		wire = append(wire, knot.Place(-0.045, -0.045, 0.045, 0.045), knot.Place(-0.045, 0.045, 0.045, -0.045))
	}
	s.stroke(markings, 0.16, spoil, fire)
	s.stroke(markings, 0.055, trenchInk, fire)
	s.hair(markings, 1.1, trenchInk.Alpha(0.85), saps...)
	s.hair(markings, 0.7, trenchInk.Alpha(0.8), wire...)
}
