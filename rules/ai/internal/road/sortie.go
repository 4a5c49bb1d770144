package road

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/pursuit"
)

// sortie chooses one unit's orders in a theatre. It weighs the exact
// forecast of this round's driving and fire, and adds estimates of the rest.
type sortie struct {
	*planner
	stakes  stakes
	route   *route
	duel    *duel
	judge   *judge
	attacks []pursuit.Action

	whims     map[string]score
	tried     []string
	best      pursuit.Orders
	bestWorth score
	// standing is the worth of a medium ship's standing order.
	standing score
}

// sortiePatience is the work after which no more candidates are weighed.
const sortiePatience = 2 * patience

// planSortie follows the search for the fastest plans, which are among its candidates.
func (p *planner) planSortie() {
	s := &sortie{
		planner: p, stakes: p.stakes(), judge: p.judgeFor(p.id, p.habit),
		whims: map[string]score{}, bestWorth: -1000 * won,
	}
	prey, haste := p.preyOf(p.id, s.stakes), score(0)
	if prey == pursuit.Nobody {
		haste = p.haste(p.id)
	}
	s.stakes[p.id] += s.stakes[p.id] * score(p.habit.caution) / 200
	s.route = p.newRoute(s.stakes, haste)
	s.duel, s.attacks = p.newDuel(s.route, prey), s.likelyAttacks()
	if prey == pursuit.Nobody {
		s.route.haste += s.duel.pressure(p.state.Vehicles[p.id].Echelon)
	}
	if p.seat().Class() == pursuit.Ship {
		s.best = p.seat().StandingOrders()
		s.standing = s.weigh(s.best, s.prospect(s.best))
	}
	var steps []func()
	for _, o := range s.candidates() {
		steps = append(steps, func() {
			if p.tasks.spent <= sortiePatience || len(s.tried) == 0 {
				s.try(o)
			}
		})
	}
	p.tasks.next(append(steps, s.tryPrecise, s.settle)...)
}

// likelyAttacks are the few best uses of a weapon, to be tried with every plan.
func (s *sortie) likelyAttacks() (attacks []pursuit.Action) {
	const inMind = 3
	seat, worths := s.seat(), map[pursuit.Action]score{}
	for weapon, w := range s.state.Entrants[s.id].Machine.Weapons {
		reserved := isOrdnance(&w) && s.strikes(s.id)
		for target := range pursuit.VehicleID(len(s.state.Vehicles)) {
			a := pursuit.Action{Kind: pursuit.Fire, Target: target, Weapon: weapon}
			if seat.WhyNot(a) != "" || reserved && !s.wanted(target) || s.wantedAlive(target) {
				continue
			}
			gap := s.state.ToGo(s.id) - s.state.ToGo(target)
			if worth := s.stakes.ofShot(seat, weapon, target, 0, pursuit.Dive); worth > 0 {
				attacks, worths[a] = append(attacks, a), worth*score(fading)/score(fading+max(gap, -4*gap))
			}
		}
	}
	slices.SortStableFunc(attacks, func(a, b pursuit.Action) int { return cmp.Compare(worths[b], worths[a]) })
	return attacks[:min(len(attacks), inMind)]
}

func (s *sortie) try(o pursuit.Orders) {
	text := o.String()
	if slices.Contains(s.tried, text) {
		return
	}
	s.tried = append(s.tried, text)
	prospect := s.prospect(o)
	actions := []pursuit.Action{{}}
	if s.seat().WhyNotAttack(o) == "" {
		actions = append(actions, s.attacks...)
	}
	whim := s.whim(o)
	var steps []func()
	for _, a := range actions {
		steps = append(steps, func() {
			o.Action = a
			worth := s.weigh(o, prospect)
			if test, _, needed := s.seat().Command(o); needed && !s.habit.panics && s.habit.oversight != Telegraph {
				worth = s.standing + scale(worth-s.standing, test.Chance())
			}
			if worth += whim; worth > s.bestWorth {
				s.best, s.bestWorth = o, worth
			}
		})
	}
	s.tasks.next(steps...)
}

// whim is by how much he misjudges a height and a branch, whatever the pace.
func (s *sortie) whim(o pursuit.Orders) score {
	if s.habit.whim == 0 {
		return 0
	}
	choice := pursuit.Orders{Height: o.Height, TurnOff: o.TurnOff, Circle: o.Circle}.String()
	if _, drawn := s.whims[choice]; !drawn {
		s.whims[choice] = score(s.rand.IntN(s.habit.whim)) * point
	}
	return s.whims[choice]
}

func (s *sortie) tryPrecise() {
	if o := s.best; s.habit.tunes && !o.Circle && s.seat().Class() != pursuit.Ship {
		o.Precise, o.Action = true, pursuit.Action{}
		s.try(o)
	}
}

// settle adds what costs a plan nothing: a shot in case the enemy does not hold
// his pace, or on the surface a contest.
func (s *sortie) settle() {
	s.orders = s.best
	seat := s.seat()
	if s.best.Action.Kind != "" || seat.WhyNotAttack(s.best) != "" || seat.Class() == pursuit.Ship {
		return
	}
	prey := s.duel.prey
	corners := prey != pursuit.Nobody && s.wantedAlive(prey) && seat.Class().Meets(s.state.Seat(prey).Class())
	if corners {
		s.orders = s.corner(prey)
		return
	}
	for _, a := range s.attacks {
		if _, limited := seat.Ammo(a.Weapon); !limited {
			s.orders.Action = a
			return
		}
	}
	switch a := s.instinct(); {
	case a.Kind == pursuit.Fire, seat.Class().Flies(), s.state.Seat(a.Target).Class() == pursuit.Ship:
	case a.Kind != pursuit.Ram || !s.flees(s.id) && !s.strikes(s.id) && !s.wantedAlive(a.Target):
		s.orders.Action = a
	}
}

// corner tries to stop a prey without wrecking it: from behind by forcing it off
// the road, and from ahead by blocking it and braking to a halt.
func (s *sortie) corner(prey pursuit.VehicleID) pursuit.Orders {
	const takesARam = 16
	seat, o := s.seat(), s.best
	action := pursuit.Action{Kind: pursuit.Squeeze, Target: prey}
	shot := pursuit.Action{Kind: pursuit.Fire, Target: prey}
	switch lead := s.state.ToGo(prey) - s.state.ToGo(s.id); {
	case lead > 0 && lead < closeQuarters:
		o, action.Kind = seat.Steady(pursuit.Orders{Precise: true}, 0), pursuit.Block
	case lead > 0:
		action.Kind = pursuit.Block
	case s.state.Vehicles[prey].Hull > takesARam && s.state.Entrants[s.id].Knack.Tyres > 0 && seat.WhyNot(shot) == "":
		action = shot
	case s.state.Vehicles[prey].Hull > takesARam && s.state.Vehicles[s.id].Hull > takesARam/2 && !s.state.Sporting:
		action.Kind = pursuit.Ram
	}
	if seat.WhyNot(action) == "" {
		o.Action = action
	}
	return o
}

// sortieProspect is the worth of where a plan leads, with all the ordnance and with a shot fewer.
type sortieProspect struct {
	armed, lighter score
	// work is what one forecast of the plan takes.
	work int
}

func (s *sortie) prospect(o pursuit.Orders) (p sortieProspect) {
	seat, now := s.seat(), &s.state.Vehicles[s.id]
	shots, known := s.ordnance(s.id), len(s.route.worths)
	likeliest, most, endings := routeStop{}, pursuit.Chance(0), 0
	seat.Endings(o, pursuit.NoGuess, func(e pursuit.Ending) {
		v := e.Vehicle
		worth, lighter := -s.stakes[s.id], score(0)
		if endings++; !v.Out() || v.Status == pursuit.Finished {
			stop := routeStop{Place: v.Place, echelon: v.Echelon, shots: shots}
			if !v.Progress.Stalled && v.Speed() >= pursuit.FlyingSpeed {
				stop.echelon, stop.climbed = seat.NextHeight(o.Height)
			}
			if e.Chance > most {
				likeliest, most = stop, e.Chance
			}
			ahead := s.route.from(stop)
			worth = ahead - s.setback(e, o, stop) - s.stakes[s.id]*score(now.Hull-v.Hull)/score(now.Hull)
			stop.shots = max(shots-1, 0)
			lighter = s.route.from(stop) - ahead
		}
		p.armed, p.lighter = p.armed+scale(worth, e.Chance), p.lighter+scale(lighter, e.Chance)
	})
	if most > 0 {
		p.armed += s.duel.from(likeliest, s.duel.rounds)
	}
	// Of two that are as good, keep the height, or the climb that has been begun.
	const restlessness = 15 * point
	if climbing := now.Climbed > 0; o.Height == pursuit.Dive || climbing != (o.Height == pursuit.Climb) {
		p.armed -= restlessness
	}
	const leastHaste = 20 * point
	p.armed -= max(s.route.haste, leastHaste) * score(s.judge.heatCost(seat, o)) / 1000
	p.lighter += p.armed
	const stopsPerWork = 40
	p.work = 1 + endings/endingsPerWork
	s.tasks.spend(p.work + (len(s.route.worths)-known)/stopsPerWork)
	return p
}

// setback is what an ending costs in time, for one who presses on, or in station.
func (s *sortie) setback(e pursuit.Ending, o pursuit.Orders, stop routeStop) score {
	v := e.Vehicle
	if s.duel.prey == pursuit.Nobody {
		clock := s.judge.clock
		return s.route.haste * score(s.judge.timeOf(e, o.Precise)-clock.toGoal(&clock.now)) / 1000
	}
	cost := s.duel.offStation(v, stop.echelon)
	if v.Status == pursuit.Finished {
		return cost + s.stakes[s.id]/2
	}
	if v.Status == pursuit.Crashed {
		return cost + 200*point
	}
	return cost
}

// weigh adds the round's fire to the prospect of a plan.
func (s *sortie) weigh(o pursuit.Orders, p sortieProspect) score {
	// missileCost is what a shot of a few is worth keeping for.
	const missileCost = 40 * point
	x, worth := s.seat().Exchange(o), p.armed
	s.tasks.spend(p.work * (1 + len(x.Threats)))
	for _, threat := range x.Threats {
		worth -= s.duel.shared(s.stakes.of(s.id, threat.Destroys, threat.Harm))
	}
	if a := x.Attack; a != nil {
		worth += s.stakes.of(a.Target, a.Destroys, a.Harm)
		switch w := &s.state.Entrants[s.id].Machine.Weapons[a.Weapon]; {
		case isOrdnance(w):
			worth += scale(p.lighter-p.armed-point, a.Fires)
		case w.Ammo > 0:
			worth -= scale(missileCost, a.Fires)
		}
	}
	return worth
}
