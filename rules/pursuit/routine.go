package pursuit

import "slices"

// Routine gives the orders for a round in which there is nothing to decide, and otherwise reports false.
// That is so when one pace is on offer, a push would gain next to nothing or boil the engine, and there
// is no fork, height, opponent, quarry or train to think of.
func (s Seat) Routine() (Orders, bool) {
	if !s.vehicle.Driving() || s.state.Clock > 0 || hasChoices(&s) {
		return Orders{}, false
	}
	if s.Class() == Ship {
		return s.StandingOrders(), true
	}
	paces := s.Paces(Orders{})
	if len(paces) > 1 {
		return Orders{}, false
	}
	if push := (Orders{Push: true}); s.WhyNotPush() == "" && !s.Gauge(push).Boils {
		pushed := s.Paces(push)
		if pushed[len(pushed)-1].Forecast.Distance-paces[0].Forecast.Distance >= leastGain {
			return Orders{}, false
		}
	}
	return paces[0].Orders, true
}

// hasChoices reports whether a driver has more to settle than his pace.
func hasChoices(s *Seat) bool {
	_, noFork := s.NextFork()
	if noFork == "" || s.Class().Flies() || s.Pursuing() {
		return true
	}
	for id := range VehicleID(len(s.state.Vehicles)) {
		near := abs(s.state.ToGo(id)-s.state.ToGo(s.id)) <= pursuitRange/2
		armed := len(s.entrant.Machine.Weapons) > 0 && s.Threatens(id) || s.WhyNot(Action{Kind: Fire, Target: id}) == ""
		if armed || near && s.WhyNot(Action{Kind: Squeeze, Target: id}) == "" {
			return true
		}
	}
	return slices.ContainsFunc(s.state.Course.SetPieces, func(p SetPiece) bool {
		_, near := s.state.Course.Between(s.vehicle.Place, Place{Segment: p.Segment}, s.farthest())
		return near && p.Kind == Train && p.Active(s.state.Round+1)
	})
}

// Obvious is the answer to a question that has only one sane answer. Luck and a new plan are never obvious.
func (q *Question) Obvious() (Answer, bool) {
	const safeEnough = Certain * 17 / 20
	switch q.Kind {
	case EmergencyQuestion:
		// Pulling up loses nearly as much time as a crash, so it is only ever worth it to save the vehicle.
		goOn := q.Options[0]
		return Answer{Choice: KeepGoing}, goOn.Hull == 0 || goOn.Chance >= safeEnough
	case ParryQuestion, ReflexQuestion:
		for _, o := range q.Options {
			rivals := func(other Option) bool { return other.Choice != o.Choice && !o.outdoes(other) }
			if !slices.ContainsFunc(q.Options, rivals) {
				return Answer{Choice: o.Choice}, true
			}
		}
	case LuckQuestion, ReplanQuestion:
	}
	return Answer{}, false
}

// outdoes reports an option that is far likelier to come through than another, or as likely and costs no more.
func (o Option) outdoes(other Option) bool {
	const clearLead = Certain / 4
	if o.Choice == Brake && other.Choice == Swerve {
		// Braking loses time, which may be worth a gamble.
		return o.Chance-other.Chance >= 2*clearLead
	}
	noDearer := o.Hull <= other.Hull && o.Wounds <= other.Wounds
	return o.Chance-other.Chance >= clearLead || o.Chance >= other.Chance && noDearer
}
