// Package land lays out the country under a dogfight, the land beside a road
// and the clouds, as pictures in the manner of a lithographed staff map.
package land

import (
	"cmp"
	"math"
	"math/rand/v2"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// PlaceKind says what a name on the map belongs to.
type PlaceKind uint8

// The kinds of place.
const (
	Village PlaceKind = iota
	Wood
	River
	Hill
)

// Place is room left on the map for a name.
type Place struct {
	Kind   PlaceKind
	At     geom.Point
	Angle  float64
	Number int // a hill's height; for the others, a count from 0 within the kind
}

// Map is a picture of land with the places that can be lettered on it.
type Map struct {
	Picture *paint.Picture
	// Plain is the same land in high contrast: no fields and no light, a firm grid, and a course edged in ink.
	Plain  *paint.Picture
	Places []Place
	// Railways are those that cross a course.
	Railways []geom.Line
}

// layer orders what is drawn, so that things can be laid out by importance instead.
type layer uint8

const (
	farmland layer = iota
	relief
	shoulders
	banks
	water
	verges
	casings
	roads
	markings
	structures
	foliage
	plotting
	layerCount
)

// surveyor holds a map while it is laid out.
type surveyor struct {
	bounds  geom.Rect
	unit    float64 // the size of scenery: a field is about two units across
	palette *palette
	random  *rand.Rand
	taken   *claims
	layers  [layerCount]paint.Picture
	bold    paint.Picture // goes under the casings of the plain map
	places  []Place
	rails   []geom.Line
}

func newSurveyor(seed uint64, bounds geom.Rect, unit float64, p *palette) *surveyor {
	return &surveyor{bounds: bounds, unit: unit, palette: p, random: rand.New(rand.NewPCG(seed, 0x1919)), taken: newClaims(bounds, unit)}
}

func (s *surveyor) between(low, high float64) float64 { return low + (high-low)*s.random.Float64() }

func (s *surveyor) chance(p float64) bool { return s.random.Float64() < p }

func (s *surveyor) jitter(p geom.Point, reach float64) geom.Point {
	return p.Add(geom.Pt(s.between(-reach, reach), s.between(-reach, reach)))
}

func (s *surveyor) anywhere() geom.Point {
	return geom.Pt(s.between(s.bounds.Min.X, s.bounds.Max.X), s.between(s.bounds.Min.Y, s.bounds.Max.Y))
}

// quota returns how many things the map holds at one to so many square units.
func (s *surveyor) quota(areaEach float64) int {
	size := s.bounds.Size().Mul(1 / s.unit)
	return int(math.Ceil(size.X * size.Y / areaEach))
}

// wave returns a smooth random function of an angle, within about 1 of zero, that repeats every turn.
func (s *surveyor) wave() func(angle float64) float64 {
	a, b, c := s.between(0, 7), s.between(0, 7), s.between(0, 7)
	return func(t float64) float64 { return 0.6*math.Sin(2*t+a) + 0.3*math.Sin(3*t+b) + 0.15*math.Sin(5*t+c) }
}

// fill adds a polygon.
func (s *surveyor) fill(l layer, polygon geom.Line, colour paint.Colour) {
	s.layers[l].Add(polygon.Bounds(), func(c *paint.Canvas) { c.Fill(polygon, colour) })
}

// stroke adds lines of a true width.
func (s *surveyor) stroke(l layer, width float64, colour paint.Colour, lines ...geom.Line) {
	s.layers[l].Add(boundsOf(lines).Grow(width), func(c *paint.Canvas) { c.Stroke(width, colour, lines...) })
}

// hair adds fine lines; weight 1 is the map's ordinary pen.
func (s *surveyor) hair(l layer, weight float64, colour paint.Colour, lines ...geom.Line) {
	width := s.pen(weight)
	s.layers[l].Add(boundsOf(lines).Grow(width), func(c *paint.Canvas) { c.Stroke(c.Hair(width), colour, lines...) })
}

func (s *surveyor) pen(weight float64) float64 { return weight * weight * s.unit / 32 }

// shape adds a polygon with a fine outline.
func (s *surveyor) shape(l layer, polygon geom.Line, fill, edge paint.Colour) {
	s.fill(l, polygon, fill)
	s.hair(l, 0.9, edge, polygon.Closed())
}

func boundsOf(lines []geom.Line) geom.Rect {
	bounds := geom.Nowhere()
	for _, line := range lines {
		bounds = bounds.Union(line.Bounds())
	}
	return bounds
}

// label keeps the first free spot among the candidates for a name, and reports whether there was one.
func (s *surveyor) label(kind PlaceKind, angle float64, candidates ...geom.Point) bool {
	angle = math.Remainder(angle, math.Pi)
	radius := 0.35 * s.unit
	for _, at := range candidates {
		strip := geom.Pose{At: at, Ahead: geom.Polar(1, angle)}.Place(-1.5*s.unit, 0, 1.5*s.unit, 0)
		inner := s.bounds.Grow(-s.unit)
		if !inner.Contains(strip[0]) || !inner.Contains(strip[1]) || !s.taken.lineFree(strip, radius) {
			continue
		}
		s.taken.claimLine(strip, radius)
		number := 0
		for _, p := range s.places {
			if p.Kind == kind {
				number++
			}
		}
		s.places = append(s.places, Place{kind, at, angle, number})
		return true
	}
	return false
}

// ruler draws a grid, with a weight of 1 on the usual map.
type ruler func(c *paint.Canvas, weight float64)

// finish stacks the layers, with the grid that rule draws beneath the layer named.
func (s *surveyor) finish(gridUnder layer, rule ruler) Map {
	picture := &paint.Picture{Bounds: s.bounds}
	ground := s.palette.baulk // marks must not hold on to the surveyor, which is larger than the map
	picture.Add(s.bounds, func(c *paint.Canvas) { c.Flood(ground) })
	for l := range layerCount {
		picture.Cover(&s.layers[l])
		if l+1 == gridUnder {
			picture.Add(s.bounds, func(c *paint.Canvas) { rule(c, 1) })
		}
	}
	picture.Add(s.bounds, s.palette.wash(s.bounds))
	picture.Add(s.bounds, (*paint.Canvas).Grain)
	return Map{picture, s.plain(gridUnder, rule), s.places, s.rails}
}

// plain leaves out the fields and the relief, and fades all else that lies under the grid.
func (s *surveyor) plain(gridUnder layer, rule ruler) *paint.Picture {
	picture := &paint.Picture{Bounds: s.bounds}
	ground := cmp.Or(s.palette.blank, plainGround)
	picture.Add(s.bounds, func(c *paint.Canvas) { c.Flood(ground) })
	for l := shoulders; l < layerCount; l++ {
		if l == casings {
			picture.Cover(&s.bold)
		}
		picture.Cover(&s.layers[l])
		if l+1 == gridUnder {
			picture.Add(s.bounds, func(c *paint.Canvas) {
				c.Flood(ground.Alpha(0.6))
				rule(c, 2)
			})
		}
	}
	return picture
}

// embolden edges a course on the plain map.
func (s *surveyor) embolden(width float64, colour paint.Colour, lines ...geom.Line) {
	s.bold.Add(boundsOf(lines).Grow(width), func(c *paint.Canvas) { c.Stroke(width, colour, lines...) })
}
