// Package sketch draws the small map of a briefing. Units and places show at once, and the land comes up through the
// paper when it has been laid out in the background.
package sketch

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// sketchFade is how many frames the land takes to come up through the paper.
const sketchFade = 6

// Sketch is the map of a briefing: where a mission starts, without what comes later. The zero value is ready.
type Sketch struct {
	mission *mission.Mission
	outline view.Outline
	camera  view.Camera

	// scenery is that of laid, and has been shown for some frames.
	scenery      view.Scenery
	laid, wanted string
	frames       int
	// coming, unless nil, brings the scenery of laid.
	coming *background.Job[view.Scenery]
}

// Close frees the land.
func (s *Sketch) Close() { s.scenery.Close() }

// Draw draws a mission's map in r. The mission must not change once it has been shown.
func (s *Sketch) Draw(f *ui.Frame, r ui.Rect, m *mission.Mission, units store.Units) {
	if m != s.mission {
		s.mission, s.outline = m, games.Of(m.Game).Outline(m)
		s.wanted = s.outline.Land()
	}
	// There is land for only so far on either side of a course.
	r = ui.Around(r.Centre(), r.W, min(r.H, max(r.W*2/3, 170)))
	// As much of the world fills r as leaves all of the part in view.
	world, part := s.outline.Extent(r)
	zoom := min(max(r.W/world.W, r.H/world.H), r.W/part.W, r.H/part.H)
	port := ui.Around(r.Centre(), min(r.W, world.W*zoom), min(r.H, world.H*zoom))
	s.camera = view.StillCamera(port, world, zoom, part.Centre())
	s.drawLand(f)
	s.outline.Draw(f, &s.camera, units)
}

// drawLand draws plain paper until the land has been laid out aside.
func (s *Sketch) drawLand(f *ui.Frame) {
	if !f.Drawing() {
		return
	}
	if scenery, done := s.coming.Poll(); done {
		s.scenery, s.coming, s.frames = scenery, nil, 0
	}
	if s.laid != s.wanted && s.coming == nil {
		s.Close()
		s.scenery, s.laid = view.Scenery{}, s.wanted
		outline, plain := s.outline, f.HighContrast
		s.coming = background.Start(func() view.Scenery {
			scenery := outline.Scenery()
			scenery.Warm(plain)
			return scenery
		})
	}
	port, paper := s.camera.Port, 1.0
	if s.scenery.Terrain != nil {
		s.frames++
		paper = 1 - float64(s.frames)/sketchFade
		f.Fill(port.Corners(), ui.PaperShade)
		s.scenery.Terrain.SetPlain(f.HighContrast)
		f.Clip(port, func() {
			if s.scenery.Terrain.Show(f.Pen, s.camera.View(f)); s.scenery.Clouds != nil {
				s.scenery.Clouds.Show(f.Pen, s.camera.View(f), 0.9)
			}
		})
	}
	if paper > 0 {
		f.Fill(port.Corners(), ui.Fade(ui.PaperShade, paper))
	}
	f.Outline(port.Corners(), 1.6, ui.Ink)
}
