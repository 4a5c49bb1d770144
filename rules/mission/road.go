package mission

import (
	"fmt"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
)

// RoadKind is what a battle on the road is about, as the blue side sees it.
type RoadKind string

// The kinds of battle on the road.
const (
	Chase  RoadKind = "chase"  // blue pursues a red quarry
	Escape RoadKind = "escape" // red pursues a blue quarry
	Race   RoadKind = "race"   // the first vehicle at the goal wins for its side
)

// UnmarshalText reads a kind in any letter case.
func (k *RoadKind) UnmarshalText(text []byte) error { return choose(k, text, Chase, Escape, Race) }

// Road is the set-up of a pursuit. It names a designed Course or brings its own Layout.
type Road struct {
	Course string `toml:"course,omitempty" data:"word"`
	pursuit.Conditions
	// Quarry is the vehicle that the other side pursues; a race has none.
	Quarry string `toml:"quarry,omitempty" data:"word"`
	// Sporting bars ramming and shooting.
	Sporting bool       `toml:"sporting,omitempty"`
	Rounds   int        `toml:"rounds" range:"1..500"`
	Vehicles []RoadUnit `toml:"vehicle" data:"required"`
	Layout   *Course    `toml:"layout,omitempty"`
}

const roadRounds = 80

// SetDefaults sets what a file may leave out.
func (r *Road) SetDefaults() { r.Rounds = roadRounds }

// RoadUnit is a vehicle as it starts. Type, Driver and Temperament are ids in
// the catalogue; with no Driver it has somebody ordinary.
type RoadUnit struct {
	ID          string    `toml:"id" data:"required,word"`
	Side        Side      `toml:"side" data:"required"`
	Type        string    `toml:"type" data:"required,word"`
	Driver      string    `toml:"driver,omitempty" data:"word"`
	Name        string    `toml:"name,omitempty"` // shown in place of the driver's
	Temperament string    `toml:"temperament,omitempty" data:"word"`
	Luck        *int      `toml:"luck,omitempty" range:"0..9"`
	At          int       `toml:"at" range:"0..100000"` // metres along the main road
	LeftLane    bool      `toml:"left_lane,omitempty"`
	Speed       RoadSpeed `toml:"speed"`
	Load        int       `toml:"load,omitempty" range:"0..400"`
	// Tuning is added to the type's Maneuverability.
	Tuning int `toml:"tuning,omitempty" range:"-3..3"`
}

// Kind follows from whose the quarry is.
func (r *Road) Kind() RoadKind {
	switch quarry := r.QuarryID(); {
	case quarry == pursuit.Nobody:
		return Race
	case r.Vehicles[quarry].Side == Blue:
		return Escape
	}
	return Chase
}

// QuarryID is the quarry's index among the Vehicles, or Nobody.
func (r *Road) QuarryID() pursuit.VehicleID {
	return pursuit.VehicleID(slices.IndexFunc(r.Vehicles, func(u RoadUnit) bool { return u.ID == r.Quarry }))
}

func (r *Road) course(c *Catalogue) *Course {
	if r.Layout != nil {
		return r.Layout
	}
	return c.Course(r.Course)
}

func (r *Road) check(c *Catalogue) error {
	var err error
	switch {
	case (r.Course == "") == (r.Layout == nil):
		return faultf("road.course", "give either a course by its id or a [road.layout] table")
	case len(r.Vehicles) > pursuit.MaxVehicles:
		return faultf(fmt.Sprintf("road.vehicle.%d", pursuit.MaxVehicles), "more vehicles than the limit of %d", pursuit.MaxVehicles)
	case r.Layout != nil:
		err = r.Layout.lay("road.layout.")
	default:
		err = known("road.course", r.Course, c.Courses, func(course Course) string { return course.ID })
	}
	for i := 0; err == nil && i < len(r.Vehicles); i++ {
		err = r.checkUnit(c, i)
	}
	if err != nil {
		return err
	}
	for _, side := range []Side{Blue, Red} {
		if _, ok := find(r.Vehicles, func(u RoadUnit) bool { return u.Side == side }); !ok {
			return faultf("road.vehicle", "the %v side has no vehicle", side)
		}
	}
	if r.Quarry == "" {
		return nil
	}
	return known("road.quarry", r.Quarry, r.Vehicles, func(u RoadUnit) string { return u.ID })
}

// startingGap is the least distance, in metres, between two that start in one lane.
const startingGap = 7

func (r *Road) checkUnit(c *Catalogue, i int) error {
	u, path := r.Vehicles[i], fmt.Sprintf("road.vehicle.%d.", i)
	for _, err := range []error{
		known(path+"type", u.Type, c.Vehicles, func(v Vehicle) string { return v.ID }),
		c.knownPerson(path+"driver", u.Driver),
		c.knownTemperament(path+"temperament", u.Temperament),
		checkName(path+"name", u.Name),
	} {
		if err != nil {
			return err
		}
	}
	machine, _ := c.VehicleType(u.Type)
	switch length := r.course(c).laid.Length().Metres(); {
	case !dogfight.ID(u.ID).Valid():
		return faultf(path+"id", "an id is one word of letters, digits, _ and -, up to 40 of them")
	case u.Speed > machine.TopSpeed:
		return faultf(path+"speed", "the top speed of the %s is %d", u.Type, machine.TopSpeed)
	case u.At >= length:
		return faultf(path+"at", "the course is only %d m long", length)
	}
	for _, earlier := range r.Vehicles[:i] {
		if earlier.ID == u.ID {
			return faultf(path+"id", "there is already a vehicle %q", u.ID)
		}
		if earlier.LeftLane == u.LeftLane && max(earlier.At-u.At, u.At-earlier.At) < startingGap {
			return faultf(path+"at", "%q is in the way: start %d m from it, or in the other lane", earlier.ID, startingGap)
		}
	}
	return nil
}

const hazardStream = 0x68617a

// RoadState is the position in which a pursuit mission starts. Its vehicles
// are in the order of the mission's, and their teams are the sides.
func (m *Mission) RoadState() pursuit.State {
	road, c := m.Road, m.catalogue
	course, r := road.course(c), dice.New(uint64(m.Seed), hazardStream)
	var hazards []pursuit.Hazard
	for _, h := range course.Hazards {
		if r.IntN(100) < h.Chance {
			hazards = append(hazards, h.Hazard())
		}
	}
	state, quarry := pursuit.NewState(course.laid, road.Conditions, hazards), road.QuarryID()
	state.Sporting = road.Sporting
	for _, u := range road.Vehicles {
		machine, _ := c.VehicleType(u.Type)
		machine.Maneuverability += u.Tuning
		traits := c.Traits(u.Driver)
		e := pursuit.Entrant{
			Name: u.ID, Machine: machine.Machine(), Load: u.Load, Team: int(u.Side), Quarry: pursuit.Nobody,
			Skills: pursuit.SkillsOf(traits.Piloting, traits.Shooting, traits.Agility, traits.Smarts),
		}
		if quarry != pursuit.Nobody && road.Vehicles[quarry].Side != u.Side {
			e.Quarry = quarry
		}
		v := state.Enter(e, pursuit.Distance(u.At)*pursuit.Metre, u.Speed.Class())
		if v.Across = pursuit.RightLane; u.LeftLane {
			v.Across = pursuit.LeftLane
		}
		v.Motion.Lane = v.Across
		if u.Luck != nil {
			v.Luck = *u.Luck
		} else if traits.Ace {
			v.Luck = m.Luck(u.Side)
		}
	}
	return state
}
