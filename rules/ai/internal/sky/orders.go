package sky

import "sabreandbullet/rules/dogfight"

// withOrders completes a choice: the throttle, held fire and the mark.
func (t *Thinker) withOrders(c *dogfight.Choice) dogfight.Plan {
	plan := c.Plan
	plan.Throttle = t.throttle(&c.Stance)
	if plan.Shots() == 0 && t.mayHold() {
		plan.Hold = t.style.hold
	}
	plan.Mark = t.prey(&c.Stance, plan)
	return plan
}

// throttle is as much as the engine stands, since speed is reach and spoils the enemy's aim,
// unless that would overshoot an errand or the heat is better saved.
func (t *Thinker) throttle(s *dogfight.Stance) dogfight.Speed {
	m := &t.me.Machine
	want := s.Speed + t.me.FullThrottle(s.Speed)
	switch {
	case t.errand != nil && !t.errand.Serves(t.purpose, t.view.Sky, s.Pose):
		want = min(want, max(dogfight.Speed(s.At.Distance(t.errand.Centre())+t.errand.Radius), 2*dogfight.StallSpeed))
	case want > m.Cruising() && t.savesHeat(s, want):
		want = m.Cruising()
	}
	return min(max(want-s.Speed, -m.Acceleration), m.Acceleration)
}

// savesHeat reports whether the engine's last point is better kept: nobody hunts the thinker,
// and cruising sets up as good a Run.
func (t *Thinker) savesHeat(s *dogfight.Stance, fast dogfight.Speed) bool {
	if !t.style.nursesEngine || !t.view.Sky.EngineHeat || t.me.Heat < dogfight.MaxHeat-1 || t.fleeing || t.hunted() {
		return false
	}
	bestRun := func(speed dogfight.Speed) (best float64) {
		next := t.after(s, speed-s.Speed)
		approach := t.view.Sky.Approach(&next)
		for i := range t.foes {
			best = max(best, t.nextRun(&next, &approach, &t.foes[i]))
		}
		return best
	}
	return bestRun(fast) <= bestRun(t.me.Machine.Cruising())
}

// mayStake reports whether Luck on a plan is worth a thought.
func (t *Thinker) mayStake(plan dogfight.Plan) bool {
	return t.style.stakes && plan.Target() != "" && t.view.MayStake() == nil
}

// worthLuck reports whether a point of Luck adds its price to a plan with some forecast.
func (t *Thinker) worthLuck(plan dogfight.Plan, plain dogfight.Forecast) bool {
	plan.Luck = true
	staked, _ := t.view.Forecast(plan, usualLuck) // the plan is legal
	staked[t.view.Mover].LuckSpent = plain[t.view.Mover].LuckSpent
	gain := 0.0
	for who := range staked {
		gain += t.worth(who, staked[who]) - t.worth(who, plain[who])
	}
	return gain >= t.luckPrice(t.me.Crew[dogfight.Pilot].Luck)
}

func (t *Thinker) stake() {
	plain, _ := t.view.Forecast(t.plan, usualLuck) // the plan is legal
	t.then(func() { t.plan.Luck = t.worthLuck(t.plan, plain) })
}
