package geom

import "math"

// Encloses reports whether p is inside the polygon.
func (l Line) Encloses(p Point) bool {
	inside := false
	a := l[len(l)-1]
	for _, b := range l {
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// Cut returns the part of a convex polygon that lies no farther than limit in a direction.
func (l Line) Cut(direction Point, limit float64) Line {
	kept := make(Line, 0, len(l)+1)
	for i, a := range l {
		b := l[(i+1)%len(l)]
		u, v := a.Dot(direction)-limit, b.Dot(direction)-limit
		if u <= 0 {
			kept = append(kept, a)
		}
		if u*v < 0 {
			kept = append(kept, a.Toward(b, u/(u-v)))
		}
	}
	return kept
}

// Extent returns where the polygon starts in a direction, and how far it reaches from there.
func (l Line) Extent(direction Point) (start, length float64) {
	start, end := math.Inf(1), math.Inf(-1)
	for _, p := range l {
		start, end = min(start, p.Dot(direction)), max(end, p.Dot(direction))
	}
	return start, end - start
}

// Radial returns a polygon of so many corners around a centre, with a radius for each angle.
func Radial(centre Point, corners int, radius func(angle float64) float64) Line {
	outline := make(Line, corners)
	for i := range outline {
		angle := 2 * math.Pi * float64(i) / float64(corners)
		outline[i] = centre.Add(Polar(radius(angle), angle))
	}
	return outline
}
