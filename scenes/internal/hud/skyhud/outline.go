package skyhud

import (
	"fmt"
	"slices"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// Outline is the start of a dogfight, for its sketch.
type Outline struct {
	mission *mission.Mission
	sky     dogfight.State
}

// NewOutline outlines a mission, which must not change afterwards.
func NewOutline(m *mission.Mission) view.Outline { return &Outline{m, m.SkyState()} }

// Land tells apart missions whose scenery differs.
func (s *Outline) Land() string {
	return fmt.Sprint(skymap.Country(s.mission), s.mission.Sky.Clouds)
}

// Scenery is the land and the clouds.
func (s *Outline) Scenery() view.Scenery { return skymap.Scenery(s.mission) }

// Extent is the whole sky, and the part that holds every unit, route and place.
func (s *Outline) Extent(ui.Rect) (world, part ui.Rect) {
	world = ui.R(0, 0, float64(s.sky.Sky.Width), float64(s.sky.Sky.Height))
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
	return world, ui.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// Draw draws the front, the places and the aircraft.
func (s *Outline) Draw(f *ui.Frame, camera *view.Camera, _ store.Units) {
	sky, sheet := s.mission.Sky, camera.Port
	f.Clip(sheet, func() {
		if x := camera.ToScreen(ui.Pt(float64(sky.Front), 0)).X; sky.Front > 0 {
			f.Fill(ui.R(x, sheet.Y, max(sheet.Right()-x, 0), sheet.H).Corners(), ui.Fade(ui.Red, 0.1))
			f.Dashed([]ui.Point{ui.Pt(x, sheet.Y), ui.Pt(x, sheet.Bottom())}, 9, 5, 2, ui.RedDark)
		}
		s.drawPlaces(f, camera)
		for i := range s.sky.Aircraft {
			if a := &s.sky.Aircraft[i]; a.Status != dogfight.Awaited {
				showAircraft(f, camera, a)
			}
		}
		s.namePlaces(f, camera)
	})
}

func squareOf(camera *view.Camera, place mission.SkyPlace) ui.Rect {
	side := camera.Zoom() * float64(2*place.Radius+1)
	return ui.Around(camera.ToScreen(skymap.CellCentre(place.Centre())), side, side)
}

func (s *Outline) drawPlaces(f *ui.Frame, camera *view.Camera) {
	for _, place := range s.mission.Sky.Places {
		box := squareOf(camera, place)
		if place.Kind == "" {
			f.Box(box, 3, ui.Fade(ui.Amber, 0.4))
		}
		if slices.ContainsFunc(s.mission.Objectives, func(o mission.Objective) bool { return o.Place == place.ID }) {
			f.Edge(box, 3, 1.5, ui.AmberDark)
		}
	}
}

func (s *Outline) namePlaces(f *ui.Frame, camera *view.Camera) {
	for _, place := range s.mission.Sky.Places {
		box := squareOf(camera, place)
		name, style := view.Localized(f, place.Name), ui.Bold(12.5, ui.Ink).Centred().Haloed(ui.Paper)
		f.Text(name, ui.Around(box.At(box.W/2, box.H+10), f.Width(name, style)+8, 18).Within(camera.Port).Centre(), style)
	}
}

func showAircraft(f *ui.Frame, camera *view.Camera, a *dogfight.Aircraft) {
	paint, route := sprites.Side(a.Side), []ui.Point{camera.ToScreen(skymap.CellCentre(a.At))}
	for _, waypoint := range a.Route {
		route = append(route, camera.ToScreen(skymap.CellCentre(waypoint)))
	}
	f.Dashed(route, 7, 5, 2, ui.LiveryOf(paint).Main)
	size := min(max(4*camera.Zoom(), 30), 56)
	f.Aircraft(a.Machine.Type, paint, sprites.Painted, ui.Pose{
		At: route[0], Size: size, Angle: skymap.HeadingAngle(a.Heading),
	})
	key := "aircraft." + a.Machine.Type
	tip := ui.Tip{Title: f.T(key + ".name"), Body: f.T(key + ".role")}
	f.Use(ui.Control{ID: "sketch." + string(a.ID), Rect: ui.Around(route[0], 28, 28), Label: tip.Title, Passive: true, Tip: tip})
}
