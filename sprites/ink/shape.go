// Package ink draws antialiased shapes as triangles with a one-pixel feathered
// edge. They batch with sprites and need no stencil pass, which makes them far
// cheaper than antialiased vector paths, above all under software GL.
package ink

import "math"

// Point is a place or an offset on a plane whose y grows downward.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the offset of the given length at an angle in radians, clockwise from straight up.
func Polar(angle, length float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{sin * length, -cos * length}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Angle is the direction of p in radians, clockwise from straight up.
func (p Point) Angle() float64 { return math.Atan2(p.X, -p.Y) }

// Lerp goes from p at t = 0 to q at t = 1.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Unit is p scaled to length 1; the zero point stays zero.
func (p Point) Unit() Point {
	if l := p.Len(); l > 0 {
		return p.Mul(1 / l)
	}
	return p
}

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Arc returns steps+1 points around centre between two angles, as in [Polar].
func Arc(centre Point, radius, from, to float64, steps int) []Point {
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = centre.Add(Polar(from+(to-from)*float64(i)/float64(steps), radius))
	}
	return points
}

// Rounded replaces each corner of a polyline with a curve that starts at most radius before it.
func Rounded(line []Point, radius float64) []Point {
	if len(line) < 3 {
		return line
	}
	const steps = 6
	out := []Point{line[0]}
	for i := 1; i+1 < len(line); i++ {
		corner := line[i]
		in, away := line[i-1].Sub(corner), line[i+1].Sub(corner)
		if math.Abs(in.Unit().cross(away.Unit())) < 1e-6 {
			out = append(out, corner)
			continue
		}
		r := min(radius, in.Len()/2, away.Len()/2)
		start, end := corner.Add(in.Unit().Mul(r)), corner.Add(away.Unit().Mul(r))
		for s := range steps + 1 {
			t := float64(s) / steps
			out = append(out, start.Lerp(corner, t).Lerp(corner.Lerp(end, t), t))
		}
	}
	return append(out, line[len(line)-1])
}

// dashes cuts a polyline into dashes of length on, with gaps of length off. Each lasts only for its visit.
func dashes(line []Point, on, off float64, visit func(dash []Point)) {
	if len(line) < 2 || on <= 0 || off <= 0 {
		return
	}
	dash, left, drawing := []Point{line[0]}, on, true
	for i := 1; i < len(line); i++ {
		at, to := line[i-1], line[i]
		for to.Sub(at).Len() > left {
			at = at.Add(to.Sub(at).Unit().Mul(left))
			if drawing {
				dash, left = append(dash, at), off
				visit(dash)
			} else {
				dash, left = append(dash[:0], at), on
			}
			drawing = !drawing
		}
		left -= to.Sub(at).Len()
		if drawing {
			dash = append(dash, to)
		}
	}
	if drawing && len(dash) > 1 {
		visit(dash)
	}
}
