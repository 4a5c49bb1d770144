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
	p.orders.Action = p.obviousAction(p.id, p.habit.ramming)
	target, lead := p.opponentFor(p.id, pursuit.Squeeze)
	if !p.habit.rehearses || target == pursuit.Nobody || !p.near(target) {
		return
	}
	var candidates []pursuit.Orders
	add := func(o pursuit.Orders, kind pursuit.ActionKind, spare bool) {
		if o.Action = (pursuit.Action{Kind: kind, Target: target, Spare: spare}); p.seat().WhyNot(o.Action) == "" {
			candidates = append(candidates, o)
		}
	}
	for _, kind := range pursuit.ActionKinds() {
		if kind != pursuit.Block || lead <= pursuit.AttackRange {
			add(p.orders, kind, false)
		}
	}
	if lead <= 0 {
		precise := p.orders
		precise.Precise = true
		add(precise, pursuit.Block, false)
	}
	p.rehearse(candidates)
}

// rehearse plays each candidate through the same imagined rounds, with dice of
// the driver's own imagining, and keeps the one that fares best.
func (p *planner) rehearse(candidates []pursuit.Orders) {
	const (
		rammersTaste = won / 10
		work         = 64
	)
	vehicles := len(p.state.Vehicles)
	takes, seed := max(work/vehicles, 8), p.rand.Uint64()
	replies := [...][]pursuit.Orders{p.replies(pursuit.Safe), p.replies(pursuit.Brisk)}
	worths := make([]score, len(candidates))
	rands, rollers := make([]dice.Rand, vehicles), make([]dice.Roller, vehicles)
	var steps []func()
	for take := range takes {
		for i, candidate := range candidates {
			steps = append(steps, func() {
				orders := replies[take%len(replies)]
				for v := range rands {
					rands[v] = dice.New(seed, uint64(take), uint64(v))
					rollers[v] = &rands[v]
				}
				orders[p.id] = candidate
				worths[i] += p.imagine(orders, rollers)
				p.tasks.spend(vehicles)
			})
		}
	}
	p.tasks.next(append(steps, func() {
		best := 0
		for i, candidate := range candidates {
			if p.habit.ramming >= keenOnRamming && candidate.Action.Kind == pursuit.Ram {
				worths[i] += rammersTaste * score(takes)
			}
			if worths[i] > worths[best] {
				best = i
			}
		}
		p.orders = candidates[best]
	})...)
}

// replies are the orders that everyone might give, if all kept one pace.
func (p *planner) replies(pace pursuit.Preset) []pursuit.Orders {
	orders := make([]pursuit.Orders, len(p.state.Vehicles))
	for id := range pursuit.VehicleID(len(orders)) {
		orders[id] = p.state.Seat(id).Preset(pursuit.Orders{Action: p.obviousAction(id, evenTemper)}, pace)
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
