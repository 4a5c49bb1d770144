package estimate

import (
	"math"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// harmDone is the sum of some shots, in shares of their target's Hull.
type harmDone struct{ mean, variance float64 }

// add takes in other shots, which are fired with some chance.
func (h *harmDone) add(other harmDone, chance float64) {
	h.mean += chance * other.mean
	h.variance += chance*other.variance + chance*(1-chance)*other.mean*other.mean
}

// kills is the chance that they take all of it.
func (h harmDone) kills() float64 {
	return logistic(1.7*(h.mean-0.95)/math.Sqrt(h.variance+0.01)) * min(3*h.mean, 1)
}

// volley is so many shots that each hit with a chance, and then take a share.
func volley(count, hits, share float64) harmDone {
	return harmDone{count * hits * share, count * hits * (1.1 - hits) * share * share}
}

// pace is the metres that a unit should cover in a round.
func (r *road) pace(id pursuit.VehicleID) float64 {
	return max(r.metresToGo(id)/max(r.arrival[id]-r.delay[id], 0.1), 50)
}

// fire is what a unit's weapons should do to a target within some rounds.
func (r *road) fire(id, target pursuit.VehicleID, rounds float64) (sum harmDone) {
	e := &r.Entrants[id]
	if r.Sporting || e.Machine.Gun.Reach == 0 && len(e.Machine.Weapons) == 0 {
		return sum
	}
	if gun := e.Machine.Gun; gun.Reach > 0 {
		shot := r.gunAim(id, target)
		hits, usualMargin := pursuit.ChanceOf(shot.bonus).Float(), 2+max(shot.bonus-2, 0)/2
		damage := max(shot.force+usualMargin, 0)
		share := min(float64(damage)/float64(max(r.Vehicles[target].Hull, 1)), 1)
		return volley(r.inRange(id, target, gun.Reach, rounds), hits, share)
	}
	// The driver fires only one of his own weapons in a round.
	var best harmDone
	for i := range e.Machine.Weapons {
		if h := r.weaponFire(id, i, target, rounds); e.Machine.Weapons[i].Crewed {
			sum.add(h, 1)
		} else if h.mean > best.mean {
			best = h
		}
	}
	sum.add(best, 1)
	return sum
}

func (r *road) weaponFire(id pursuit.VehicleID, weapon int, target pursuit.VehicleID, rounds float64) harmDone {
	w := &r.Entrants[id].Machine.Weapons[weapon]
	shot, possible := r.level.Seat(id).ShotAt(weapon, target, 0, pursuit.Level)
	if !possible || shot.Hits == 0 {
		return harmDone{}
	}
	count, hits := r.inRange(id, target, w.Reach, rounds), shot.Hits.Float()
	if left, limited := r.Seat(id).Ammo(weapon); limited {
		count = min(count, float64(left))
	}
	if _, reaches := r.Seat(id).ShotAt(weapon, target, 0, pursuit.Level); !reaches && !r.Seat(id).Class().Flies() {
		count /= 2 // the target is too high for now
	}
	if !w.Crewed && count > 0 {
		hits += (1 - hits) * hits * min(float64(r.Vehicles[id].Luck)/(2*count), 1)
	}
	return volley(count, hits, shot.Harm.Float()/shot.Hits.Float())
}

// inRange is the rounds that two units should spend within some segments of each other.
func (r *road) inRange(a, b pursuit.VehicleID, reach int, rounds float64) float64 {
	if r.moves(a) && r.moves(b) {
		contact, _ := r.contact(a, b, rounds)
		return contact
	}
	// A fixed gun shares its fire among those who pass.
	shared := 1.0
	if !r.moves(a) {
		a, b, shared = b, a, 1/math.Sqrt(float64(max(len(r.movers(r.side(b))), 1)))
	}
	if !r.moves(a) || r.timeTo(a, r.metresToGo(b)) > rounds+1 {
		return 0
	}
	metres := float64(reach * pursuit.SegmentLength.Metres())
	stretch := min(max(r.metresToGo(a)-r.metresToGo(b)+metres, 0), 2*metres)
	return shared * (0.5 + stretch/r.pace(a))
}

// survives is a hunter's chance to come through the fire on the way to his target.
func (r *road) survives(id, target pursuit.VehicleID, rounds float64) float64 {
	if !r.moves(id) || len(r.Entrants[id].Machine.Weapons) == 0 {
		return 1
	}
	if rounds /= 2; !r.moves(target) {
		rounds = r.timeTo(id, r.metresToGo(target))
	}
	var taken harmDone
	enemies := r.units(r.side(id).Other())
	for _, enemy := range enemies {
		beyond := !r.moves(enemy) && !r.moves(target) && r.metresToGo(enemy) < r.metresToGo(target)-100
		if !beyond && r.Seat(enemy).Threatens(id) {
			taken.add(r.fire(enemy, id, rounds), 1)
		}
	}
	// Short of a kill, harm still spoils his aim.
	return (1 - taken.kills()) * math.Exp(-taken.mean/3)
}

// strike is the chance that a side's ordnance destroys a target if every carrier who gets there uses all of it,
// and the number of those shots. A few heavy blows are too far from a bell curve for [harmDone].
func (r *road) strike(side mission.Side, target pursuit.VehicleID) (chance, shots float64) {
	var hull hullOdds
	for _, id := range r.units(side) {
		if !r.moves(id) || !r.Seat(id).Threatens(target) {
			continue
		}
		for i := range r.Entrants[id].Machine.Weapons {
			left, _ := r.Seat(id).Ammo(i)
			if left < 1 {
				continue
			}
			shot, possible := r.level.Seat(id).ShotAt(i, target, 0, pursuit.Level)
			if !possible {
				continue
			}
			if hull == nil {
				hull = wholeHull(r.Vehicles[target].Hull)
			}
			force := r.Entrants[id].Machine.Weapons[i].Force - r.Entrants[target].Machine.Armor
			struck := hull
			for n := range min(left, 3) {
				struck, shots = struck.after(shot.Test, force, r.Vehicles[id].Luck > n), shots+1
			}
			hull = hull.mixed(struck, r.survives(id, target, never))
		}
	}
	if hull == nil {
		return 0, 0
	}
	return hull[0], shots
}

// hullOdds has the chance of each number of points of a Hull being left.
type hullOdds []float64

func wholeHull(points int) hullOdds {
	h := make(hullOdds, points+1)
	h[points] = 1
	return h
}

// after is what a shot leaves, which with Luck is fired again if it misses.
func (h hullOdds) after(test pursuit.Test, force int, luck bool) hullOdds {
	bonus := test.Skill + test.Modifier
	misses, again := 1-pursuit.ChanceOf(bonus).Float(), 1.0
	if luck {
		misses, again = misses*misses, 1+misses
	}
	next := make(hullOdds, len(h))
	for points, chance := range h {
		next[points] += chance * misses
		for margin := 0; chance > 0 && pursuit.ChanceOf(bonus-margin) > 0; margin++ {
			rolled := (pursuit.ChanceOf(bonus-margin) - pursuit.ChanceOf(bonus-margin-1)).Float()
			next[max(points-max(force+margin, 0), 0)] += chance * again * rolled
		}
	}
	return next
}

// mixed is another's odds with some chance, and else its own.
func (h hullOdds) mixed(other hullOdds, chance float64) hullOdds {
	for points := range h {
		h[points] += chance * (other[points] - h[points])
	}
	return h
}
