package mission

import (
	"errors"
	"io/fs"

	"sabreandbullet/rules/dogfight"
)

// Game is which game a mission is played in.
type Game string

// The games.
const (
	Dogfight Game = "dogfight"
	Pursuit  Game = "pursuit"
)

// UnmarshalText reads a game in any letter case.
func (g *Game) UnmarshalText(text []byte) error { return choose(g, text, Dogfight, Pursuit) }

// Setups has a table for each game. A mission fills in that of its own.
type Setups struct {
	Sky  *Sky  `toml:"sky,omitempty"`
	Road *Road `toml:"road,omitempty"`
}

// Machines is each game's part of the catalogue.
type Machines struct {
	Aircraft []dogfight.Machine
	targets  []dogfight.Machine
	Vehicles []Vehicle
	Courses  []Course
	// Craft are the machines of the Theatres that are not cars, and what is fixed.
	Craft    []Vehicle
	theatres []Theatre
	// Scenarios are the ids for ReadScenario, in the order of the menu.
	Scenarios []string
}

func (c *Catalogue) readMachines(fsys fs.FS) error {
	if err := c.readAircraft(fsys); err != nil {
		return err
	}
	if err := c.readRoad(fsys); err != nil {
		return err
	}
	return c.readTheatres(fsys)
}

// check finds the mission's faults.
func (m *Mission) check() error {
	switch {
	case m.Game == "":
		return nil // reading the file has said so
	case m.Game == Dogfight && m.Sky == nil:
		return faultf("game", "a dogfight needs a [sky] table")
	case m.Game == Pursuit && m.Road == nil:
		return faultf("game", "a pursuit needs a [road] table")
	case m.Sky != nil && m.Road != nil:
		return faultf("game", "a mission has a [sky] table or a [road] table, not both")
	case m.Road != nil:
		return errors.Join(m.checkRoad(), m.checkScript())
	}
	return errors.Join(m.checkSky(), m.checkScript())
}

// Rounds is the last round of the mission.
func (m *Mission) Rounds() int {
	if m.Road != nil {
		return m.Road.Rounds
	}
	return m.Sky.Rounds
}

func (m *Mission) roster() roster {
	if m.Road != nil {
		return m.Road.roster(m.catalogue)
	}
	return m.Sky.roster()
}
