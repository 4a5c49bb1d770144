package skymap

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
)

// UnitPoint is where a unit is drawn, in cells.
func (s *Map) UnitPoint(id string) ui.Point { return s.Find(dogfight.ID(id)).Place() }
