package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// farm covers the map with estates, each cut into fields that lie the same way.
// It comes last, since hedges and orchards give way to everything else.
func (s *surveyor) farm() {
	step := 8 * s.unit
	size := s.bounds.Size()
	cols, rows := int(size.X/step)+3, int(size.Y/step)+3
	seats := make([]geom.Point, cols*rows)
	for i := range seats {
		seats[i] = s.jitter(s.bounds.Min.Add(geom.Pt(float64(i%cols)-0.5, float64(i/cols)-0.5).Mul(step)), 0.4*step)
	}
	for i, seat := range seats {
		estate := geom.Pose{At: seat, Ahead: geom.Pt(1, 0)}.Box(3*step, 3*step)
		for y := max(i/cols-2, 0); y < min(i/cols+3, rows); y++ {
			for _, other := range seats[y*cols+max(i%cols-2, 0) : y*cols+min(i%cols+3, cols)] {
				if away := other.Sub(seat); other != seat {
					estate = estate.Cut(away, away.Dot(seat.Toward(other, 0.5)))
				}
			}
		}
		s.divide(estate, longestEdge(estate).Angle())
		s.hair(relief, 0.9, s.palette.boundary, estate.Closed())
	}
}

func longestEdge(polygon geom.Line) geom.Point {
	var longest geom.Point
	for i, p := range polygon {
		if edge := polygon[(i+1)%len(polygon)].Sub(p); edge.Length() > longest.Length() {
			longest = edge
		}
	}
	return longest
}

func (s *surveyor) divide(plot geom.Line, angle float64) {
	if len(plot) < 3 || !plot.Bounds().Overlaps(s.bounds) {
		return
	}
	along := geom.Polar(1, angle)
	_, length := plot.Extent(along)
	_, width := plot.Extent(along.Right())
	if length*width < s.unit*s.unit*s.between(1.8, 8) {
		if length < width {
			along = along.Right()
		}
		s.field(plot, along)
		return
	}
	if length*1.5 < width {
		along = along.Right()
	}
	start, extent := plot.Extent(along)
	cut := start + extent*s.between(0.36, 0.64)
	angle += s.between(-0.05, 0.05)
	s.divide(plot.Cut(along, cut), angle)
	s.divide(plot.Cut(along.Mul(-1), -cut), angle)
}

func (s *surveyor) field(plot geom.Line, along geom.Point) {
	crop := s.palette.fields[s.random.IntN(len(s.palette.fields))]
	sown := inset(plot, 0.022*s.unit)
	p := s.palette
	switch use := s.random.Float64(); {
	case use < p.furrowed:
		across, furrow := along.Right().Mul(s.unit*s.between(0.1, 0.15)), s.palette.furrow.Alpha(s.between(0.12, 0.22))
		s.layers[farmland].Add(sown.Bounds(), func(c *paint.Canvas) { c.Hatch(sown, crop, furrow, across) })
	case use < p.furrowed+p.orchards:
		s.fill(farmland, sown, crop)
		s.orchard(inset(sown, 0.08*s.unit), along)
	case use < p.furrowed+p.orchards+p.stacked:
		s.fill(farmland, sown, crop)
		s.haystacks(inset(sown, 0.25*s.unit), along)
	default:
		s.fill(farmland, sown, crop)
	}
	s.weather(inset(sown, 0.3*s.unit), along)
	if s.chance(0.22) {
		i := s.random.IntN(len(plot))
		s.hedgerow(geom.Line{plot[i], plot[(i+1)%len(plot)]})
	}
}

// weather leaves drifts on a field, or water standing in its furrows.
func (s *surveyor) weather(plot geom.Line, along geom.Point) {
	p := s.palette
	switch {
	case len(plot) < 3:
	case p.frozen && s.chance(0.3):
		s.drift(plot[0].Toward(plot[len(plot)/2], 0.5))
	case p.flooded > 0 && s.chance(p.flooded):
		middle, wave := geom.Pose{At: plot[0].Toward(plot[len(plot)/2], 0.5), Ahead: along}, s.wave()
		pool := func(size float64) geom.Line {
			outline := geom.Radial(geom.Point{}, 24, func(a float64) float64 { return size * s.unit * (1 + 0.35*wave(a)) })
			for i, q := range outline {
				outline[i] = middle.Offset(2.2*q.X, q.Y)
			}
			return outline
		}
		s.fill(farmland, pool(0.24), p.mud)
		s.shape(farmland, pool(0.13), p.water.light, p.water.dark.Alpha(0.6))
	}
}

// inset shrinks a convex polygon whose corners run clockwise.
func inset(polygon geom.Line, margin float64) geom.Line {
	inner := polygon
	for i, p := range polygon {
		outward := p.Sub(polygon[(i+1)%len(polygon)]).Unit().Right()
		inner = inner.Cut(outward, p.Dot(outward)-margin)
	}
	return inner
}

// rowsIn returns the free points of a square lattice inside the polygon.
func (s *surveyor) rowsIn(polygon geom.Line, along geom.Point, step, radius float64) geom.Line {
	if len(polygon) < 3 {
		return nil
	}
	var points geom.Line
	x0, length := polygon.Extent(along)
	y0, width := polygon.Extent(along.Right())
	for y := math.Mod(width, step) / 2; y < width; y += step {
		for x := math.Mod(length, step) / 2; x < length; x += step {
			if p := (geom.Pose{Ahead: along}).Offset(x0+x, y0+y); polygon.Encloses(p) && s.taken.free(p, radius) {
				points = append(points, p)
			}
		}
	}
	return points
}

func (s *surveyor) orchard(plot geom.Line, along geom.Point) {
	radius, colour := 0.045*s.unit, s.palette.orchard
	bushes := s.rowsIn(plot, along, 0.21*s.unit, 0)
	s.layers[farmland].Add(bushes.Bounds().Grow(radius), func(c *paint.Canvas) {
		if radius*c.Scale < 0.35 {
			return
		}
		for _, p := range bushes {
			c.Disc(p, radius, colour)
		}
	})
}

func (s *surveyor) haystacks(plot geom.Line, along geom.Point) {
	radius, hay, shadow := 0.085*s.unit, s.palette.hay, s.palette.shadow
	for _, p := range s.rowsIn(plot, along, 0.55*s.unit, 2*radius) {
		p = s.jitter(p, radius)
		s.layers[relief].Add(geom.Around(p, 2*radius), func(c *paint.Canvas) {
			c.Disc(p.Add(sunward.Mul(-0.5*radius)), radius, shadow.Alpha(0.18))
			c.Disc(p, radius, hay.Mix(shadow, 0.22))
			c.Disc(p.Add(sunward.Mul(0.08*radius)), 0.84*radius, hay)
			c.Disc(p.Add(sunward.Mul(0.2*radius)), 0.35*radius, hay.Mix(paperWhite, 0.45))
		})
	}
}
