package tourmap

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
)

// markers are the grounds of a sortie's picture. They differ in shape as well as in colour.
var markers = mission.PerGame[func(f *ui.Frame, at ui.Point, radius float64)]{
	Dogfight: func(f *ui.Frame, at ui.Point, radius float64) {
		f.Disc(at, radius, ui.Ink)
		f.Disc(at, radius-2, ui.White)
		f.Disc(at, radius-4.5, ui.Mix(ui.BlueLight, ui.White, 0.45))
	},
	Pursuit: func(f *ui.Frame, at ui.Point, radius float64) {
		box := ui.Around(at, 1.9*radius, 1.9*radius)
		f.Fill(box.Chamfer(radius/4), ui.Ink)
		f.Fill(box.Inset(2, 2).Chamfer(radius/4-1), ui.White)
		f.Fill(box.Inset(4.5, 4.5).Chamfer(radius/4-2), ui.Mix(ui.Brass, ui.White, 0.4))
	},
}
