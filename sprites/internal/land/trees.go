package land

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// crowns are scalloped outlines of radius 1.
var crowns = func() (outlines [6]geom.Line) {
	for i := range outlines {
		lobes, turn := float64(7+i%3), float64(i)
		outlines[i] = geom.Radial(geom.Point{}, int(lobes)*7, func(angle float64) float64 {
			return 0.84 + 0.18*math.Abs(math.Sin(angle*lobes/2)) + 0.045*math.Sin(2*angle+turn) + 0.03*math.Sin(3*angle+2*turn)
		})
		for k, p := range outlines[i] {
			outlines[i][k] = geom.Pose{Ahead: geom.Polar(1, turn)}.Offset(p.X, p.Y)
		}
	}
	return outlines
}()

type tree struct {
	disc
	variety int
	// bush keeps its round shape in winter.
	bush bool
}

func (t tree) draw(c *paint.Canvas, p *palette) {
	colours, r := p.trees[t.variety%len(p.trees)], t.radius
	shade, lit := t.at.Add(sunward.Mul(-0.5*r)), t.at.Add(sunward.Mul(0.3*r))
	switch pixels := r * c.Scale; {
	case pixels < 1.6:
		c.Disc(t.at, r, colours.main.Mix(colours.dark, 0.25))
	case p.frozen && !t.bush:
		t.drawInWinter(c, p)
	case pixels < 8:
		c.Disc(shade, 0.95*r, colours.dark.Alpha(0.5))
		c.Disc(t.at, 0.95*r, colours.main)
		c.Disc(lit, 0.52*r, colours.light)
	default:
		crown := crowns[t.variety/len(p.trees)%len(crowns)]
		c.Stamp(crown, shade, r, p.shadow.Alpha(0.2))
		c.Stamp(crown, t.at, r, colours.dark)
		c.Stamp(crown, t.at.Add(sunward.Mul(c.Hair(r/15)/4)), r-c.Hair(r/15), colours.main)
		c.Stamp(crowns[t.variety%len(crowns)], lit, 0.54*r, colours.light)
	}
}

// drawShadow is for a low sun. That of noon is a part of the tree.
func (t tree) drawShadow(c *paint.Canvas, p *palette) {
	if p.cast > 1 && t.radius*c.Scale >= 3.5 && (t.bush || !p.frozen) {
		c.Stamp(p.treeShadow, t.at, t.radius, p.shadow.Alpha(0.12))
	}
}

// plant adds those of the trees that stand on free ground.
func (s *surveyor) plant(sites []disc) {
	trees := make([]tree, 0, len(sites))
	p, bounds := s.palette, geom.Nowhere()
	reach := 0.9 + 0.8*p.cast
	for _, site := range sites {
		if s.taken.free(site.at, site.radius) {
			trees = append(trees, tree{site, s.random.IntN(1 << 10), site.radius < 0.1*s.unit})
			bounds = bounds.Union(geom.Around(site.at, reach*site.radius))
		}
	}
	slices.SortFunc(trees, func(a, b tree) int { return cmp.Compare(a.at.Y, b.at.Y) })
	s.layers[foliage].Add(bounds, func(c *paint.Canvas) {
		for _, draw := range []func(tree, *paint.Canvas, *palette){tree.drawShadow, tree.draw} {
			for _, t := range trees {
				if geom.Around(t.at, reach*t.radius).Overlaps(c.Window) {
					draw(t, c, p)
				}
			}
		}
	})
}

// row plants trees of about a radius at every step along a line, each with a chance.
func (s *surveyor) row(line geom.Line, radius, step, chance float64) {
	var sites []disc
	for _, pose := range line.Walk(step) {
		if s.chance(chance) {
			sites = append(sites, disc{s.jitter(pose.At, 0.25*radius), radius * s.between(0.8, 1.2)})
		}
	}
	s.plant(sites)
}

func (s *surveyor) hedgerow(line geom.Line) { s.row(line, 0.08*s.unit, 0.15*s.unit, 0.85) }

// forest scatters woods, one to about so many square units.
func (s *surveyor) forest(areaEach float64) {
	wanted := s.quota(areaEach)
	for tries := 12 * wanted; tries > 0 && wanted > 0; tries-- {
		at, radius := s.anywhere(), s.unit*s.between(1, 2.7)
		if s.taken.free(at, radius*0.9) {
			s.namedWood(at, radius)
			wanted--
		}
	}
}

// namedWood is a wood with room for a name, if it is a large one.
func (s *surveyor) namedWood(at geom.Point, radius float64) {
	bounds := s.wood(at, radius)
	if radius > 2*s.unit {
		s.label(Wood, 0, geom.Pt(at.X, bounds.Max.Y+0.7*s.unit), geom.Pt(at.X, bounds.Min.Y-0.7*s.unit))
	}
}

func (s *surveyor) wood(at geom.Point, radius float64) geom.Rect {
	wave := s.wave()
	reach := func(angle float64) float64 { return radius * (1 + 0.36*wave(angle)) }
	outline := geom.Radial(at, 48, reach)
	s.fill(relief, outline, s.palette.undergrowth)

	size, bounds := 0.18*s.unit, outline.Bounds()
	var sites []disc
	density := 0.95
	if s.palette.frozen {
		density = 0.7 // bare trees that stand too close are a tangle
	}
	for row, y := 0, bounds.Min.Y; y < bounds.Max.Y; row, y = row+1, y+1.5*size {
		for x := bounds.Min.X + float64(row%2)*0.87*size; x < bounds.Max.X; x += 1.75 * size {
			if p := s.jitter(geom.Pt(x, y), 0.45*size); outline.Encloses(p) && s.chance(density) {
				sites = append(sites, disc{p, size * s.between(0.8, 1.2)})
			}
		}
	}
	s.plant(sites)
	s.taken.claim(at, 0.65*radius)
	for i := 0; i < len(outline); i += 2 {
		s.taken.claim(outline[i].Toward(at, 0.25), 0.25*outline[i].Distance(at)+size)
	}
	return bounds
}
