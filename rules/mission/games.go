package mission

import (
	"io/fs"

	"sabreandbullet/rules/dogfight"
)

// Game is which game a mission is played in.
type Game string

// The games.
const (
	Dogfight Game = "dogfight"
)

// UnmarshalText reads a game in any letter case.
func (g *Game) UnmarshalText(text []byte) error { return choose(g, text, Dogfight) }

// Setups has a table for each game. A mission fills in that of its own.
type Setups struct {
	Sky *Sky `toml:"sky,omitempty"`
}

// Machines is each game's part of the catalogue.
type Machines struct {
	Aircraft []dogfight.Machine
}

func (c *Catalogue) readMachines(fsys fs.FS) error { return c.readAircraft(fsys) }

// check finds the mission's first fault.
func (m *Mission) check() error {
	if m.Sky == nil {
		return faultf("game", "a dogfight needs a [sky] table")
	}
	return m.Sky.check(m.catalogue)
}
