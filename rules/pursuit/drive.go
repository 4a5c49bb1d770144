package pursuit

// drive moves the vehicle for a time, but no farther than it has room for.
func (c *car) drive(time Time, room Distance) {
	v := c.vehicle
	for time > 0 {
		if v.Motion.Pace == 0 && !c.depart() {
			return
		}
		rate, left := v.rate(), v.toMark()
		if step := min(rate*Distance(time), room); step < left {
			v.Along, v.Driven = v.Along+step, v.Driven+step
			return
		}
		time -= v.TimeToMark()
		room -= left
		c.arrive()
		if v.Status == Finished {
			v.FinishedAt = c.state.Clock + tickTime - time
		}
	}
}

// arrive brings the vehicle to the next mark.
func (c *car) arrive() {
	v := c.vehicle
	left, sliding := v.toMark(), v.sliding()
	v.Along, v.Driven = v.Along+left, v.Driven+left
	v.Motion.Last, v.Motion.Next, v.Motion.Pace = v.Motion.Next, 0, 0
	switch {
	case v.Along == MarkSpacing:
		c.meetHazard()
		c.pickUp()
	case v.Segment == c.state.Course.Goal && v.Driving():
		v.Status = Finished
		c.reportChange(Event{Kind: ReachedTheGoal})
	}
	if sliding && v.Status != Running {
		c.alarmFollowers()
	}
	if len(c.round.fixed) > 0 {
		c.passFixed()
	}
}

// depart sets out from a mark, and reports whether the vehicle moves.
func (c *car) depart() bool {
	v := c.vehicle
	if !v.Driving() || v.Progress.Halted {
		return false
	}
	if v.Motion.Last == 0 && c.orders.wish(v.Progress.Marks, 0) == 0 {
		c.halt()
		return false
	}
	if c.tooHighToLand() {
		v.Progress.Circling = true
		return false
	}
	if waitsForTrain(c) {
		return false
	}
	if v.Along%SegmentLength == 0 {
		c.enter()
	} else {
		c.nameNextMark(c.throttle(c.orders))
	}
	if v.Motion.Pace == 0 {
		c.halt()
	}
	return v.Motion.Pace > 0
}

// nameNextMark takes the next speed from the plan (P2.5).
func (c *car) nameNextMark(t throttle) {
	v := c.vehicle
	v.Motion.Last = t.speed
	wish := c.orders.wish(v.Progress.Marks, t.speed)
	switch {
	case v.Progress.Stalled:
		wish = FlyingSpeed
	case v.Peril.Active:
		wish = min(wish, t.speed)
	case v.Progress.Recovering:
		wish = c.nearNormal()
	}
	v.Motion.Next = t.step(wish)
	v.Motion.Pace = v.Speed()
	open := !c.ground().IsTurn() || c.entrant.Knack.PushesTurns
	v.Motion.Pushed = pushes(&c.Seat, c.orders) && open && !v.Progress.Recovering
	// Daring is paid for on entry, and lasts to the end of the segment.
	if v.Along == 0 {
		v.Motion.Daring = v.dares(&c.ground().Ground)
	}
	v.Motion.Steady, v.Progress.Gained = t.steady, t.gained
	v.Progress.Marks++
}

// enter takes the vehicle into the next segment and tests it there (P2.5, P4).
func (c *car) enter() {
	v := c.vehicle
	if v.Along == SegmentLength {
		v.Place = Place{c.chooseWay(), 0}
	}
	if v.Motion.Shed > 0 {
		c.testReliability(-v.Motion.Shed)
		v.Progress.Roll = Roll{}
	}
	arrival, shed := v.Motion.Last, 0
	t := c.throttle(c.orders)
	if c.ground().IsTurn() && !v.Progress.Recovering && !v.Progress.Stalled {
		if shed = t.drift(c.orders.DriftAt(v.Segment)); shed > 0 {
			c.report(Event{Kind: Drifted, Amount: shed})
		}
	}
	c.nameNextMark(t)
	speed := v.Speed()

	modifiers := c.newTally()
	c.segmentModifiers(&modifiers, v.Segment, speed, shed, Maneuverability)
	test := newTest(PilotingTest, c.entrant.Skills.Piloting, modifiers)
	test.Roll = v.Progress.Roll
	if c.make(&test) {
		v.Progress.Roll = test.Roll
		v.Motion.Margin, v.Motion.Precise = test.Margin(), c.orders.Precise || c.Class() == Ship
		v.Motion.Pace = max(v.Motion.Pace, arrival)
		if v.Motion.Pushed && c.ground().IsTurn() {
			c.report(Event{Kind: PushedInATurn})
		}
	} else {
		c.emergency(test, speed, shed)
	}
	v.Motion.Shed, v.Squeezed = shed, 0
}

// turnsOff reports whether the driver means to take the next side road and,
// as far as he knows, may (P6.3, P6.4).
func (c *car) turnsOff() bool {
	return c.orders.TurnOff && !c.vehicle.Progress.Pinned && c.breaking != lost
}

func (c *car) chooseWay() SegmentID {
	here := c.ground()
	if here.Side == NoSegment || !c.turnsOff() || c.state.Course.bars(c.Class(), here.Side) || !c.breaksAway() {
		return here.Next
	}
	c.report(Event{Kind: TurnedOff})
	return here.Side
}

// halt stops the vehicle where it is for the rest of the round, or slows what cannot stop.
func (c *car) halt() {
	if c.Class().Flies() && c.vehicle.Driving() && !c.vehicle.Stopped() {
		c.slowTo(FlyingSpeed)
		return
	}
	c.loseSpeed()
	c.vehicle.Motion.Pace = 0
}

// loseSpeed lets the vehicle slide to the next mark and stand there for the
// rest of the round (P5.2).
func (c *car) loseSpeed() {
	v := c.vehicle
	v.Motion.Last, v.Motion.Next, v.Motion.Margin = 0, 0, 0
	v.Motion.Pushed, v.Motion.Daring = false, false
	v.Progress.Halted, v.Progress.Cutting = true, false
	v.Peril = Peril{}
}

// slowTo takes off whatever speed the vehicle has above a limit.
func (c *car) slowTo(limit Speed) {
	if limit = max(limit, c.lowestSpeed()); limit == 0 {
		c.halt()
		return
	}
	m := &c.vehicle.Motion
	m.Last, m.Next, m.Pace = min(m.Last, limit), min(m.Next, limit), min(m.Pace, limit)
}
