// Package svg reads and rasterizes the subset of SVG that the game's art uses.
// A general reader would bring an XML decoder and every text encoding into the
// web build. The subset is listed in docs/art.md; anything else is an error.
package svg

import (
	"image/color"
	"slices"
)

// Point is a position in a drawing's units.
type Point struct{ X, Y float64 }

// Box is a rectangle in a drawing's units.
type Box struct{ X, Y, Width, Height float64 }

// Drawing is a picture flattened to shapes in painting order.
type Drawing struct {
	Box    Box
	Shapes []Shape
	// Line is that of its root element.
	Line int
}

// Shape is a path with its paints, after every transform. A transparent paint is not drawn.
type Shape struct {
	Path         Path
	Fill, Stroke color.NRGBA
	Width        float64
	Dashes       []float64
	ButtCaps     bool
	Opacity      float64
	// Gradient, when present, replaces Fill. It runs from the centre of the path's bounds to their edge.
	Gradient []Stop
	// Clip, when present, is the only area in which the shape shows.
	Clip *Path
	// Classes holds the shape's own classes and those of the groups around it.
	Classes []string
	// Layer counts the children of the root element that come before the one holding this shape.
	Layer int
}

// Stop is a colour at an offset from 0 to 1 along a gradient.
type Stop struct {
	Offset float64
	Colour color.NRGBA
}

// Is reports whether the shape has the class.
func (s Shape) Is(class string) bool { return slices.Contains(s.Classes, class) }
