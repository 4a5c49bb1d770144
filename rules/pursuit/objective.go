package pursuit

import "slices"

// Quota is so many out of some units. The zero Quota is always met.
type Quota struct {
	Units []VehicleID
	Count int
}

// Objective is one team's task, to be done within so many rounds: to destroy
// some units and to bring others to the goal. Its enemies win by foiling it.
type Objective struct {
	Team, Rounds    int
	Destroy, Arrive Quota
}

// Names reports whether a unit is one of those that the objective counts, if there is one.
func (o *Objective) Names(id VehicleID) bool {
	return o != nil && (slices.Contains(o.Destroy.Units, id) || slices.Contains(o.Arrive.Units, id))
}

// Flees reports whether a unit is one that the objective would destroy, and so is safest at the goal.
func (o *Objective) Flees(id VehicleID) bool { return o != nil && slices.Contains(o.Destroy.Units, id) }

func (s *State) count(q Quota, counts func(VehicleID, *Vehicle) bool) (n int) {
	for _, id := range q.Units {
		if counts(id, &s.Vehicles[id]) {
			n++
		}
	}
	return n
}

func (v *Vehicle) lost() bool { return v.Out() && v.Status != Finished }

// Done counts the units of the objective that have been destroyed, and those that have arrived.
func (s *State) Done() (destroyed, arrived int) {
	return s.count(s.Objective.Destroy, func(_ VehicleID, v *Vehicle) bool { return v.lost() }),
		s.count(s.Objective.Arrive, func(_ VehicleID, v *Vehicle) bool { return v.Status == Finished })
}

// Task reports whether the objective is done, or can no longer be. Those who
// have nobody left to stop them count as arrived, unless they have yet to land.
func (s *State) Task() (done, foiled bool) {
	o := s.Objective
	mayArrive := s.count(o.Arrive, func(_ VehicleID, v *Vehicle) bool { return !v.lost() })
	mayFall := s.count(o.Destroy, func(id VehicleID, v *Vehicle) bool { return v.lost() || s.threatened(id) })
	if mayArrive < o.Arrive.Count || mayFall < o.Destroy.Count {
		return false, true
	}
	destroyed, arrived := s.Done()
	opposed := func(id VehicleID, _ *Vehicle) bool { return s.Course.EndsOnStrip() || s.threatened(id) }
	return destroyed >= o.Destroy.Count && (arrived >= o.Arrive.Count || s.count(o.Arrive, opposed) == 0), false
}

func (s *State) threatened(target VehicleID) bool {
	for id := range VehicleID(len(s.Vehicles)) {
		if s.Seat(id).Threatens(target) {
			return true
		}
	}
	return false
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
		if s.loaded(i) && w.Kind.Suits(theirs) && (!passed || w.Arc.Bears(ahead) && abs(ahead) <= s.Reach(i)) {
			return true
		}
	}
	return false
}
