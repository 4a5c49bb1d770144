package region

import (
	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// legibleZoom is the least at which the towns' names stand clear of one another.
const legibleZoom = 0.3

// Zoom is the length on the screen of one unit of the sheet.
func (r *Map) Zoom() float64 { return r.zoom }

// Framing is the room to hand to [Map.Draw] for some clear room. Where that is small or upright, it brings the
// towns that are near into it, and the goal too if they stay legible.
func (r *Map) Framing(clear ui.Rect, near []journey.PlaceID, goal journey.PlaceID) ui.Rect {
	const closest, comfortable = 0.85, 0.45
	if view.Fit(core, clear) >= comfortable && clear.W > clear.H {
		return clear
	}
	// The margins are for the towns' names.
	clear = clear.Inset(min(36, clear.W/8), min(22, clear.H/8)).Move(0, -4)
	points := []ui.Point{sheetPoint(r.Place(goal))}
	for _, id := range near {
		points = append(points, sheetPoint(r.Place(id)))
	}
	part := view.Bounds(points...)
	if view.Fit(part, clear) < legibleZoom {
		part = view.Bounds(points[1:]...)
	}
	zoom := min(max(view.Fit(part, clear), 0.1), closest)
	return ui.Around(clear.Centre().Add(core.Centre().Sub(part.Centre()).Mul(zoom)), core.W*zoom, core.H*zoom)
}

// Fill draws the country behind a sheet. It fills an upright window too.
func (r *Map) Fill(f *ui.Frame) {
	r.Draw(f, f.Bounds, ui.Around(f.Bounds.Centre(), max(f.Bounds.W, f.Bounds.H*16/9), f.Bounds.H))
}
