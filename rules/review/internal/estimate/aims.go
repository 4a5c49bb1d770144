package estimate

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// aim is the use of one weapon on one target in a sketch. A unit's aims are in the order in which it prefers them.
type aim struct {
	target       pursuit.VehicleID
	weapon       int
	bonus, force int
	// ahead and behind are its reach in metres.
	ahead, behind float64
	// chance is that of a shot in a round that comes within reach, and again that of another.
	chance, again float64
	crewed        bool
}

// A car or a boat fires in most of the rounds in which it can, and seldom from close by.
const surfaceShot, surfaceRange = 0.93, -2

// aims keeps ordnance for what is wanted, and a driver's own gun for that and for his prey.
func (r *road) aims(id pursuit.VehicleID, prey []pursuit.VehicleID, own *roadTask) (aims []aim) {
	m := &r.Entrants[id].Machine
	if r.Sporting || m.Gun.Reach == 0 && len(m.Weapons) == 0 {
		return nil
	}
	targets := slices.Concat(r.nearestFirst(id, own.wanted), prey, r.nearestFirst(id, r.movers(r.side(id).Other())))
	for n, target := range targets {
		wanted := n < len(own.wanted)
		if slices.Contains(targets[:n], target) || wanted && own.captures {
			continue
		}
		if m.Gun.Reach > 0 {
			aims = append(aims, r.gunAim(id, target))
		}
		first := len(aims)
		for i := range m.Weapons {
			reserved := m.Weapons[i].Ammo > 0 && !m.Weapons[i].Crewed && !wanted && !slices.Contains(prey, target)
			if a, possible := r.weaponAim(id, i, target); possible && !reserved {
				aims = append(aims, a)
			}
		}
		slices.SortStableFunc(aims[first:], func(a, b aim) int { return b.force - a.force })
	}
	return aims
}

// keenness multiplies the chance of a shot, by the manners of both sides and by what hangs on the target.
func (r *road) keenness(id pursuit.VehicleID, a *aim, tasks *[2]roadTask, own, theirs manner) float64 {
	const atBystanders = 0.7
	times, side := 1.0, r.side(id)
	if !a.crewed {
		times = own.shots
	}
	if !r.moves(id) {
		return times * theirs.braves
	}
	if !slices.Contains(tasks[side].wanted, a.target) && !slices.Contains(tasks[side.Other()].runners, a.target) {
		times *= atBystanders
	}
	if r.moves(a.target) {
		times *= theirs.meets
	}
	return times
}

// within gives an aim the reach of an arc, in segments.
func (a aim) within(arc pursuit.Arc, reach int) aim {
	metres := float64(reach * pursuit.SegmentLength.Metres())
	a.ahead, a.behind = metres*flag(arc != pursuit.Rearward), metres*flag(arc != pursuit.Forward)
	return a
}

// gunAim is that of a car's gun in a battle with no theatre.
func (r *road) gunAim(id, target pursuit.VehicleID) aim {
	e := &r.Entrants[id]
	return aim{
		target: target, chance: surfaceShot, force: e.Machine.Gun.Force - r.Entrants[target].Machine.Armor,
		bonus: e.Skills.Gunnery + e.Knack.Gunnery + surfaceRange + r.Conditions.Visibility() - r.Vehicles[id].Wounds,
	}.within(e.Machine.Gun.Arc, e.Machine.Gun.Reach)
}

func (r *road) weaponAim(id pursuit.VehicleID, weapon int, target pursuit.VehicleID) (aim, bool) {
	w := &r.Entrants[id].Machine.Weapons[weapon]
	shot, possible := r.level.Seat(id).ShotAt(weapon, target, 0, pursuit.Level)
	a := aim{
		target: target, weapon: weapon, crewed: w.Crewed,
		bonus: shot.Test.Skill + shot.Test.Modifier, force: w.Force - r.Entrants[target].Machine.Armor,
	}
	switch {
	case !r.moves(id) && r.Seat(target).Class().Flies():
		a.chance, a.again, a.bonus = 0.5, 0.25, a.bonus-1
	case !r.moves(id) && r.bypassed(id):
		a.chance, a.again, a.bonus = 0.14, 0.6, a.bonus-1
	case !r.moves(id):
		a.chance, a.again, a.bonus = 0.7, 0.6, a.bonus-1
	case !r.moves(target):
		a.chance, a.again = 0.8, 0.4
	case r.Seat(id).Class() == pursuit.Ship:
		a.chance, a.bonus = 0.9, a.bonus+1
	case !r.Seat(id).Class().Flies():
		a.chance, a.bonus = surfaceShot, a.bonus+surfaceRange
	case r.Seat(target).Class().Flies():
		a.chance = 0.9
	default:
		a.chance = 0.75
	}
	return a.within(w.Arc, w.Reach*(1+r.Vehicles[id].Overscale)), possible && shot.Hits > 0
}

// bypassed reports whether there is a way round a fixed unit.
func (r *road) bypassed(id pursuit.VehicleID) bool {
	at := r.Vehicles[id].Segment
	return slices.ContainsFunc(r.Course.Forks, func(f pursuit.Fork) bool {
		return f.From < at && at < f.To || f.First <= at && at <= f.Last
	})
}
