package estimate

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// pressure is what a side can bring to bear on one enemy before the battle is over.
type pressure struct {
	target pursuit.VehicleID
	// fire and rams are in shares of its Hull, and contact in rounds that somebody spends on its tail.
	fire, rams, contact float64
	// near is 1 for a hunter who is alongside now, and ahead for one who is in its way.
	near, ahead float64
	// lag is the least time by which a hunter is behind, over the time that he has to make it up.
	lag float64
}

func (p pressure) total() float64 { return p.fire + p.rams + 0.05*p.contact }

// hunt is how a side stands to stop the enemies that would decide the battle: those that it must, or else the runners.
func (r *road) hunt(side mission.Side, own, theirs *roadTask) []float64 {
	targets, needed := own.wanted, own.needed
	if len(targets) == 0 {
		targets, needed = theirs.runners, theirs.spare+1
	}
	if len(targets) == 0 {
		targets = r.movers(side.Other())
		needed = len(targets)
	}
	var all []pressure
	for _, target := range targets {
		all = append(all, r.pressure(side, target, min(own.deadline, theirs.arrival)))
	}
	slices.SortStableFunc(all, func(a, b pressure) int { return cmp.Compare(b.total(), a.total()) })
	needed = min(needed, len(all))
	if needed < 1 {
		return make([]float64, 17)
	}
	// The hardest of those that are needed stands for all, and has its share of the side's effort.
	p, share := all[needed-1], 1/math.Sqrt(float64(needed))
	v, decisive := &r.Vehicles[p.target], flag(len(own.wanted) > 0 || theirs.runner != pursuit.Nobody)
	catches := flag(r.mission.Road.QuarryID() == p.target)
	slow := math.Exp(-float64(v.Speed()) / 2)
	figures := []float64{
		math.Log(0.1 + share*p.fire), 1 - math.Exp(-share*p.fire), math.Log1p(3 * share * p.rams), math.Log1p(share * p.contact),
		catches * math.Log1p(p.contact), p.near, p.ahead, squash(p.lag), catches * slow * p.near,
		catches * flag(v.Status == pursuit.Crashed) * logistic(3-2*p.lag), flag(v.Controller != pursuit.Nobody),
		math.Log(float64(needed)), r.health(p.target), flag(own.captures), flag(!r.moves(p.target)), flag(len(own.wanted) > 0),
	}
	for i := range figures {
		figures[i] *= decisive
	}
	// With nothing else at stake, the enemy's fire still thins a side out.
	return append(figures, (1-decisive)*math.Log1p(share*p.fire))
}

func (r *road) pressure(side mission.Side, target pursuit.VehicleID, rounds float64) pressure {
	p := pressure{target: target, lag: never}
	rounds = min(rounds, r.arrival[target], 20)
	for _, id := range r.units(side) {
		if !r.Seat(id).Threatens(target) {
			continue
		}
		gap := r.metresToGo(id) - r.metresToGo(target)
		if !r.moves(id) || !r.moves(target) {
			p.fire += r.fire(id, target, 1.5*flag(r.passes(id, target, rounds)))
			continue
		}
		contact, lag := r.contact(id, target, gap, rounds)
		p.fire, p.lag = p.fire+r.fire(id, target, contact), min(p.lag, lag)
		if r.Seat(id).Class().Meets(r.Seat(target).Class()) {
			here := flag(r.delay[id] == 0)
			p.contact, p.rams = p.contact+contact, p.rams+contact*r.ram(id, target)
			p.near, p.ahead = max(p.near, here*math.Exp(-math.Abs(gap)/60)), max(p.ahead, flag(gap < 0)*math.Exp(gap/400))
		}
	}
	if r.Sporting {
		p.fire, p.rams = 0, 0
	}
	return p
}

// passes reports whether a unit that moves should come by one that is fixed within some rounds.
func (r *road) passes(a, b pursuit.VehicleID, rounds float64) bool {
	if !r.moves(a) {
		a, b = b, a
	}
	return r.moves(a) && r.arrival[a]*(1-r.metresToGo(b)/max(r.metresToGo(a), 1)) <= rounds+1
}

// contact is the rounds that a hunter should spend near his target. His lag runs evenly from what it is now to what
// it would be at the goal, and grows less certain on the way.
func (r *road) contact(id, target pursuit.VehicleID, gap, rounds float64) (contact, least float64) {
	const moments = 4
	pace := max(r.metresToGo(target), 1) / max(r.arrival[target], 0.1)
	first, last := gap/max(pace, 50)+r.delay[id], r.arrival[id]-r.arrival[target]
	least = never
	for i := range moments {
		share := (float64(i) + 0.5) / moments
		lag := (first + (last-first)*share*rounds/max(r.arrival[target], 0.1)) / spread(share*rounds)
		contact += rounds / moments * logistic(1.5*(0.7-lag)) * flag(share*rounds >= r.delay[id])
		least = min(least, lag)
	}
	return contact, least
}

// fire is the share of a target's Hull that a unit's weapons should take in some rounds.
func (r *road) fire(id, target pursuit.VehicleID, rounds float64) (share float64) {
	e, hull := &r.Entrants[id], float64(max(r.Vehicles[target].Hull, 1))
	shots := func(count float64, force, aim int) float64 {
		const usualModifier, usualMargin = -3, 3
		hits := pursuit.ChanceOf(e.Skills.Gunnery + aim + usualModifier - r.Vehicles[id].Wounds).Float()
		return count * hits * min(float64(max(force+usualMargin-r.Entrants[target].Machine.Armor, 0))/hull, 1)
	}
	if gun := e.Machine.Gun; gun.Reach > 0 {
		share += shots(rounds, gun.Force, 0)
	}
	for i, w := range e.Machine.Weapons {
		count := rounds
		if left, limited := r.Seat(id).Ammo(i); limited {
			count = min(count, float64(left))
		}
		if w.Kind.Suits(r.Entrants[target].Machine.Class) {
			share += shots(count, w.Force, w.Aim)
		}
	}
	return share
}

// ram is the share of a target's Hull that a round of ramming should take.
func (r *road) ram(id, target pursuit.VehicleID) float64 {
	const usualForce, usualChance = 9, 0.25
	edge := r.Entrants[id].Skills.Piloting - r.Vehicles[id].Wounds - r.Entrants[target].Skills.Piloting + r.Vehicles[target].Wounds
	force := float64(max(usualForce-r.Entrants[target].Machine.Armor, 1))
	return 2 * usualChance * logistic(float64(edge)/4) * min(force/float64(max(r.Vehicles[target].Hull, 1)), 1)
}
