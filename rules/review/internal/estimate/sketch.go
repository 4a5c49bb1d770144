package estimate

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// The chances in a round of a sketch, which are about those that best foretold the battles of the fit.
const (
	// A shot at what is in range, by who fires at what.
	surfaceShot, flakShot, strafingShot, duelShot, shipShot, strikeShot = 0.7, 0.5, 0.75, 0.9, 0.9, 0.8
	// secondStrike is another shot at what stands, for which an attacker slows down.
	secondStrike = 0.4
	// What a hunter does on the tail of his equal.
	usualRam, usualForcing, usualCatch = 0.1, 0.07, 0.2
	usualCrash                         = 0.025
)

// paces are those of the levels, where they differ from the veteran's.
var paces = map[mission.Commander]float64{mission.Rookie: 0.82, mission.Ace: 1.08}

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
	// pace is in metres a round, and crashes the chance of one in a round, which takes blow from the Hull on average.
	pace, crashes, blow float64
	// prey is whom it keeps close to, or Nobody. On his tail it has these chances in a round: to ram him for some
	// force, to make him crash, and to catch him if he stands.
	prey                         pursuit.VehicleID
	rams, force, forces, catches float64
	// others take the prey's place once it is out.
	others []pursuit.VehicleID
	aims   []aim
}

// stance is what changes.
type stance struct {
	// toGo is in metres, and was the same a round ago.
	toGo, was, hull, form float64
	// waits counts the rounds until it enters, and stands those until it goes on after a crash.
	waits, stands, luck int
	ammo                [pursuit.MaxWeapons]int
	out, caught         bool
}

// aim is the use of one weapon on one target. A unit's aims are in the order in which it prefers them.
type aim struct {
	target       pursuit.VehicleID
	weapon       int
	bonus, force int
	// ahead and behind are its reach in metres, and chance is that of a shot in a round that comes within it.
	ahead, behind, chance float64
	crewed, again         bool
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
		a.start = r.stance(id)
		if r.moves(id) {
			r.drive(a, id, levels[side])
			r.stalk(a, id, &tasks[side], &tasks[side.Other()])
		}
		if a.aims = r.aims(id, a.others, &tasks[side]); levels[side] == mission.Rookie {
			fumble(a.aims)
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

func (r *road) stance(id pursuit.VehicleID) stance {
	const plenty = 99
	v := &r.Vehicles[id]
	s := stance{toGo: r.metresToGo(id), hull: float64(v.Hull), luck: v.Luck, waits: int(math.Round(r.delay[id]))}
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
func (r *road) drive(a *actor, id pursuit.VehicleID, level mission.Commander) {
	v, m := &r.Vehicles[id], &r.Entrants[id].Machine
	rounds := r.arrival[id] - r.delay[id] - float64(a.start.stands)
	a.pace = 1.3 * cmp.Or(paces[level], 1) * max(a.start.toGo/max(rounds, 0.1), 30)
	if m.Class.Flies() || m.Class == pursuit.Ship {
		return
	}
	a.pace *= 0.94 + 0.06*(flag(r.Options.Heat)+flag(r.Options.Daring))
	p, rash := r.perils(id), flag(level == mission.Rookie || level == mission.Greedy)
	a.crashes = usualCrash * (1 - float64(r.Conditions.Visibility())/12) * math.Exp(-float64(m.Stability+v.Luck)/8)
	a.crashes = (a.crashes + p.crashes/max(rounds, 1)/2) * (1 + 0.6*rash) * (1 + flag(m.Class == pursuit.Car)) / 2
	surprises := r.surprises(id) * a.pace / 2
	a.blow = (a.crashes*0.8*p.blow*float64(v.Hull) + surprises*r.surpriseBlow(id)) / (a.crashes + surprises)
	a.crashes += surprises
}

// stalk gives a prey to a unit that has nowhere to be: an enemy that matters, or else any that it can harm.
func (r *road) stalk(a *actor, id pursuit.VehicleID, own, theirs *roadTask) {
	e := &r.Entrants[id]
	strikes := func(target pursuit.VehicleID) bool { return !r.moves(target) && r.carriesOrdnance(id) }
	if len(own.wanted) == 0 && slices.Contains(own.runners, id) || slices.ContainsFunc(own.wanted, strikes) {
		return
	}
	enemies := r.movers(r.side(id).Other())
	for _, prey := range slices.Concat([]pursuit.VehicleID{e.Quarry}, own.wanted, theirs.runners, enemies) {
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
	const usualForce = 9
	edge := 2 * logistic(float64(r.contests(id)-r.contests(a.prey))/4)
	a.forces, a.catches = usualForcing*edge, usualCatch*flag(e.Quarry == a.prey)
	a.rams = usualRam * edge * flag(!r.Sporting && !own.captures)
	a.force = float64(max(usualForce-victim.Machine.Armor, 1))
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

// aims keeps ordnance for what is wanted, and a driver's own gun for that and for his prey.
func (r *road) aims(id pursuit.VehicleID, prey []pursuit.VehicleID, own *roadTask) (aims []aim) {
	m := &r.Entrants[id].Machine
	if r.Sporting || m.Gun.Reach == 0 && len(m.Weapons) == 0 {
		return nil
	}
	targets := slices.Concat(own.wanted, prey, r.movers(r.side(id).Other()))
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

// fumble has a rookie miss some of his chances to fire.
func fumble(aims []aim) {
	for i := range aims {
		if !aims[i].crewed {
			aims[i].chance *= 0.8
		}
	}
}

// within gives an aim the reach of an arc, in segments.
func (a aim) within(arc pursuit.Arc, reach int) aim {
	metres := float64(reach * pursuit.SegmentLength.Metres())
	a.ahead, a.behind = metres*flag(arc != pursuit.Rearward), metres*flag(arc != pursuit.Forward)
	return a
}

// gunAim is that of a car's gun in a battle with no theatre.
func (r *road) gunAim(id, target pursuit.VehicleID) aim {
	const usualRange = -2
	e := &r.Entrants[id]
	return aim{
		target: target, chance: surfaceShot, force: e.Machine.Gun.Force - r.Entrants[target].Machine.Armor,
		bonus: e.Skills.Gunnery + e.Knack.Gunnery + usualRange + r.Conditions.Visibility() - r.Vehicles[id].Wounds,
	}.within(e.Machine.Gun.Arc, e.Machine.Gun.Reach)
}

func (r *road) weaponAim(id pursuit.VehicleID, weapon int, target pursuit.VehicleID) (aim, bool) {
	w := &r.Entrants[id].Machine.Weapons[weapon]
	shot, possible := r.level.Seat(id).ShotAt(weapon, target, 0, pursuit.Level)
	a := aim{
		target: target, weapon: weapon, crewed: w.Crewed, chance: surfaceShot,
		bonus: shot.Test.Skill + shot.Test.Modifier, force: w.Force - r.Entrants[target].Machine.Armor,
	}
	switch {
	case !r.moves(id) && r.Seat(target).Class().Flies():
		a.chance = flakShot
	case !r.moves(id):
		a.chance /= 1 + flag(r.bypassed(id))
	case !r.moves(target):
		a.chance, a.again = strikeShot, true
	case r.Seat(id).Class() == pursuit.Ship:
		a.chance = shipShot
	case r.Seat(target).Class().Flies():
		a.chance = duelShot
	case r.Seat(id).Class().Flies():
		a.chance = strafingShot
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
