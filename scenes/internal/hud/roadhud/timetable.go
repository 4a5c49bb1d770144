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
	for _, n := range road.Timetable.Notices(f) {
		stop := at(roadmap.Middle((n.Segment + n.Last()) / 2))
		drawSetPiece(f, n.Kind, stop, n.Fill())
		id := "timetable." + string(n.Kind)
		f.Use(ui.Control{ID: id, Rect: ui.Around(stop, 30, 30), Label: n.When, Tip: n.Tip(f), Passive: true})
		words, style := n.Brief, ui.Bold(12, ui.RedDark).Centred()
		box := ui.Around(stop.Add(ui.Pt(0, 19)), f.Width(words, style)+8, 14).Within(panel.Inset(6, 0))
		if !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			f.Text(words, box.Centre(), style)
		}
	}
	return taken
}

func drawSetPiece(f *ui.Frame, kind pursuit.SetPieceKind, at ui.Point, fill ui.Colour) {
	f.Disc(at, 11.5, ui.Ink)
	f.Disc(at, 10, fill)
	f.Icon(string(kind), at, 15, ui.Ink)
}

// staged reports a segment whose landmark a set piece stands in for.
func staged(course *pursuit.Course, s pursuit.Segment) bool {
	return slices.ContainsFunc(course.SetPieces, func(p pursuit.SetPiece) bool {
		return s.ID >= p.Segment-1 && s.ID <= p.Last()+1 || s.Landmark == string(p.Kind)
	})
}
