package ink

import (
	"image"
	"slices"
)

const (
	// An image is watched in square cells, so many along its longer side.
	cellsAlong = 48
	// Each patch takes its own calls, which cost about as much as painting so many cells.
	patchCost   = 10
	mostPatches = 12
)

// damage finds where two frames differ. Each cell of a grid keeps a digest of the marks that touch it, in their order.
type damage struct {
	bounds      image.Rectangle
	side        int // of a cell, in pixels
	grid        image.Point
	now, before []digest
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func (d *damage) begin(bounds image.Rectangle) {
	d.bounds, d.side = bounds, max(bounds.Dx(), bounds.Dy())/cellsAlong+1
	d.grid = bounds.Size().Add(image.Pt(d.side-1, d.side-1)).Div(d.side)
	cells := d.grid.X * d.grid.Y
	d.now, d.before = slices.Grow(d.before[:0], cells)[:cells], d.now
	clear(d.now)
}

// add notes a mark over some pixels within the bounds.
func (d *damage) add(pixels image.Rectangle, mark digest) {
	if pixels.Empty() {
		return
	}
	pixels = pixels.Sub(d.bounds.Min)
	first, last := pixels.Min.Div(d.side), pixels.Max.Sub(image.Pt(1, 1)).Div(d.side)
	for y := first.Y; y <= last.Y; y++ {
		row := d.now[y*d.grid.X:]
		for x := first.X; x <= last.X; x++ {
			row[x].mix(uint64(mark))
		}
	}
}

// patches are a few rectangles of pixels that cover every changed cell, and do not overlap.
func (d *damage) patches() []image.Rectangle {
	var patches []image.Rectangle
	for y := range d.grid.Y {
		for x, from := 0, 0; x <= d.grid.X; x++ {
			if i := y*d.grid.X + x; x < d.grid.X && d.now[i] != d.before[i] {
				continue
			}
			if from < x {
				patches = join(patches, image.Rect(from, y, x, y+1), patchCost)
			}
			from = x + 1
		}
	}
	for waste := 2 * patchCost; len(patches) > mostPatches; waste *= 2 {
		var fewer []image.Rectangle
		for _, patch := range patches {
			fewer = join(fewer, patch, waste)
		}
		patches = fewer
	}
	for i, cells := range patches {
		pixels := image.Rectangle{Min: cells.Min.Mul(d.side), Max: cells.Max.Mul(d.side)}
		patches[i] = pixels.Add(d.bounds.Min).Intersect(d.bounds)
	}
	return patches
}

// join adds a rectangle to some that do not overlap. It swallows those that it overlaps, or can with little waste.
func join(apart []image.Rectangle, r image.Rectangle, waste int) []image.Rectangle {
	for {
		i := slices.IndexFunc(apart, func(other image.Rectangle) bool {
			return r.Overlaps(other) || area(r.Union(other))-area(r)-area(other) <= waste
		})
		if i < 0 {
			return append(apart, r)
		}
		r = r.Union(apart[i])
		apart = slices.Delete(apart, i, i+1)
	}
}
