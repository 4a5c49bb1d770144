package roadmap

import "sabreandbullet/scenes/internal/ui"

// UnitPoint is where a unit is drawn, in world units.
func (r *Map) UnitPoint(id string) ui.Point { return r.Cars[r.Mission.Road.UnitID(id)].Point() }
