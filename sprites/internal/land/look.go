package land

import (
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// Season chooses the land's colours, and what grows on it.
type Season uint8

// The seasons.
const (
	Summer Season = iota
	Autumn
	Winter
	Spring
)

// Hour chooses the colour of the light, and the length of shadows.
type Hour uint8

// The hours.
const (
	Noon Hour = iota
	Evening
	Dusk
	Dawn
	Morning
)

// Look is the time at which land is seen. The zero value is a summer's noon.
type Look struct {
	Season Season
	Hour   Hour
}

// light is a wash that changes from west to east. It shifts the hue and hardly darkens, so units stay as clear.
type light struct {
	west, east paint.Colour
	strength   float64
	// cast is the length of shadows, against those of noon.
	cast float64
}

// sunward points at the light; shadows fall the other way. As on any map, it is at the upper left all day.
var sunward = geom.Pt(-0.6, -0.8)

var lights = map[Hour]light{
	Dawn:    {0xCAD2FF, 0xFFD8B8, 0.24, 3.4},
	Morning: {0xE0F0FF, 0xFFF8D2, 0.2, 1.9},
	Evening: {0xFFD490, 0xFCE2C4, 0.2, 2.7},
	Dusk:    {0xFFD4A0, 0xD6CCFF, 0.25, 3.8},
}

func (l Look) palette() *palette {
	p := summer
	switch l.Season {
	case Spring:
		p = spring
	case Autumn:
		p = autumn
	case Winter:
		p = winter
	default:
	}
	p.light = lights[l.Hour]
	p.cast = max(p.cast, 1)
	p.treeShadow = swept(geom.Radial(geom.Point{}, 10, func(float64) float64 { return 0.7 }), p.shade(0.8))
	return &p
}

// shade is where the shadow of a point falls, that at noon falls so far away.
func (l light) shade(atNoon float64) geom.Point { return sunward.Mul(-atNoon * l.cast) }

func (l light) wash(bounds geom.Rect) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		if l.strength > 0 {
			c.Wash(l.strength, func(x float64) paint.Colour {
				return l.west.Mix(l.east, min(max((x-bounds.Min.X)/bounds.Size().X, 0), 1))
			})
		}
	}
}

// swept is all the ground that a convex, clockwise polygon covers as it moves.
func swept(polygon geom.Line, by geom.Point) geom.Line {
	leads := func(i int) bool {
		return polygon[i%len(polygon)].Sub(polygon[(i+1)%len(polygon)]).Right().Dot(by) > 0
	}
	outline := make(geom.Line, 0, len(polygon)+2)
	for i, p := range polygon {
		switch before, after := leads(i+len(polygon)-1), leads(i); {
		case before && after:
			outline = append(outline, p.Add(by))
		case before:
			outline = append(outline, p.Add(by), p)
		case after:
			outline = append(outline, p, p.Add(by))
		default:
			outline = append(outline, p)
		}
	}
	return outline
}
