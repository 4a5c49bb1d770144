package pursuit

import "slices"

// State is a pursuit at one moment. Course, Entrants and Objective are shared
// between copies, so nothing may write to them.
type State struct {
	Course     *Course    `json:"-"`
	Entrants   []Entrant  `json:"-"`
	Theatre    Theatre    `json:"theatre"`
	Conditions Conditions `json:"conditions"`
	// Sporting rules bar ramming and shooting.
	Sporting bool `json:"sporting,omitempty"`
	// Round counts from 1. Clock is 0 between rounds.
	Round    int       `json:"round"`
	Clock    Time      `json:"clock"`
	Vehicles []Vehicle `json:"vehicles"`
	Hazards  []Hazard  `json:"hazards,omitempty"`
	// Objective is nil if the mission has none.
	Objective *Objective `json:"-"`
	// Plane is the echelon of space that holds the most ships.
	Plane   Echelon `json:"plane,omitempty"`
	Options Options `json:"options,omitzero"`
	// Habits are by vehicle, and known to all. They are kept only where there are duels.
	Habits [MaxVehicles]Habits `json:"habits,omitzero"`
}

// NewState is an empty road before the first round.
func NewState(course *Course, conditions Conditions, hazards []Hazard) State {
	return State{Course: course, Theatre: Road(), Conditions: conditions, Round: 1, Hazards: slices.Clone(hazards)}
}

// Enter adds a whole vehicle so far along the main road, and returns it for
// any further setting up. It takes the left lane if the right one is taken.
func (s *State) Enter(e Entrant, at Distance, speed Speed) *Vehicle {
	v := Vehicle{
		Place: s.Course.Ahead(Place{}, at, false), Status: Running, Hull: e.Machine.Hull,
		Controller: Nobody, Engaged: Nobody,
		Motion: Motion{Last: speed, Steady: maxBrakeDelay, Lane: RightLane},
	}
	if v.Along%MarkSpacing != 0 {
		v.Motion.Next, v.Motion.Pace = speed, speed
	}
	for i := range s.Vehicles {
		if _, beside := s.Course.Gap(v.Place, s.Vehicles[i].Place, carLength); beside {
			v.Motion.Lane = LeftLane
		}
	}
	v.Across = v.Motion.Lane
	s.bringKit(&e)
	if s.Theatre.Map != "" {
		s.fitForTheatre(&e, &v)
	}
	s.Entrants = append(slices.Clip(s.Entrants), e)
	s.Vehicles = append(s.Vehicles, v)
	return &s.Vehicles[len(s.Vehicles)-1]
}

// fitForTheatre gives a vehicle what its class calls for, and makes small arms of a car's gun.
func (s *State) fitForTheatre(e *Entrant, v *Vehicle) {
	m := &e.Machine
	if gun := m.Gun; gun.Reach > 0 {
		m.Gun, m.Weapons = Gun{}, append([]Weapon{{Kind: SmallArms, Force: gun.Force, Arc: gun.Arc, Reach: gun.Reach, Close: 1}}, m.Weapons...)
	}
	v.Overscale = max(m.Class.Percent(s.Theatre)/s.Theatre.Percent-1, 0)
	switch m.Class {
	case Fixed:
		v.Status, v.Motion = Standing, Motion{}
	case Ship:
		v.Order.Speed = v.Speed()
	}
}

// Clone is a copy that can be changed freely.
func (s *State) Clone() State {
	c := *s
	c.Vehicles, c.Hazards = slices.Clone(s.Vehicles), slices.Clone(s.Hazards)
	return c
}

// SeenBy is a copy without the hazards that nobody in a team has seen, and
// without what other teams have seen or rolled.
func (s *State) SeenBy(team int) State {
	c := *s
	c.Vehicles, c.Hazards = slices.Clone(s.Vehicles), nil
	var members Witnesses
	for id := range s.Entrants {
		if s.Entrants[id].Team == team {
			members.Add(VehicleID(id))
		} else {
			c.Vehicles[id].Peril = Peril{}
		}
	}
	for _, h := range s.Hazards {
		if h.Seen &= members; h.Seen != 0 {
			c.Hazards = append(c.Hazards, h)
		}
	}
	return c
}

// Sound reports whether a state that was read from a file is one that the rules
// can go on from, between two rounds of a battle that began as start did.
func (s *State) Sound(start *State) bool {
	if len(s.Vehicles) != len(start.Vehicles) || s.Round < 1 || s.Clock != 0 || abs(s.Plane) > soundCount || s.Course.CheckHazards(s.Hazards) != nil {
		return false
	}
	if s.Options != start.Options {
		return false
	}
	for id := range s.Vehicles {
		if v := &s.Vehicles[id]; v.Overscale != start.Vehicles[id].Overscale || !upTo(s.Entrants[id].Machine.Hull, v.Hull) || !v.sound(s) {
			return false
		}
	}
	return true
}

// soundCount is far beyond anything that a battle counts up.
const soundCount = 1 << 14

// soundDamage is beyond what the longest file can list as broken.
const soundDamage = 1 << 20

func upTo[T ~int](most T, values ...T) bool {
	return !slices.ContainsFunc(values, func(n T) bool { return n < 0 || n > most })
}

func (v *Vehicle) sound(s *State) bool {
	m, d := &v.Motion, &v.Damage
	return v.Progress == Progress{} &&
		upTo(SegmentID(len(s.Course.Segments)-1), v.Segment) && upTo(SegmentLength, v.Along) && upTo(offCourse, abs(v.Across), abs(m.Lane)) &&
		upTo(MaxSpeed, m.Last, m.Next, m.Pace, v.Order.Speed) && upTo(soundCount, abs(v.Echelon)) &&
		upTo(VehicleID(len(s.Vehicles)), v.Controller-Nobody, v.Engaged-Nobody, v.Peril.Vehicle-Nobody) &&
		(!v.Peril.Active || v.Peril.Hazard != NoSegment || v.Peril.Vehicle != Nobody) &&
		upTo(soundCount, v.Wounds, v.Shock, v.Luck, v.Carry, v.Squeezed, v.Climbed, v.Dropped, m.Steady, m.Margin, m.Shed, m.Idle) &&
		upTo(MaxHeat, v.Heat) && upTo(soundDamage, d.Engine, d.Steering, d.Brakes, d.Suspension)
}

// ToGo is a vehicle's distance from the goal.
func (s *State) ToGo(id VehicleID) Distance { return s.Course.ToGo(s.Vehicles[id].Place) }

// Seat is one driver's place in a state: what he can order, and what will come of it.
type Seat struct {
	state   *State
	id      VehicleID
	entrant *Entrant
	vehicle *Vehicle
	// hazards are the state's, or in a round only those in play.
	hazards *[]Hazard
}

// Seat is the place of a vehicle's driver.
func (s *State) Seat(id VehicleID) Seat {
	return Seat{s, id, &s.Entrants[id], &s.Vehicles[id], &s.Hazards}
}

// ground is the segment that the vehicle is on.
func (s *Seat) ground() *Segment { return &s.state.Course.Segments[s.vehicle.Segment] }
