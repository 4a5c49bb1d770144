package pursuit

// verdict is how a contest that is fought once a round has gone.
type verdict int

const (
	untried verdict = iota
	won
	lost
)

// pilotingTest is a test of driving against another vehicle. Precision helps
// only in defence (P3.3).
func (s *Seat) pilotingTest(kind TestKind, modifiers tally) Test {
	s.pilotingModifiers(&modifiers, &s.ground().Ground, Maneuverability)
	modifiers.add(Bruiser, s.entrant.Knack.Contests)
	if kind == ParryTest || kind == BlockTest {
		s.vehicle.poise(&modifiers)
	}
	return newTest(kind, s.entrant.Skills.Piloting, modifiers)
}

// oppose rolls an opposed test that this vehicle starts, and offers Luck to the
// loser. The starter wins with a margin of 0 or more that beats the other's
// by the lead (P1.1, P6). Both then need fresh rolls (P3.2).
func (c *car) oppose(own Test, other *car, theirs Test, lead int) (margin int, wins bool) {
	c.throw(&own)
	c.reportTest(&own)
	other.throw(&theirs)
	other.reportTest(&theirs)
	needed := func() int { return max(theirs.Margin()+lead, 0) }
	if own.Margin() < needed() {
		c.offerLuck(&own, needed())
	}
	if own.Margin() >= needed() {
		other.offerLuck(&theirs, own.Margin()-lead+1)
	}
	c.vehicle.Progress.Roll, other.vehicle.Progress.Roll = Roll{}, Roll{}
	return own.Margin() - theirs.Margin(), own.Margin() >= needed()
}

// barredBy reports whether the vehicle must stay behind one that it has caught
// up with: it is squeezed, under that one's control, or blocked (P6.2-4).
func (c *car) barredBy(n neighbour) bool {
	v := c.vehicle
	switch {
	case n.merging || !n.vehicle.Driving() || v.sliding():
		return false
	case v.Progress.Pinned:
		return !n.vehicle.Stopped()
	case v.Controller == n.id && !c.breaksAway():
		return true
	case n.orders.Action.Kind != Block || n.orders.Action.Target != c.id || n.vehicle.Progress.Failed:
		return false
	}
	c.round.meet(n.car, c)
	if n.duel.beaten {
		return false
	}
	if c.passing[n.id] == untried && n.gap-n.moved > 0 {
		c.tryToPass(n)
	}
	return c.passing[n.id] == lost || c.passing[n.id] == untried && n.gap-n.moved > 0
}

// tryToPass settles a block (P6.2). Until the vehicle has more speed, or
// margin enough to get clear within the round, there is nothing to settle.
func (c *car) tryToPass(blocker neighbour) {
	v := c.vehicle
	// A push or daring counts as more speed.
	faster := (v.Motion.Pushed || v.Motion.Daring) && v.rate() > blocker.vehicle.rate()
	if speed, theirs := v.Speed(), blocker.vehicle.Speed(); speed <= theirs && !faster {
		gain := (v.rate() - blocker.vehicle.rate()) * Distance(RoundTime-c.state.Clock)
		if speed == theirs && gain >= blocker.gap-blocker.moved+AttackRange {
			c.passing[blocker.id], v.Engaged = won, blocker.id
			blocker.report(Event{Kind: Blocked, Other: c.id})
		}
		return
	}
	v.Engaged = blocker.id
	block := blocker.pilotingTest(BlockTest, blocker.duel.modifiers(c.newTally()))
	_, held := blocker.oppose(block, c, c.pilotingTest(OvertakeTest, c.newTally()), 0)
	c.passing[blocker.id] = won
	if held {
		c.passing[blocker.id] = lost
	}
	blocker.report(Event{Kind: Blocked, Other: c.id, Success: held})
}

// breaksAway reports whether the vehicle is free to pass, pull away or turn
// off. Under track control that takes a won opposed test, one a round (P6.4).
func (c *car) breaksAway() bool {
	v := c.vehicle
	if v.Controller == Nobody || c.round.branches != nil {
		return true
	}
	if c.breaking == untried {
		controller := &c.round.cars[v.Controller]
		_, free := c.oppose(c.pilotingTest(BreakAwayTest, c.newTally()), controller, controller.pilotingTest(HoldTest, c.newTally()), 1)
		c.breaking = lost
		if free {
			c.breaking = won
		}
		c.report(Event{Kind: BrokeAway, Other: controller.id, Success: free})
	}
	return c.breaking == won
}

// leash is how far a vehicle may go in this tick without pulling away from
// whoever has track control over it.
func (c *car) leash() Distance {
	v := c.vehicle
	for _, n := range c.near {
		if n.id != v.Controller || n.gap > 0 || v.sliding() {
			continue
		}
		limit := n.stride() + max(AttackRange+n.gap, 0)
		if c.stride() > limit && !c.breaksAway() {
			c.slowTo(n.vehicle.Speed())
			return limit
		}
	}
	return openRoad
}

// disengage ends track control when the two are a segment apart, or the
// controller is no longer master of his own vehicle.
func (c *car) disengage() {
	v := c.vehicle
	if v.Controller != Nobody {
		holder := &c.round.cars[v.Controller]
		if !holder.vehicle.Driving() || holder.vehicle.sliding() || !c.within(holder, SegmentLength) {
			v.Controller = Nobody
		}
	}
	if v.Engaged != Nobody && !c.within(&c.round.cars[v.Engaged], SegmentLength) {
		v.Engaged = Nobody
	}
}
