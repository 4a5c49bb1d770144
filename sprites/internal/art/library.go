// Package art turns drawings into pictures, in a side's colours
// and in each look. It needs no graphics device.
package art

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"sync"

	"sabreandbullet/sprites/internal/svg"
)

// Kind is a family of drawings, named after its folder.
type Kind string

// The kinds of drawing.
const (
	Aircraft Kind = "aircraft"
	Vehicle  Kind = "vehicles"
	Portrait Kind = "portraits"
	Icon     Kind = "icons"
	Prop     Kind = "props"
	part     Kind = "parts"
)

// standIns replace names that have no drawing, such as a model from a player's own catalogue.
var standIns = map[Kind]string{Aircraft: "kestrel", Vehicle: "tourer", Portrait: "stranger", Icon: "unknown", Prop: "crates"}

// MaxSize is the greatest height of a picture in pixels.
const MaxSize = 2048

// Request names one picture. Side and Look matter only to the kinds that have them.
type Request struct {
	Kind Kind
	Name string
	Side Side
	Look Look
	Size int // height in pixels, kept between 1 and MaxSize
}

// Library is the drawings under art/ in some content. Each is parsed on first use. Any goroutine may use it.
type Library struct {
	content fs.FS
	mutex   sync.Mutex
	parsers map[string]func() (svg.Drawing, error)
}

// NewLibrary reads nothing yet.
func NewLibrary(content fs.FS) *Library {
	return &Library{content: content, parsers: map[string]func() (svg.Drawing, error){}}
}

func (l *Library) load(file string) (svg.Drawing, error) {
	l.mutex.Lock()
	parse := l.parsers[file]
	if parse == nil {
		parse = sync.OnceValues(func() (svg.Drawing, error) { return l.read(file) })
		l.parsers[file] = parse
	}
	l.mutex.Unlock()
	return parse()
}

func (l *Library) read(file string) (svg.Drawing, error) {
	text, err := fs.ReadFile(l.content, file)
	if err != nil {
		return svg.Drawing{}, err
	}
	d, err := svg.Parse(string(text))
	if err != nil {
		return d, fmt.Errorf("%s: %w", file, err)
	}
	return d, nil
}

func fileOf(kind Kind, name string) string { return "art/" + string(kind) + "/" + name + ".svg" }

// Names lists the drawings of a kind in alphabetical order.
func (l *Library) Names(kind Kind) []string {
	names, _ := fs.Glob(l.content, fileOf(kind, "*")) // the pattern is well formed
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".svg")
	}
	return names
}

// drawing returns the named drawing, or its kind's stand-in if it is missing or unreadable.
func (l *Library) drawing(kind Kind, name string) svg.Drawing {
	for _, candidate := range []string{name, standIns[kind]} {
		if d, err := l.load(fileOf(kind, candidate)); err == nil {
			return d
		}
	}
	return svg.Drawing{Box: svg.Box{Width: 1, Height: 1}}
}

// Render draws the picture, with premultiplied alpha.
func (l *Library) Render(r Request) *image.RGBA {
	size := min(max(r.Size, 1), MaxSize)
	if _, err := l.load(fileOf(r.Kind, r.Name)); err != nil {
		if src := l.bitmap(r.Kind, r.Name); src != nil {
			return l.renderBitmap(src, r, size)
		}
	}
	d := l.drawing(r.Kind, r.Name)
	switch r.Kind {
	case Aircraft, Vehicle:
		return l.renderUnit(d, r.Side, r.Look, size)
	case Portrait:
		return l.renderPortrait(d, r.Side, size)
	case Icon:
		return stencil(rasterize(d, size))
	default:
		return rasterize(d, size)
	}
}

func (l *Library) renderPortrait(sitter svg.Drawing, side Side, size int) *image.RGBA {
	backdrop, frame := l.drawing(part, "backdrop"), l.drawing(part, "frame")
	var window *svg.Path
	if len(frame.Shapes) > 0 {
		window = &frame.Shapes[0].Path
	}
	var shapes []svg.Shape
	for _, layer := range []svg.Drawing{backdrop, sitter} {
		shapes = append(shapes, liveried(layer.Shapes, side)...)
	}
	for i := range shapes {
		if shapes[i].Clip == nil {
			shapes[i].Clip = window
		}
	}
	return rasterize(svg.Drawing{Box: frame.Box, Shapes: append(shapes, frame.Shapes...)}, size)
}
