// Package sketch draws the small map of a briefing. Units and places show at once, and the land comes up through the
// paper when it has been laid out in the background.
package sketch

import (
	"fmt"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/scenes/internal/view/skymap"
)

// sketchFade is how many frames the land takes to come up through the paper.
const sketchFade = 6

// Sketch is the map of a briefing: where a mission starts, without what comes later. The zero value is ready.
type Sketch struct {
	mission *mission.Mission
	sky     dogfight.State
	road    pursuit.State
	camera  view.Camera

	// scenery is that of laid, and has been shown for some frames.
	scenery      view.Scenery
	laid, wanted landKey
	frames       int
	// coming, unless nil, brings the scenery of laid.
	coming *background.Job[view.Scenery]
}

// landKey tells apart missions whose scenery differs.
type landKey struct {
	seed    int64
	size    [2]int
	front   int
	outline string
}

func (s *Sketch) show(m *mission.Mission) {
	if s.mission = m; m.Game == mission.Pursuit {
		s.road = m.RoadState()
		s.wanted = landKey{outline: fmt.Sprint(s.road.Theatre, s.road.Conditions, s.road.Course.Segments)}
		return
	}
	s.sky = m.SkyState()
	s.wanted = landKey{m.Seed, m.Sky.Size, m.Sky.Front, fmt.Sprint(m.Sky.Clouds)}
}

// Close frees the land.
func (s *Sketch) Close() { s.scenery.Close() }

// Draw draws a mission's map in r. The mission must not change once it has been shown.
func (s *Sketch) Draw(f *ui.Frame, r ui.Rect, m *mission.Mission, units store.Units) {
	if m != s.mission {
		s.show(m)
	}
	if m.Game == mission.Pursuit {
		s.drawCourse(f, r, roadmap.Measures{Units: units, Theatre: s.road.Theatre})
	} else {
		s.drawSky(f, r)
	}
}

// aim fills r with as much of the world as it can, but shows all of a part, and returns what is filled.
func (s *Sketch) aim(r, world, part ui.Rect) ui.Rect {
	zoom := min(max(r.W/world.W, r.H/world.H), r.W/part.W, r.H/part.H)
	port := ui.Around(r.Centre(), min(r.W, world.W*zoom), min(r.H, world.H*zoom))
	s.camera = view.StillCamera(port, world, zoom, part.Centre())
	return port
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
		m := s.mission
		s.scenery, s.laid = view.Scenery{}, s.wanted
		s.coming = background.Start(func() view.Scenery { return layOut(m) })
	}
	port, paper := s.camera.Port, 1.0
	if s.scenery.Terrain != nil {
		s.frames++
		paper = 1 - float64(s.frames)/sketchFade
		f.Fill(port.Corners(), ui.PaperShade)
		f.Clip(port, func() {
			if s.scenery.Terrain.Draw(f.Surface(), s.camera.View(f)); s.scenery.Clouds != nil {
				s.scenery.Clouds.Draw(f.Surface(), s.camera.View(f), 0.9)
			}
		})
	}
	if paper > 0 {
		f.Fill(port.Corners(), ui.Fade(ui.PaperShade, paper))
	}
	f.Outline(port.Corners(), 1.6, ui.Ink)
}

func layOut(m *mission.Mission) view.Scenery {
	if m.Game == mission.Pursuit {
		return roadmap.Scenery(m)
	}
	return skymap.Scenery(m)
}
