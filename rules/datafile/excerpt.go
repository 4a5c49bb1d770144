package datafile

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Excerpt is the value at a path as one line of TOML, without comments. The path "" gives a line for each key.
func (f *File) Excerpt(path string) string {
	if path == "" {
		return strings.Join(f.root.pairs(), "\n")
	}
	n, _ := f.find(path)
	return n.inline()
}

func (n *node) pairs() (pairs []string) {
	for _, child := range n.children {
		pairs = append(pairs, literal(child.key)+"="+child.inline())
	}
	return pairs
}

func (n *node) inline() string {
	switch n.kind {
	case table:
		return "{" + strings.Join(n.pairs(), ",") + "}"
	case list:
		items := make([]string, len(n.children))
		for i, child := range n.children {
			items[i] = child.inline()
		}
		return "[" + strings.Join(items, ",") + "]"
	case unstable.String:
		return literal(n.text)
	default:
		return n.text
	}
}

// literal quotes a text. JSON's escapes are all TOML's too.
func literal(text string) string {
	quoted, _ := json.Marshal(text) // any string can be written
	return string(quoted)
}

// Entry is a text in a file, under its keys as they were written.
type Entry struct {
	Keys []string
	Text string
	Line int
}

// Entries lists the texts of a file that has only texts and tables. Its *Error names whatever else it has.
func (f *File) Entries() (entries []Entry, err error) {
	var mistakes []error
	var visit func(n *node, keys []string)
	visit = func(n *node, keys []string) {
		switch n.kind {
		case table:
			for _, child := range n.children {
				visit(child, append(slices.Clip(keys), child.key))
			}
		case unstable.String:
			entries = append(entries, Entry{keys, n.text, n.line})
		default:
			mistakes = append(mistakes, f.errorAt(n.line, "%s is neither text in quotes nor a table", quote(n.key)))
		}
	}
	visit(f.root, nil)
	return entries, Join(mistakes...)
}

// Plain is a text file of any kind as UTF-8 with plain line ends, however it was saved. The name is for messages.
func Plain(name string, data []byte) ([]byte, error) { return (&File{name: name}).cleanText(data) }

// At makes an *Error of a cause that was found without a parsed file. Line is 0 for the file as a whole.
func At(name string, line int, cause error) *Error {
	return &Error{File: name, Line: line, Cause: cause.Error(), cause: cause}
}

// Reason is the mistake without its place, in a form that can be translated.
func (e *Error) Reason() error {
	if e.cause == nil || e.cause.Error() != e.Cause {
		return errors.New(e.Cause)
	}
	return e.cause
}
