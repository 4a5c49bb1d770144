package pursuit

import "sabreandbullet/rules/datafile"

// Echelon is a band of height (P9). In space it counts from wherever the
// mission began, and is shown from the State's Plane.
type Echelon int

// The echelons of the air. All that is on the ground is in the lowest.
const (
	TerrainFollowing Echelon = iota
	VeryLow
	Low
	Medium
	High
	VeryHigh
)

// planeReach is how many echelons a spacecraft may move from the plane with most ships.
const planeReach Echelon = 2

// Height is an order to change echelon, which takes effect as the round ends.
type Height string

// The orders of height.
const (
	Level Height = ""
	Climb Height = "climb"
	Dive  Height = "dive"
)

// UnmarshalText reads an order of height by its name.
func (h *Height) UnmarshalText(text []byte) error {
	err := datafile.ReadWord(h, text, "level", Climb, Dive)
	if *h == "level" {
		*h = Level
	}
	return err
}

// Lift puts a vehicle in an echelon before the battle begins.
func (s *State) Lift(id VehicleID, e Echelon) {
	s.Vehicles[id].Echelon, s.Plane = e, 0
	s.Plane = s.busiestPlane()
}

// Echelons are the lowest and the highest that matter in the battle now.
func (s *State) Echelons() (lowest, highest Echelon) {
	if s.Theatre.Map == SpaceMap {
		lowest, highest = s.Plane-planeReach, s.Plane+planeReach
	}
	for id := range VehicleID(len(s.Vehicles)) {
		seat := s.Seat(id)
		if !seat.vehicle.Out() {
			lowest, highest = min(lowest, seat.vehicle.Echelon), max(highest, seat.vehicle.Echelon)
		}
		if seat.Class().isAircraft() {
			highest = max(highest, seat.ceiling())
		}
	}
	return lowest, highest
}

func (s *Seat) ceiling() Echelon {
	switch cloud := s.state.Conditions.Overcast; {
	case s.Class() == Spacecraft:
		return s.state.Plane + planeReach
	case cloud > 0:
		return min(s.entrant.Machine.Ceiling, cloud)
	}
	return s.entrant.Machine.Ceiling
}

// WhyNotHeight is the reason why an order of height cannot be given, if any.
func (s Seat) WhyNotHeight(h Height) Reason {
	switch e := s.vehicle.Echelon; {
	case h == Level:
		return ""
	case h != Climb && h != Dive:
		return UnknownOrder
	case !s.Class().Flies():
		return CannotFly
	case !s.vehicle.Driving():
		return NotDriving
	case h == Climb && e >= s.ceiling():
		return AtCeiling
	case h == Dive && (s.atGroundLevel() || s.Class() == Spacecraft && e <= s.state.Plane-planeReach):
		return AtFloor
	}
	return ""
}

// WhyNotCircle is the reason why the vehicle cannot stay where it is for a round, if any.
func (s Seat) WhyNotCircle() Reason {
	switch {
	case !s.Class().Flies():
		return CannotFly
	case !s.vehicle.Driving():
		return NotDriving
	case s.atGroundLevel():
		return TooLowToCircle
	}
	return ""
}

// NextEchelon is where a legal order of height leaves the vehicle, if it does not crash.
func (s Seat) NextEchelon(h Height) Echelon {
	next, _ := s.NextHeight(h)
	return next
}

// NextHeight is NextEchelon with the rounds climbed toward the one above. A
// climb that is broken off is lost.
func (s Seat) NextHeight(h Height) (next Echelon, climbed int) {
	switch v := s.vehicle; {
	case h == Dive:
		return v.Echelon - 1, 0
	case h != Climb:
		return v.Echelon, 0
	case v.Climbed+1 >= s.entrant.Machine.Climb:
		return v.Echelon + 1, 0
	default:
		return v.Echelon, v.Climbed + 1
	}
}

// changeHeight carries out the order of height.
func (c *car) changeHeight() {
	v, h := c.vehicle, c.orders.Height
	if !v.Driving() || v.Progress.Stalled || v.Speed() < FlyingSpeed {
		h = Level
	}
	var next Echelon
	next, v.Climbed = c.NextHeight(h)
	c.moveTo(next)
}

func (c *car) moveTo(e Echelon) {
	if v := c.vehicle; e != v.Echelon {
		by := e - v.Echelon
		v.Echelon = e
		c.reportChange(Event{Kind: ChangedEchelon, Amount: int(by)})
	}
}

// busiestPlane is the echelon of space with the most ships. In a tie the plane
// stays where it is, or else goes to the first ship's.
func (s *State) busiestPlane() Echelon {
	if s.Theatre.Map != SpaceMap {
		return 0
	}
	count := func(e Echelon) (ships int) {
		for i := range s.Vehicles {
			if v := &s.Vehicles[i]; v.Echelon == e && !v.Out() {
				ships++
			}
		}
		return ships
	}
	plane := s.Plane
	for i := range s.Vehicles {
		if e := s.Vehicles[i].Echelon; count(e) > count(plane) {
			plane = e
		}
	}
	return plane
}

func (r *round) movePlane() {
	if plane := r.state.busiestPlane(); plane != r.state.Plane {
		r.record(Event{Kind: PlaneMoved, Vehicle: Nobody, Amount: int(plane - r.state.Plane)})
		r.state.Plane = plane
	}
}
