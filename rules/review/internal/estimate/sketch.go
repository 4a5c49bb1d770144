package estimate

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Most figures of a sketch give about as many shots, hits and crashes as the battles of the fit had. Some, the rookie's
// above all, were set by judgement with the campaign's results in view.

// manner is how a level drives and fights, as multiples of the usual.
type manner struct {
	pace, crashes, luck, shots, jostles float64
	// braves and meets are for the fire that it draws from what stands, and from what moves.
	braves, meets float64
}

func mannerOf(level mission.Commander) manner {
	switch level {
	case mission.Rookie:
		return manner{pace: 0.85, crashes: 1.1, luck: 0.3, shots: 0.7, jostles: 1, braves: 1.4, meets: 1.1}
	case mission.Ace:
		return manner{pace: 1.09, crashes: 1.1, luck: 1, shots: 1.3, jostles: 1.4, braves: 1, meets: 0.85}
	default:
		return manner{pace: 1, crashes: 1, luck: 0.6, shots: 1, jostles: 1, braves: 1, meets: 1}
	}
}

// sketch is the rest of a pursuit in broad strokes: units go along one line at their usual pace, crash now and then,
// and shoot or ram what comes near. It is played out many times in playout.go.
type sketch struct {
	actors []actor
	// order lists those who move, with the hunters last.
	order  []pursuit.VehicleID
	tasks  *[2]roadTask
	round  int
	rounds int
	// either is set in a plain chase, which a pursuer wins by catching the quarry or by being first.
	either bool
}

// actor is what never changes about a unit in a sketch.
type actor struct {
	start stance
	// pace is in metres a round, and halt the rounds for which it stands after a crash, on average.
	pace, halt float64
	// It leaves the road by itself, which Luck may prevent, or runs into a hazard.
	skid, surprise mishap
	// prey is whom it keeps close to, or Nobody. On his tail it has these chances in a round: to ram him for some
	// force, to make him crash, and to catch him if he stands.
	prey                         pursuit.VehicleID
	rams, force, forces, catches float64
	// others take the prey's place once it is out.
	others []pursuit.VehicleID
	aims   []aim
	// spreads is set if no target matters more than another, so that it fires at any.
	spreads bool
}

// mishap has the chance of a crash in a round, and what that takes from the Hull on average.
type mishap struct{ chance, blow float64 }

// stance is what changes.
type stance struct {
	// toGo is in metres, and was the same a round ago.
	toGo, was, hull, form float64
	// waits counts the rounds until it enters, and stands those until it goes on after a crash.
	waits, stands, luck int
	ammo                [pursuit.MaxWeapons]int
	out, caught         bool
}

func (r *road) sketch(tasks *[2]roadTask, levels [2]mission.Commander) *sketch {
	const farthest = 24
	s := &sketch{
		actors: make([]actor, len(r.Vehicles)), tasks: tasks, round: r.Round, rounds: min(int(r.until(0)), farthest),
		either: !r.Objective.Decides(),
	}
	var hunters []pursuit.VehicleID
	for id := range pursuit.VehicleID(len(r.Vehicles)) {
		a, side := &s.actors[id], r.side(id)
		if a.prey, a.start.out = pursuit.Nobody, r.Vehicles[id].Out(); a.start.out {
			continue
		}
		own, theirs := mannerOf(levels[side]), mannerOf(levels[side.Other()])
		a.start = r.stance(id, own)
		if r.moves(id) {
			r.drive(a, id, own)
			r.stalk(a, id, &tasks[side], &tasks[side.Other()])
			a.rams, a.forces = a.rams*own.jostles/theirs.jostles, a.forces*own.jostles/theirs.jostles
		}
		a.aims = r.aims(id, a.others, &tasks[side])
		a.spreads = len(tasks[side].wanted)+len(tasks[side.Other()].runners) == 0 || !r.moves(id)
		for i := range a.aims {
			a.aims[i].chance *= r.keenness(id, &a.aims[i], tasks, own, theirs)
		}
		if a.prey != pursuit.Nobody {
			hunters = append(hunters, id)
		} else if r.moves(id) {
			s.order = append(s.order, id)
		}
	}
	s.order = append(s.order, hunters...)
	return s
}

func (r *road) stance(id pursuit.VehicleID, own manner) stance {
	const plenty = 99
	v := &r.Vehicles[id]
	s := stance{toGo: r.metresToGo(id), hull: float64(v.Hull), waits: int(math.Round(r.delay[id]))}
	s.luck = int(math.Round(own.luck * float64(v.Luck)))
	if s.was = s.toGo; v.Status == pursuit.Crashed {
		s.stands = 1
	}
	for i := range s.ammo {
		s.ammo[i] = plenty
	}
	for i := range r.Entrants[id].Machine.Weapons {
		if left, limited := r.Seat(id).Ammo(i); limited {
			s.ammo[i] = left
		}
	}
	return s
}

// drive settles how fast and how safely a unit goes.
func (r *road) drive(a *actor, id pursuit.VehicleID, own manner) {
	// The clock is slower than a run without a crash, since it allows for some. Ships linger to fight.
	const carsPace, otherPace, shipsPace, optionsPace = 1.12, 1.07, 0.56, 0.05
	v, e := &r.Vehicles[id], &r.Entrants[id]
	rounds := r.arrival[id] - r.delay[id] - float64(a.start.stands)
	a.pace = own.pace * max(a.start.toGo/max(rounds, 0.1), 30)
	switch {
	case e.Machine.Class.Flies():
		a.pace *= otherPace
		return
	case e.Machine.Class == pursuit.Ship:
		a.pace *= shipsPace
		return
	}
	p := r.perils(id)
	crashes := p.crashes / max(rounds, 1)
	a.halt = 1.7 - 0.8*flag(e.Knack.Restarts)
	a.skid = mishap{own.crashes * (0.005 + crashes/2), 0.8 * p.blow * float64(v.Hull)}
	if e.Machine.Class == pursuit.Car {
		a.pace *= carsPace * (1 + optionsPace*(flag(r.Options.Heat)+flag(r.Options.Daring))) / max(1-1.2*crashes, 0.7)
	} else {
		a.pace, a.skid.chance = a.pace*otherPace, a.skid.chance/3
	}
	a.surprise = mishap{0.6 * own.crashes * r.surprises(id) * a.pace, 0.8 * r.surpriseBlow(id)}
}

// stalk gives a prey to a unit that has nowhere to be: an enemy that matters, or else any that it can harm.
func (r *road) stalk(a *actor, id pursuit.VehicleID, own, theirs *roadTask) {
	e := &r.Entrants[id]
	strikes := func(target pursuit.VehicleID) bool { return !r.moves(target) && r.carriesOrdnance(id) }
	if len(own.wanted) == 0 && slices.Contains(own.runners, id) || slices.ContainsFunc(own.wanted, strikes) {
		return
	}
	enemies := r.nearestFirst(id, own.wanted, theirs.runners, r.movers(r.side(id).Other()))
	for _, prey := range append([]pursuit.VehicleID{e.Quarry}, enemies...) {
		if prey != pursuit.Nobody && r.moves(prey) && r.Seat(id).Threatens(prey) {
			a.others = append(a.others, prey)
		}
	}
	if len(a.others) == 0 || slices.Contains(own.runners, id) && r.Objective.Decides() {
		a.others = nil
		return
	}
	a.prey = a.others[0]
	victim := &r.Entrants[a.prey]
	if !e.Machine.Class.Meets(victim.Machine.Class) || e.Machine.Class.Flies() || e.Machine.Class == pursuit.Ship {
		return
	}
	// What a hunter does in a round on the tail of his equal.
	const usualRam, usualForcing, usualCatch, usualForce = 0.02, 0.115, 0.2, 9
	edge := 2 * logistic(float64(r.contests(id)-r.contests(a.prey))/4)
	a.forces, a.catches = usualForcing*edge, usualCatch*flag(e.Quarry == a.prey)
	a.rams = usualRam * edge * flag(!r.Sporting && !own.captures)
	a.force = float64(max(usualForce-victim.Machine.Armor, 1))
}

// nearestFirst joins some lists, and sorts each by the distance from a unit.
func (r *road) nearestFirst(id pursuit.VehicleID, lists ...[]pursuit.VehicleID) (all []pursuit.VehicleID) {
	gap := func(other pursuit.VehicleID) float64 { return math.Abs(r.metresToGo(id) - r.metresToGo(other)) }
	for _, list := range lists {
		all = append(all, list...)
		slices.SortStableFunc(all[len(all)-len(list):], func(a, b pursuit.VehicleID) int {
			return cmp.Compare(gap(a), gap(b))
		})
	}
	return all
}

func (r *road) contests(id pursuit.VehicleID) int {
	e := &r.Entrants[id]
	return e.Skills.Piloting + e.Machine.Maneuverability + e.Knack.Contests - r.Vehicles[id].Wounds + r.Vehicles[id].Luck/2
}

func (r *road) carriesOrdnance(id pursuit.VehicleID) bool {
	for i := range r.Entrants[id].Machine.Weapons {
		if left, _ := r.Seat(id).Ammo(i); left > 0 && r.Entrants[id].Machine.Weapons[i].Kind.Suits(pursuit.Fixed) {
			return true
		}
	}
	return false
}
