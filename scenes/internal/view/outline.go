package view

import (
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/ui"
)

// Outline is the start of a mission, as the sketch of its briefing draws it.
type Outline interface {
	// Land tells apart missions whose scenery differs.
	Land() string
	// Scenery takes tens of milliseconds, on any goroutine.
	Scenery() Scenery
	// Extent is the world that may fill r, and the part of it that must be seen.
	Extent(r ui.Rect) (world, part ui.Rect)
	// Draw draws all that lies over the land.
	Draw(f *ui.Frame, camera *Camera, units store.Units)
}
