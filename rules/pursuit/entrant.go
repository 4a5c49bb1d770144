package pursuit

import (
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
)

// Machine is a type of vehicle.
type Machine struct {
	ID              string
	Top             Speed
	Acceleration    int
	Maneuverability int
	Stability       int
	Reliability     int
	Ruggedness      int
	Hull            int
	Armor           int
	OffRoad         bool
	// Gun has no Reach when there is none.
	Gun Gun

	// The rest is for theatres (P9). Art is the id of its drawing.
	Art     string
	Class   Class
	Weapons []Weapon
	// Climb is the rounds that it takes to gain an echelon, up to its Ceiling.
	Climb   int
	Ceiling Echelon
	// FollowsTerrain says that it is built for the lowest echelon.
	FollowsTerrain bool

	Fittings
}

// Gun is a vehicle's weapon (P6.5). Reach counts segments.
type Gun struct {
	Force int `toml:"force" range:"0..60"`
	Arc   Arc `toml:"arc"`
	Reach int `toml:"reach" range:"0..8"`
}

// SetDefaults makes the gun the reference gun of P10.
func (g *Gun) SetDefaults() { *g = Gun{Force: 8, Arc: Forward, Reach: 4} }

// Arc is where a gun can point.
type Arc string

// The arcs. Forward and Rearward reach 45 degrees to either side.
const (
	Forward  Arc = "forward"
	Rearward Arc = "rear"
	AllRound Arc = "all"
)

// UnmarshalText reads an arc by its name.
func (a *Arc) UnmarshalText(text []byte) error {
	return datafile.ReadWord(a, text, Forward, Rearward, AllRound)
}

// ReferenceCar is the car of P10.
func ReferenceCar() Machine {
	return Machine{ID: "tourer", Top: expressway, Acceleration: 2, Reliability: 9, Ruggedness: 15, Hull: 20}
}

// Skills are what a driver adds to his tests (P1.2).
type Skills struct{ Piloting, Gunnery, Reflex, Awareness, Command int }

// SkillsOf turns a person's trait dice into skills.
func SkillsOf(piloting, shooting, agility, smarts dice.Die) Skills {
	return Skills{Piloting: int(piloting) - 1, Gunnery: int(shooting) - 1, Reflex: int(agility) - 1, Awareness: int(smarts) - 1}
}

// VehicleID is a vehicle's index in a State.
type VehicleID int

// Nobody stands where there is no vehicle.
const Nobody VehicleID = -1

// MaxVehicles is how many can move on a course. They come first in a State, and
// fixed units bring the number up to MaxUnits at most.
const (
	MaxVehicles = 8
	MaxUnits    = 20
)

// Entrant is what never changes about a vehicle in a battle.
type Entrant struct {
	Name    string
	Machine Machine
	Skills  Skills
	// Load is in per cent of the design maximum.
	Load int
	// Team is the same for friends, who cannot attack one another.
	Team int
	// Quarry is whom it pursues, or Nobody.
	Quarry VehicleID
	// Talents are the ids of the driver's, and Knack is what they add up to (O5).
	Talents []string
	Knack   Knack
}

// ReferenceEntrant is the reference car with its driver, half loaded.
func ReferenceEntrant() Entrant {
	return Entrant{Machine: ReferenceCar(), Skills: SkillsOf(dice.D6, dice.D6, dice.D6, dice.D6), Load: 50, Quarry: Nobody}
}

func loadModifier(load int) int {
	switch {
	case load*3 <= 200:
		return 0
	case load <= 100:
		return -1
	}
	furtherThirds := ((load-100)*3 + 99) / 100
	return -1 - 3*furtherThirds
}
