package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// point is a thousandth of the battle, the unit in which a theatre's choices are weighed.
const point = won / 1000

func scale(w score, c pursuit.Chance) score {
	return w * score(c) / score(pursuit.Certain)
}

// stakes is what the loss of each unit means to its side.
type stakes []score

// sideStake is what a side objective adds to the worth of a unit: enough to turn a gun or keep out of
// harm's way for, and too little to give up a main objective for.
const sideStake = 200 * point

func (r *situation) stakes() stakes {
	stakes := make(stakes, len(r.state.Vehicles))
	for id := range pursuit.VehicleID(len(stakes)) {
		m := &r.state.Entrants[id].Machine
		switch {
		case r.flees(id):
			stakes[id] = 1000 * point
		case r.strikes(id):
			stakes[id] = 600 * point
		case m.Class != pursuit.Fixed:
			stakes[id] = 300 * point
		case len(m.Weapons) > 0:
			stakes[id] = 60 * point
		}
		if o := r.state.Objective; o != nil && slices.Contains(o.Prizes, id) {
			stakes[id] += sideStake
		}
	}
	return stakes
}

// of is the worth of a chance to destroy a unit, and of the share of its Hull that goes on average.
func (s stakes) of(id pursuit.VehicleID, destroys, harm pursuit.Chance) score {
	return scale(s[id], (destroys+3*harm)/4)
}

// ofShot is the worth of a shot with a weapon, or nothing if there is no such shot.
func (s stakes) ofShot(
	by pursuit.Seat, weapon int, target pursuit.VehicleID, gap pursuit.Distance, h pursuit.Height,
) score {
	shot, _ := by.ShotAt(weapon, target, gap, h)
	return s.of(target, shot.Destroys, shot.Harm)
}

func (r *situation) mustArrive(id pursuit.VehicleID) bool {
	o := r.state.Objective
	return id == r.quarry || o != nil && slices.Contains(o.Arrive, id)
}

// wanted reports whether the objective still calls for a unit to be destroyed.
func (r *situation) wanted(id pursuit.VehicleID) bool {
	o := r.state.Objective
	return o != nil && slices.Contains(o.Destroy, id) && !r.state.Vehicles[id].Out()
}

func (r *situation) wantedAlive(id pursuit.VehicleID) bool {
	o := r.state.Objective
	return o != nil && slices.Contains(o.Capture, id)
}

// flees reports whether the battle turns on a unit, which is therefore best off at the goal.
func (r *situation) flees(id pursuit.VehicleID) bool {
	o := r.state.Objective
	return r.mustArrive(id) || r.wanted(id) || r.wantedAlive(id) || o != nil && slices.Contains(o.Protect, id)
}

// strikes reports whether a unit carries a bomb or the like for something fixed that is wanted.
func (r *situation) strikes(id pursuit.VehicleID) bool {
	seat := r.state.Seat(id)
	for target := range pursuit.VehicleID(len(r.state.Vehicles)) {
		if r.state.Entrants[target].Machine.Class == pursuit.Fixed && r.wanted(target) && seat.Threatens(target) {
			return r.ordnance(id) > 0
		}
	}
	return false
}

// isOrdnance reports a weapon of few shots that is meant for the surface.
func isOrdnance(w *pursuit.Weapon) bool { return w.Ammo > 0 && w.Kind.Suits(pursuit.Fixed) }

func (r *situation) ordnance(id pursuit.VehicleID) (shots int) {
	for i, w := range r.state.Entrants[id].Machine.Weapons {
		if left, _ := r.state.Seat(id).Ammo(i); isOrdnance(&w) {
			shots += left
		}
	}
	return shots
}

// preyOf is the enemy that a unit keeps station on, or Nobody for one who presses on along the course.
func (r *situation) preyOf(id pursuit.VehicleID, stakes stakes) pursuit.VehicleID {
	s, prey := r.state, pursuit.Nobody
	if r.flees(id) || r.strikes(id) || !s.Objective.Decides() && r.counts(id) {
		return prey
	}
	const halfAsTempting = 150 * pursuit.Metre
	var most score
	for other := range pursuit.VehicleID(len(s.Vehicles)) {
		if s.Entrants[other].Machine.Class == pursuit.Fixed || !s.Seat(id).Threatens(other) {
			continue
		}
		gap := s.ToGo(id) - s.ToGo(other)
		lure := stakes[other] * score(halfAsTempting) / score(halfAsTempting+max(gap, -gap))
		// A cripple is the surer kill.
		lure += lure * score(s.Entrants[other].Machine.Hull-s.Vehicles[other].Hull) / score(s.Entrants[other].Machine.Hull)
		if lure > most {
			prey, most = other, lure
		}
	}
	return prey
}

// haste is what a second is worth to one who presses on.
func (r *situation) haste(id pursuit.VehicleID) score {
	s := r.state
	if !s.Objective.Decides() {
		return 50 * point
	}
	left := pursuit.Time(s.Objective.Rounds-s.Round+1) * pursuit.RoundTime
	switch {
	case r.clock(id).toGoal(&s.Vehicles[id]) > left*3/4, r.hurries(id):
		return 40 * point
	case !s.Entrants[id].Machine.Class.Flies():
		return 20 * point
	}
	return 12 * point
}

// hurries reports whether a unit can keep a side objective's appointment, but only by making haste.
func (r *situation) hurries(id pursuit.VehicleID) bool {
	s := r.state
	whole := r.clock(id).toGoal(&s.Vehicles[id])
	return slices.ContainsFunc(s.Objective.Appointments, func(a pursuit.Appointment) bool {
		if a.Unit != id || s.ToGo(id) <= a.ToGo {
			return false
		}
		needed := pursuit.Time(int64(whole) * int64(s.ToGo(id)-a.ToGo) / int64(s.ToGo(id)))
		left := pursuit.Time(a.Round-s.Round+1) * pursuit.RoundTime
		return needed > left*3/4 && needed < left*5/4
	})
}
