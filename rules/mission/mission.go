// Package mission holds the catalogues of people and machines, and the missions
// from which every battle starts. docs/missions.md describes the files.
package mission

import (
	"errors"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
)

// missionVersion is the newest version of the mission format.
const missionVersion = 1

// Side is blue or red, in either game.
type Side = dogfight.Side

// The sides.
const (
	Blue = dogfight.Blue
	Red  = dogfight.Red
)

// Commander is who gives a side's orders: a player, or a level of the computer.
type Commander string

// The commanders. Greedy is the fixed baseline of tournaments.
const (
	Human   Commander = "human"
	Rookie  Commander = "rookie"
	Veteran Commander = "veteran"
	Ace     Commander = "ace"
	Greedy  Commander = "greedy"
)

// UnmarshalText reads a commander in any letter case.
func (c *Commander) UnmarshalText(text []byte) error {
	return datafile.ReadWord(c, text, Human, Rookie, Veteran, Ace, Greedy)
}

// Game is which game a mission is played in.
type Game string

// The games.
const (
	Dogfight Game = "dogfight"
	Pursuit  Game = "pursuit"
)

// UnmarshalText reads a game in any letter case.
func (g *Game) UnmarshalText(text []byte) error { return datafile.ReadWord(g, text, Dogfight, Pursuit) }

// Mission is the start of a battle. Read one from a file, or have a Catalogue
// generate a skirmish: either way it knows its catalogue.
type Mission struct {
	Version  int       `toml:"version" data:"required" range:"1..999"`
	Game     Game      `toml:"game" data:"required"`
	Seed     int64     `toml:"seed"`
	Blue     Commander `toml:"blue"`
	Red      Commander `toml:"red"`
	Title    Text      `toml:"title,omitempty" data:"word"` // by language, such as "en"
	Briefing Text      `toml:"briefing,omitempty" data:"word"`
	Season   Season    `toml:"season,omitempty"`
	Hour     Hour      `toml:"hour,omitempty"`
	// Of Sky and Road, a mission has that of its Game.
	Sky        *Sky        `toml:"sky,omitempty"`
	Road       *Road       `toml:"road,omitempty"`
	Objectives []Objective `toml:"objective,omitempty"`
	Triggers   []Trigger   `toml:"trigger,omitempty"`

	catalogue *Catalogue
}

// Read reads a mission file. The name is for its errors, which are *datafile.Error.
func Read(name string, data []byte, c *Catalogue) (*Mission, error) {
	f, err := datafile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return Decode(f, c)
}

// Decode is Read for a file that has been parsed.
func Decode(f *datafile.File, c *Catalogue) (*Mission, error) {
	if err := f.CheckVersion(missionVersion); err != nil {
		return nil, err
	}
	m := &Mission{Blue: Human, Red: Veteran, catalogue: c}
	misread := f.Decode(m)
	if misread != nil && m.Road != nil {
		return nil, misread // a course cannot be laid out from part of its figures
	}
	if err := datafile.Join(misread, locate(f, m.check())); err != nil {
		return nil, err
	}
	if err := locate(f, m.checkSize()); err != nil {
		return nil, err
	}
	return m, nil
}

// MaxWritten is the most that Write gives of a mission that was read, whatever seed and commanders it then gets.
const MaxWritten = datafile.MaxBytes + 64

// checkSize refuses a mission that a save could not hold. Written out, it may be much longer than its own file.
func (m *Mission) checkSize() error {
	shortest := *m
	shortest.Seed, shortest.Blue, shortest.Red = 0, Ace, Ace
	text, err := shortest.Write()
	if len(text) > datafile.MaxBytes {
		return faultf("", "written out in full, as a save holds it, the mission is %d KB, and the limit is %d KB",
			(len(text)+1023)>>10, datafile.MaxBytes>>10)
	}
	return err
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

// Write gives the mission's file.
func (m *Mission) Write() ([]byte, error) { return datafile.Marshal(m) }

// Clone is a copy whose units, objectives and triggers can be replaced without changing the original.
func (m *Mission) Clone() *Mission {
	twin := *m
	twin.Objectives, twin.Triggers = slices.Clone(m.Objectives), slices.Clone(m.Triggers)
	if m.Sky != nil {
		twin.Sky = new(*m.Sky)
		twin.Sky.Aircraft, twin.Sky.Targets = slices.Clone(m.Sky.Aircraft), slices.Clone(m.Sky.Targets)
	}
	if m.Road != nil {
		twin.Road = new(*m.Road)
		twin.Road.Vehicles = slices.Clone(m.Road.Vehicles)
	}
	return &twin
}

// Catalogue is the one whose ids the mission uses.
func (m *Mission) Catalogue() *Catalogue { return m.catalogue }

// Commander is who commands a side.
func (m *Mission) Commander(side Side) Commander {
	if side == Blue {
		return m.Blue
	}
	return m.Red
}

// Points of Luck at the start of a mission (A1.7).
const (
	playerLuck = 3
	enemyLuck  = 2
)

// isEnemy reports whether the computer leads a side against a player.
func (m *Mission) isEnemy(side Side) bool {
	return m.Commander(side) != Human && m.Commander(side.Other()) == Human
}

// Luck is what an ace of a side starts with, unless the mission says otherwise:
// less for the computer's aces against a player, and else the same for all.
func (m *Mission) Luck(side Side) int {
	if m.isEnemy(side) {
		return enemyLuck
	}
	return playerLuck
}

// Temperament is how the computer leads a person of a side: with the temperament
// named, if any; else with the person's own against a player; else evenly.
func (m *Mission) Temperament(side Side, person, named string) Temperament {
	if p, ok := m.catalogue.Person(person); ok && named == "" && m.isEnemy(side) {
		named = p.Temperament
	}
	for _, t := range m.catalogue.Temperaments {
		if t.ID == named {
			return t
		}
	}
	return Even()
}
