package sketch

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// interest is the part of the sky that holds every unit, route and place.
func (s *Sketch) interest(world ui.Rect) ui.Rect {
	const margin = 4 // cells
	low, high := ui.Pt(world.W, world.H), ui.Point{}
	add := func(c dogfight.Cell, radius int) {
		p, reach := skymap.CellCentre(c), float64(radius+margin)
		low, high = ui.Pt(min(low.X, p.X-reach), min(low.Y, p.Y-reach)), ui.Pt(max(high.X, p.X+reach), max(high.Y, p.Y+reach))
	}
	for _, place := range s.mission.Sky.Places {
		add(place.Centre(), place.Radius)
	}
	for i := range s.sky.Aircraft {
		if a := &s.sky.Aircraft[i]; a.Status != dogfight.Awaited {
			add(a.At, 0)
			for _, waypoint := range a.Route {
				add(waypoint, 0)
			}
		}
	}
	low, high = world.Clamp(low), world.Clamp(high)
	return ui.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

func (s *Sketch) drawSky(f *ui.Frame, r ui.Rect) {
	sky := s.mission.Sky
	world := ui.R(0, 0, float64(sky.Size[0]), float64(sky.Size[1]))
	sheet := s.aim(r, world, s.interest(world))
	s.drawLand(f)
	f.Clip(sheet, func() {
		if x := s.camera.ToScreen(ui.Pt(float64(sky.Front), 0)).X; sky.Front > 0 {
			f.Fill(ui.R(x, sheet.Y, max(sheet.Right()-x, 0), sheet.H).Corners(), ui.Fade(ui.Red, 0.1))
			f.Dashed([]ui.Point{ui.Pt(x, sheet.Y), ui.Pt(x, sheet.Bottom())}, 9, 5, 2, ui.RedDark)
		}
		s.drawPlaces(f)
		for i := range s.sky.Aircraft {
			if a := &s.sky.Aircraft[i]; a.Status != dogfight.Awaited {
				s.showAircraft(f, a)
			}
		}
	})
}

func (s *Sketch) drawPlaces(f *ui.Frame) {
	for _, place := range s.mission.Sky.Places {
		side := s.camera.Zoom() * float64(2*place.Radius+1)
		box := ui.Around(s.ofCell(place.Centre()), side, side)
		f.Box(box, 3, ui.Fade(ui.Amber, 0.4))
		f.Edge(box, 3, 1.5, ui.AmberDark)
		name, style := view.Localized(f, place.Name), ui.Bold(12.5, ui.Ink).Centred().Haloed(ui.Paper)
		f.Text(name, ui.Around(box.At(side/2, side+10), f.Width(name, style)+8, 18).Within(s.camera.Port).Centre(), style)
	}
}

func (s *Sketch) showAircraft(f *ui.Frame, a *dogfight.Aircraft) {
	paint, route := sprites.Side(a.Side), []ui.Point{s.ofCell(a.At)}
	for _, waypoint := range a.Route {
		route = append(route, s.ofCell(waypoint))
	}
	f.Dashed(route, 7, 5, 2, ui.LiveryOf(paint).Main)
	size := min(max(4*s.camera.Zoom(), 30), 56)
	f.Aircraft(a.Machine.Type, paint, sprites.Painted, ui.Pose{At: route[0], Size: size, Angle: skymap.HeadingAngle(a.Heading)})
	key := "aircraft." + a.Machine.Type
	tip := ui.Tip{Title: f.T(key + ".name"), Body: f.T(key + ".role")}
	f.Use(ui.Control{ID: "sketch." + string(a.ID), Rect: ui.Around(route[0], 28, 28), Label: tip.Title, Passive: true, Tip: tip})
}

func (s *Sketch) ofCell(cell dogfight.Cell) ui.Point {
	return s.camera.ToScreen(skymap.CellCentre(cell))
}
