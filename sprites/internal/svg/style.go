package svg

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sabreandbullet/rules/reason"
)

// notStyle lists the attributes that are read elsewhere, or matter only to other viewers.
var notStyle = strings.Fields(
	"id href d x y cx cy r rx ry width height viewBox xmlns version display stroke-linejoin transform")

// styled returns s with the element's attributes applied.
func (p *parser) styled(s style, e *element) (style, error) {
	var err error
	if s.matrix, err = transformed(s.matrix, e.get("transform")); err != nil {
		return s, err
	}
	for _, a := range e.attributes {
		if err := p.apply(&s, a); err != nil {
			return s, reason.Errorf("%s: %w", a.name, err)
		}
		if max(len(s.Classes), len(s.Dashes)) > maxListed {
			return s, reason.Errorf("more than %d classes or dashes", maxListed)
		}
	}
	return s, nil
}

func (p *parser) apply(s *style, a attribute) (err error) {
	switch a.name {
	case "fill":
		if id, ok := reference(a.value); ok {
			s.Gradient, err = p.gradient(id)
		} else {
			s.Gradient = nil
			s.Fill, err = colour(a.value)
		}
	case "stroke":
		s.Stroke, err = colour(a.value)
	case "stroke-width":
		s.Width, err = number(a.value)
	case "stroke-dasharray":
		s.Dashes, err = numbers(a.value)
	case "stroke-linecap":
		s.ButtCaps = a.value == "butt"
	case "opacity":
		var opacity float64
		opacity, err = number(a.value)
		s.Opacity *= min(max(opacity, 0), 1)
	case "class":
		s.Classes = slices.Concat(s.Classes, strings.Fields(a.value))
	case "clip-path":
		err = p.clip(s, a.value)
	default:
		if !slices.Contains(notStyle, a.name) {
			err = reason.Errorf("the attribute is not supported")
		}
	}
	return err
}

func (p *parser) clip(s *style, value string) error {
	id, _ := reference(value)
	e, err := p.find(id)
	if err != nil {
		return err
	}
	if len(e.children) != 1 {
		return reason.Errorf("%q must hold one shape", id)
	}
	if e = e.children[0]; e.name == "use" {
		if e, err = p.find(strings.TrimPrefix(e.get("href"), "#")); err != nil {
			return err
		}
	}
	path, err := outline(e)
	path = path.transformed(s.matrix)
	s.Clip = &path
	p.clips++
	return cmp.Or(err, p.admit(Shape{Path: path}))
}

func (p *parser) gradient(id string) ([]Stop, error) {
	e, err := p.find(id)
	if err != nil {
		return nil, err
	}
	var stops []Stop
	for _, stop := range e.children {
		offset, badOffset := number(stop.get("offset"))
		opacity, badOpacity := number(cmp.Or(stop.get("stop-opacity"), "1"))
		c, badColour := colour(stop.get("stop-color"))
		if err := errors.Join(badOffset, badOpacity, badColour); err != nil {
			return nil, err
		}
		c.A = uint8(255 * min(max(opacity, 0), 1))
		stops = append(stops, Stop{offset, c})
	}
	return stops, nil
}
