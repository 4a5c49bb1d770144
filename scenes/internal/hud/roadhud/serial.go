package roadhud

import (
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// serialCaptions is how many lines of narration the catalogue holds.
const serialCaptions = 8

// Scale draws the map's scale over the card, on a screen that is not folded.
func Scale(f *ui.Frame, l hud.Layout, road *roadmap.Map) {
	if !l.Folded {
		road.DrawScale(f, ui.Pt(l.Card.X+36, l.Card.Y-18))
	}
}

// Border frames the map: as a staff sheet, or in space as a panel of the serial.
func Border(f *ui.Frame, l hud.Layout, road *roadmap.Map) {
	if road.Track.Kind != pursuit.SpaceMap || l.Folded {
		hud.Neatline(f, l.Map)
		return
	}
	f.Outline(l.Map.Inset(4, 4).Corners(), 14, ui.AmberLight)
	f.Outline(l.Map.Inset(12, 12).Corners(), 4, ui.Ink)
}

// serial is the narration that goes under the heading in space, where there is room; elsewhere nil.
func serial(f *ui.Frame, road *roadmap.Map) *ui.Node {
	if road.Track.Kind != pursuit.SpaceMap || view.Cramped(f) {
		return nil
	}
	l, style := f.Layout(), ui.Bold(13, ui.Ink).Centred()
	style.Upper = true
	ground := l.Paint(func(f *ui.Frame, box ui.Rect) {
		f.Fill(box.Move(4, 4).Corners(), ui.Red)
		f.Fill(box.Corners(), ui.AmberLight)
		f.Outline(box.Corners(), 2.5, ui.Ink)
	})
	return l.Stack(ground, l.Text(f.T("road.serial."+ui.Number(road.Round%serialCaptions)), style).Pad(10, 10))
}
