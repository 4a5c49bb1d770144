// Package geom is the plane geometry from which land and clouds are laid out.
// X runs right and Y down.
package geom

import "math"

// Point is a position or a direction.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the vector of a length at an angle in radians.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Right returns p turned a quarter clockwise on the screen.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// Length returns the length of p.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Distance returns the distance from p to q.
func (p Point) Distance(q Point) float64 { return p.Sub(q).Length() }

// Angle returns the direction of p in radians.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Unit returns p with length 1. The zero vector points right.
func (p Point) Unit() Point {
	if length := p.Length(); length > 0 {
		return p.Mul(1 / length)
	}
	return Point{1, 0}
}

// Toward returns the point a share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Pose is a position with a unit direction.
type Pose struct{ At, Ahead Point }

// Offset returns the point so far ahead of the pose and so far to its right.
func (p Pose) Offset(ahead, right float64) Point {
	return p.At.Add(p.Ahead.Mul(ahead)).Add(p.Ahead.Right().Mul(right))
}

// Place returns the line whose points are given as (ahead, right) pairs from the pose.
func (p Pose) Place(pairs ...float64) Line {
	line := make(Line, len(pairs)/2)
	for i := range line {
		line[i] = p.Offset(pairs[2*i], pairs[2*i+1])
	}
	return line
}

// Box returns the corners of a rectangle centred on the pose.
func (p Pose) Box(length, width float64) Line {
	x, y := length/2, width/2
	return p.Place(-x, -y, x, -y, x, y, -x, y)
}

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the square that holds a disc.
func Around(centre Point, radius float64) Rect { return Rect{centre, centre}.Grow(radius) }

// Grow returns r with a margin on every side.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Point{margin, margin}), r.Max.Add(Point{margin, margin})}
}

// Size returns the width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Overlaps reports whether the rectangles touch.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// Union returns the rectangle around both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Nowhere returns the rectangle that overlaps nothing and adds nothing to a union.
func Nowhere() Rect {
	return Rect{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
}
