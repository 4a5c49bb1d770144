package hud

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// Sketch is the map of a briefing: where a mission starts, without what comes later.
type Sketch struct {
	mission *mission.Mission
	sky     dogfight.State
	road    pursuit.State
}

// NewSketch lays a mission out.
func NewSketch(m *mission.Mission) *Sketch {
	if m.Game == mission.Pursuit {
		return &Sketch{mission: m, road: m.RoadState()}
	}
	return &Sketch{mission: m, sky: m.SkyState()}
}

// Draw draws the map in r.
func (s *Sketch) Draw(f *ui.Frame, r ui.Rect, units store.Units) {
	if s.mission.Game == mission.Pursuit {
		CourseSketch(f, r, &s.road, view.Measures{Units: units, Theatre: s.road.Theatre})
		return
	}
	sky := s.mission.Sky
	cell := min(r.W/float64(sky.Size[0]), r.H/float64(sky.Size[1]))
	sheet := ui.Around(r.Centre(), cell*float64(sky.Size[0]), cell*float64(sky.Size[1]))
	at := func(c dogfight.Cell) ui.Point { return sheet.At((float64(c.X)+0.5)*cell, (float64(c.Y)+0.5)*cell) }
	s.drawGround(f, sheet, cell)
	for _, place := range sky.Places {
		side := cell * float64(2*place.Radius+1)
		box := ui.Around(at(place.Centre()), side, side)
		f.Box(box, 3, ui.Fade(ui.Amber, 0.4))
		f.Edge(box, 3, 1.5, ui.AmberDark)
		f.Text(view.Localized(f, place.Name), box.At(side/2, side+10), ui.Bold(12.5, ui.Ink).Centred().Haloed(ui.Paper))
	}
	for i := range s.sky.Aircraft {
		a, paint := &s.sky.Aircraft[i], sprites.Side(s.sky.Aircraft[i].Side)
		if a.Status == dogfight.Awaited {
			continue
		}
		route := []ui.Point{at(a.At)}
		for _, waypoint := range a.Route {
			route = append(route, at(waypoint))
		}
		f.Dashed(route, 7, 5, 2, ui.LiveryOf(paint).Main)
		f.Aircraft(a.Machine.Type, paint, sprites.Painted, ui.Pose{At: at(a.At), Size: max(4*cell, 30), Angle: view.HeadingAngle(a.Heading)})
		name := f.T("aircraft." + a.Machine.Type + ".name")
		f.Use(ui.Control{ID: "sketch." + string(a.ID), Rect: ui.Around(at(a.At), 28, 28), Label: name, Passive: true, Tip: ui.Tip{Title: name, Body: f.T("aircraft." + a.Machine.Type + ".role")}})
	}
}

func (s *Sketch) drawGround(f *ui.Frame, sheet ui.Rect, cell float64) {
	const squares = 10
	sky := s.mission.Sky
	f.Box(sheet, 2, ui.PaperShade)
	for x := squares; x < sky.Size[0]; x += squares {
		f.Line(sheet.At(cell*float64(x), 0), sheet.At(cell*float64(x), sheet.H), 1, ui.Fade(ui.PaperEdge, 0.35))
	}
	for y := squares; y < sky.Size[1]; y += squares {
		f.Line(sheet.At(0, cell*float64(y)), sheet.At(sheet.W, cell*float64(y)), 1, ui.Fade(ui.PaperEdge, 0.35))
	}
	front := cell * float64(min(cmp.Or(sky.Front, sky.Size[0]/2), sky.Size[0]))
	f.Fill(ui.R(sheet.X+front, sheet.Y, sheet.W-front, sheet.H).Corners(), ui.Fade(ui.Red, 0.07))
	f.Dashed([]ui.Point{sheet.At(front, 0), sheet.At(front, sheet.H)}, 9, 5, 2, ui.RedDark)
	for _, cloud := range sky.Clouds {
		box := ui.R(sheet.X+cell*float64(cloud.At[0]), sheet.Y+cell*float64(cloud.At[1]), cell*float64(cloud.Size[0]), cell*float64(cloud.Size[1]))
		f.Box(box.Inset(-1, -1), min(box.W, box.H)/2, ui.Muted)
		f.Box(box, min(box.W, box.H)/2, ui.White)
	}
	f.Edge(sheet, 2, 1.2, ui.Sepia)
}
