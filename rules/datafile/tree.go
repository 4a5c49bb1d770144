package datafile

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	table = unstable.Table
	list  = unstable.Array
)

// node is a value with the line where it was written.
type node struct {
	kind     unstable.Kind
	key      string
	line     int
	text     string
	children []*node
	byKey    map[string]*node
	misread  bool // Decode found a mistake in it
	declared bool // a table that has had its own header or braces
}

func (n *node) add(key string, child *node) *node {
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
	child.key = strings.TrimSpace(key)
	n.byKey[foldKey(key)] = child
	n.children = append(n.children, child)
	return child
}

// builder turns the parser's expressions into nodes.
type builder struct {
	*File
	parser     unstable.Parser
	lineStarts []int
}

func (f *File) build(text []byte) error {
	b := &builder{File: f, lineStarts: []int{0}}
	for i, c := range text {
		if c == '\n' {
			b.lineStarts = append(b.lineStarts, i+1)
		}
	}
	b.parser.Reset(text)
	current := f.root
	for b.parser.NextExpression() {
		var err error
		if expression := b.parser.Expression(); expression.Kind == unstable.KeyValue {
			err = b.assign(current, expression)
		} else {
			current, err = b.header(expression)
		}
		if err != nil {
			return err
		}
	}
	if err := b.parser.Error(); err != nil {
		offset := len(text) - 1
		if syntax, ok := errors.AsType[*unstable.ParserError](err); ok && len(syntax.Highlight) > 0 {
			offset = int(b.parser.Range(syntax.Highlight).Offset)
		}
		return f.errorAt(b.lineAt(offset), "not valid TOML: %v", err)
	}
	return nil
}

func (b *builder) lineAt(offset int) int {
	line, _ := slices.BinarySearch(b.lineStarts, offset+1)
	return line
}

// descend follows a dotted key to the table that holds its last part.
func (b *builder) descend(from *node, expression *unstable.Node) (parent *node, key string, line int, err error) {
	parent = from
	for parts, depth := expression.Key(), 1; parts.Next(); depth++ {
		key, line = string(parts.Node().Data), b.lineAt(int(parts.Node().Raw.Offset))
		if depth > maxDepth {
			return nil, "", 0, b.tooDeep(line)
		}
		if parts.IsLast() {
			break
		}
		next := parent.byKey[foldKey(key)]
		if next == nil {
			next = parent.add(key, &node{kind: table, line: line})
		} else if next.kind == list && len(next.children) > 0 {
			next = next.children[len(next.children)-1]
		}
		if next.kind != table {
			return nil, "", 0, b.twice(key, line, next)
		}
		parent = next
	}
	return parent, key, line, nil
}

func (b *builder) twice(key string, line int, first *node) error {
	return b.errorAt(line, "%s is already given on line %d", quote(key), first.line)
}

func (b *builder) header(expression *unstable.Node) (*node, error) {
	parent, key, line, err := b.descend(b.root, expression)
	if err != nil {
		return nil, err
	}
	kind := table
	if expression.Kind == unstable.ArrayTable {
		kind = list
	}
	n := parent.byKey[foldKey(key)]
	if n == nil {
		n = parent.add(key, &node{kind: kind, line: line})
	}
	if n.kind != kind || n.declared {
		return nil, b.twice(key, line, n)
	}
	if kind == list {
		n.children = append(n.children, &node{kind: table, key: n.key, line: line})
		n = n.children[len(n.children)-1]
	}
	n.declared = true
	return n, nil
}

func (b *builder) assign(into *node, expression *unstable.Node) error {
	parent, key, line, err := b.descend(into, expression)
	if err != nil {
		return err
	}
	if first := parent.byKey[foldKey(key)]; first != nil {
		return b.twice(key, line, first)
	}
	return b.fill(parent.add(key, &node{line: line}), expression.Value())
}

func (b *builder) fill(n *node, value *unstable.Node) error {
	n.kind, n.declared = value.Kind, true
	switch value.Kind {
	case unstable.InlineTable:
		n.kind = table
		for pairs := value.Children(); pairs.Next(); {
			if err := b.assign(n, pairs.Node()); err != nil {
				return err
			}
		}
	case unstable.Array:
		for items := value.Children(); items.Next(); {
			item := &node{key: n.key, line: n.line}
			if raw := items.Node().Raw; raw.Length > 0 {
				item.line = b.lineAt(int(raw.Offset))
			}
			n.children = append(n.children, item)
			if err := b.fill(item, items.Node()); err != nil {
				return err
			}
		}
	default:
		n.text = string(value.Data)
	}
	return nil
}
