package pursuit

import "sabreandbullet/rules/datafile"

// Maneuver is how a quarry takes a turn, and so what a pursuer can predict (P6.1).
type Maneuver string

// The maneuvers. Of two that are true, the later counts.
const (
	Below    Maneuver = "below"
	AtNormal Maneuver = "normal"
	Above    Maneuver = "above"
	Drifting Maneuver = "drift"
	TurnsOff Maneuver = "turns_off"
)

// Maneuvers lists every maneuver.
func Maneuvers() []Maneuver { return []Maneuver{Below, AtNormal, Above, Drifting, TurnsOff} }

// UnmarshalText reads a maneuver by its name.
func (m *Maneuver) UnmarshalText(text []byte) error {
	return datafile.ReadWord(m, text, Maneuvers()...)
}

// Guess is how a pursuer's prediction turns out.
type Guess int

// The ways for a prediction to turn out.
const (
	NoGuess Guess = iota
	WrongGuess
	RightGuess
	RightAboutTurn
)

// apply sets what the guess is worth for the round.
func (g Guess) apply(p *Progress) {
	p.Pursuit = [...]int{NoGuess: -3, WrongGuess: -6, RightGuess: 0, RightAboutTurn: 0}[g]
	p.Cutting = g == RightAboutTurn
}

// Pursuing reports whether the driver is within four segments behind his
// quarry and in its echelon, where he takes the pursuit modifier and may predict.
func (s Seat) Pursuing() bool {
	if s.entrant.Quarry == Nobody || !s.vehicle.Driving() {
		return false
	}
	quarry := s.state.Seat(s.entrant.Quarry)
	d, ok := s.state.Course.Between(s.vehicle.Place, quarry.vehicle.Place, s.vehicle.scaled(pursuitRange))
	return ok && d > 0 && !quarry.vehicle.Out() && s.sharesWay(&quarry)
}

// Maneuver is what orders amount to for a pursuer, and the segment that
// decides it: the first turn that they reach or, failing that, the last segment.
func (s Seat) Maneuver(o Orders) (m Maneuver, at SegmentID, turn bool) {
	course := s.state.Course
	at, speed, shed := s.vehicle.Segment, s.vehicle.Speed(), 0
	entered := false
	marks, _ := s.trace(&o, planMarks)
	if !s.vehicle.Driving() || o.Circle {
		marks = marks[:1]
	}
	for i, mark := range marks[:s.reached(marks, RoundTime)] {
		if !mark.enters() {
			continue
		}
		at, speed, shed, entered = mark.Segment, max(mark.leaving(), marks[i+1].Speed), mark.Shed, true
		if turn = course.Segments[at].IsTurn(); turn {
			break
		}
	}
	switch normal := course.Segments[at].normal(&s.entrant.Machine); {
	case entered && course.Segments[at].Beside != NoSegment:
		m = TurnsOff
	case shed > 0:
		m = Drifting
	case speed > normal:
		m = Above
	case speed == normal:
		m = AtNormal
	default:
		m = Below
	}
	return m, at, turn
}

// Predictions lists the maneuvers that the quarry can make this round, with
// the segment on which it will most likely be judged.
func (s Seat) Predictions() (possible []Maneuver, at SegmentID, why Reason) {
	if !s.Pursuing() {
		return nil, NoSegment, NotPursuing
	}
	quarry := s.state.Seat(s.entrant.Quarry)
	_, at, _ = quarry.Maneuver(quarry.Preset(Orders{}, Brisk))
	can := map[Maneuver]bool{}
	for _, turnOff := range [...]bool{false, true} {
		limits := quarry.Limits(turnOff, bestRoll)
		for speed := range quarry.entrant.Machine.Top + 1 {
			for drift := range 2 {
				for i := range limits {
					limits[i].Speed, limits[i].Drift = speed, drift
				}
				m, _, _ := quarry.Maneuver(quarry.Follow(Orders{TurnOff: turnOff}, limits))
				can[m] = true
			}
		}
	}
	for _, m := range Maneuvers() {
		if can[m] {
			possible = append(possible, m)
		}
	}
	return possible, at, ""
}

// pursue judges the driver's prediction as the round begins.
func (c *car) pursue() {
	if !c.Pursuing() {
		return
	}
	guess := NoGuess
	if c.orders.Predict != "" {
		quarry := &c.round.cars[c.entrant.Quarry]
		actual, _, turn := quarry.Maneuver(*quarry.orders)
		switch {
		case actual != c.orders.Predict:
			guess = WrongGuess
		case turn:
			guess = RightAboutTurn
		default:
			guess = RightGuess
		}
		c.report(Event{
			Kind: Predicted, Other: quarry.id, Guess: c.orders.Predict, Actual: actual,
			Success: guess != WrongGuess, Turn: turn,
		})
	}
	guess.apply(&c.vehicle.Progress)
}

// catchQuarry ends the flight of a quarry that is wrecked, or stopped with
// this pursuer within 10 m (P6).
func (c *car) catchQuarry() {
	if c.entrant.Quarry == Nobody {
		return
	}
	quarry := &c.round.cars[c.entrant.Quarry]
	v := quarry.vehicle
	if v.Caught || !quarry.vehicle.onRoad() {
		return
	}
	cornered := v.Stopped() && !c.vehicle.Out() && c.within(quarry, AttackRange)
	if cornered || v.Status == Wrecked {
		v.Caught = true
		quarry.reportChange(Event{Kind: QuarryCaught, Other: c.id})
	}
}

func (c *car) within(other *car, limit Distance) bool {
	_, ok := c.state.Course.Gap(c.vehicle.Place, other.vehicle.Place, c.vehicle.scaled(limit))
	return ok && c.sharesWay(&other.Seat)
}
