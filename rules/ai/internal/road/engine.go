package road

import "sabreandbullet/rules/pursuit"

// heatPrices are what each point of Heat is worth keeping off the gauge, in milliseconds. The first
// are cheap, because a cold engine wastes its chances to cool.
var heatPrices = [pursuit.MaxHeat]pursuit.Time{350, 450, 550, 650, 750, 750}

// heatCost is the time that the Heat left by some orders will cost later on.
func (j *judge) heatCost(seat pursuit.Seat, o pursuit.Orders) pursuit.Time {
	const enginesShare = 15 // per cent of the time to go that a damaged engine adds
	gauge := seat.Gauge(o)
	// An engine that is mended as soon as it boils has cost nothing.
	if gauge.After == 0 || j.clock.entrant.Knack.Mends && j.clock.now.Damage == (pursuit.Damage{}) {
		return 0
	}
	left := max(j.clock.toGoal(&j.clock.now)-pursuit.RoundTime, 0)
	cost := pursuit.Time(pursuit.Chance(left*enginesShare/100) * gauge.Damage / pursuit.Certain)
	// Near the goal only so much more can be spent, and the last push may boil.
	spendable := int(left * pursuit.PushHeat / pursuit.RoundTime)
	for heat := max(pursuit.MaxHeat+1-spendable, 0); heat < gauge.After; heat++ {
		cost += heatPrices[heat]
	}
	return cost + cost*pursuit.Time(j.habit.caution)/200
}

// throttles are the settings of Push that a driver thinks of as a round begins.
func (p *planner) throttles() []bool {
	switch {
	case p.replans || p.seat().WhyNotPush() != "" || p.habit.oversight == Pushing:
		return []bool{false}
	case p.habit.oversight == Cooling:
		return []bool{true}
	}
	return []bool{false, true}
}

// tryPush tries the best plans with the engine pushed, or not if it was.
func (s *search) tryPush() {
	const few = 2
	if len(s.throttles) < 2 || s.judge.habit.keepsToPaces() {
		return
	}
	var steps []func()
	for _, plan := range s.plans[:min(len(s.plans), few)] {
		plan.orders.Push = !plan.orders.Push
		steps = append(steps, func() { s.try(plan.orders, plan.limits) })
	}
	s.tasks.next(steps...)
}

// tryDaring tries the best plan with daring, or without if it had it.
func (s *search) tryDaring() {
	if best := s.best(); s.seat.WhyNotDare() == "" && !s.judge.habit.keepsToPaces() {
		best.orders.Dare = !best.orders.Dare
		s.try(best.orders, best.limits)
	}
}

// mayPush reports whether the engine can be pushed without harm.
func (p *planner) mayPush() bool {
	harmless := p.state.Entrants[p.id].Knack.Mends || !p.seat().Gauge(pursuit.Orders{Push: true}).Boils
	return len(p.throttles()) > 1 && harmless
}

// heldUp is how long a train will hold a vehicle in some round, which it begins in a state.
func (k *clock) heldUp(v *pursuit.Vehicle, round int) pursuit.Time {
	const restart pursuit.Time = 700
	for _, p := range k.course.SetPieces {
		if p.Kind != pursuit.Train || !p.Active(round) || !v.Driving() || k.seat.Class().Flies() {
			continue
		}
		if _, ahead := k.course.Between(v.Place, pursuit.Place{Segment: p.Segment}, fading); !ahead {
			continue
		}
		k.work(p.Segment)
		if arrival := k.toGoal(v) - k.entry[p.Segment][pursuit.MaxSpeed]; arrival < pursuit.RoundTime {
			return pursuit.RoundTime - max(arrival, 0) + restart
		}
	}
	return 0
}
