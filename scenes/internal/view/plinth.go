package view

import (
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Plinth stands a unit of some size on its side's shape, if the map is in high contrast: blue on a white disc, and
// red on a dark diamond.
func Plinth(f *ui.Frame, side sprites.Side, at ui.Point, size float64) {
	if !f.HighContrast {
		return
	}
	fill := ui.White
	if side == sprites.Red {
		fill = ui.Ink
	}
	f.Marking(side, at, 0.46*size+2.5, ui.LiveryOf(side).Dark)
	f.Marking(side, at, 0.46*size, fill)
}
