package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const (
	bark paint.Colour = 0x988880
	snow paint.Colour = 0xFDFDFB
)

// Winter's trees are map signs, seen from the side, of radius 1 about their middle.
var (
	upright = geom.Pose{Ahead: geom.Pt(0, -1)}
	fir     = upright.Place(1.4, 0, 0.3, 0.5, 0.3, 0.25, -0.7, 0.8, -0.7, 0.1, -1.1, 0.1,
		-1.1, -0.1, -0.7, -0.1, -0.7, -0.8, 0.3, -0.25, 0.3, -0.5)
	firSnow  = upright.Place(1.4, 0, 0.3, -0.5, 0.5, 0, 0.3, -0.25, -0.7, -0.8, -0.3, 0, 0.5, 0)
	bareTree = upright.Place(-1.1, -0.12, -0.3, -0.1, 0.45, -0.9, -0.02, -0.09, 0.25, -0.08, 1.05, -0.55, 0.5, -0.06,
		1.35, 0, 0.6, 0.06, 1.1, 0.55, 0.35, 0.08, 0.1, 0.09, 0.6, 0.9, -0.2, 0.1, -1.1, 0.12)
)

func (t tree) drawInWinter(c *paint.Canvas, p *palette) {
	// Shadows and snow are too fine to be seen from afar.
	near := t.radius*c.Scale > 7
	if near {
		c.Stamp(p.treeShadow, t.at.Add(geom.Pt(0, 1.05*t.radius)), 0.4*t.radius, p.shadow.Alpha(0.16))
	}
	if t.variety%3 > 0 {
		c.Stamp(bareTree, t.at, t.radius, bark)
		return
	}
	needles := p.trees[t.variety/3%len(p.trees)]
	c.Stamp(fir, t.at, t.radius, needles.dark.Mix(needles.main, 0.3))
	if near {
		c.Stamp(firSnow, t.at, t.radius, snow.Alpha(0.7))
	}
}

// ice cracks a frozen river from bank to bank.
func (s *surveyor) ice(course geom.Line, width float64) {
	for _, pose := range course.Walk(0.9 * width) {
		crack := make(geom.Line, 4)
		for i := range crack {
			crack[i] = pose.Offset(s.between(-0.25, 0.25)*width, (float64(i)-1.5)*0.24*width)
		}
		s.hair(water, 1.15, snow.Alpha(0.9), crack)
	}
}

// drift is a wave of snow with its shadow.
func (s *surveyor) drift(at geom.Point) {
	pose := geom.Pose{At: at, Ahead: geom.Polar(s.unit*s.between(0.3, 0.6), s.between(-0.9, -0.3))}
	crest := pose.Place(-1, 0.1, -0.4, -0.12, 0.3, -0.1, 1, 0.15).Smooth(4)
	lee := crest.Swerving(func(i int) float64 {
		return 0.09 * s.unit * math.Sin(math.Pi*float64(i)/float64(len(crest)-1))
	})
	s.fill(farmland, geom.Between(crest, lee), s.palette.shadow.Alpha(0.13))
	s.hair(farmland, 1.2, snow, crest)
}
