package svg

import (
	"strings"

	"sabreandbullet/rules/reason"
)

const (
	maxDepth = 32
	spaces   = " \t\r\n"
)

type attribute struct{ name, value string }

type element struct {
	name       string
	line       int
	attributes []attribute
	children   []*element
}

func (e *element) get(name string) string {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// readMarkup returns the root element. Text, comments and declarations are skipped.
func readMarkup(text string) (*element, error) {
	open := []*element{{}}
	line := 1
	for {
		before, rest, found := strings.Cut(text, "<")
		if !found {
			break
		}
		line += strings.Count(before, "\n")
		end := ">"
		if strings.HasPrefix(rest, "!--") {
			end = "-->"
		}
		var tag string
		if tag, text, found = strings.Cut(rest, end); !found || tag == "" {
			return nil, &Error{line, reason.Errorf("unfinished tag")}
		}
		var err error
		if open, err = takeTag(open, tag, line); err != nil {
			return nil, &Error{line, err}
		}
		line += strings.Count(tag, "\n")
	}
	if last := open[len(open)-1]; len(open) > 1 {
		return nil, &Error{last.line, reason.Errorf("<%s> is never closed", last.name)}
	}
	if roots := open[0].children; len(roots) == 1 && roots[0].name == "svg" {
		return roots[0], nil
	}
	return nil, &Error{1, reason.Errorf("expected one <svg> element")}
}

// takeTag applies one tag to the stack of open elements.
func takeTag(open []*element, tag string, line int) ([]*element, error) {
	parent := open[len(open)-1]
	switch tag[0] {
	case '!', '?':
		return open, nil
	case '/':
		if name := strings.TrimSpace(tag[1:]); len(open) == 1 || name != parent.name {
			return nil, reason.Errorf("unexpected </%s>", name)
		}
		return open[:len(open)-1], nil
	}
	tag, empty := strings.CutSuffix(tag, "/")
	e, err := readElement(tag)
	if err != nil {
		return nil, err
	}
	e.line = line
	parent.children = append(parent.children, e)
	if empty {
		return open, nil
	}
	if len(open) > maxDepth {
		return nil, reason.Errorf("nested more than %d deep", maxDepth)
	}
	return append(open, e), nil
}

func readElement(tag string) (*element, error) {
	e := &element{name: tag}
	rest := ""
	if i := strings.IndexAny(tag, spaces); i >= 0 {
		e.name, rest = tag[:i], tag[i:]
	}
	for strings.TrimSpace(rest) != "" {
		name, value, _ := strings.Cut(rest, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		quoted := value != "" && (value[0] == '"' || value[0] == '\'')
		if quoted {
			value, rest, quoted = strings.Cut(value[1:], value[:1])
		}
		if !quoted {
			return nil, reason.Errorf("attribute %q needs a quoted value", name)
		}
		e.attributes = append(e.attributes, attribute{name, strings.TrimSpace(value)})
	}
	return e, nil
}
