package svg

import (
	"math"

	"github.com/srwiley/rasterx"
)

type verb uint8

const (
	moveTo verb = iota
	lineTo
	curveTo
	closePath
)

type segment struct {
	verb       verb
	c1, c2, to Point
}

// Path is an outline made of lines and cubic curves.
type Path []segment

// Polygon returns the closed path through the corners.
func Polygon(corners ...Point) Path {
	var p Path
	p.add(moveTo, corners[0])
	for _, corner := range corners[1:] {
		p.add(lineTo, corner)
	}
	p.add(closePath, corners[0])
	return p
}

// Ellipse returns an upright ellipse.
func Ellipse(centre Point, rx, ry float64) Path {
	var p Path
	start := Point{centre.X + rx, centre.Y}
	p.add(moveTo, start)
	p.arc(centre, rx, ry, 0, 2*math.Pi)
	p.add(closePath, start)
	return p
}

func roundedBox(b Box, radius float64) Path {
	right, bottom := b.X+b.Width, b.Y+b.Height
	r := min(radius, b.Width/2, b.Height/2)
	if r <= 0 {
		return Polygon(Point{b.X, b.Y}, Point{right, b.Y}, Point{right, bottom}, Point{b.X, bottom})
	}
	var p Path
	start := Point{right, b.Y + r}
	p.add(moveTo, start)
	centres := []Point{{right - r, bottom - r}, {b.X + r, bottom - r}, {b.X + r, b.Y + r}, {right - r, b.Y + r}}
	for i, c := range centres {
		angle := float64(i) * math.Pi / 2
		p.add(lineTo, Point{c.X + r*math.Cos(angle), c.Y + r*math.Sin(angle)})
		p.arc(c, r, r, angle, math.Pi/2)
	}
	p.add(closePath, start)
	return p
}

func (p *Path) add(v verb, to Point) { *p = append(*p, segment{v, to, to, to}) }

func (p *Path) arc(centre Point, rx, ry, start, sweep float64) {
	pieces := math.Ceil(math.Abs(sweep) / (math.Pi / 2))
	step := sweep / pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	at := func(angle, tangent float64) Point {
		sin, cos := math.Sincos(angle)
		return Point{centre.X + rx*(cos-tangent*sin), centre.Y + ry*(sin+tangent*cos)}
	}
	for i := range int(pieces) {
		a := start + float64(i)*step
		*p = append(*p, segment{curveTo, at(a, handle), at(a+step, -handle), at(a+step, 0)})
	}
}

// Bounds returns the box around the path and its control points.
func (p Path) Bounds() Box {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, s := range p {
		low = Point{min(low.X, s.c1.X, s.c2.X, s.to.X), min(low.Y, s.c1.Y, s.c2.Y, s.to.Y)}
		high = Point{max(high.X, s.c1.X, s.c2.X, s.to.X), max(high.Y, s.c1.Y, s.c2.Y, s.to.Y)}
	}
	return Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

func (p Path) transformed(m rasterx.Matrix2D) Path {
	apply := func(q Point) Point {
		x, y := m.Transform(q.X, q.Y)
		return Point{x, y}
	}
	out := make(Path, len(p))
	for i, s := range p {
		out[i] = segment{s.verb, apply(s.c1), apply(s.c2), apply(s.to)}
	}
	return out
}
