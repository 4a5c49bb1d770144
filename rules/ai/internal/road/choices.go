package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// Oversight is a choice that a commander never makes. It serves to measure what the choice is worth.
// The name of a pursuit.Preset is one too: he takes the pace on offer that is nearest to it.
type Oversight string

// The oversights.
const (
	Heights   Oversight = "height"    // keeps its echelon, but for leaving the ground and landing
	Circles   Oversight = "circling"  // never waits for what is slower
	Channels  Oversight = "channels"  // keeps to the main channel
	Telegraph Oversight = "telegraph" // runs its medium ships at full ahead
	Tuning    Oversight = "tuning"    // chooses among the paces on offer
	Pushing   Oversight = "pushing"   // never pushes the engine
	Cooling   Oversight = "cooling"   // pushes it in every round
)

// heights are the orders of height that the unit thinks of.
func (p *planner) heights() []pursuit.Height {
	seat, heights := p.seat(), []pursuit.Height{pursuit.Level, pursuit.Climb, pursuit.Dive}
	if p.habit.oversight == Heights {
		const approach = 400 * pursuit.Metre
		heights = heights[:1]
		switch s := p.state; {
		case !s.Course.EndsOnStrip():
		case s.ToGo(p.id) < approach && seat.WhyNotHeight(pursuit.Dive) == "":
			return []pursuit.Height{pursuit.Dive}
		case s.ToGo(p.id) >= approach && s.Vehicles[p.id].Echelon == pursuit.TerrainFollowing && seat.WhyNotHeight(pursuit.Climb) == "":
			return []pursuit.Height{pursuit.Climb}
		}
	}
	return slices.DeleteFunc(heights, func(h pursuit.Height) bool { return seat.WhyNotHeight(h) != "" })
}

// candidates are the orders worth weighing, with no action yet. Every height and
// branch has one before any has two, in case patience runs out.
func (s *sortie) candidates() (all []pursuit.Orders) {
	seat := s.seat()
	branches := []bool{false}
	if _, none := seat.NextFork(); none == "" && s.habit.oversight != Channels {
		branches = append(branches, true)
	}
	var kinds [][]pursuit.Orders
	if !seat.Class().Flies() && seat.Class() != pursuit.Ship {
		kinds = append(kinds, s.fastest(branches))
	}
	for _, h := range s.heights() {
		for _, turnOff := range branches {
			kinds = append(kinds, s.paces(pursuit.Orders{Height: h, TurnOff: turnOff, Predict: s.search.bet.maneuver}))
		}
		// One who presses on never circles, so that he cannot dither.
		if seat.WhyNotCircle() == "" && s.habit.oversight != Circles && s.duel.prey != pursuit.Nobody {
			kinds = append(kinds, []pursuit.Orders{{Height: h, Circle: true}})
		}
	}
	for len(kinds) > 0 {
		kinds = slices.DeleteFunc(kinds, func(kind []pursuit.Orders) bool { return len(kind) == 0 })
		for i, kind := range kinds {
			all, kinds[i] = append(all, kind[0]), kind[1:]
		}
	}
	return all
}

// fastest are the best few plans that the search by the clock has found on some branches.
// A second drift would make the forecast of the fire too dear.
func (s *sortie) fastest(branches []bool) (best []pursuit.Orders) {
	const few = 3
	for _, plan := range s.search.plans {
		if slices.Contains(branches, plan.orders.TurnOff) && len(plan.orders.Drifts) < driftsInMind && len(best) < few {
			best = append(best, plan.orders)
		}
	}
	return best
}

// paces gives orders every plan of speeds that suits the unit's part.
func (s *sortie) paces(base pursuit.Orders) (all []pursuit.Orders) {
	seat := s.seat()
	top := s.state.Vehicles[s.id].Top(&s.state.Entrants[s.id].Machine)
	if seat.Class() == pursuit.Ship {
		for speed := top; speed > 0 && (speed == top || s.habit.oversight != Telegraph); speed-- {
			// He thinks again in every round, so he names no speed beyond this one's reach.
			o := seat.Steady(base, speed)
			o.Telegraph = 0
			all = append(all, o)
		}
		return all
	}
	for _, need := range [...]int{prudentRoll, 2, 8} {
		all = append(all, seat.Follow(base, seat.LimitsWith(base, need)))
	}
	// Slower plans keep a station, or give a second round over the target.
	if s.duel.prey != pursuit.Nobody || s.habit.tunes && len(s.attacks) > 0 {
		limits := seat.LimitsWith(base, prudentRoll)
		for speed := top - 1; speed >= pursuit.Crawl; speed-- {
			for i := range limits {
				limits[i].Speed = min(limits[i].Speed, speed)
			}
			all = append(all, seat.Follow(base, limits))
		}
	}
	return all
}

// bluntly adds to a preset what a theatre cannot do without: taking off,
// landing, and the likeliest attack.
func (p *planner) bluntly(o pursuit.Orders) pursuit.Orders {
	p.habit.oversight = Heights
	o.Height = p.heights()[0]
	salvos := p.seat().Attacks(o)
	if p.habit.dutiful {
		salvos = slices.DeleteFunc(salvos, func(s pursuit.Salvo) bool {
			reserved := isOrdnance(&p.state.Entrants[p.id].Machine.Weapons[s.Weapon]) && p.strikes(p.id)
			return reserved && !p.wanted(s.Target) || p.wantedAlive(s.Target)
		})
	}
	if len(salvos) > 0 {
		o.Action = salvos[0].Action()
	}
	return o
}
