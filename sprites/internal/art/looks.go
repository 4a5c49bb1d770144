package art

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"sabreandbullet/sprites/internal/svg"
)

// Look is a way of showing an aircraft or a vehicle.
type Look uint8

// The looks, all made from the one drawing.
const (
	Painted Look = iota
	Ghost
	Shadow
	Wreck
	Belly
)

const haloWidth = 3.2

var (
	linen    = rgb(0xEADBB4)
	charcoal = rgb(0x2B2725)
	ash      = rgb(0x9A8C7A)
)

func (l *Library) renderUnit(d svg.Drawing, side Side, look Look, size int) *image.RGBA {
	if !slices.ContainsFunc(d.Shapes, isBody) {
		// With nothing outlined in ink, only its pixels tell its shape.
		return l.flatUnit(rasterize(d, size), side, look)
	}
	shapes := liveried(d.Shapes, side)
	hidden := "under"
	if look == Belly {
		hidden = "top"
	}
	shapes = slices.DeleteFunc(shapes, func(s svg.Shape) bool { return s.Is(hidden) || look == Wreck && s.Is("crew") })
	switch look {
	case Shadow:
		d.Shapes = silhouette(shapes, ink, 0)
	case Wreck:
		d.Shapes = charred(shapes)
		return burn(rasterize(d, size), rasterize(l.drawing(part, "scorch"), size))
	case Ghost:
		d.Shapes = slices.Concat(silhouette(shapes, highlight, haloWidth), silhouette(shapes, side.livery().main, 0.8), ghostly(shapes, side.livery()))
	case Belly:
		d.Shapes = append(silhouette(shapes, highlight, haloWidth), overturned(shapes, side.livery())...)
	default:
		d.Shapes = append(silhouette(shapes, highlight, haloWidth), shapes...)
	}
	return rasterize(d, size)
}

// isBody tells the outlined parts of a machine from the decoration on them.
func isBody(s svg.Shape) bool { return s.Stroke == ink && s.Opacity == 1 && s.Clip == nil }

// silhouette returns the body in one colour, grown outward by margin.
func silhouette(shapes []svg.Shape, c color.NRGBA, margin float64) []svg.Shape {
	var out []svg.Shape
	for _, s := range shapes {
		if !isBody(s) {
			continue
		}
		if s.Fill.A > 0 {
			s.Fill = c
		}
		s.Stroke, s.Width, s.Dashes = c, s.Width+2*margin, nil
		out = append(out, s)
	}
	return out
}

func ghostly(shapes []svg.Shape, l livery) []svg.Shape {
	var out []svg.Shape
	for _, s := range shapes {
		if !isBody(s) && !s.Is("mark") {
			continue
		}
		switch {
		case s.Fill.A == 0:
		case s.Fill == l.main:
			s.Fill = l.pale
		case brightness(s.Fill) < 0.4:
			s.Fill = l.light
		default:
			s.Fill = highlight
		}
		s.Stroke = l.main
		out = append(out, s)
	}
	return out
}

func char(c color.NRGBA) color.NRGBA {
	if c.A == 0 || c == ink {
		return c
	}
	return svg.Mix(svg.Mix(charcoal, ash, brightness(c)), c, 0.2)
}

func charred(shapes []svg.Shape) []svg.Shape {
	for i := range shapes {
		shapes[i].Fill, shapes[i].Stroke = char(shapes[i].Fill), char(shapes[i].Stroke)
	}
	return shapes
}

// overturned stacks the layers the other way up, and leaves the "fabric" undyed.
func overturned(shapes []svg.Shape, l livery) []svg.Shape {
	slices.SortStableFunc(shapes, func(a, b svg.Shape) int { return cmp.Compare(b.Layer, a.Layer) })
	for i, s := range shapes {
		if s.Is("fabric") {
			shapes[i].Fill = linen
			if s.Fill == l.main {
				shapes[i].Fill = l.light
			}
		}
	}
	return shapes
}

func brightness(c color.NRGBA) float64 {
	return (0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)) / 255
}
