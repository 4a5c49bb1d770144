package view

import (
	"math"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/lettering"
)

// placeNames is how many names the catalogues hold for each kind of place.
const placeNames = 12

// DrawLand draws terrain and letters its places. letters is the size of a village's name in world units.
func DrawLand(f *ui.Frame, camera *Camera, terrain *sprites.Terrain, letters float64) {
	if !f.Drawing() {
		return
	}
	f.Clip(camera.Port, func() {
		terrain.Draw(f.Surface(), camera.View(f))
		size := math.Round(min(max(letters*camera.Zoom(), 12), 26))
		for _, place := range terrain.Places() {
			if at := camera.ToScreen(ui.Pt(place.X, place.Y)); camera.Port.Inset(-150, -150).Contains(at) {
				letter(f, place, at, size)
			}
		}
	})
}

func letter(f *ui.Frame, place sprites.Place, at ui.Point, size float64) {
	style := ui.Style{Face: lettering.MapItalic, Size: size, Colour: ui.Sepia, Align: ui.Middle, Tracking: 0.07, Angle: place.Angle}
	name := func(kind string) string { return f.T("place." + kind + "." + ui.Number(place.Number%placeNames)) }
	halo := ui.Fade(ui.PaperShade, 0.7)
	switch place.Kind {
	case sprites.Village:
		f.Text(name("village"), at, style.Haloed(halo))
	case sprites.Wood:
		style.Size, style.Colour = math.Round(size*0.85), ui.WoodInk
		f.Text(name("wood"), at, style.Haloed(halo))
	case sprites.River:
		style.Size, style.Colour = math.Round(size*0.9), ui.WaterInk
		f.Text(f.T("place.river"), at, style)
	case sprites.Hill:
		style.Size = math.Round(size * 0.75)
		f.Text(f.T("place.hill", lang.Int("height", place.Number)), at, style)
	}
}
