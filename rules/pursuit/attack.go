package pursuit

const (
	leastRamForce = 5
	maxSqueeze    = 6
)

// act takes the vehicle's action at the first moment in range (P6).
func (c *car) act() {
	a := c.orders.Action
	if c.acted || a.Kind == "" || a.Kind == Block || !c.vehicle.Driving() || c.vehicle.sliding() {
		return
	}
	other := &c.round.cars[a.Target]
	switch {
	case other.vehicle.Out():
	case a.Kind == Fire && c.entrant.Machine.Gun.Reach > 0:
		c.fire(other)
	case a.Kind == Fire, c.vehicle.Progress.Stalled:
	case !c.vehicle.Stopped() && c.within(other, AttackRange):
		c.attack(other, a)
	}
}

// attackTest is at -3 for forcing a contest on a vehicle that is not in one (P6.4).
func (s *Seat) attackTest(a Action, modifiers tally) Test {
	if v := &s.state.Vehicles[a.Target]; a.Kind == Control && v.Engaged != s.id && v.Controller != s.id {
		modifiers.add(ForcingContest, standardHurdle)
	}
	return s.pilotingTest(AttackTest, modifiers)
}

func (c *car) attack(other *car, a Action) {
	c.round.meet(c, other)
	if c.duel.beaten {
		return
	}
	c.acted = true
	test := c.attackTest(a, c.duel.modifiers(c.newTally()))
	e := Event{Kind: Attacked, Action: a.Kind, Other: other.id}
	if parry := other.pilotingTest(ParryTest, c.newTally()); other.parries(c, a.Kind, &test, &parry) {
		e.Choice = Parry
		e.Amount, e.Success = c.oppose(test, other, parry, 1)
	} else {
		e.Success = c.make(&test)
		e.Amount = test.Margin()
	}
	c.vehicle.Engaged = other.id
	c.vehicle.Progress.Roll, other.vehicle.Progress.Roll = Roll{}, Roll{}
	c.report(e)
	if !e.Success {
		if e.Choice == Parry {
			other.riposte(c)
		}
		return
	}
	switch v := other.vehicle; a.Kind {
	case Ram:
		c.ram(other, e.Amount, a.Spare)
		return
	case Squeeze:
		v.Squeezed, v.Progress.Pinned = max(v.Squeezed, min(e.Amount, maxSqueeze)), true
	default:
		v.Controller = c.id
	}
	other.reportChange(Event{Kind: Hindered, Action: a.Kind, Other: c.id})
}

func (c *car) parries(attacker *car, kind ActionKind, attack, parry *Test) bool {
	if v := c.vehicle; !v.Driving() || v.sliding() || v.Stopped() {
		return false
	}
	foiled := Certain - opposedChance(attack.Skill+attack.Modifier, parry.Skill+parry.Modifier)
	return c.ask(Question{Kind: ParryQuestion, Action: kind, Other: attacker.id, Options: []Option{
		{Choice: Parry, Chance: foiled, Modifiers: parry.Modifiers},
		{Choice: Decline, Chance: Certain - attack.Chance()},
	}}).Choice == Parry
}

// ram is a collision for both, which stops neither (P6.3).
func (c *car) ram(other *car, margin int, spare bool) {
	force := max(abs(c.vehicle.Speed().kmh()-other.vehicle.Speed().kmh())/10, leastRamForce)
	own, theirs := force, force+margin
	if spare {
		own, theirs = force-margin, force
	}
	other.collide(Event{Force: theirs, Other: c.id, Action: Ram}, false)
	c.collide(Event{Force: own, Other: other.id, Action: Ram}, false)
}

// sightingModifiers are on whatever takes making something out at a distance.
func (s *Seat) sightingModifiers(t *tally, distance Distance) {
	s.vehicle.personalModifiers(t)
	s.visibilityModifiers(t)
	t.add(Range, standardHurdle*int(max(distance-1, 0)/SegmentLength))
}

func (s *Seat) gunneryTest(target *Seat, distance Distance, modifiers tally) Test {
	s.sightingModifiers(&modifiers, distance)
	s.marksmanship(&modifiers, target)
	s.vehicle.poise(&modifiers)
	return newTest(GunneryTest, s.entrant.Skills.Gunnery, modifiers)
}

// fire shoots if the target is within reach, arc and sight (P6.5).
func (c *car) fire(other *car) {
	gun, course := c.entrant.Machine.Gun, c.state.Course
	rear, front := c.vehicle.Place, other.vehicle.Place
	gap, near := course.Gap(rear, front, Distance(gun.Reach)*SegmentLength)
	if !near || !gun.Arc.covers(course, rear, front) {
		return
	}
	if gap < 0 {
		rear, front, gap = front, rear, -gap
	}
	if !course.clearSight(rear, front, gap) {
		return
	}
	c.acted = true
	test := c.gunneryTest(&other.Seat, gap, c.newTally())
	hit := c.make(&test)
	c.report(Event{Kind: Fired, Other: other.id, Success: hit})
	if hit {
		e := Event{Kind: Hit, Other: c.id, Force: gun.Force + test.Margin()}
		e.Amount, _ = other.entrant.Machine.harm(e.Force, false)
		other.loseHull(e)
		c.shootTyre(other)
	}
}

// ActionOdds is the test that an action would be as things stand now, and its
// chance against a target who parries or tries to pass.
func (s Seat) ActionOdds(a Action) (Test, Chance) {
	other, modifiers := s.state.Seat(a.Target), tally{listing: true}
	switch a.Kind {
	case Fire:
		if weapons := s.entrant.Machine.Weapons; len(weapons) > 0 {
			gap := min(abs(s.state.ToGo(s.id)-s.state.ToGo(a.Target)), s.reach(a.Weapon))
			shot := s.aim(&weapons[a.Weapon], &other, gap, Level, true)
			shot.judge(other.vehicle.Hull)
			return shot.Test, shot.Hits
		}
		reach := Distance(s.entrant.Machine.Gun.Reach) * SegmentLength
		test := s.gunneryTest(&other, min(abs(s.state.ToGo(s.id)-s.state.ToGo(a.Target)), reach), modifiers)
		return test, test.Chance()
	case Block:
		test, pass := s.pilotingTest(BlockTest, modifiers), other.pilotingTest(OvertakeTest, tally{})
		return test, opposedChance(test.Skill+test.Modifier, pass.Skill+pass.Modifier-1)
	}
	test, parry := s.attackTest(a, modifiers), other.pilotingTest(ParryTest, tally{})
	return test, opposedChance(test.Skill+test.Modifier, parry.Skill+parry.Modifier)
}
