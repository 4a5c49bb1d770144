package contact

import "github.com/solarlune/resolv"

// Body is a footprint on a road, in centimetres along it and across it.
type Body struct{ Along, Across, Length, Width int }

// Corner is a point on a course's map, in centimetres.
type Corner struct{ X, Y int }

// Outline is a convex shape on a course's map.
type Outline []Corner

// box gives a body's extent in quarter centimetres. Growing one of two boxes
// by a quarter keeps their edges from grazing.
func (b Body) box(grow int) (near, far Corner) {
	return Corner{4*b.Along - 2*b.Length - grow, 4*b.Across - 2*b.Width - grow},
		Corner{4*b.Along + 2*b.Length + grow, 4*b.Across + 2*b.Width + grow}
}

// Sweeps reports whether a body that moves straight along or straight across
// the road overlaps another at any moment, however far it moves.
func Sweeps(from, to, other Body) bool {
	a, b := from.box(-1)
	c, d := to.box(-1)
	near, far := Corner{min(a.X, c.X), min(a.Y, c.Y)}, Corner{max(b.X, d.X), max(b.Y, d.Y)}
	otherNear, otherFar := other.box(0)
	return outlinesMeet(rectangle(near, far), rectangle(otherNear, otherFar))
}

// InLine reports whether one body would run into another if both kept their
// places across the road.
func InLine(a, b Body) bool {
	from, to := a, a
	from.Along, to.Along = b.Along-a.Length-b.Length, b.Along+a.Length+b.Length
	return Sweeps(from, to, b)
}

// InSight reports whether the line between two points is clear of all screens.
func InSight(from, to Corner, screens []Outline) bool {
	// The line is a sliver, so that it has an inside like any other shape.
	line := Outline{from, to, {to.X + 1, to.Y + 2}, {from.X + 1, from.Y + 2}}
	for _, screen := range screens {
		if outlinesMeet(line, screen) {
			return false
		}
	}
	return true
}

func rectangle(near, far Corner) Outline {
	return Outline{near, {far.X, near.Y}, far, {near.X, far.Y}}
}

func (o Outline) bounds() (near, far Corner) {
	near, far = o[0], o[0]
	for _, c := range o[1:] {
		near, far = Corner{min(near.X, c.X), min(near.Y, c.Y)}, Corner{max(far.X, c.X), max(far.Y, c.Y)}
	}
	return near, far
}

// outlinesMeet spares resolv, and its lock, the shapes that are plainly apart.
func outlinesMeet(a, b Outline) bool {
	aNear, aFar := a.bounds()
	bNear, bFar := b.bounds()
	if aFar.X < bNear.X || bFar.X < aNear.X || aFar.Y < bNear.Y || bFar.Y < aNear.Y {
		return false
	}
	resolvMu.Lock()
	defer resolvMu.Unlock()
	// To resolv, a shape inside another does not intersect it.
	p, q := a.polygon(aNear), b.polygon(aNear)
	return p.IsIntersecting(q) || p.IsContainedBy(q) || q.IsContainedBy(p)
}

// polygon is measured from a nearby origin, so that its products stay exact.
func (o Outline) polygon(origin Corner) *resolv.ConvexPolygon {
	points := make([]float64, 0, 2*len(o))
	for _, c := range o {
		points = append(points, float64(c.X-origin.X), float64(c.Y-origin.Y))
	}
	return resolv.NewConvexPolygon(0, 0, points)
}
