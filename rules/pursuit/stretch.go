package pursuit

import "sabreandbullet/rules/dice"

// Stretch is kilometres of like road, which take one test (P3.4), and the vehicle that is to drive them.
type Stretch struct {
	Ground     Ground
	Conditions Conditions
	Entrant    Entrant
	// Vehicle is changed by Drive.
	Vehicle *Vehicle
}

// StretchOdds is the exact forecast of a stretch at one speed.
type StretchOdds struct {
	// Test is the Piloting test, not yet rolled.
	Test Test
	// Margins has the chance of each margin from 0; a failed test that is saved counts under Recovered.
	Margins          []Chance
	Recovered, Crash Chance
}

// car puts the vehicle on a course of one segment, so that the rules of a round apply to it. There is no Luck.
func (s Stretch) car(roller dice.Roller) *car {
	course := &Course{Segments: []Segment{{Ground: s.Ground, Next: NoSegment, Side: NoSegment, Beside: NoSegment}}}
	state := NewState(course, s.Conditions, nil)
	v := state.Enter(s.Entrant, 0, Crawl)
	v.Hull, v.Wounds, v.Damage = s.Vehicle.Hull, s.Vehicle.Wounds, s.Vehicle.Damage
	keepGoing := func(_ *State, q *Question) Answer { return q.Default() }
	r := &round{state: &state, recording: true, input: Round{Dice: []dice.Roller{roller}, Policy: keepGoing}}
	return &car{Seat: state.Seat(0), round: r, orders: &Orders{}}
}

// Normal is the stretch's normal speed, or the vehicle's top speed if that is less.
func (s Stretch) Normal() Speed { return min(s.Ground.normal(&s.Entrant.Machine), s.Top()) }

// Top is the vehicle's top speed.
func (s Stretch) Top() Speed { return s.Vehicle.Top(&s.Entrant.Machine) }

func (c *car) stretchTest(kind TestKind, speed Speed, handling Cause) Test {
	modifiers := c.newTally()
	c.segmentModifiers(&modifiers, 0, speed, 0, handling)
	return newTest(kind, c.entrant.Skills.Piloting, modifiers)
}

// Odds forecasts the stretch at a speed.
func (s Stretch) Odds(speed Speed) StretchOdds {
	c := s.car(nil)
	odds, rescue := StretchOdds{Test: c.stretchTest(PilotingTest, speed, Maneuverability)}, c.stretchTest(StabilityTest, speed, Stability)
	bonus := odds.Test.Skill + odds.Test.Modifier
	for margin := 0; target+margin-bonus <= bestRoll; margin++ {
		odds.Margins = append(odds.Margins, percent(ways(target+margin-bonus)))
	}
	failed := Certain - odds.Test.Chance()
	odds.Recovered = failed.times(rescue.Chance())
	odds.Crash = failed - odds.Recovered
	return odds
}

// Drive tests the stretch at a speed and settles any emergency. The first event is the Piloting test.
func (s Stretch) Drive(speed Speed, roller dice.Roller) (events []Event, after Status) {
	c := s.car(roller)
	if test := c.stretchTest(PilotingTest, speed, Maneuverability); !c.make(&test) {
		c.emergency(test, speed, 0)
	}
	s.Vehicle.Hull, s.Vehicle.Wounds, s.Vehicle.Damage = c.vehicle.Hull, c.vehicle.Wounds, c.vehicle.Damage
	return c.round.events, c.vehicle.Status
}

// NavigationTest is a test of Smarts that only the driver's wounds and the visibility modify (P8).
const NavigationTest TestKind = "navigation"

// Navigation is the driver's test of navigation, not yet rolled.
func (s Stretch) Navigation() Test {
	c := s.car(nil)
	modifiers := c.newTally()
	c.vehicle.personalModifiers(&modifiers)
	c.visibilityModifiers(&modifiers)
	return newTest(NavigationTest, s.Entrant.Skills.Awareness, modifiers)
}

// Navigate rolls the test of navigation.
func (s Stretch) Navigate(roller dice.Roller) Test {
	test := s.Navigation()
	s.car(roller).throw(&test)
	return test
}

// Seconds is the time that so many metres take at a speed, with a margin that is worth 20 metres a kilometre for each point.
func Seconds(metres int, speed Speed, margin int) int {
	const segment, round = int(SegmentLength / Metre), int(RoundTime / 1000)
	return metres * round * segment / (speed.Metres() * (segment + margin))
}
