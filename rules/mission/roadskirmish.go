package mission

import (
	"cmp"
	"fmt"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// GeneratedCourse stands in a RoadSetup for a course made up from the seed.
const GeneratedCourse = "generated"

// Motorist is one vehicle of a skirmish: ids in the catalogue, and a typed name if any.
type Motorist struct {
	Type   string `json:"type"`
	Driver string `json:"driver"`
	Name   string `json:"name,omitempty"`
}

// RoadSetup is what a player chooses for a skirmish on the road. Its arrays
// are by Side. The quarry is the first vehicle of the side that flees.
type RoadSetup struct {
	Commanders [2]Commander  `json:"commanders"`
	Kind       RoadKind      `json:"kind"`
	Course     string        `json:"course"`
	Teams      [2][]Motorist `json:"teams"`
	pursuit.Conditions
	// Options are none for the tabletop rules alone.
	Options pursuit.Options `json:"options,omitzero"`
	Seed    int64           `json:"seed"`
}

// DefaultRoadSetup is a player's chase of the veteran on the first course,
// with so many vehicles a side, all of the first type.
func (c *Catalogue) DefaultRoadSetup(size int) RoadSetup {
	setup := RoadSetup{
		Commanders: [2]Commander{Human, Veteran}, Kind: Chase, Course: c.Courses[0].ID,
		Conditions: pursuit.Conditions{Weather: pursuit.Clear, Light: pursuit.Day}, Seed: 1,
		Options: pursuit.AllOptions(),
	}
	// The line-ups begin with the pilots, and end with the motor section.
	const firstDriver = 4
	for _, side := range []Side{Blue, Red} {
		people := c.LineUp(side)
		for i := range size {
			setup.Teams[side] = append(setup.Teams[side], Motorist{Type: c.Vehicles[0].ID, Driver: people[(firstDriver+i)%len(people)].ID})
		}
	}
	return setup
}

// The start of a skirmish, in metres.
const (
	rowSpacing  = 12
	quarrysLead = 150
	// heatsLead is shorter: a pursuer has to begin near enough to follow close.
	heatsLead                = 60
	rollingStart   RoadSpeed = 100
	roadSetupsSalt           = 0x726f6164
)

// RoadSkirmish builds the mission for a set-up. Its vehicles are blue1, blue2, ... red1, ...
func (c *Catalogue) RoadSkirmish(setup RoadSetup) (*Mission, error) {
	if n := len(setup.Teams[Blue]) + len(setup.Teams[Red]); n > pursuit.MaxVehicles {
		return nil, reason.Errorf("a road holds at most %d vehicles, not %d", pursuit.MaxVehicles, n)
	}
	r := dice.New(uint64(setup.Seed), roadSetupsSalt)
	road := &Road{Course: setup.Course, Conditions: setup.Conditions, Sporting: setup.Kind == Race, Rounds: roadRounds}
	road.Options = setup.Options
	if setup.Course == GeneratedCourse {
		road.Course, road.Layout = "", generateCourse(&r)
	}
	fleeing, inLeftLane := Red, Side(r.IntN(2))
	if setup.Kind == Escape {
		fleeing = Blue
	}
	lead := quarrysLead
	if setup.Options.Heat {
		// The quarry's escorts line up behind it, and need room too.
		lead = max(heatsLead, len(setup.Teams[fleeing])*rowSpacing)
	}
	for _, side := range []Side{Blue, Red} {
		for i, m := range setup.Teams[side] {
			u := RoadUnit{ID: fmt.Sprintf("%v%d", side, i+1), Side: side, Type: m.Type, Driver: m.Driver, Name: m.Name}
			vehicle, _ := c.VehicleType(m.Type)
			u.Speed = min(rollingStart, vehicle.TopSpeed)
			front := (len(setup.Teams[fleeing.Other()]) - 1) * rowSpacing
			switch {
			case setup.Kind == Race:
				front, u.LeftLane = (max(len(setup.Teams[Blue]), len(setup.Teams[Red]))-1)*rowSpacing, side == inLeftLane
			case side == fleeing:
				front, road.Quarry = front+lead, cmp.Or(road.Quarry, u.ID)
			}
			u.At = front - i*rowSpacing
			road.Vehicles = append(road.Vehicles, u)
		}
	}
	m := &Mission{
		Version: missionVersion, Game: Pursuit, Seed: setup.Seed, Road: road, catalogue: c,
		Blue: cmp.Or(setup.Commanders[Blue], Human), Red: cmp.Or(setup.Commanders[Red], Human),
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	return m, nil
}

// generateCourse is written out in the mission, so that a saved battle keeps
// its course whatever becomes of the generator.
func generateCourse(r *dice.Rand) *Course {
	const shortest, spread = 36, 10
	layout, hazards := pursuit.Generate(r.Uint64(), shortest+r.IntN(spread))
	course := &Course{Layout: layout}
	for _, h := range hazards {
		course.Hazards = append(course.Hazards, CourseHazard{RoadHazard{Kind: h.Kind, Segment: h.Segment}, 100})
	}
	return course
}
