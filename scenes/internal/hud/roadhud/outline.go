package roadhud

import (
	"fmt"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// Outline is the start of a pursuit, for its sketch.
type Outline struct {
	mission *mission.Mission
	start   pursuit.State
	bounds  ui.Rect
}

// NewOutline outlines a mission, which must not change afterwards.
func NewOutline(m *mission.Mission) view.Outline {
	start := m.RoadState()
	left, top, right, bottom := start.Course.Bounds()
	return &Outline{m, start, ui.R(left, top, right-left, bottom-top)}
}

// Land tells apart missions whose scenery differs.
func (s *Outline) Land() string {
	m, start := s.mission, &s.start
	return fmt.Sprint(start.Theatre, start.Conditions, start.Course.Segments, start.Course.SetPieces,
		m.Season, m.Hour, m.Road.Places)
}

// Scenery is the land along the course.
func (s *Outline) Scenery() view.Scenery { return roadmap.Scenery(s.mission, roadmap.Across) }

// Extent is the whole course, with land round it to fill r.
func (s *Outline) Extent(r ui.Rect) (world, part ui.Rect) {
	room := r.Inset(20, 22)
	scale := min(room.W/max(s.bounds.W, 1), room.H/max(s.bounds.H, 1))
	return ui.Around(s.bounds.Centre(), r.W/scale, r.H/scale), s.bounds
}

// line is the middle of some segments that follow one another, on the screen.
func (s *Outline) line(camera *view.Camera, first, last pursuit.SegmentID) (points []ui.Point) {
	for id := first; id <= last; id++ {
		for along := pursuit.Distance(0); along <= pursuit.SegmentLength; along += pursuit.SegmentLength / 4 {
			if along > 0 || id == first {
				pose := s.start.Course.Pose(pursuit.Place{Segment: id, Along: along}, 0)
				points = append(points, camera.ToScreen(ui.Pt(pose.X, pose.Y)))
			}
		}
	}
	return points
}

// Draw draws a whole course small, with its side roads, its length and what is fixed along it.
func (s *Outline) Draw(f *ui.Frame, camera *view.Camera, units store.Units) {
	if !f.Drawing() {
		return
	}
	// A sketch narrower than this has no room for names.
	const lettered = 400
	r, start, course := camera.Port, &s.start, s.start.Course
	for _, fork := range course.Forks {
		f.Dashed(s.line(camera, fork.First, fork.Last), 3, 2, 2, ui.AmberDark)
	}
	road := s.line(camera, 0, course.Goal)
	width := min(max(14*camera.Zoom(), 2.2), 7)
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
			at := camera.ToScreen(ui.Pt(pose.X, pose.Y))
			labels.Reserve(ui.Around(at, 28, 28))
			roadmap.DrawMachine(f, &e.Machine, sprites.Side(e.Team), sprites.Painted, ui.Pose{At: at, Size: 32})
		}
	}
	for _, p := range course.SetPieces {
		middle := (p.Segment + p.Last()) / 2
		at := s.line(camera, middle, middle)[2]
		labels.Reserve(ui.Around(at, 24, 24))
		drawSetPiece(f, p.Kind, at, ui.AmberLight)
		if name, style := f.T("road.set_piece."+string(p.Kind)), ui.Heading(14, ui.RedDark); r.W > lettered {
			f.Fit(name, labels.Place(at, ui.Pt(f.Width(name, style)+2, 17), 15, 0), style.Haloed(ui.Paper))
		}
	}
	for _, segment := range course.Segments[:course.Goal+1] {
		if key := "road.landmark." + segment.Landmark; r.W > lettered && f.Has(key) && !staged(course, segment) {
			at, style := s.line(camera, segment.ID, segment.ID)[2], ui.Heading(14, ui.Ink).Haloed(ui.Paper)
			f.Disc(at, 5.6, ui.Ink)
			f.Disc(at, 3.8, ui.White)
			f.Fit(f.T(key), labels.Place(at, ui.Pt(f.Width(f.T(key), style)+2, 17), 11, 0), style)
		}
	}
	f.Disc(road[0], 4.5, ui.Ink)
	f.Icon("flag", flag, 18, ui.RedDark)
	length := roadmap.Measures{Units: units, Theatre: start.Theatre}.Distance(f, course.Length())
	f.Text(length, r.At(r.W-8, r.H-11), ui.Bold(12, ui.Ink).Ended().Haloed(ui.Paper))
}
