package view

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Scenery is the land of a mission and, over a dogfight, its clouds.
type Scenery struct {
	Terrain *sprites.Terrain
	// Clouds is nil in a pursuit.
	Clouds *sprites.Clouds
	// Named are the names of the mission's own places, which no other village may bear.
	Named []mission.Text
	// Lettered are the world points at which those are written on the land.
	Lettered []ui.Point
}

// Warm gets the usual or the plain map ready to be shown. It takes tens of milliseconds, on any goroutine.
func (s Scenery) Warm(plain bool) {
	s.Terrain.SetPlain(plain)
	if s.Terrain.Warm(); s.Clouds != nil {
		s.Clouds.Warm()
	}
}

// Close frees the textures.
func (s Scenery) Close() {
	if s.Terrain != nil {
		s.Terrain.Release()
	}
	if s.Clouds != nil {
		s.Clouds.Release()
	}
}
