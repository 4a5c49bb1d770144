package pursuit

import "slices"

// maxBrakeDelay is the most marks by which damaged brakes delay a class.
const maxBrakeDelay = 3

// throttle follows a vehicle's speed from mark to mark and knows what the next
// mark may be (P2.5, P5.5). Planning and driving both go through it.
type throttle struct {
	speed, top           Speed
	steady, delay        int
	gained, acceleration int
	// floor is the lowest speed. lag is the marks that pass between the vehicle's
	// own, when its scale is greater than the course's.
	floor  Speed
	lag    int
	drifts bool
}

// throttle starts at the mark that stands.
func (s *Seat) throttle(o *Orders) throttle {
	v := s.vehicle
	t := throttle{
		speed: v.Motion.Last, top: v.Top(&s.entrant.Machine),
		steady: v.Motion.Steady, delay: min(v.Damage.Brakes+v.Overscale, maxBrakeDelay),
		gained: v.Progress.Gained, acceleration: s.entrant.Machine.Acceleration,
		floor: s.lowestSpeed(), lag: v.Overscale, drifts: s.Class() != Ship,
	}
	if pushes(s, o) {
		t.acceleration++
	}
	if v.Motion.Pace > 0 {
		t.speed = v.Motion.Next
	}
	return t
}

// step moves to the next mark, as near to a wish as the rules allow.
func (t *throttle) step(wish Speed) Speed {
	switch wish = max(min(wish, t.top), t.floor); {
	case wish < t.speed && t.steady >= t.delay:
		t.speed--
		t.steady = 0
	case wish > t.speed && t.gained < t.acceleration && t.steady >= t.lag:
		t.speed++
		t.gained++
		t.steady = 0
	default:
		t.steady = min(t.steady+1, maxBrakeDelay)
	}
	return t.speed
}

// drift sheds as many of the classes as it can, and returns how many.
func (t *throttle) drift(classes int) int {
	shed := min(max(classes, 0), t.deepestDrift(t.speed))
	t.speed -= Speed(shed)
	return shed
}

func (t throttle) deepestDrift(arrival Speed) int {
	if !t.drifts {
		return 0
	}
	return max(min(MaxDrift, int(arrival-max(t.floor, 1))), 0)
}

// refusal is why a step from one speed did not reach the wish.
func (t *throttle) refusal(from, wish Speed) Reason {
	switch {
	case abs(wish-from) > 1:
		return OneClassAMark
	case wish > t.top:
		return AboveTopSpeed
	case wish < t.floor && wish <= from:
		return CannotSlow
	case t.lag > 0 && (wish < from || t.gained < t.acceleration):
		return OneClassAMark
	case wish > from:
		return NoAcceleration
	}
	return WornBrakes
}

// Mark is a 25 m mark of a plan. Index 0 is the mark that stands, and index i
// goes with Speeds[i-1] of the orders.
type Mark struct {
	// Place has Along 0 where a segment is entered. Its Segment is NoSegment
	// past the goal.
	Place
	// Ahead is the distance from the vehicle.
	Ahead Distance
	// Speed is the speed of arrival, from which a drift takes Shed classes.
	Speed Speed
	Shed  int
}

func (m *Mark) enters() bool { return m.Along == 0 && m.Segment != NoSegment }

// leaving is the speed that the next mark is measured from.
func (m *Mark) leaving() Speed { return m.Speed - Speed(m.Shed) }

// marks lays out the mark that stands and so many after it, with no speeds yet.
func (s *Seat) marks(turnOff bool, count int) []Mark {
	v := s.vehicle
	marks := make([]Mark, count+1)
	at, ahead := v.Place, Distance(0)
	for i := range marks {
		if i > 0 || v.Motion.Pace > 0 {
			step := MarkSpacing - at.Along%MarkSpacing
			at.Along, ahead = at.Along+step, ahead+step
		}
		if at.Along >= SegmentLength && at.Segment != NoSegment {
			if next := s.state.Course.way(at.Segment, turnOff); next != NoSegment {
				at = Place{next, 0}
			} else if at.Along > SegmentLength {
				at.Segment = NoSegment
			}
		}
		marks[i] = Mark{Place: at, Ahead: ahead}
	}
	return marks
}

// wish is the speed that orders name for a mark, counted from 0 after the one that stands.
func (o *Orders) wish(mark int, held Speed) Speed {
	if mark < len(o.Speeds) {
		return o.Speeds[mark]
	}
	return held
}

// trace gives so many marks the speeds that the orders lead to, and names the
// first one that the orders get wrong.
func (s *Seat) trace(o *Orders, count int) (marks []Mark, fault *IllegalError) {
	marks = s.marks(o.TurnOff, count)
	t := s.throttle(o)
	for i := range marks {
		m := &marks[i]
		if i > 0 {
			from, wish := t.speed, o.wish(i-1, min(t.speed, t.top))
			if t.step(wish) != wish && i <= len(o.Speeds) && fault == nil {
				fault = &IllegalError{t.refusal(from, wish), i}
			}
		}
		m.Speed = t.speed
		if m.enters() && s.state.Course.Segments[m.Segment].IsTurn() {
			m.Shed = t.drift(o.DriftAt(m.Segment))
		}
	}
	return marks, fault
}

func (s *Seat) checkPlan(o *Orders) *IllegalError {
	switch {
	case len(o.Speeds) > maxMarks || len(o.Drifts) > maxMarks:
		return &IllegalError{Reason: TooManyMarks}
	case !s.vehicle.Driving() && len(o.Speeds)+len(o.Drifts) > 0:
		return &IllegalError{Reason: NotDriving}
	case o.Dare && s.WhyNotDare() != "":
		return &IllegalError{Reason: s.WhyNotDare()}
	}
	count := len(o.Speeds)
	if len(o.Drifts) > 0 {
		count = maxMarks
	}
	marks, fault := s.trace(o, count)
	for n, d := range o.Drifts {
		i := slices.IndexFunc(marks, func(m Mark) bool { return m.enters() && m.Segment == d.Segment })
		switch {
		case i < 0 || slices.ContainsFunc(o.Drifts[:n], func(e Drift) bool { return e.Segment == d.Segment }):
			return &IllegalError{Reason: NotAhead}
		case fault != nil && fault.Mark <= i:
		case !s.state.Course.Segments[d.Segment].IsTurn():
			return &IllegalError{NotATurn, i}
		case s.Class() == Ship:
			return &IllegalError{NoDrift, i}
		case d.Classes < 1 || marks[i].Shed != d.Classes:
			return &IllegalError{DriftTooDeep, i}
		}
	}
	return fault
}

// reached is how many of the marks the vehicle sets out from within the time,
// going by its orders alone.
func (s *Seat) reached(marks []Mark, within Time) int {
	travel := func(d Distance, pace Speed) Time {
		return Time(d * Distance(RoundTime) / s.vehicle.scaled(Distance(pace.Metres())*Metre))
	}
	clock := s.state.Clock
	if pace := s.vehicle.Motion.Pace; pace > 0 {
		clock += travel(marks[0].Ahead, pace)
	}
	for i := range len(marks) - 1 {
		pace := max(marks[i].Speed, marks[i+1].Speed)
		if clock >= within || pace == 0 || marks[i+1].Segment == NoSegment {
			return i
		}
		clock += travel(marks[i+1].Ahead-marks[i].Ahead, pace)
	}
	return len(marks) - 1
}

// horizon is how many marks a plan names: all that the best margins can reach.
func (s *Seat) horizon(o *Orders, marks []Mark) int {
	const shortest = 8
	within := RoundTime * 8 / 5
	within += within * Time(boost(pushes(s, o), o.Dare)) / 100
	count := max(s.reached(marks, within), min(shortest, len(marks)-1))
	for count > 0 && marks[count].Segment == NoSegment {
		count--
	}
	return count
}

// withMarks is the orders with their speeds and drifts read off the marks.
func (s *Seat) withMarks(o Orders, marks []Mark) Orders {
	marks = marks[:s.horizon(&o, marks)+1]
	o.Speeds, o.Drifts = make([]Speed, len(marks)-1), nil
	for i, m := range marks {
		if i > 0 {
			o.Speeds[i-1] = m.Speed
		}
		if m.Shed > 0 {
			o.Drifts = append(o.Drifts, Drift{m.Segment, m.Shed})
		}
	}
	return o
}
