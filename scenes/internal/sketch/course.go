package sketch

import (
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// drawCourse draws a whole course small, with its side roads, its length and what is fixed along it.
func (s *Sketch) drawCourse(f *ui.Frame, r ui.Rect, measures roadmap.Measures) {
	if !f.Drawing() {
		return
	}
	// A sketch narrower than this has no room for names.
	const lettered = 400
	start, course := &s.road, s.road.Course
	left, top, right, bottom := course.Bounds()
	world, room := ui.R(left, top, right-left, bottom-top), r.Inset(20, 22)
	scale := min(room.W/max(world.W, 1), room.H/max(world.H, 1))
	s.aim(r, ui.Around(world.Centre(), r.W/scale, r.H/scale), world)
	s.drawLand(f)
	line := func(first, last pursuit.SegmentID) (points []ui.Point) {
		for id := first; id <= last; id++ {
			for along := pursuit.Distance(0); along <= pursuit.SegmentLength; along += pursuit.SegmentLength / 4 {
				if pose := course.Pose(pursuit.Place{Segment: id, Along: along}, 0); along > 0 || id == first {
					points = append(points, s.camera.ToScreen(ui.Pt(pose.X, pose.Y)))
				}
			}
		}
		return points
	}
	for _, fork := range course.Forks {
		f.Dashed(line(fork.First, fork.Last), 3, 2, 2, ui.AmberDark)
	}
	road := line(0, course.Goal)
	width := min(max(14*scale, 2.2), 7)
	f.Stroke(road, width+2.4, ui.Ink)
	f.Stroke(road, width, ui.White)
	labels := view.Labels{Room: r.Inset(6, 4)}
	for _, p := range road {
		labels.Reserve(ui.Around(p, 6, 6))
	}
	flag := road[len(road)-1].Add(ui.Pt(5, -8))
	labels.Reserve(ui.Around(flag, 18, 18))
	for id, e := range start.Entrants {
		if pose := course.Pose(start.Vehicles[id].Place, 0); e.Machine.Class == pursuit.Fixed {
			at := s.camera.ToScreen(ui.Pt(pose.X, pose.Y))
			labels.Reserve(ui.Around(at, 28, 28))
			roadmap.DrawMachine(f, &e.Machine, sprites.Side(e.Team), sprites.Painted, ui.Pose{At: at, Size: 32})
		}
	}
	for _, segment := range course.Segments[:course.Goal+1] {
		if key := "road.landmark." + segment.Landmark; r.W > lettered && f.Has(key) {
			at, style := line(segment.ID, segment.ID)[2], ui.Heading(14, ui.Ink).Haloed(ui.Paper)
			f.Disc(at, 5.6, ui.Ink)
			f.Disc(at, 3.8, ui.White)
			f.Fit(f.T(key), labels.Place(at, ui.Pt(f.Width(f.T(key), style)+2, 17), 11, 0), style)
		}
	}
	f.Disc(road[0], 4.5, ui.Ink)
	f.Icon("flag", flag, 18, ui.RedDark)
	f.Text(measures.Distance(f, course.Length()), r.At(r.W-8, r.H-11), ui.Bold(12, ui.Ink).Ended().Haloed(ui.Paper))
}
