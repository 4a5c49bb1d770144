package view

import (
	"image"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites"
)

// Scenery is the land of a mission and, over a dogfight, its clouds.
type Scenery struct {
	Terrain *sprites.Terrain
	// Clouds is nil in a pursuit.
	Clouds *sprites.Clouds
}

// LayOut makes a mission's scenery. It takes tens of milliseconds, on any goroutine.
func LayOut(m *mission.Mission) Scenery {
	if m.Game == mission.Pursuit {
		start := m.RoadState()
		return Scenery{Terrain: sprites.NewRoadside((&Road{start: start, Course: start.Course}).roadside())}
	}
	sky, seed := m.SkyState().Sky, uint64(m.Seed)
	var cloud []image.Point
	for y := range sky.Height {
		for x := range sky.Width {
			if sky.InCloud(dogfight.Cell{X: x, Y: y}) {
				cloud = append(cloud, image.Pt(x, y))
			}
		}
	}
	return Scenery{sprites.NewCountry(seed, sky.Width, sky.Height, m.Sky.Front), sprites.NewClouds(seed, cloud)}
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
