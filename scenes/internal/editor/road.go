package editor

import (
	"math"

	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// roadWidth is about how wide the land has a road, in metres.
const roadWidth = 19

func roadExtent(v *draft.Version) ui.Rect {
	left, top, right, bottom := v.Course().Bounds()
	return ui.R(left, top, right-left, bottom-top)
}

// lineOf is the middle of some segments that follow one another.
func lineOf(c *pursuit.Course, first, last pursuit.SegmentID) (line []ui.Point) {
	for id := first; id <= last; id++ {
		for along := pursuit.Distance(0); along <= pursuit.SegmentLength; along += pursuit.SegmentLength / 4 {
			if pose := c.Pose(pursuit.Place{Segment: id, Along: along}, 0); along > 0 || id == first {
				line = append(line, ui.Pt(pose.X, pose.Y))
			}
		}
	}
	return line
}

// stretchLine is nil for any other thing, and for a stretch of a side road that could not be laid.
func stretchLine(v *draft.Version, stretch draft.Path) []ui.Point {
	if stretch.Thing() != draft.Stretch {
		return nil
	}
	for _, s := range v.Course().Segments {
		if v.StretchOf(s.ID) == stretch {
			return lineOf(v.Course(), s.ID, s.ID)
		}
	}
	return nil
}

func drawRoad(b *board, f *ui.Frame) {
	now, camera := b.draft.Now(), &b.camera
	c, width := now.Course(), max(roadWidth*camera.Zoom(), 6)
	theatre, _ := now.Catalogue().ChooseTheatre(now.Road.Theatre) // a mistake in it is shown elsewhere
	if b.land.Terrain != nil {
		b.land.draw(f, camera, 12)
		left, top, right, bottom := b.land.Terrain.Bounds()
		view.DrawTable(f, camera, ui.R(left, top, right-left, bottom-top))
	}
	road := func(first, last pursuit.SegmentID, width float64) {
		line := camera.Path(lineOf(c, first, last))
		f.Stroke(line, width+3, ui.Ink)
		f.Stroke(line, width, ui.White)
	}
	// The land has the road as it was, until that has been let go of and can be laid.
	bending := b.draft.Busy() && (b.held.Thing() == draft.Stretch || b.held.Thing() == draft.SideRoad)
	if bending || b.land.stale() {
		f.Fill(camera.Port.Corners(), ui.Fade(ui.Paper, 0.6))
		for _, fork := range c.Forks {
			road(fork.First, fork.Last, width*0.6)
		}
		road(0, c.Goal, width)
	} else if theatre.Map != pursuit.RoadMap {
		// The land has hardly a trace of a course through air or water.
		f.Stroke(camera.Path(lineOf(c, 0, c.Goal)), 2, ui.Fade(ui.Slate, 0.7))
	}
	if line := camera.Path(stretchLine(now, b.draft.Picked)); len(line) > 0 {
		f.Stroke(line, width+12, ui.Fade(ui.AmberDark, 0.6))
		f.Stroke(line, width+7, ui.Fade(ui.Amber, 0.6))
	}
	length := roadmap.Measures{Units: b.stage.Settings.Units, Theatre: theatre.Rules()}.Distance(f, c.Length())
	end := camera.ToScreen(lineOf(c, c.Goal, c.Goal)[4]).Add(ui.Pt(0, -26))
	f.Text(length, end, ui.Bold(13, ui.Ink).Centred().Haloed(ui.White))
	b.labels.Reserve(ui.Around(end, 60, 18))
}

func drawOnRoad(b *board, f *ui.Frame, h draft.Handle, at ui.Point) {
	layout, i := b.draft.Now().Road.Layout, h.Path.Owner().Index()
	pose := ui.Pose{At: at, Size: min(max(24*b.camera.Zoom(), 38), 84), Angle: h.Angle + math.Pi/2}
	switch thing := h.Path.Thing(); {
	case thing == draft.Vehicle:
		b.drawUnit(f, h, pose)
	case thing == draft.Hazard:
		pose.Size *= 0.8
		grip(f, at, pose.Size*0.42, b.fillOf(h))
		f.Prop(roadmap.HazardProp(layout.Hazards[i].Kind), pose)
	case thing == draft.SetPiece && !b.draft.Now().Road.SetPieces:
		f.Faded(0.5, func() { b.token(f, h, at, string(layout.SetPieces[i].Kind)) })
	case thing == draft.SetPiece:
		b.token(f, h, at, string(layout.SetPieces[i].Kind))
	case thing == draft.Place:
		b.token(f, h, at, "flag")
	case thing == draft.SideRoad:
		f.Fill(ui.Diamond(at, 10), ui.Ink)
		f.Fill(ui.Diamond(at, 7), b.fillOf(h))
	case i == len(layout.Road)-1:
		b.token(f, h, at, "bend")
	case layout.Road[i].Turn != 0:
		grip(f, at, min(4+4*b.camera.Zoom(), 8), b.fillOf(h))
	default:
		grip(f, at, min(2+3*b.camera.Zoom(), 4.5), b.fillOf(h))
	}
}
