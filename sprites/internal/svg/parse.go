package svg

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"
)

// maxElements bounds the work that <use> can multiply.
const maxElements = 5000

// style is what an element inherits.
type style struct {
	Shape
	matrix rasterx.Matrix2D
}

type parser struct {
	shapes   []Shape
	finished map[string]*element // by id; an element can only refer to an earlier one, so there are no cycles
	visited  int
}

// Parse reads an SVG file. An error names the line and the cause.
func Parse(text string) (Drawing, error) {
	root, err := readMarkup(text)
	if err != nil {
		return Drawing{}, err
	}
	box, err := numbers(root.get("viewBox"))
	if err != nil || len(box) != 4 || box[2] <= 0 || box[3] <= 0 {
		return Drawing{}, fmt.Errorf("line %d: viewBox needs x, y, width and height", root.line)
	}
	p := parser{finished: map[string]*element{}}
	initial := style{Shape{Fill: color.NRGBA{A: 255}, Width: 1, Opacity: 1}, rasterx.Identity}
	if err := p.visit(root, initial); err != nil {
		return Drawing{}, err
	}
	return Drawing{Box{box[0], box[1], box[2], box[3]}, p.shapes}, nil
}

func (p *parser) visit(e *element, inherited style) error {
	if p.visited++; p.visited > maxElements {
		return fmt.Errorf("line %d: more than %d elements", e.line, maxElements)
	}
	s, children, err := p.take(e, inherited)
	if err != nil {
		return fmt.Errorf("line %d: <%s>: %w", e.line, e.name, err)
	}
	for i, child := range children {
		if e.name == "svg" {
			s.Layer = i
		}
		if err := p.visit(child, s); err != nil {
			return err
		}
	}
	if id := e.get("id"); id != "" {
		p.finished[id] = e
	}
	return nil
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
	return s, nil, nil
}

func (p *parser) find(id string) (*element, error) {
	if e := p.finished[id]; e != nil {
		return e, nil
	}
	return nil, fmt.Errorf("no earlier element has the id %q", id)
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
		return nil, errors.New("the element is not supported")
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
