package road

import "sabreandbullet/rules/pursuit"

// plainAnswer takes the best chance, and keeps Luck for what would be a crash.
func plainAnswer(q *pursuit.Question) pursuit.Answer {
	if q.Kind == pursuit.LuckQuestion && q.Deadly {
		return pursuit.Answer{Choice: pursuit.SpendLuck}
	}
	return q.Default()
}

// answer settles any question but a new plan.
func (p *planner) answer(q *pursuit.Question) pursuit.Answer {
	switch {
	case p.habit.panics && q.Kind == pursuit.LuckQuestion:
		return pursuit.Answer{Choice: pursuit.SpendLuck}
	case p.habit.panics && q.Kind == pursuit.ReflexQuestion && p.rand.IntN(2) == 0:
		return pursuit.Answer{Choice: pursuit.Brake}
	case p.habit.presets != nil:
	case q.Kind == pursuit.EmergencyQuestion && p.seat().Class().Flies():
		// In the air a crash costs no more than emergency action does.
	case q.Kind == pursuit.LuckQuestion && q.Test.Kind == pursuit.GunneryTest && p.strikes(p.id):
		return pursuit.Answer{Choice: pursuit.SpendLuck}
	case q.Kind == pursuit.EmergencyQuestion, q.Kind == pursuit.ReflexQuestion:
		return pursuit.Answer{Choice: p.leastCostly(q.Options)}
	case q.Kind == pursuit.LuckQuestion && p.habit.countsOnLuck && !q.Deadly && p.luckToSpare(q):
		return pursuit.Answer{Choice: pursuit.SpendLuck}
	}
	return plainAnswer(q)
}

// leastCostly weighs the time that each choice is likely to lose.
func (p *planner) leastCostly(options []pursuit.Option) pursuit.Choice {
	const (
		stopCost  pursuit.Time = 12500
		brakeCost pursuit.Time = 1500
		woundCost pursuit.Time = 2500
		hullCost  pursuit.Time = 100
		wreckCost              = 4 * crashCost
	)
	v := &p.state.Vehicles[p.id]
	best, least := options[0].Choice, never
	for _, o := range options {
		failing := pursuit.Certain - o.Chance
		if v.Luck > 0 {
			failing = failing * failing / pursuit.Certain
		}
		var ifWell pursuit.Time
		switch o.Choice {
		case pursuit.PullUp:
			ifWell = stopCost
		case pursuit.Brake:
			ifWell = brakeCost
		}
		ifIll := crashCostFor(&p.state.Entrants[p.id]) + woundCost*pursuit.Time(o.Wounds) + hullCost*pursuit.Time(o.Hull)
		if o.Hull >= v.Hull {
			ifIll = wreckCost
		}
		if cost := ifWell + pursuit.Time(pursuit.Chance(ifIll-ifWell)*failing/pursuit.Certain); cost < least {
			best, least = o.Choice, cost
		}
	}
	return best
}

// luckToSpare reports whether a reroll that saves no life is still worth a point:
// one that may decide a fight, or any when the goal is too near to need them all.
func (p *planner) luckToSpare(q *pursuit.Question) bool {
	const roadPerPoint = 400 * pursuit.Metre
	if q.Options[1].Chance < pursuit.Certain/2 {
		return false
	}
	luck := p.state.Vehicles[p.id].Luck
	if kind := q.Test.Kind; kind == pursuit.AttackTest || kind == pursuit.ParryTest || kind == pursuit.GunneryTest {
		return luck > 1
	}
	return pursuit.Distance(luck-1)*roadPerPoint > p.state.ToGo(p.id)
}
