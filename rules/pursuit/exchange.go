package pursuit

import (
	"cmp"
	"slices"
)

// Salvo is the outlook for one weapon against one target in a round.
type Salvo struct {
	By, Target VehicleID
	Weapon     int
	// Fires is the chance that it gets its turn, spotting apart. Harm is the share
	// of the target's Hull that it takes on average, and Hull the same for display.
	Fires, Hits, Destroys, Harm Chance
	Hull                        float64
	// Likeliest is the shot that it is most likely to be, if it Fires at all.
	Likeliest Shot
	// Assumed says that both move, so that the other is supposed to hold his
	// pace and height. Against what is fixed the figures are exact.
	Assumed bool
}

// Action is the order that fires the salvo.
func (s *Salvo) Action() Action { return Action{Kind: Fire, Target: s.Target, Weapon: s.Weapon} }

// Exchange is the outlook for the fire that a vehicle gives and takes in a
// round, if it is every enemy's only target and no Luck is spent.
type Exchange struct {
	// Attack is nil unless the orders fire a weapon.
	Attack  *Salvo
	Threats []Salvo
	// Hit is the chance to lose some Hull to the Threats, Downed to lose all,
	// and Hull the mean loss.
	Hit, Downed Chance
	Hull        float64
}

// Exchange forecasts the fire of legal orders, with their prediction right.
func (s Seat) Exchange(o Orders) Exchange {
	x := newCrossfire(s, &o)
	if len(x.salvos) == 0 {
		return Exchange{}
	}
	guess, _ := s.guesses(&o)
	s.endings(o, guess, x, func(e Ending) {
		x.look(e.Vehicle, RoundTime, true)
		x.turns[x.now].ending += e.Chance
	})
	return x.sum()
}

// Attacks lists what the vehicle can fire with the rest of these orders, the
// objective's targets first and then the likeliest to hit.
func (s Seat) Attacks(o Orders) []Salvo { return s.AttacksPausing(o, func() {}) }

// AttacksPausing is Attacks that calls pause before each forecast, so that it can share a thread.
func (s Seat) AttacksPausing(o Orders, pause func()) (salvos []Salvo) {
	if s.WhyNotAttack(o) != "" {
		return nil
	}
	for weapon := range s.entrant.Machine.Weapons {
		for id := range VehicleID(len(s.state.Vehicles)) {
			if o.Action = (Action{Kind: Fire, Target: id, Weapon: weapon}); s.WhyNot(o.Action) != "" {
				continue
			}
			pause()
			if attack := s.Exchange(o).Attack; attack.Fires > 0 || attack.Assumed {
				salvos = append(salvos, *attack)
			}
		}
	}
	rank := func(salvo Salvo) Chance {
		if salvo.Hits > 0 && s.state.Objective.Names(salvo.Target) {
			return salvo.Hits + Certain
		}
		return salvo.Hits
	}
	slices.SortStableFunc(salvos, func(a, b Salvo) int { return cmp.Compare(rank(b), rank(a)) })
	return salvos
}

// Cover is what one enemy weapon could do to a vehicle at close range.
type Cover struct {
	By     VehicleID
	Weapon int
	Reach  Distance
	// Hits is by echelon, from the lowest of State.Echelons, and 0 where the
	// weapon does not reach. The terrain is that beside the enemy.
	Hits []Chance
}

// Cover lists the enemy weapons that can reach the vehicle in some echelon.
func (s Seat) Cover() (covers []Cover) {
	trial := s.state.Clone()
	lowest, highest := trial.Echelons()
	if !s.Class().Flies() {
		lowest, highest = s.vehicle.Echelon, s.vehicle.Echelon
	}
	for id := range VehicleID(len(trial.Vehicles)) {
		enemy := trial.Seat(id)
		if enemy.vehicle.Out() {
			continue
		}
		for weapon := range enemy.entrant.Machine.Weapons {
			cover := Cover{By: id, Weapon: weapon, Reach: enemy.reach(weapon)}
			for e := lowest; e <= highest; e++ {
				trial.Vehicles[s.id].Place, trial.Vehicles[s.id].Echelon = enemy.vehicle.Place, e
				shot, _ := enemy.ShotAt(weapon, s.id, 0, Level)
				cover.Hits = append(cover.Hits, shot.Hits)
			}
			if slices.Max(cover.Hits) > 0 {
				covers = append(covers, cover)
			}
		}
	}
	return covers
}
