package pursuit

import "sabreandbullet/rules/dice"

const (
	emergencyActionBonus = 3
	harmlessJolt         = 9
	forcePerWound        = 6
	woundsToBeOut        = 6
)

// emergency settles a failed segment (P5).
func (c *car) emergency(failed Test, speed Speed, shed int) {
	v := c.vehicle
	v.Motion.Margin, v.Motion.Pushed, v.Motion.Daring = 0, false, false
	v.Progress.Roll, v.Progress.Failed, v.Progress.Cutting = Roll{}, true, false
	c.report(Event{Kind: Skidded})

	modifiers := c.newTally()
	c.segmentModifiers(&modifiers, v.Segment, speed, shed, Stability)
	pullUp := c.takesEmergencyAction(failed, modifiers, speed)
	if pullUp {
		modifiers.add(EmergencyAction, emergencyActionBonus)
	}
	test := newTest(StabilityTest, c.entrant.Skills.Piloting, modifiers)
	saved := c.make(&test)
	if pullUp {
		c.testReliability(0)
	}
	switch obstacle := c.ground().Obstacle; {
	case !saved && c.atGroundLevel():
		c.crash()
		c.loseHull(Event{Kind: Collided, Force: speed.force(), Amount: v.Hull, Other: Nobody})
	case !saved && c.Class().isAircraft():
		c.stall(CrashedOut)
	case !saved:
		c.crash()
		if obstacle != "" {
			c.collide(Event{Force: speed.force() + obstacle.force(), Obstacle: obstacle, Other: Nobody}, false)
		}
	case pullUp && c.Class().Flies():
		c.stall(PulledUp)
	case pullUp:
		c.loseSpeed()
		c.reportChange(Event{Kind: PulledUp})
	case c.entrant.Knack.Catches:
		c.reportChange(Event{Kind: CaughtTheSkid})
		return
	default:
		normal := max(min(c.ground().normal(&c.entrant.Machine), v.Top(&c.entrant.Machine)), c.lowestSpeed())
		if c.crawlsAt(v.Segment) {
			normal = min(normal, speed)
		}
		v.Motion.Last, v.Motion.Next, v.Motion.Pace = normal, normal, normal
		v.Progress.Recovering = true
		c.reportChange(Event{Kind: Recovered})
	}
	c.jolt(speed)
}

func (c *car) takesEmergencyAction(failed Test, modifiers tally, speed Speed) bool {
	if c.atGroundLevel() {
		return false
	}
	if c.round.branches != nil {
		return c.orders.EmergencyAction
	}
	bonus := c.entrant.Skills.Piloting + modifiers.sum
	goOn := Option{Choice: KeepGoing, Chance: ChanceOf(bonus), Modifiers: modifiers.list}
	if obstacle := c.ground().Obstacle; obstacle != "" && !c.Class().isAircraft() {
		goOn.Hull, goOn.Wounds = c.entrant.Machine.harm(speed.force()+obstacle.force(), false)
	}
	stop := goOn
	modifiers.list = append([]Modifier(nil), modifiers.list...)
	modifiers.add(EmergencyAction, emergencyActionBonus)
	stop.Choice, stop.Chance, stop.Modifiers = PullUp, ChanceOf(bonus+emergencyActionBonus), modifiers.list
	test := failed
	return c.ask(Question{Kind: EmergencyQuestion, Test: &test, Options: []Option{goOn, stop}}).Choice == PullUp
}

// nearNormal is the next mark's speed after an emergency (P5.1): the normal
// speed, or less where a slower segment or a barrier is coming.
func (c *car) nearNormal() Speed {
	const lookAhead = 3
	v, course, machine := c.vehicle, c.state.Course, &c.entrant.Machine
	wish := c.ground().normal(machine)
	marksToEntry := Speed(0)
	if v.Along < MarkSpacing {
		marksToEntry = 1
		if c.crawlsAt(v.Segment) {
			wish = min(wish, Crawl)
		}
	}
	id := v.Segment
	for range lookAhead {
		if id = course.way(id, c.turnsOff()); id == NoSegment {
			break
		}
		wish = min(wish, course.Segments[id].normal(machine)+marksToEntry)
		if c.crawlsAt(id) {
			wish = min(wish, Crawl+marksToEntry+1)
		}
		marksToEntry += 2
	}
	return wish
}

// crash stops the vehicle for this round and the next (P5.3).
func (c *car) crash() {
	if c.Class() == Spacecraft {
		c.stall(CrashedOut)
		return
	}
	v := c.vehicle
	c.loseSpeed()
	v.Status, v.Motion.Idle, v.Progress.Failed = Crashed, 2, true
	c.reportChange(Event{Kind: CrashedOut})
}

// harm is what a collision of some force costs this machine (P5.3, P7.4).
func (m *Machine) harm(force int, braced bool) (hull, wounds int) {
	hull = max(force-m.Armor, 0)
	wounds = hull / forcePerWound
	if braced {
		wounds /= 2
	}
	return hull, wounds
}

// collide applies a collision, which the event describes.
func (c *car) collide(e Event, braced bool) {
	e.Kind, e.Force = Collided, max(e.Force, 0)
	var wounds int
	e.Amount, wounds = c.entrant.Machine.harm(e.Force, braced)
	c.vehicle.Wounds += wounds
	c.loseHull(e)
}

// loseHull takes an event's Amount off the Hull, and ends the drive of a
// vehicle that has no Hull or no driver left.
func (c *car) loseHull(e Event) {
	v := c.vehicle
	v.Hull = max(v.Hull-e.Amount, 0)
	c.reportChange(e)
	switch {
	case v.Status == Wrecked:
		return
	case v.Hull == 0:
		v.Status = Wrecked
	case v.Wounds >= woundsToBeOut && v.Status != Disabled:
		v.Status = Disabled
	default:
		return
	}
	c.loseSpeed()
	c.reportChange(Event{Kind: KnockedOut})
}

// jolt shakes the machine after a failed segment (P5.4).
func (c *car) jolt(speed Speed) {
	if !c.state.Theatre.Jolts || c.Class() != Car {
		return
	}
	v := c.vehicle
	force := speed.force() + c.ground().danger()
	shock := max(force-harmlessJolt, 0)
	v.Shock += shock
	v.Progress.FreshShock += shock
	c.reportChange(Event{Kind: Jolted, Force: force, Amount: shock})
	if force >= c.entrant.Machine.Ruggedness {
		c.damageSystem()
	}
}

// testReliability is the machine's own test (P5.5); only a drift modifies it.
func (c *car) testReliability(drift int) {
	modifiers := c.newTally()
	modifiers.add(AfterDrift, drift)
	if test := newTest(ReliabilityTest, c.entrant.Machine.Reliability, modifiers); !c.make(&test) {
		c.damageSystem()
	}
}

func (c *car) damageSystem() {
	var face int
	if b := c.round.branches; b != nil {
		face = b.d4()
	} else {
		face = c.round.roller(c.id).Roll(dice.Plain(1, dice.D4)).Value
	}
	system := Systems()[face-1]
	c.vehicle.Damage.Add(system)
	c.reportChange(Event{Kind: SystemDamaged, System: system})
}
