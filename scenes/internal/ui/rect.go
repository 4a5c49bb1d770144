package ui

import (
	"cmp"
	"math"

	"sabreandbullet/sprites/ink"
)

// Point is a place in layout units. At 1600x900 a unit is one pixel.
type Point = ink.Point

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Rect is a box in layout units.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around is the box of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of the box.
func (r Rect) Centre() Point { return Pt(r.X+r.W/2, r.Y+r.H/2) }

// At is the point dx and dy from the top left corner.
func (r Rect) At(dx, dy float64) Point { return Pt(r.X+dx, r.Y+dy) }

// Inset shrinks the box by dx at the sides and dy at the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Move shifts the box.
func (r Rect) Move(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether the boxes share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// intersect is the part that the boxes share, which may be empty.
func (r Rect) intersect(o Rect) Rect {
	from, to := o.Clamp(r.At(0, 0)), o.Clamp(r.At(r.W, r.H))
	return Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}
}

// Without is the largest box that is left of r beside, over or under a panel.
func (r Rect) Without(panel Rect) Rect {
	if panel.W <= 0 || panel.H <= 0 || !r.Overlaps(panel) {
		return r
	}
	var best Rect
	for _, rest := range [...]Rect{
		{r.X, r.Y, r.W, panel.Y - r.Y}, {r.X, panel.Bottom(), r.W, r.Bottom() - panel.Bottom()},
		{r.X, r.Y, panel.X - r.X, r.H}, {panel.Right(), r.Y, r.Right() - panel.Right(), r.H},
	} {
		if rest.W > 0 && rest.W*rest.H > best.W*best.H {
			best = rest
		}
	}
	return cmp.Or(best, r)
}

// Clamp is the point of the box nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
}

// Within moves the box the least that brings it inside outer.
func (r Rect) Within(outer Rect) Rect {
	r.X = max(min(r.X, outer.Right()-r.W), outer.X)
	r.Y = max(min(r.Y, outer.Bottom()-r.H), outer.Y)
	return r
}

// CutLeft takes a strip of width w off the left of the box and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip of width w off the right of the box and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// CutTop takes a strip of height h off the top of the box and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip of height h off the bottom of the box and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// Column is the i-th of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row is the i-th of n equal rows with gaps between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}

// Corners is the box's outline.
func (r Rect) Corners() []Point {
	return []Point{r.At(0, 0), r.At(r.W, 0), r.At(r.W, r.H), r.At(0, r.H)}
}

// Chamfer is the box's outline with its corners cut off.
func (r Rect) Chamfer(c float64) []Point {
	return []Point{
		r.At(c, 0), r.At(r.W-c, 0), r.At(r.W, c), r.At(r.W, r.H-c),
		r.At(r.W-c, r.H), r.At(c, r.H), r.At(0, r.H-c), r.At(0, c),
	}
}

// appendRound appends the box's outline with rounded corners.
func (r Rect) appendRound(outline []Point, radius float64) []Point {
	radius = min(radius, r.W/2, r.H/2)
	steps := 3 + int(radius/4)
	sin, cos := math.Sincos(math.Pi / 2 / float64(steps))
	spoke := Pt(-radius, 0)
	for _, centre := range r.Inset(radius, radius).Corners() {
		outline = append(outline, centre.Add(spoke))
		for range steps {
			spoke = Pt(spoke.X*cos-spoke.Y*sin, spoke.X*sin+spoke.Y*cos)
			outline = append(outline, centre.Add(spoke))
		}
	}
	return outline
}

// Diamond is the outline of a diamond, the red side's marking.
func Diamond(centre Point, radius float64) []Point { return ink.Arc(centre, radius, 0, 1.5*math.Pi, 3) }
