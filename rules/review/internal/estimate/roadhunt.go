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
	fire   harmDone
	// rams are in shares of its Hull, and contact in rounds that somebody spends on its tail.
	rams, contact float64
	// near is 1 for a hunter who is alongside now, and ahead for one who is in its way.
	near, ahead float64
	// lag is the least time by which a hunter is behind, over the time that he has to make it up.
	lag float64
	// fixed is the part of the fire that comes from what stands, and soon what should be done in the next two rounds.
	fixed, soon float64
	// hunter is the mover that does most, or Nobody, and rounds the time that there is.
	hunter pursuit.VehicleID
	rounds float64
	// strike is the chance that ordnance alone destroys it, if all is used, and shots counts that ordnance.
	strike, shots float64
	// pursuit is the part of the contact that could catch it standing.
	pursuit float64
}

func (p pressure) total() float64 { return p.fire.mean + p.rams + 0.05*p.contact }

// quest is how a side stands to stop the enemies that would decide the battle.
type quest struct {
	// The hardest of those that are needed stands for all.
	pressure
	needed int
	// decides is false if no objective hangs on them, and kills is the chance that fire alone stops enough.
	decides bool
	kills   float64
	// easiest is that chance for the likeliest of them.
	easiest float64
}

// quest is for the enemies that a side must stop, or else for the runners.
func (r *road) quest(side mission.Side, own, theirs *roadTask) quest {
	targets, q := own.wanted, quest{needed: own.needed, decides: true}
	if len(targets) == 0 {
		targets, q.needed = theirs.runners, theirs.spare+1
	}
	if len(targets) == 0 {
		targets = r.movers(side.Other())
		q.needed, q.decides = len(targets), false
	}
	if q.needed = min(q.needed, len(targets)); q.needed < 1 {
		return quest{}
	}
	var all []pressure
	for _, target := range targets {
		all = append(all, r.pressure(side, target, min(own.deadline, theirs.arrival), q.needed))
	}
	slices.SortStableFunc(all, func(a, b pressure) int { return cmp.Compare(b.total(), a.total()) })
	q.pressure, q.kills, q.easiest = all[q.needed-1], 1, all[0].fire.kills()
	for _, p := range all[:q.needed] {
		q.kills *= p.fire.kills()
	}
	return q
}

const huntFigures = 18

// hunt describes a side's quest.
func (r *road) hunt(q *quest, own *roadTask) []float64 {
	if q.needed == 0 || !q.decides {
		// With nothing else at stake, the enemy's fire still thins a side out.
		return append(make([]float64, huntFigures), math.Log1p(q.fire.mean))
	}
	v, catches := &r.Vehicles[q.target], flag(r.mission.Road.QuarryID() == q.target)
	slow, share := math.Exp(-float64(v.Speed())/2), 1/math.Sqrt(float64(q.needed))
	figures := [huntFigures]float64{
		math.Log(0.1 + q.fire.mean), q.kills, odds(q.kills), math.Log1p(3 * share * q.rams), math.Log1p(share * q.contact),
		catches * math.Log1p(q.contact), q.near, q.ahead, squash(q.lag), catches * slow * q.near,
		catches * flag(v.Status == pursuit.Crashed) * logistic(3-2*q.lag), flag(v.Controller != pursuit.Nobody),
		math.Log(float64(q.needed)), r.health(q.target), flag(own.captures), flag(!r.moves(q.target)),
		flag(len(own.wanted) > 0), q.fire.mean / (1 + q.fire.mean) * flag(r.Seat(q.target).Class().Flies()),
	}
	return append(figures[:], 0)
}

// odds is a rough chance on the network's own scale, kept from the extremes.
func odds(chance float64) float64 { return math.Log((chance + 0.04) / (1.04 - chance)) }

// prospects are a side's rough chance to do all that it must under fire, for a task in which fire matters.
func prospects(own *roadTask, mine, theirs *quest) []float64 {
	chance, weight := 1.0, 0.0
	if len(own.wanted) > 0 {
		chance, weight = mine.kills, mine.fire.mean/(mine.fire.mean+mine.rams+0.05*mine.contact+1e-9)
	}
	if own.runner != pursuit.Nobody && theirs.decides && len(own.wanted) == 0 {
		weight = min(2*theirs.fire.mean, 1)
	}
	if own.runner != pursuit.Nobody && theirs.decides {
		chance *= 1 - theirs.kills
	}
	return []float64{weight * odds(chance), weight}
}

// pressure is on one of so many targets, which share the fire.
func (r *road) pressure(side mission.Side, target pursuit.VehicleID, rounds float64, targets int) pressure {
	rounds = min(rounds, r.arrival[target], 20)
	p, most := pressure{target: target, lag: never, hunter: pursuit.Nobody, rounds: rounds}, -1.0
	for _, id := range r.units(side) {
		if !r.Seat(id).Threatens(target) {
			continue
		}
		before, fire := p.total(), r.fire(id, target, rounds)
		p.fire.add(fire, r.survives(id, target, rounds)/math.Sqrt(float64(targets)))
		p.soon += r.fire(id, target, min(rounds, 1.5)).mean
		if !r.moves(id) {
			p.fixed += fire.mean
			continue
		}
		if r.moves(target) {
			r.close(&p, id)
		}
		if done := p.total() - before; done > most {
			p.hunter, most = id, done
		}
	}
	p.strike, p.shots = r.strike(side, target)
	return p
}

// close adds what a hunter can do by coming near a target that moves.
func (r *road) close(p *pressure, id pursuit.VehicleID) {
	contact, lag := r.contact(id, p.target, p.rounds)
	if p.lag = min(p.lag, lag); !r.Seat(id).Class().Meets(r.Seat(p.target).Class()) {
		return
	}
	gap, here := r.metresToGo(id)-r.metresToGo(p.target), flag(r.delay[id] == 0)
	p.contact, p.rams = p.contact+contact, p.rams+contact*r.ram(id, p.target)*flag(!r.Sporting)
	p.near, p.ahead = max(p.near, here*math.Exp(-math.Abs(gap)/60)), max(p.ahead, flag(gap < 0)*math.Exp(gap/400))
	p.pursuit += contact * flag(r.Entrants[id].Quarry == p.target)
}

const hunterFigures = 20

// hunters sets the chief hunter of a quest against his target.
func (r *road) hunters(q *quest) []float64 {
	var figures [hunterFigures]float64
	if q.needed == 0 {
		return figures[:]
	}
	prey, theirs := &r.Vehicles[q.target], &r.Entrants[q.target]
	copy(figures[:], []float64{
		math.Log1p(2 * q.fixed), math.Log1p(3 * q.soon), q.strike, math.Log1p(q.shots), math.Log1p(q.pursuit),
		q.easiest, flag(q.decides), math.Log1p(float64(prey.Hull)) / 3, float64(theirs.Machine.Armor) / 4,
	})
	if q.hunter == pursuit.Nobody {
		return figures[:]
	}
	v, e := &r.Vehicles[q.hunter], &r.Entrants[q.hunter]
	gap, moves := r.metresToGo(q.hunter)-r.metresToGo(q.target), flag(r.moves(q.target))
	edge := e.Skills.Piloting + e.Machine.Maneuverability + e.Knack.Contests - v.Wounds -
		theirs.Skills.Piloting - theirs.Machine.Maneuverability - theirs.Knack.Contests + prey.Wounds
	copy(figures[9:], []float64{
		1, squash(gap / 100), squash(gap / 500), moves * squash((r.arrival[q.hunter]-r.arrival[q.target])/3),
		moves * squash(float64(edge)/6), math.Sqrt(float64(v.Luck)), math.Log1p(float64(v.Hull)) / 3,
		flag(e.Machine.Class.Flies()), float64(v.Echelon) / 3, r.survives(q.hunter, q.target, q.rounds),
		moves * squash(float64(v.Top(&e.Machine)-prey.Top(&theirs.Machine))),
	})
	return figures[:]
}

// contact is the rounds that a hunter should spend near his target. His lag runs evenly from what it is now to what
// it would be at the goal, and grows less certain on the way.
func (r *road) contact(id, target pursuit.VehicleID, rounds float64) (contact, least float64) {
	const moments = 4
	gap := r.metresToGo(id) - r.metresToGo(target)
	first, last := gap/max(r.pace(id), r.pace(target))+r.delay[id], r.arrival[id]-r.arrival[target]
	least = never
	for i := range moments {
		share := (float64(i) + 0.5) / moments
		lag := (first + (last-first)*share*rounds/max(r.arrival[target], 0.1)) / spread(share*rounds)
		contact += rounds / moments * logistic(1.5*(0.7-lag)) * flag(share*rounds >= r.delay[id])
		least = min(least, lag)
	}
	return contact, least
}

// ram is the share of a target's Hull that a round of ramming should take.
func (r *road) ram(id, target pursuit.VehicleID) float64 {
	const usualForce, usualChance = 9, 0.25
	skill := func(id pursuit.VehicleID) int { return r.Entrants[id].Skills.Piloting - r.Vehicles[id].Wounds }
	edge := skill(id) - skill(target)
	force := float64(max(usualForce-r.Entrants[target].Machine.Armor, 1))
	return 2 * usualChance * logistic(float64(edge)/4) * min(force/float64(max(r.Vehicles[target].Hull, 1)), 1)
}
