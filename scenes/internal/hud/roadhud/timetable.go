package roadhud

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// showTimetable marks the set pieces on the course strip, each over when it is in the way.
// It returns the room that their words take.
func showTimetable(f *ui.Frame, road *roadmap.Map, panel ui.Rect, at func(pursuit.Place) ui.Point) (taken []ui.Rect) {
	for _, n := range road.Notices(f) {
		stop := at(roadmap.Middle((n.Segment + n.Last()) / 2))
		f.Disc(stop, 11.5, ui.Ink)
		f.Disc(stop, 10, n.Fill())
		f.Icon(string(n.Kind), stop, 15, ui.Ink)
		f.Use(ui.Control{ID: "timetable." + string(n.Kind), Rect: ui.Around(stop, 30, 30), Label: n.When, Tip: n.Tip(f), Passive: true})
		words, style := n.Brief, ui.Bold(12, ui.RedDark).Centred()
		box := ui.Around(stop.Add(ui.Pt(0, 19)), f.Width(words, style)+8, 14).Within(panel.Inset(6, 0))
		if !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			f.Text(words, box.Centre(), style)
		}
	}
	return taken
}
