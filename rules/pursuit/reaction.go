package pursuit

const sightPerMargin = 10 * Metre

// emergencyDistance is how near a thing must appear to allow no reaction (P7.1).
func emergencyDistance(speed Speed) Distance { return Distance(speed.Metres()) * Metre / 5 }

// watchRoad notices the hazards that come in sight during this tick (P7.4).
func (c *car) watchRoad() {
	v := c.vehicle
	if v.Peril.Active && !c.perilStands() {
		v.Peril = Peril{}
	}
	if !v.Driving() || v.Progress.Halted || c.Class().Flies() {
		return
	}
	course := c.state.Course
	// No margin doubles a speed, so nothing is passed unnoticed within a tick.
	stride := max(2*c.stride(), Distance(min(v.Speed()+1, MaxSpeed).Metres())*Metre*Distance(2*tickTime)/Distance(RoundTime))
	for i := range *c.hazards {
		h := &(*c.hazards)[i]
		if h.Seen.has(c.id) || h.Smashed || abs(course.ToGo(h.mark())-course.ToGo(v.Place)) > h.Sight+MaxSideRoad*SegmentLength {
			continue
		}
		test := c.awarenessTest()
		farthest := h.Sight + sightPerMargin*Distance(bestRoll+test.Skill+test.Modifier-target)
		d, ok := course.Between(v.Place, h.mark(), max(farthest, 0)+stride)
		if !ok || d == 0 || course.Ahead(v.Place, d, c.turnsOff()) != h.mark() {
			continue
		}
		if c.awareness == nil {
			rolled := test
			c.throw(&rolled)
			c.reportTest(&rolled)
			c.awareness = &rolled
		}
		test.Roll = c.awareness.Roll
		if noticed := max(h.Sight+sightPerMargin*Distance(test.Margin()), 0); d-c.stride() <= noticed || d <= stride {
			c.notice(h, min(d, noticed))
		}
	}
}

func (c *car) awarenessTest() Test {
	modifiers := c.newTally()
	c.sightingModifiers(&modifiers, 0)
	return newTest(AwarenessTest, c.entrant.Skills.Awareness, modifiers)
}

// perilStands reports whether what the vehicle was bound to hit is still in its way.
func (c *car) perilStands() bool {
	var at Place
	p := c.vehicle.Peril
	if p.Hazard != NoSegment {
		h := c.hazardAt(p.Hazard)
		if h == nil {
			return false
		}
		at = h.mark()
	} else if other := &c.state.Vehicles[p.Vehicle]; other.Stopped() {
		at = other.Place
	} else {
		return false
	}
	_, ahead := c.state.Course.Between(c.vehicle.Place, at, pursuitRange)
	return ahead
}

func (c *car) notice(h *Hazard, d Distance) {
	v := c.vehicle
	h.Seen.Add(c.id)
	seen := *h
	seen.Seen = 1 << c.id
	v.Progress.Roll = Roll{}
	c.report(Event{Kind: HazardSeen, Hazard: &seen, Amount: d.Metres(), Private: true})
	closed := c.state.closesRoad(h)
	switch {
	case d > 2*emergencyDistance(v.Speed()):
		c.planAgain(&seen, d)
	case closed || hazardInLane(h, v.Motion.Lane):
		q := Question{Hazard: &seen, Distance: d, Other: Nobody}
		c.react(q, Peril{Hazard: h.Segment, Vehicle: Nobody}, h.Force, !closed)
	}
}

// planAgain lets a driver who has seen a hazard in good time change his plan (P7.2).
func (c *car) planAgain(h *Hazard, d Distance) {
	v := c.vehicle
	rest := *c.orders
	rest.Speeds = rest.Speeds[min(v.Progress.Marks, len(rest.Speeds)):]
	rest = c.Repair(rest)
	plan := c.ask(Question{Kind: ReplanQuestion, Hazard: h, Distance: d, Orders: &rest}).Orders
	if plan == nil {
		return
	}
	renewed := *c.orders
	renewed.Speeds, renewed.Drifts, renewed.TurnOff = plan.Speeds, plan.Drifts, plan.TurnOff
	renewed.Dare, v.Progress.Daring = plan.Dare, plan.Dare
	c.orders = &renewed
	v.Progress.Marks, v.Progress.Recovering = 0, false
}

// alarmFollowers makes a vehicle that has just crashed a hazard to those close
// behind it in its lane (P6.6).
func (c *car) alarmFollowers() {
	for _, follower := range c.round.order {
		v := follower.vehicle
		if follower == c || !v.Driving() || v.Progress.Halted || v.Speed() <= Crawl || !c.sharesWay(&follower.Seat) {
			continue
		}
		d, near := c.state.Course.Between(v.Place, c.vehicle.Place, 2*emergencyDistance(v.Speed()))
		narrow := c.ground().Narrow
		if near && d > carLength && (narrow || inLine(v.Across, c.vehicle.Across) && v.Across == v.Motion.Lane) {
			v.Progress.Roll = Roll{}
			follower.react(Question{Other: c.id, Distance: d}, Peril{Hazard: NoSegment, Vehicle: c.id}, 0, !narrow)
		}
	}
}

// react gives the driver his one reflex action against something in his way,
// if there is time for it (P7.2), and leaves him in peril if that is not enough.
func (c *car) react(q Question, peril Peril, force int, laneFree bool) {
	v := c.vehicle
	if v.Peril.Active {
		return
	}
	e := Event{Kind: Reacted, Hazard: q.Hazard, Other: q.Other, Private: q.Hazard != nil}
	if speed := v.Speed(); q.Distance >= emergencyDistance(speed) {
		marksEach := Distance(1 + min(v.Damage.Brakes, maxBrakeDelay))
		braked := max(speed-Speed(q.Distance/MarkSpacing/marksEach), min(speed, 1))
		modifiers := c.newTally()
		c.vehicle.personalModifiers(&modifiers)
		c.vehicle.poise(&modifiers)
		swerve := newTest(ReflexTest, c.entrant.Skills.Reflex, modifiers)

		q.Kind = ReflexQuestion
		q.Options = []Option{c.collisionOption(Brake, braked, force), c.collisionOption(Brace, speed, force)}
		if braked <= Crawl {
			q.Options[0] = Option{Choice: Brake, Chance: Certain}
		}
		if laneFree && !c.hemmedIn() {
			o := c.collisionOption(Swerve, speed, force)
			o.Chance, o.Modifiers = swerve.Chance(), swerve.Modifiers
			q.Options = append(q.Options, o)
		}
		switch e.Choice = c.ask(q).Choice; e.Choice {
		case Brake:
			c.slowTo(braked)
			e.Success = braked <= Crawl
			v.Progress.Recovering = true
		case Swerve:
			e.Success = c.make(&swerve)
		default:
			peril.Braced = true
		}
	}
	if !e.Success {
		peril.Active = true
		v.Peril = peril
	}
	c.reportChange(e)
}

func (c *car) collisionOption(choice Choice, speed Speed, force int) Option {
	o := Option{Choice: choice}
	o.Hull, o.Wounds = c.entrant.Machine.harm(speed.force()+force, choice == Brace)
	return o
}

// hemmedIn reports whether another vehicle is alongside.
func (c *car) hemmedIn() bool {
	for _, other := range c.round.order {
		if other != c && other.vehicle.onRoad() && c.within(other, carLength) {
			return true
		}
	}
	return false
}

// runInto is the collision with a crashed vehicle that could not be avoided.
func (c *car) runInto(other *car, speed Speed) {
	braced := c.vehicle.Peril.Braced
	c.crash()
	c.halt()
	c.collide(Event{Force: speed.force(), Other: other.id}, braced)
	other.collide(Event{Force: speed.force(), Other: c.id}, false)
	c.alarmFollowers()
}
