package pursuit

import "slices"

// Objective is what a mission's objectives still ask of the units, as far as a
// driver needs to know it. Judging them is not the engine's business.
type Objective struct {
	// Named are the units that any objective counts, whether it is settled or not.
	Named []VehicleID
	// Stops are where somebody waits to be picked up.
	Stops []Stop
	// Rounds is the last round for the main objectives, or 0 if there are none.
	Rounds int
	// Their enemies must Destroy or Capture some units; their own side must bring
	// some to a place or merely Protect them.
	Destroy, Capture, Arrive, Protect []VehicleID
	// Prizes are the units that a side objective wants destroyed or kept whole.
	Prizes []VehicleID
	// Appointments are the side objectives to reach a place in time.
	Appointments []Appointment
}

// Appointment is to be no farther than ToGo from the goal by the end of a round.
type Appointment struct {
	Unit  VehicleID
	ToGo  Distance
	Round int
}

// Stop is a segment whose middle a unit must pass at a crawl.
type Stop struct {
	Unit    VehicleID
	Segment SegmentID
}

// Names reports whether a unit is one of those that the objective counts, if there is one.
func (o *Objective) Names(id VehicleID) bool { return o != nil && slices.Contains(o.Named, id) }

// Decides reports whether the battle is won by objectives, and not as a race or a chase.
func (o *Objective) Decides() bool { return o != nil && o.Rounds > 0 }

func (s *Seat) stopsAt(id SegmentID) bool {
	o := s.state.Objective
	return o != nil && slices.Contains(o.Stops, Stop{s.id, id})
}

// pickUp takes aboard whoever waits at this mark, if the vehicle is slow enough.
func (c *car) pickUp() {
	if v := c.vehicle; c.stopsAt(v.Segment) && v.Motion.Last <= Crawl && !v.Out() {
		v.Passengers++
		c.reportChange(Event{Kind: PickedUp, Amount: int(v.Segment)})
	}
}

// Threatens reports whether the vehicle may yet do harm to another in this
// battle: it has the means, and neither has left the other behind for good.
func (s Seat) Threatens(target VehicleID) bool {
	other := s.state.Seat(target)
	if other.entrant.Team == s.entrant.Team || s.vehicle.Out() || other.vehicle.Out() {
		return false
	}
	own, theirs := s.Class(), other.Class()
	if own.Meets(theirs) {
		return true
	}
	ahead := s.state.ToGo(s.id) - s.state.ToGo(target)
	for i, w := range s.entrant.Machine.Weapons {
		passed := theirs == Fixed && ahead < 0 || own == Fixed && ahead > 0
		if s.loaded(i) && w.Kind.Suits(theirs) && (!passed || w.Arc.bears(ahead) && abs(ahead) <= s.reach(i)) {
			return true
		}
	}
	return false
}

// Admit brings an Awaited unit onto the course between two rounds, unless
// somebody is in its place.
func (s *State) Admit(id VehicleID) (Event, bool) {
	seat := s.Seat(id)
	seat.vehicle.Status = Running
	for other := range VehicleID(len(s.Vehicles)) {
		there := s.Seat(other)
		if _, near := s.Course.Gap(seat.vehicle.Place, there.vehicle.Place, headway); near && other != id &&
			there.vehicle.onRoad() && seat.sharesWay(&there) && inLine(seat.vehicle.Across, there.vehicle.Across) {
			seat.vehicle.Status = Awaited
			return Event{}, false
		}
	}
	if seat.Class() == Fixed {
		seat.vehicle.Status = Standing
	}
	return s.between(Entered, id), true
}

// Demolish wrecks a unit between two rounds.
func (s *State) Demolish(id VehicleID) Event {
	v := &s.Vehicles[id]
	v.Status, v.Hull, v.Motion = Wrecked, 0, Motion{Lane: v.Motion.Lane}
	return s.between(KnockedOut, id)
}

// Withdraw takes a unit safely off the course between two rounds.
func (s *State) Withdraw(id VehicleID) Event {
	s.Vehicles[id].Status, s.Vehicles[id].FinishedAt = Finished, RoundTime
	return s.between(ReachedTheGoal, id)
}

// Notice is the event that tells a Note between two rounds.
func (s *State) Notice(n Note) Event {
	e := s.between(Noticed, Nobody)
	e.Note = &n
	return e
}

// between makes an event that closes the last round, or opens the first.
func (s *State) between(kind EventKind, id VehicleID) Event {
	e := Event{Kind: kind, Vehicle: id, Round: 1}
	if s.Round > 1 {
		e.Round, e.Time = s.Round-1, RoundTime
	}
	if id != Nobody {
		after := s.Vehicles[id]
		after.Peril = Peril{}
		e.After = &after
	}
	return e
}
