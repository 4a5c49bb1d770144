package road

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
)

// closeQuarters is the gap within which two vehicles are likely to meet in a round.
const closeQuarters = 70 * pursuit.Metre

// opponentFor is the vehicle to act against: the quarry if it can be reached,
// and otherwise the nearest. The lead is how far ahead it is.
func (r *situation) opponentFor(
	id pursuit.VehicleID, kind pursuit.ActionKind,
) (target pursuit.VehicleID, lead pursuit.Distance) {
	targets, why := r.state.Seat(id).Targets(kind)
	if why != "" {
		return pursuit.Nobody, 0
	}
	target = targets[0]
	for _, t := range targets {
		if t == r.quarry {
			target = t
		}
	}
	return target, r.state.ToGo(id) - r.state.ToGo(target)
}

// obviousAction is what anyone would do: shoot if there is a gun to bring to
// bear, block who is behind, ram the weaker and squeeze the stronger.
func (r *situation) obviousAction(id pursuit.VehicleID, ramming int) pursuit.Action {
	s := r.state
	if target, lead := r.opponentFor(id, pursuit.Fire); target != pursuit.Nobody {
		m := &s.Entrants[id].Machine
		arc := m.Gun.Arc
		if len(m.Weapons) > 0 {
			arc = m.Weapons[0].Arc
		}
		if arc == pursuit.AllRound || (arc == pursuit.Forward) == (lead > 0) {
			return pursuit.Action{Kind: pursuit.Fire, Target: target}
		}
	}
	target, lead := r.opponentFor(id, pursuit.Squeeze)
	if target == pursuit.Nobody {
		return pursuit.Action{}
	}
	own, theirs := s.Vehicles[id].Hull, s.Vehicles[target].Hull
	if target == r.quarry {
		ramming *= 2
	}
	const flimsy = 8
	switch {
	case !s.Sporting && own > flimsy && own*ramming >= theirs*evenTemper && (lead >= 0 || ramming >= keenOnRamming):
		return pursuit.Action{Kind: pursuit.Ram, Target: target}
	case lead < 0:
		return pursuit.Action{Kind: pursuit.Block, Target: target}
	}
	return pursuit.Action{Kind: pursuit.Squeeze, Target: target}
}

func (p *planner) near(other pursuit.VehicleID) bool {
	lead := p.state.ToGo(p.id) - p.state.ToGo(other)
	return max(lead, -lead) <= closeQuarters
}

// chooseAction adds an action to the orders. At close quarters an ace tries
// each one out against the likely replies.
func (p *planner) chooseAction() {
	p.orders.Action = p.instinct()
	target, lead := p.opponentFor(p.id, pursuit.Squeeze)
	if !p.habit.rehearses || target == pursuit.Nobody || !p.near(target) {
		return
	}
	var candidates []pursuit.Orders
	add := func(o pursuit.Orders, kind pursuit.ActionKind) {
		o.Action = pursuit.Action{Kind: kind, Target: target}
		if p.seat().WhyNot(o.Action) == "" {
			candidates = append(candidates, o)
		}
	}
	for _, kind := range pursuit.ActionKinds() {
		if kind != pursuit.Block || lead <= pursuit.AttackRange {
			add(p.orders, kind)
		}
	}
	if lead <= 0 {
		precise := p.orders
		precise.Precise = true
		add(precise, pursuit.Block)
	}
	p.rehearse(candidates, target)
}

// rehearse plays each candidate against each of an opponent's answers, through the same imagined
// rounds and with dice of the driver's own imagining.
func (p *planner) rehearse(candidates []pursuit.Orders, opponent pursuit.VehicleID) {
	const work, leastTakes = 64, 8
	vehicles := len(p.state.Vehicles)
	answers, habits := p.answers(opponent)
	takes, seed := max(max(work/vehicles, leastTakes)/len(answers), 2), p.rand.Uint64()
	replies := [...][]pursuit.Orders{p.replies(pursuit.Safe), p.replies(pursuit.Brisk)}
	worths := make(payoffs, len(candidates))
	rands, rollers := make([]dice.Rand, vehicles), make([]dice.Roller, vehicles)
	var steps []func()
	for i, candidate := range candidates {
		worths[i] = make([]score, len(answers))
		for n := range takes * len(answers) {
			take, j := n/len(answers), n%len(answers)
			steps = append(steps, func() {
				orders := replies[take%len(replies)]
				for v := range rands {
					rands[v] = dice.New(seed, uint64(take), uint64(v))
					rollers[v] = &rands[v]
				}
				orders[p.id], orders[opponent].Action = candidate, answers[j]
				worths[i][j] += p.imagine(orders, rollers) + p.taste(candidate.Action.Kind)
				p.tasks.spend(vehicles)
			})
		}
	}
	p.tasks.next(append(steps, func() { p.orders = candidates[draw(p.rand, worths.mix(habits))] })...)
}

// taste is what an action is worth to a driver for its own sake. In a duel his instinct settles a tie.
func (p *planner) taste(kind pursuit.ActionKind) score {
	switch duels := p.state.Options.Duels; {
	case kind == p.habit.favourite && kind == pursuit.Ram:
		return won / 10
	case duels && kind == p.habit.favourite:
		return won / 25
	case duels && kind == p.orders.Action.Kind:
		return 1
	}
	return 0
}

// replies are the orders that everyone might give, if all kept one pace. The bolder push if they can.
func (p *planner) replies(pace pursuit.Preset) []pursuit.Orders {
	orders := make([]pursuit.Orders, len(p.state.Vehicles))
	for id := range pursuit.VehicleID(len(orders)) {
		seat, o := p.state.Seat(id), pursuit.Orders{Action: p.obviousAction(id, evenTemper)}
		o.Push = pace != pursuit.Safe && seat.WhyNotPush() == "" && !seat.Gauge(pursuit.Orders{Push: true}).Boils
		orders[id] = seat.Preset(o, pace)
	}
	return orders
}

func (p *planner) imagine(orders []pursuit.Orders, rollers []dice.Roller) score {
	result, err := pursuit.Resolve(p.state, pursuit.Round{
		Orders: orders, Dice: rollers, Silent: true,
		Policy: func(_ *pursuit.State, q *pursuit.Question) pursuit.Answer { return plainAnswer(q) },
	})
	if err != nil {
		// Orders that the rules refuse are worth nothing.
		return -won
	}
	return p.standing(p.state.Entrants[p.id].Team, &result.State)
}
