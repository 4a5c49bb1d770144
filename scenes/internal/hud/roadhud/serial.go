package roadhud

import (
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// serialCaptions is how many lines of narration the catalogue holds.
const serialCaptions = 8

// Border frames the map: as a staff sheet, or in space as a panel of the serial.
func Border(f *ui.Frame, l hud.Layout, road *roadmap.Map) {
	if road.Track.Kind != pursuit.SpaceMap {
		hud.Neatline(f, l.Map)
		return
	}
	f.Outline(l.Map.Inset(4, 4).Corners(), 14, ui.AmberLight)
	f.Outline(l.Map.Inset(12, 12).Corners(), 4, ui.Ink)
}

// showSerial puts the serial's narration under the heading, in space.
func showSerial(f *ui.Frame, road *roadmap.Map) {
	const captionHeight = 58
	if road.Track.Kind != pursuit.SpaceMap {
		return
	}
	box := ui.R(road.Covered.X, road.Covered.Bottom()+4, road.Covered.W, captionHeight)
	road.Covered.H += captionHeight + 8
	f.Fill(box.Move(4, 4).Corners(), ui.Red)
	f.Fill(box.Corners(), ui.AmberLight)
	f.Outline(box.Corners(), 2.5, ui.Ink)
	style := ui.Bold(13, ui.Ink).Centred()
	style.Upper = true
	f.Label(f.T("road.serial."+ui.Number(road.Round%serialCaptions)), box.Inset(10, 3), style)
}
