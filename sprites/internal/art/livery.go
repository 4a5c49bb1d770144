package art

import (
	"image/color"

	"sabreandbullet/sprites/internal/svg"
)

// Side chooses colours and markings.
type Side uint8

// The sides.
const (
	Blue Side = iota
	Red
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

var (
	ink       = rgb(0x22262E)
	highlight = rgb(0xFFFAEC)
)

// livery is the colours that differ between the sides. Drawings are made in the blue one.
type livery struct{ main, dark, light, pale, sky, ray color.NRGBA }

var (
	blueLivery = livery{rgb(0x2364AA), rgb(0x17406F), rgb(0x8DBDE8), rgb(0xE4EFF6), rgb(0x7FAAD0), rgb(0x93B9DA)}
	redLivery  = livery{rgb(0xD9482B), rgb(0x8F2A18), rgb(0xF2A184), rgb(0xFBE6DA), rgb(0xDB7F5E), rgb(0xE59876)}
)

func (s Side) livery() livery {
	if s == Red {
		return redLivery
	}
	return blueLivery
}

// repaint returns the livery's counterpart of a colour from the blue one.
func (l livery) repaint(c color.NRGBA) color.NRGBA {
	switch c {
	case blueLivery.main:
		return l.main
	case blueLivery.dark:
		return l.dark
	case blueLivery.light:
		return l.light
	case blueLivery.pale:
		return l.pale
	case blueLivery.sky:
		return l.sky
	case blueLivery.ray:
		return l.ray
	}
	return c
}

// liveried returns a copy of the shapes in the side's colours, with its marking on each "mark" circle.
func liveried(shapes []svg.Shape, side Side) []svg.Shape {
	l := side.livery()
	out := make([]svg.Shape, 0, len(shapes))
	for _, s := range shapes {
		s.Fill, s.Stroke = l.repaint(s.Fill), l.repaint(s.Stroke)
		if s.Is("mark") {
			out = append(out, marking(s, side)...)
		} else {
			out = append(out, s)
		}
	}
	return out
}

// marking returns a roundel or a diamond to stand in the place of the circle.
func marking(circle svg.Shape, side Side) []svg.Shape {
	b := circle.Path.Bounds()
	x, y := b.X+b.Width/2, b.Y+b.Height/2
	outline := func(r float64) svg.Path {
		if side != Red {
			return svg.Ellipse(svg.Point{X: x, Y: y}, r, r)
		}
		r *= 1.22
		return svg.Polygon(svg.Point{X: x, Y: y - r}, svg.Point{X: x + r, Y: y}, svg.Point{X: x, Y: y + r}, svg.Point{X: x - r, Y: y})
	}
	field, centre := circle, circle
	field.Path = outline(b.Width / 2)
	centre.Path, centre.Fill, centre.Stroke = outline(b.Width/2*0.48), side.livery().dark, color.NRGBA{}
	return []svg.Shape{field, centre}
}
