package pursuit

import (
	"slices"
	"sync"
)

// Forecast is the exact outlook of a vehicle alone on the road, with the
// hazards that it knows and no Luck spent. The first four chances add up to one.
type Forecast struct {
	// Clean is no failed segment; Skid is one or more, but no crash.
	Clean, Skid Chance
	// Crash leaves the vehicle able to go on; Wreck does not.
	Crash, Wreck Chance
	// Finish is the chance to reach the goal in this round.
	Finish Chance
	// Distance is the expected distance covered.
	Distance Distance
}

// Ending is a way for a round to end. Those that end between the same two
// marks in the same state are one Ending, at their mean place and time.
type Ending struct {
	Chance  Chance
	Vehicle *Vehicle
	// Spare is what is left of the round when the vehicle has finished or stopped.
	Spare Time
}

// Forecast is the outlook for legal orders, if the driver's prediction turns
// out as the guess says. In the middle of a round the guess is already settled.
func (s Seat) Forecast(o Orders, guess Guess) Forecast {
	var f Forecast
	var total, distance Chance
	s.Endings(o, guess, func(e Ending) {
		v := e.Vehicle
		switch {
		case v.Status == Wrecked || v.Status == Disabled:
			f.Wreck += e.Chance
		case v.Status == Crashed || v.Progress.Spun:
			f.Crash += e.Chance
		case v.Progress.Failed:
			f.Skid += e.Chance
		default:
			f.Clean += e.Chance
		}
		if v.Status == Finished {
			f.Finish += e.Chance
		}
		total += e.Chance
		distance += e.Chance * Chance(v.Driven-s.vehicle.Driven)
	})
	// Dividing by the total gives back what rounding down has lost.
	for _, c := range [...]*Chance{&f.Clean, &f.Skid, &f.Crash, &f.Wreck, &f.Finish} {
		*c = *c * Certain / total
	}
	f.Distance = Distance(distance / total)
	return f
}

// Endings visits every way in which the orders can end for the vehicle alone.
// The Vehicle of an Ending is valid only during the visit.
//
// It drives by the same steps as a real round, one mark at a time. Those steps
// never look at the clock, so all the ways of reaching a mark in the same
// state share one step, however long each took.
func (s Seat) Endings(o Orders, guess Guess, visit func(Ending)) { s.endings(o, guess, nil, visit) }

// endings is Endings that also shows every mark to a crossfire, if there is one.
func (s Seat) endings(o Orders, guess Guess, fire *crossfire, visit func(Ending)) {
	f := forecasters.Get().(*forecaster)
	defer forecasters.Put(f)
	f.orders, f.visit, f.fire, f.vehicle = o, visit, fire, *s.vehicle
	f.round = round{state: s.state, branches: &f.branches}
	f.car = car{Seat: s, round: &f.round, orders: &f.orders}
	f.car.vehicle = &f.vehicle
	if s.state.Clock == 0 && s.Pursuing() {
		guess.apply(&f.vehicle.Progress)
	}
	// A plan that is forecast is a plan that the driver is free to follow.
	f.vehicle.Progress.Marks, f.vehicle.Progress.Recovering, f.vehicle.Progress.Failed = 0, false, false
	f.vehicle.Progress.Circling, f.vehicle.Progress.Daring = o.Circle, o.Dare
	f.moments = append(f.moments[:0], moment{s.state.Clock, Certain})
	f.here = append(f.here[:0], strand{vehicle: f.vehicle, to: 1, weight: Certain})
	f.here[0].shots = f.look(0, s.state.Clock)
	for len(f.here) > 0 {
		f.next = f.next[:0]
		for i := range f.here {
			f.advance(&f.here[i])
		}
		f.here, f.next = f.next, f.here
		f.merge()
	}
	f.visit, f.fire = nil, nil
}

var forecasters = sync.Pool{New: func() any { return new(forecaster) }}

type forecaster struct {
	round    round
	car      car
	orders   Orders
	vehicle  Vehicle
	branches branches
	visit    func(Ending)
	fire     *crossfire
	// here are the states at one mark, and next those at the one after.
	here, next []strand
	moments    []moment
	alike      []int
	byTime     [RoundTime]Chance
}

// moment is a time and the chance of it.
type moment struct {
	time   Time
	chance Chance
}

// strand is a state of the vehicle, and the times at which it can be in it:
// moments[from:to] in rising order, each later by delay and scaled by weight.
type strand struct {
	vehicle  Vehicle
	from, to int
	delay    Time
	weight   Chance
	// shots is its turn in the crossfire.
	shots int
}

// advance takes a strand to the next mark, down every branch of the dice.
func (f *forecaster) advance(s *strand) {
	for more := true; more; more = f.branches.next() {
		f.branches.begin()
		f.vehicle = s.vehicle
		moving := !f.vehicle.Progress.Circling && (f.vehicle.Motion.Pace > 0 || f.car.depart())
		from, to, weight := s.from, s.to, s.weight.times(f.branches.chance)
		if !moving {
			chance, time := f.mean(from, to)
			f.end(s.shots, weight.times(chance), RoundTime-time-s.delay)
			continue
		}
		leg := f.vehicle.TimeToMark()
		// Those that would reach the mark too late end the round on the way.
		late := f.firstAfter(from, to, RoundTime-leg-s.delay)
		if chance, time := f.mean(late, to); chance > 0 {
			covered := f.vehicle.rate() * Distance(RoundTime-time-s.delay)
			f.vehicle.Along, f.vehicle.Driven = f.vehicle.Along+covered, f.vehicle.Driven+covered
			f.end(s.shots, weight.times(chance), 0)
			f.vehicle.Along, f.vehicle.Driven = f.vehicle.Along-covered, f.vehicle.Driven-covered
		}
		if late == from || weight == 0 {
			continue
		}
		f.car.arrive()
		shots := f.look(s.shots, f.moments[(from+late)/2].time+s.delay+leg)
		onTheDot := f.firstAfter(from, late, RoundTime-leg-s.delay-1)
		if onTheDot < late {
			f.end(shots, weight.times(f.moments[onTheDot].chance), 0)
		}
		if onTheDot > from {
			f.next = append(f.next, strand{f.vehicle, from, onTheDot, s.delay + leg, weight, shots})
		}
	}
}

// look is the turn that the crossfire moves on to from another.
func (f *forecaster) look(shots int, time Time) int {
	if f.fire == nil {
		return 0
	}
	f.fire.now = shots
	f.fire.look(&f.vehicle, time, false)
	return f.fire.now
}

func (f *forecaster) end(shots int, chance Chance, spare Time) {
	if f.fire != nil {
		f.fire.now = shots
	}
	if chance > 0 {
		f.visit(Ending{chance, &f.vehicle, spare})
	}
}

// firstAfter is the index of the first moment later than a time.
func (f *forecaster) firstAfter(from, to int, time Time) int {
	for to > from && f.moments[to-1].time > time {
		to--
	}
	return to
}

func (f *forecaster) mean(from, to int) (chance Chance, time Time) {
	var sum Chance
	for _, m := range f.moments[from:to] {
		chance += m.chance
		sum += m.chance * Chance(m.time)
	}
	if chance == 0 {
		return 0, 0
	}
	return chance, Time((sum + chance/2) / chance)
}

// merge joins the strands that are about to roll afresh in the same state.
// Without it their number would grow twentyfold with every fresh roll.
func (f *forecaster) merge() {
	for i := range f.here {
		if v := &f.here[i].vehicle; v.Along == SegmentLength {
			v.Motion.Margin = 0
			if v.Motion.Shed > 0 {
				v.Progress.Roll = Roll{}
			}
		}
	}
	for i := range f.here {
		s := &f.here[i]
		if s.weight == 0 || s.vehicle.Progress.Roll != (Roll{}) {
			continue
		}
		f.alike = append(f.alike[:0], i)
		for j := i + 1; j < len(f.here); j++ {
			if v := &f.here[j].vehicle; v.Progress.Roll == (Roll{}) && v.Damage == s.vehicle.Damage && f.here[j].shots == s.shots && *v == s.vehicle {
				f.alike = append(f.alike, j)
			}
		}
		if len(f.alike) > 1 {
			f.join(s)
		}
	}
	f.here = slices.DeleteFunc(f.here, func(s strand) bool { return s.weight == 0 })
}

// join gathers the moments of all the alike strands into one of them.
func (f *forecaster) join(into *strand) {
	earliest, latest := RoundTime, Time(0)
	for _, i := range f.alike {
		s := &f.here[i]
		for _, m := range f.moments[s.from:s.to] {
			f.byTime[m.time+s.delay] += m.chance.times(s.weight)
		}
		earliest, latest = min(earliest, f.moments[s.from].time+s.delay), max(latest, f.moments[s.to-1].time+s.delay)
		s.weight = 0
	}
	from := len(f.moments)
	for time := earliest; time <= latest; time++ {
		if chance := f.byTime[time]; chance > 0 {
			f.moments = append(f.moments, moment{time, chance})
			f.byTime[time] = 0
		}
	}
	if len(f.moments) > from {
		into.from, into.to, into.delay, into.weight = from, len(f.moments), 0, Certain
	}
}
