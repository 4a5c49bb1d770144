package svg

import (
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"

	"sabreandbullet/rules/reason"
)

// style is what an element inherits.
type style struct {
	Shape
	matrix rasterx.Matrix2D
}

type parser struct {
	shapes   []Shape
	finished map[string]*element // by id; an element can only refer to an earlier one, so there are no cycles
	box      Box
	mistakes []error
	cost
}

// Parse reads an SVG file. Its error is an *Error, or joins several.
func Parse(text string) (Drawing, error) {
	root, err := readMarkup(text)
	if err != nil {
		return Drawing{}, err
	}
	box, err := numbers(root.get("viewBox"))
	if err != nil || len(box) != 4 || box[2] <= 0 || box[3] <= 0 {
		return Drawing{}, &Error{root.line, reason.Errorf("viewBox needs x, y, width and height")}
	}
	p := parser{finished: map[string]*element{}, box: Box{box[0], box[1], box[2], box[3]}}
	initial := style{Shape{Fill: color.NRGBA{A: 255}, Width: 1, Opacity: 1}, rasterx.Identity}
	p.visit(root, initial)
	if p.mistakes != nil {
		return Drawing{}, errors.Join(p.mistakes...)
	}
	return Drawing{Box: p.box, Shapes: p.shapes, Line: root.line}, nil
}

// visit passes over an element with a mistake, and reports whether it is worth going on.
func (p *parser) visit(e *element, inherited style) bool {
	p.elements++
	p.read(e)
	s, children, err := p.take(e, inherited)
	if spent := p.overspent(); spent != nil {
		p.mistakes = append(p.mistakes, &Error{e.line, spent})
		return false
	}
	if err != nil {
		p.mistakes, children = append(p.mistakes, &Error{e.line, reason.Errorf("<%s>: %w", e.name, err)}), nil
	}
	for i, child := range children {
		if e.name == "svg" {
			s.Layer = i
		}
		if !p.visit(child, s) {
			return false
		}
	}
	if id := e.get("id"); id != "" {
		p.finished[id] = e
	}
	return len(p.mistakes) < maxMistakes
}

// take records the element's own shape, and returns the elements to visit under it with their style.
func (p *parser) take(e *element, inherited style) (style, []*element, error) {
	s, err := p.styled(inherited, e)
	if err != nil {
		return s, nil, err
	}
	switch e.name {
	case "svg", "g":
		return s, e.children, nil
	case "title", "clipPath", "radialGradient":
		return s, nil, nil
	case "use":
		target, err := p.find(strings.TrimPrefix(e.get("href"), "#"))
		return s, []*element{target}, err
	}
	path, err := outline(e)
	if err != nil {
		return s, nil, err
	}
	shape := s.Shape
	scale := math.Sqrt(math.Abs(s.matrix.A*s.matrix.D - s.matrix.B*s.matrix.C))
	shape.Path, shape.Width, shape.Dashes = path.transformed(s.matrix), s.Width*scale, scaled(s.Dashes, scale)
	p.shapes = append(p.shapes, shape)
	return s, nil, p.admit(shape)
}

func (p *parser) find(id string) (*element, error) {
	if e := p.finished[id]; e != nil {
		p.read(e)
		return e, nil
	}
	return nil, reason.Errorf("no earlier element has the id %q", id)
}

func outline(e *element) (Path, error) {
	var failure error
	n := func(name string) float64 {
		value, err := number(e.get(name))
		failure = errors.Join(failure, err)
		return value
	}
	var path Path
	switch e.name {
	case "path":
		return readPath(e.get("d"))
	case "circle":
		path = Ellipse(Point{n("cx"), n("cy")}, n("r"), n("r"))
	case "ellipse":
		path = Ellipse(Point{n("cx"), n("cy")}, n("rx"), n("ry"))
	case "rect":
		path = roundedBox(Box{n("x"), n("y"), n("width"), n("height")}, n("rx"))
	default:
		return nil, reason.Errorf("the element is not supported")
	}
	return path, failure
}

func scaled(lengths []float64, scale float64) []float64 {
	out := slices.Clone(lengths)
	for i := range out {
		out[i] *= scale
	}
	return out
}
