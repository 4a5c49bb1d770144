package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// roof draws a hipped roof from above. A length equal to the width makes a spire.
func (s *surveyor) roof(at geom.Pose, length, width float64, colours shades) {
	if at.Ahead.Right().Dot(sunward) > 0 {
		at.Ahead = at.Ahead.Mul(-1) // so that the right slope is the shaded one
	}
	x, y := length/2, width/2
	ridge := x - 0.7*y
	if length == width {
		ridge = 0
	}
	end := -math.Copysign(1, at.Ahead.Dot(sunward))
	eaves := at.Box(length, width)
	dark := at.Place(-end*x, y, -end*ridge, 0, end*ridge, 0, end*x, -y, end*x, y)
	hips := []geom.Line{at.Place(-x, -y, -ridge, 0, ridge, 0, x, -y), at.Place(-x, y, -ridge, 0), at.Place(x, y, ridge, 0)}
	var courses []geom.Line
	for _, k := range []float64{-0.66, -0.33, 0.33, 0.66} {
		reach := ridge + (x-ridge)*math.Abs(k)
		courses = append(courses, at.Place(-reach, k*y, reach, k*y))
	}
	chimney := geom.Pose{At: at.Offset(0.4*ridge, -0.45*y), Ahead: at.Ahead}.Box(0.17*width, 0.17*width)
	pen := s.pen(0.8)
	s.fill(markings, swept(eaves, s.palette.shade(0.32*width)), s.palette.shadow.Alpha(0.26))
	s.layers[structures].Add(eaves.Bounds().Grow(pen), func(c *paint.Canvas) {
		c.Fill(eaves, colours.light)
		c.Fill(dark, colours.main)
		if width*c.Scale > 14 {
			c.Stroke(c.Hair(pen)*0.6, colours.dark.Alpha(0.35), courses...)
			c.Stroke(c.Hair(pen)*0.8, colours.dark, hips...)
			if ridge > 0 && colours != slate {
				c.Fill(chimney, stone.light)
				c.Outline(chimney, c.Hair(pen)*0.7, colours.dark)
			}
		}
		c.Outline(eaves, c.Hair(pen), colours.dark)
	})
}

// house builds a house of about a length if there is room.
func (s *surveyor) house(at geom.Pose, length float64) {
	width := length * s.between(0.58, 0.66)
	length *= s.between(0.85, 1.12)
	if !s.taken.take(at.At, 0.52*math.Hypot(length, width)) {
		return
	}
	turn := s.between(-0.06, 0.06)
	if s.chance(0.25) {
		turn += math.Pi / 2
	}
	at.Ahead = geom.Polar(1, at.Ahead.Angle()+turn)
	s.roof(at, length, width, s.anyRoof())
}

func (s *surveyor) anyRoof() shades { return s.palette.roofs[s.random.IntN(len(s.palette.roofs))] }

// church builds a church, facing roughly east, on the nearest free ground that is so many lengths from a point.
func (s *surveyor) church(near geom.Point, length, away float64) {
	for try := range 80 {
		site := near.Add(geom.Polar(length*(away+0.03*float64(try)), s.between(0, 7)))
		if s.taken.take(site, 0.58*length) {
			s.nave(geom.Pose{At: site, Ahead: geom.Polar(1, s.between(-0.3, 0.3))}, length)
			return
		}
	}
}

// nave draws a church with its transept, its tower and its spire.
func (s *surveyor) nave(at geom.Pose, length float64) {
	s.roof(geom.Pose{At: at.Offset(0.17*length, 0), Ahead: at.Ahead.Right()}, 0.6*length, 0.24*length, slate)
	s.roof(at, length, 0.28*length, slate)
	s.roof(geom.Pose{At: at.Offset(-0.38*length, 0), Ahead: at.Ahead}, 0.33*length, 0.33*length, slate)
	s.roof(geom.Pose{At: at.Offset(0.17*length, 0), Ahead: geom.Polar(1, at.Ahead.Angle()+math.Pi/4)},
		0.16*length, 0.16*length, shades{0xE2CF9A, 0xC2A96E, slate.dark})
}

// street lines both sides of a road with houses, thinning out where the density falls from 1 to 0.
func (s *surveyor) street(road geom.Line, setback, houseLength float64, density func(geom.Point) float64) {
	var gardens []disc
	for _, pose := range road.Walk(0.44 * houseLength) {
		d := density(pose.At)
		for _, side := range []float64{-1, 1} {
			if s.chance(d) {
				s.house(geom.Pose{At: pose.Offset(0, side*(setback+0.7*houseLength)), Ahead: pose.Ahead}, houseLength)
			}
			back := pose.Offset(0, side*(setback+houseLength*s.between(1.9, 2.6)))
			if s.chance(0.16 * d) {
				s.house(geom.Pose{At: back, Ahead: pose.Ahead}, 0.9*houseLength)
			} else if s.chance(0.3 * d) {
				gardens = append(gardens, disc{back, houseLength * s.between(0.22, 0.34)})
			}
		}
	}
	s.plant(gardens)
}

// farmsteads scatters lone farms near a road.
func (s *surveyor) farmsteads(road geom.Line, setback, houseLength float64) {
	for _, pose := range road.Walk(3 * s.unit) {
		yard := pose.Offset(0, (setback+1.8*houseLength)*float64(2*s.random.IntN(2)-1))
		if !s.chance(0.2) || !s.taken.free(yard, 1.6*houseLength) {
			continue
		}
		pose.At = yard
		s.house(geom.Pose{At: pose.Offset(-0.7*houseLength, 0), Ahead: pose.Ahead.Right()}, houseLength)
		s.house(geom.Pose{At: pose.Offset(0.75*houseLength, 0.4*houseLength), Ahead: pose.Ahead}, 1.15*houseLength)
		s.row(pose.Place(-houseLength, -1.1*houseLength, 1.5*houseLength, -0.7*houseLength), 0.3*houseLength, 0.6*houseLength, 0.7)
	}
}

// nameVillage keeps room for a name as near to the centre as it can.
func (s *surveyor) nameVillage(centre geom.Point) {
	var spots []geom.Point
	for reach := 1.5; reach < 5; reach += 0.5 {
		for i := range 12 {
			p := geom.Polar(reach*s.unit, float64(i)*math.Pi/6)
			spots = append(spots, centre.Add(geom.Pt(1.5*p.X, p.Y)))
		}
	}
	s.label(Village, 0, spots...)
}
