package roadhud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// courseLine is the course on a folded screen: everybody's place on it, the set pieces, and how far there is to go.
func courseLine(f *ui.Frame, strip ui.Rect, road *roadmap.Map) {
	const height = 26
	r := ui.R(strip.X, strip.Centre().Y-height/2, strip.W, height)
	f.Block(r)
	f.Slip(r, ui.Paper)
	course, hero := road.Course, road.Hero
	r = r.Inset(12, 0)
	if hero != nil && r.W > 220 {
		left := road.Measures().Distance(f, course.ToGo(hero.Shown().Place))
		text, style := f.T("road.to_go", lang.With("distance", left)), ui.Bold(12, ui.Ink).Ended()
		f.Fit(text, r.CutRight(max(f.Width(text, style), 84)+6).Move(3, 0), style)
	}
	f.Icon("flag", r.CutRight(16).Centre(), 15, ui.AmberDark)
	at := func(p pursuit.Place) ui.Point {
		return r.At(r.W*max(1-float64(course.ToGo(p))/float64(course.Length()), 0), height/2)
	}
	f.Line(r.At(0, height/2), r.At(r.W, height/2), 4, ui.PaperEdge)
	if hero != nil {
		f.Line(r.At(0, height/2), at(hero.Shown().Place), 4, ui.LiveryOf(hero.Paint()).Main)
	}
	for _, n := range road.Timetable.Notices(f) {
		stop := at(roadmap.Middle((n.Segment + n.Last()) / 2))
		drawSetPiece(f, n.Kind, stop, n.Fill())
		box := ui.Around(stop, height, height)
		f.Use(ui.Control{ID: "timetable." + string(n.Kind), Rect: box, Label: n.When, Tip: n.Tip(f), Passive: true})
	}
	for _, place := range road.Errands() {
		f.Fill(ui.Diamond(at(roadmap.Spot(place)), 7), ui.Ink)
		f.Fill(ui.Diamond(at(roadmap.Spot(place)), 5), ui.Amber)
	}
	for _, c := range road.Present() {
		if !c.Out() {
			f.Marking(c.Paint(), at(c.Shown().Place), 6, ui.White)
			f.Marking(c.Paint(), at(c.Shown().Place), 4.6, ui.LiveryOf(c.Paint()).Main)
		}
	}
}
