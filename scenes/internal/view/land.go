package view

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/lettering"
)

// placeNames is how many names the catalogues hold for each kind of place.
const placeNames = 12

// DrawLand draws the terrain and letters its places. letters is the size of a village's name in world units.
func (s Scenery) DrawLand(f *ui.Frame, camera *Camera, letters float64) {
	if !f.Drawing() {
		return
	}
	f.Clip(camera.Port, func() {
		s.Terrain.SetPlain(f.HighContrast)
		s.Terrain.Show(f.Pen, camera.View(f))
		size := math.Round(min(max(letters*camera.Zoom(), 12), 26))
		for _, place := range s.Terrain.Places() {
			world := ui.Pt(place.X, place.Y)
			if at := camera.ToScreen(world); camera.Port.Inset(-150, -150).Contains(at) && !s.taken(world, camera.Zoom()) {
				s.letter(f, place, at, size)
			}
		}
	})
}

// taken reports whether a name at a world point would run into one of the mission's own.
func (s Scenery) taken(at ui.Point, zoom float64) bool {
	const wide, high = 130, 26
	return slices.ContainsFunc(s.Lettered, func(own ui.Point) bool {
		return math.Abs(own.X-at.X)*zoom < wide && math.Abs(own.Y-at.Y)*zoom < high
	})
}

// DrawTable draws the bare table wherever the port shows more than some part of the world, and returns where that lies.
func DrawTable(f *ui.Frame, camera *Camera, world ui.Rect) (sheet ui.Rect) {
	port, corner := camera.Port, camera.ToScreen(world.At(0, 0))
	sheet = ui.R(corner.X, corner.Y, world.W*camera.Zoom(), world.H*camera.Zoom())
	for _, strip := range []ui.Rect{
		ui.R(port.X, port.Y, port.W, sheet.Y-port.Y), ui.R(port.X, sheet.Bottom(), port.W, port.Bottom()-sheet.Bottom()),
		ui.R(port.X, port.Y, sheet.X-port.X, port.H), ui.R(sheet.Right(), port.Y, port.Right()-sheet.Right(), port.H),
	} {
		if strip.W > 0 && strip.H > 0 {
			f.Fill(strip.Inset(-2, -2).Corners(), ui.Mix(ui.PaperShade, ui.PaperEdge, 0.3))
		}
	}
	return sheet
}

func mapItalic(size float64) ui.Style {
	return ui.Style{Face: lettering.MapItalic, Size: size, Colour: ui.Sepia, Align: ui.Middle, Tracking: 0.07}
}

// LetterPlace writes the name of a mission's own place, in about a size.
func LetterPlace(f *ui.Frame, name string, at ui.Point, size float64) {
	style := mapItalic(math.Round(min(max(0.8*size, 15), 30)))
	style.Colour = ui.Slate
	f.Text(name, at, style.Haloed(ui.Fade(ui.White, 0.7)))
}

func (s Scenery) letter(f *ui.Frame, place sprites.Place, at ui.Point, size float64) {
	style := mapItalic(size)
	style.Angle = place.Angle
	name := func(kind string) string { return f.T("place." + kind + "." + ui.Number(place.Number%placeNames)) }
	halo := ui.Fade(ui.Paper, 0.6)
	switch place.Kind {
	case sprites.Village:
		village := name("village")
		if !slices.ContainsFunc(s.Named, func(own mission.Text) bool { return Localized(f, own) == village }) {
			f.Text(village, at, style.Haloed(halo))
		}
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
