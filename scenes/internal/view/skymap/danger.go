package skymap

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
)

// DrawDanger marks a cell by its share of the worst danger: with nothing, a dot, a cross or a block.
// Each has its own shape and far more ink than the last, so that they read without colour.
func DrawDanger(f *ui.Frame, cell ui.Rect, share float64) {
	within := func(size float64) []ui.Point { return ui.Around(cell.Centre(), size*cell.W, size*cell.H).Corners() }
	switch math.Round(3 * share) {
	case 1:
		f.Fill(within(0.22), ui.RedDark)
	case 2:
		corners := within(0.44)
		f.Line(corners[0], corners[2], 0.12*cell.W, ui.RedDark)
		f.Line(corners[1], corners[3], 0.12*cell.W, ui.RedDark)
	case 3:
		f.Fill(within(0.64), ui.Fade(ui.RedDark, 0.85))
	}
}
