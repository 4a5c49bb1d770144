package road

import "sabreandbullet/rules/pursuit"

// clock estimates how long one vehicle needs to reach the goal from
// anywhere ahead of it, if it is driven well. It is the yardstick for every
// position that a plan can end in.
type clock struct {
	course  *pursuit.Course
	entrant *pursuit.Entrant
	now     pursuit.Vehicle
	round   int
	// entry and middle are the times from a segment's two marks, by speed there.
	entry, middle []bySpeed
	known         []bool
	seat          pursuit.Seat
	// stops are the distances from its Stops ahead to the goal.
	stops []pursuit.Distance
}

type bySpeed [pursuit.MaxSpeed + 1]pursuit.Time

// What things cost, in milliseconds.
const (
	never          pursuit.Time = 1 << 24
	crashCost      pursuit.Time = 19000
	driftCost      pursuit.Time = 260
	gearCost       pursuit.Time = 160
	skillPointCost pursuit.Time = 170
)

// crashCostFor is less by a round for a driver who is quick to restart.
func crashCostFor(e *pursuit.Entrant) pursuit.Time {
	if e.Knack.Restarts {
		return crashCost - pursuit.RoundTime
	}
	return crashCost
}

func newClock(s *pursuit.State, id pursuit.VehicleID) *clock {
	n := len(s.Course.Segments)
	k := &clock{
		course: s.Course, entrant: &s.Entrants[id], now: s.Vehicles[id], round: s.Round, seat: s.Seat(id),
		entry: make([]bySpeed, n), middle: make([]bySpeed, n), known: make([]bool, n),
	}
	if s.Objective != nil {
		for _, stop := range s.Objective.Stops {
			if toGo := s.Course.Length() - stop.Segment.Middle(); stop.Unit == id && toGo < s.ToGo(id) {
				k.stops = append(k.stops, toGo)
			}
		}
	}
	return k
}

// TimeToGoal is the clock's reading for a vehicle as it stands.
func TimeToGoal(s *pursuit.State, id pursuit.VehicleID) pursuit.Time {
	// What wears off in a round or two must not count on every segment.
	rested, v := s.Clone(), &s.Vehicles[id]
	rested.Vehicles[id].Shock, rested.Vehicles[id].Carry = 0, 0
	k := newClock(&rested, id)
	return k.toGoal(v) + k.heldUp(v, s.Round)
}

// legTime is the time for 25 m at a speed, with the margin that a bonus brings on average.
func legTime(speed pursuit.Speed, bonus int) pursuit.Time {
	if speed == 0 {
		return never
	}
	return pursuit.RoundTime * 25 * 50 / pursuit.Time(speed.Metres()*(50+max(bonus, 2)))
}

// crashChance is that of failing a segment at a speed, and then its emergency.
func crashChance(grip pursuit.Grip, speed pursuit.Speed) pursuit.Chance {
	failing := pursuit.Certain - pursuit.ChanceOf(grip.Piloting+grip.At(speed))
	crashing := pursuit.Certain - pursuit.ChanceOf(grip.Stability+grip.At(speed))
	return failing * crashing / pursuit.Certain
}

// after is the time from the end of a segment, left at a speed.
func (k *clock) after(id pursuit.SegmentID, speed pursuit.Speed) pursuit.Time {
	s := &k.course.Segments[id]
	if s.Next == pursuit.NoSegment {
		return 0
	}
	k.work(s.Next)
	if s.Side == pursuit.NoSegment {
		return k.entry[s.Next][speed]
	}
	k.work(s.Side)
	return min(k.entry[s.Next][speed], k.entry[s.Side][speed])
}

// work fills in a segment's times, and so those of all that follow it.
func (k *clock) work(id pursuit.SegmentID) {
	if k.known[id] {
		return
	}
	k.known[id] = true
	grip, top := k.seat.Grip(id), k.now.Top(&k.entrant.Machine)
	var exit, risk bySpeed
	for speed := range top + 1 {
		exit[speed] = k.after(id, speed)
		risk[speed] = pursuit.Time(crashChance(grip, speed) * pursuit.Chance(crashCostFor(k.entrant)) / pursuit.Certain)
	}
	// best is the least time over the speeds that the next mark can have.
	best := func(from pursuit.Speed, rest *bySpeed, tested *bySpeed) pursuit.Time {
		least := never
		for to := max(from-1, 0); to <= min(from+1, top); to++ {
			pace := max(from, to)
			time := legTime(pace, grip.Piloting+grip.At(pace)) + tested[pace] + rest[to]
			if to > from {
				time += 2 * gearCost / pursuit.Time(max(k.entrant.Machine.Acceleration, 1))
			}
			least = min(least, time)
		}
		return least
	}
	for speed := range top + 1 {
		k.middle[id][speed] = best(speed, &exit, &bySpeed{})
		if grip.Barrier && speed > pursuit.Crawl {
			k.middle[id][speed] += crashCost
		}
	}
	for speed := range top + 1 {
		time := best(speed, &k.middle[id], &risk)
		if k.course.Segments[id].IsTurn() && speed > 1 {
			time = min(time, k.entry[id][speed-1]+driftCost)
		}
		k.entry[id][speed] = time
	}
	for speed := top + 1; speed <= pursuit.MaxSpeed; speed++ {
		k.entry[id][speed], k.middle[id][speed] = k.entry[id][top], k.middle[id][top]
	}
}

// toGoal is the time that the vehicle still needs from a state at the end of
// a round, with what its wounds and damage will cost on the way.
func (k *clock) toGoal(v *pursuit.Vehicle) pursuit.Time {
	switch {
	case v.Status == pursuit.Finished:
		return 0
	case v.Out():
		return never
	}
	k.work(v.Segment)
	var time pursuit.Time
	speed, along := v.Motion.Last, v.Along
	if v.Motion.Pace > 0 {
		time, speed, along = v.TimeToMark(), v.Motion.Next, along+pursuit.MarkSpacing-along%pursuit.MarkSpacing
	}
	switch {
	case along == 0:
		time += k.entry[v.Segment][speed]
	case along < pursuit.SegmentLength:
		time += k.middle[v.Segment][speed]
	default:
		time += k.after(v.Segment, speed)
	}
	if v.Status == pursuit.Crashed && !k.entrant.Knack.Restarts {
		time += pursuit.RoundTime
	}
	return time + time*k.wear(v)/100 + skillPointCost*pursuit.Time(v.Shock/3+v.Motion.Shed-v.Carry)
}

// hasMissedAStop reports whether the vehicle has come to a state by driving past somebody who waits for it.
func (k *clock) hasMissedAStop(v *pursuit.Vehicle) bool {
	passed := 0
	for _, toGo := range k.stops {
		if k.course.ToGo(v.Place) <= toGo {
			passed++
		}
	}
	return passed > v.Passengers-k.now.Passengers
}

// wear is by how many per cent new wounds and damage will slow the vehicle.
func (k *clock) wear(v *pursuit.Vehicle) pursuit.Time {
	was, is := k.now.Damage, v.Damage
	if k.entrant.Knack.Mends {
		is = was
	}
	return pursuit.Time(5*(v.Wounds-k.now.Wounds+is.Steering-was.Steering) +
		12*(is.Engine-was.Engine) + 4*(is.Brakes-was.Brakes) + 2*(is.Suspension-was.Suspension))
}
