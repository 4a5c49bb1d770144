package pursuit

import "slices"

// planMarks is more marks than any vehicle can pass in a round.
const planMarks = 28

// Repair is the legal plan nearest to the orders' speeds and drifts, with
// every mark named that the round can reach. Call it after changing TurnOff.
func (s Seat) Repair(o Orders) Orders {
	if !s.vehicle.Driving() {
		return Orders{}
	}
	marks, _ := s.trace(&o, planMarks)
	return s.withMarks(o, marks)
}

// SetMark sets one mark, counted from 1, as near to a speed as the rules
// allow, and moves its neighbours as little as they must.
func (s Seat) SetMark(o Orders, mark int, speed Speed) Orders {
	if !s.vehicle.Driving() || mark < 1 || mark > planMarks {
		return s.Repair(o)
	}
	lowest, highest := speedRange(&s, o, mark)
	speed = min(max(speed, lowest), highest)
	marks, _ := s.trace(&o, planMarks)
	wishes := make([]Speed, planMarks)
	for i := range wishes {
		wishes[i] = marks[i+1].Speed
	}
	wishes[mark-1] = speed
	t := s.throttle(&o)
	for i, shed := mark-1, Speed(0); i >= 1; i-- {
		shed += Speed(marks[i].Shed)
		steps := mark - i
		wishes[i-1] = min(max(wishes[i-1], speed-Speed(steps)), speed+shed+Speed(steps/(1+t.delay)))
	}
	o.Speeds = wishes
	// If that is not enough, the marks before it give way, the nearest first.
	// So do drifts, when they cost acceleration that the mark needs.
	for i := mark - 1; i >= 0; i-- {
		if marks, _ = s.trace(&o, planMarks); marks[mark].Speed == speed {
			break
		}
		if marks[i].enters() && marks[mark].Speed < speed {
			o.Drifts = withoutDrift(o.Drifts, marks[i].Segment)
		}
		if i > 0 {
			wishes[i-1] = speed
		}
	}
	return s.Repair(o)
}

// speedRange is the lowest and the highest speed that SetMark can give a mark.
func speedRange(s *Seat, o Orders, mark int) (lowest, highest Speed) {
	slow, fast := s.throttle(&o), s.throttle(&o)
	for _, m := range s.marks(o.TurnOff, mark)[:mark] {
		if m.enters() {
			slow.drift(o.DriftAt(m.Segment))
		}
		slow.step(0)
		fast.step(MaxSpeed)
	}
	return slow.speed, fast.speed
}

// SetDrift sheds so many classes on entering a segment, or none for 0. The
// middle mark follows, so that the turn is tested at the speed the drift ends
// with. If the drift cannot be made, the orders come back with the reason.
func (s Seat) SetDrift(o Orders, segment SegmentID, classes int) (Orders, Reason) {
	marks, _ := s.trace(&o, planMarks)
	entry := slices.IndexFunc(marks[:planMarks], func(m Mark) bool { return m.enters() && m.Segment == segment })
	switch {
	case !s.vehicle.Driving():
		return o, NotDriving
	case entry < 0:
		return o, NotAhead
	case !s.state.Course.Segments[segment].IsTurn():
		return o, NotATurn
	case classes > 0 && s.Class() == Ship:
		return o, NoDrift
	case classes < 0 || classes > s.throttle(&o).deepestDrift(marks[entry].Speed):
		return o, DriftTooDeep
	}
	o.Drifts = withoutDrift(o.Drifts, segment)
	if classes > 0 {
		o.Drifts = append(o.Drifts, Drift{segment, classes})
	}
	o.Speeds = make([]Speed, planMarks)
	for i := range o.Speeds {
		o.Speeds[i] = marks[i+1].Speed
	}
	o.Speeds[entry] = marks[entry].Speed - Speed(classes)
	return s.Repair(o), ""
}

func withoutDrift(drifts []Drift, segment SegmentID) []Drift {
	return slices.DeleteFunc(slices.Clone(drifts), func(d Drift) bool { return d.Segment == segment })
}
