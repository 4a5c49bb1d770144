package roadmap

import (
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// Blow words what has put a vehicle out, or who has caught it; empty if nothing in the battle has.
func (r *Map) Blow(f *ui.Frame, c *Car) string {
	if out := r.latest(pursuit.KnockedOut, c, len(r.logged)); out >= 0 {
		// The rules report a blow just before what it does. A mission's trigger strikes none.
		if out == 0 || !strikes(r.logged[out-1], c) {
			return ""
		}
		return f.T("road.blow.hull", lang.With("blow", r.blowAt(f, c, out-1)), lang.Int("n", r.logged[out-1].Amount))
	}
	if caught := r.latest(pursuit.QuarryCaught, c, len(r.logged)); caught >= 0 {
		return f.T("road.blow.caught", lang.With("other", r.Cars[r.logged[caught].Other].Short(f)))
	}
	return ""
}

func strikes(e pursuit.Event, c *Car) bool {
	return e.Vehicle == c.ID && (e.Kind == pursuit.Hit || e.Kind == pursuit.Collided)
}

// latest finds a vehicle's last event of a kind before some place in the log, or returns -1.
func (r *Map) latest(kind pursuit.EventKind, c *Car, before int) int {
	for i, e := range slices.Backward(r.logged[:before]) {
		if e.Kind == kind && e.Vehicle == c.ID {
			return i
		}
	}
	return -1
}

func (r *Map) blowAt(f *ui.Frame, c *Car, at int) string {
	e := r.logged[at]
	switch {
	case e.Obstacle != "":
		return c.Say(f, "road.blow."+string(e.Obstacle))
	case e.Hazard != nil:
		return f.T("road.blow.hazard", lang.With("hazard", f.T("road.hazard."+string(e.Hazard.Kind))))
	case e.Other == pursuit.Nobody:
		return f.T("road.blow.ground")
	}
	other := r.Cars[e.Other]
	name := lang.With("other", other.Short(f))
	switch {
	case e.Kind == pursuit.Hit:
		return f.T("road.blow.shot", name)
	case e.Action != pursuit.Ram:
		return f.T("road.blow.collision", name)
	case r.latest(pursuit.Attacked, c, at) > r.latest(pursuit.Attacked, other, at):
		return f.T("road.blow.own_ram", name)
	}
	return f.T("road.blow.ram", name)
}
