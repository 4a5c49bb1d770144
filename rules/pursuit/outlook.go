package pursuit

// Outlook is all that a driver can know about a plan before he commits to it.
type Outlook struct {
	// Marks begin with the one that stands. Reached counts those that the
	// vehicle sets out from in this round if its margins add nothing.
	Marks   []Mark
	Reached int
	// Segments are those that the marks enter.
	Segments []SegmentOdds
	// Right and Wrong are for a right and a wrong prediction. With no
	// prediction made they are the same.
	Right, Wrong Forecast
	// RightEnd and WrongEnd are the places that the expected distances lead to.
	RightEnd, WrongEnd Place
}

// SegmentOdds is the test of one segment of a plan, if all before it have gone well.
type SegmentOdds struct {
	Segment SegmentID
	// Mark is the index of its entry mark.
	Mark           int
	Tested, Normal Speed
	// Drift is the classes shed on entry, and MaxDrift how many could be.
	Drift, MaxDrift int
	Skill           int
	// Modifiers and Chance are for a right prediction, or for none.
	Modifiers           []Modifier
	Chance, WrongChance Chance
	// Hazard is one that the driver knows of there, and Collides says that the
	// plan is too fast to get round it.
	Hazard   *Hazard
	Collides bool
	// Misses says that it is too fast to pick up whoever waits there.
	Misses bool
}

// Outlook judges orders. Where their plan is illegal it judges the nearest legal one.
func (s Seat) Outlook(o Orders) Outlook {
	marks, _ := s.trace(&o, planMarks+1)
	count := s.horizon(&o, marks[:planMarks+1])
	if !s.vehicle.Driving() || o.Circle {
		count = 0
	}
	out := Outlook{Marks: marks[:count+1], Reached: min(s.reached(marks, RoundTime), count)}
	right, wrong := s.guesses(&o)
	out.Right = s.Forecast(o, right)
	out.Wrong = out.Right
	if wrong != right {
		out.Wrong = s.Forecast(o, wrong)
	}
	course := s.state.Course
	out.RightEnd = course.Ahead(s.vehicle.Place, out.Right.Distance, o.TurnOff)
	out.WrongEnd = course.Ahead(s.vehicle.Place, out.Wrong.Distance, o.TurnOff)

	v := *s.vehicle
	v.Progress.Daring, v.Progress.Recovering = o.Dare, false
	ifWrong := v.Progress
	if s.state.Clock == 0 && s.Pursuing() {
		right.apply(&v.Progress)
		wrong.apply(&ifWrong)
	}
	next := s.NextEchelon(o.Height)
	s.vehicle = &v
	for i, m := range marks[:count] {
		if !m.enters() {
			continue
		}
		if i >= out.Reached {
			v.Echelon = next
		}
		odds := SegmentOdds{
			Segment: m.Segment, Mark: i, Tested: max(m.leaving(), marks[i+1].Speed),
			Normal: course.Normal(m.Segment, &s.entrant.Machine, m.Shed), Drift: m.Shed, Skill: s.entrant.Skills.Piloting,
			Hazard: s.knownHazard(m.Segment), Collides: s.barrierAt(m.Segment) && marks[i+1].Speed > Crawl,
			Misses: s.stopsAt(m.Segment) && marks[i+1].Speed > Crawl,
		}
		if course.Segments[m.Segment].IsTurn() {
			odds.MaxDrift = s.throttle(&o).deepestDrift(m.Speed)
		}
		modifiers := tally{listing: true}
		s.segmentModifiers(&modifiers, m.Segment, odds.Tested, m.Shed, Maneuverability)
		odds.Modifiers, odds.Chance = modifiers.list, ChanceOf(odds.Skill+modifiers.sum)
		odds.WrongChance = ChanceOf(odds.Skill + modifiers.sum - v.Progress.Pursuit + ifWrong.Pursuit)
		out.Segments = append(out.Segments, odds)
		v.Motion.Shed, v.Squeezed = m.Shed, 0
	}
	return out
}

// guesses are the two ways in which the orders' prediction can turn out. A
// right one cuts a turn if the quarry, driving briskly, would reach one.
func (s *Seat) guesses(o *Orders) (right, wrong Guess) {
	if o.Predict == "" || s.state.Clock > 0 || !s.Pursuing() {
		return NoGuess, NoGuess
	}
	quarry := s.state.Seat(s.entrant.Quarry)
	if _, _, turn := quarry.Maneuver(quarry.Preset(Orders{TurnOff: o.Predict == TurnsOff}, Brisk)); turn {
		return RightAboutTurn, WrongGuess
	}
	return RightGuess, WrongGuess
}
