// Package art turns the embedded drawings into pictures, in a side's colours
// and in each look. It needs no graphics device.
package art

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"sync"

	"sabreandbullet/assets"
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

// library maps a file's path to a function that parses it on first use.
var library = sync.OnceValue(func() map[string]func() (svg.Drawing, error) {
	files, _ := fs.Glob(assets.Art, "art/*/*.svg") // the pattern is well formed
	drawings := make(map[string]func() (svg.Drawing, error), len(files))
	for _, file := range files {
		drawings[file] = sync.OnceValues(func() (svg.Drawing, error) { return read(file) })
	}
	return drawings
})

func read(file string) (svg.Drawing, error) {
	text, err := assets.Art.ReadFile(file)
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
func Names(kind Kind) []string {
	names, _ := fs.Glob(assets.Art, fileOf(kind, "*")) // the pattern is well formed
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".svg")
	}
	return names
}

// drawing returns the named drawing, or its kind's stand-in if it is missing or unreadable.
func drawing(kind Kind, name string) svg.Drawing {
	for _, candidate := range []string{name, standIns[kind]} {
		if load := library()[fileOf(kind, candidate)]; load != nil {
			if d, err := load(); err == nil {
				return d
			}
		}
	}
	return svg.Drawing{Box: svg.Box{Width: 1, Height: 1}}
}

// Render draws the picture, with premultiplied alpha.
func Render(r Request) *image.RGBA {
	d, size := drawing(r.Kind, r.Name), min(max(r.Size, 1), MaxSize)
	switch r.Kind {
	case Aircraft, Vehicle:
		return renderUnit(d, r.Side, r.Look, size)
	case Portrait:
		return renderPortrait(d, r.Side, size)
	case Icon:
		return stencil(rasterize(d, size))
	default:
		return rasterize(d, size)
	}
}

func renderPortrait(sitter svg.Drawing, side Side, size int) *image.RGBA {
	backdrop, frame := drawing(part, "backdrop"), drawing(part, "frame")
	window := &frame.Shapes[0].Path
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
