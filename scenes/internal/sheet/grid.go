package sheet

import (
	"slices"

	"sabreandbullet/scenes/internal/ui"
)

// Grid sets nodes in rows of so many equal cells. Those of a short last row share all of it.
func Grid(f *ui.Frame, columns int, gap float64, cells ...*ui.Node) *ui.Node {
	// A long label wraps rather than widen its cell, and under this width the row wraps.
	const leastCell = 136
	l := f.Layout()
	grid := l.Column().Gap(gap)
	for some := range slices.Chunk(cells, columns) {
		row := l.Row().Gap(gap)
		for _, cell := range some {
			row.Add(cell.Width(leastCell).AtLeast(leastCell, 0).Grow(1))
		}
		grid.Add(row)
	}
	return grid
}

// Narrow reports whether the window is that of an upright phone, with room for only one column.
func Narrow(f *ui.Frame) bool { return f.Bounds.W < 560 }

// Low reports whether the window is that of a phone held sideways, where parts had better stand side by side.
func Low(f *ui.Frame) bool { return f.Bounds.H < 480 && !Narrow(f) }
