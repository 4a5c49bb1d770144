package hud

import (
	"slices"

	"sabreandbullet/scenes/internal/ui"
)

// keyHeight is that of a key with its name under its pictogram.
const keyHeight = 58

// Order is a key of the bar or the dock.
type Order struct {
	ui.Button
	// Starred marks a figure that the pilot has a talent for.
	Starred bool
	// Do is given the key's place, for a flyout to stand over.
	Do func(key ui.Rect)
}

// Node is the key, at least of a finger's size.
func (o Order) Node(l *ui.Layout) *ui.Node {
	tile := l.LightTile(o.Button, o.Do)
	if !o.Starred {
		return tile
	}
	return l.Stack(tile, l.Paint(func(f *ui.Frame, r ui.Rect) {
		at := r.At(r.W-8, 7)
		f.Landmark("star."+o.ID, o.Label, at)
		f.Icon("star", at, 20, ui.Ink)
		f.Icon("star", at, 16, ui.Amber)
	}))
}

// KeyRow sets keys side by side, equally wide.
func KeyRow(l *ui.Layout, orders ...Order) *ui.Node {
	row := l.Row().Gap(4)
	for _, order := range orders {
		row.Add(order.Node(l).Grow(1))
	}
	return row
}

// KeyGrid sets keys in as many rows as the open dock needs, each with its name under its pictogram.
func KeyGrid(f *ui.Frame, orders ...Order) *ui.Node { return keyGrid(f, ui.Pt(55, keyHeight), orders) }

// KeyList is a [KeyGrid] for long names, which stand beside their pictograms.
func KeyList(f *ui.Frame, orders ...Order) *ui.Node { return keyGrid(f, ui.Pt(150, ui.Finger), orders) }

func keyGrid(f *ui.Frame, least ui.Point, orders []Order) *ui.Node {
	if len(orders) == 0 {
		return nil
	}
	l, across := f.Layout(), max(int((LayoutFor(f.Bounds).Open().Bar.W-24)/least.X), 1)
	rows := (len(orders) + across - 1) / across
	grid := l.Column().Gap(4)
	for some := range slices.Chunk(orders, (len(orders)+rows-1)/rows) {
		row := l.Row().Gap(4)
		for _, order := range some {
			row.Add(l.Stack(order.Node(l)).AtLeast(0, least.Y).Grow(1))
		}
		grid.Add(row)
	}
	return grid
}
