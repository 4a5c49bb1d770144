// Package mission holds the catalogues of people and machines, and the missions
// from which every battle starts. docs/missions.md describes the files.
package mission

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	return choose(c, text, Human, Rookie, Veteran, Ace, Greedy)
}

func choose[T ~string](into *T, text []byte, options ...T) error {
	words := make([]string, len(options))
	for i, option := range options {
		words[i] = string(option)
	}
	index, err := datafile.Choose(string(text), words...)
	if err == nil {
		*into = options[index]
	}
	return err
}

// Mission is the start of a battle. Read one from a file, or have a Catalogue
// generate a skirmish: either way it knows its catalogue.
type Mission struct {
	Version  int               `toml:"version" data:"required" range:"1..999"`
	Game     Game              `toml:"game" data:"required"`
	Seed     int64             `toml:"seed"`
	Blue     Commander         `toml:"blue"`
	Red      Commander         `toml:"red"`
	Title    map[string]string `toml:"title,omitempty" data:"word"` // by language, such as "en"
	Briefing map[string]string `toml:"briefing,omitempty" data:"word"`
	Setups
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
	return m, nil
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

// fault is a mistake at a path of keys, such as "sky.aircraft.2.pilot".
type fault struct{ path, cause string }

func faultf(path, format string, args ...any) error {
	return &fault{path, fmt.Sprintf(format, args...)}
}

func (f *fault) Error() string { return f.cause }

// locate gives each fault the line that it has in a file, and drops those that only
// follow from a value which could not be read.
func locate(f *datafile.File, err error) error {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		var located []error
		for _, one := range several.Unwrap() {
			located = append(located, locate(f, one))
		}
		return datafile.Join(located...)
	}
	if mistake, ok := errors.AsType[*fault](err); ok && f.Misread(mistake.path) {
		return nil
	} else if ok {
		return f.Errorf(mistake.path, "%s", mistake.cause)
	}
	return err
}

const maxNameLength = 40

// checkName checks a name that a player typed.
func checkName(path, name string) error {
	if utf8.RuneCountInString(name) > maxNameLength || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return faultf(path, "a name is one line of up to %d letters", maxNameLength)
	}
	return nil
}

// known checks that a word is the id of an entry in a list.
func known[T any](path, word string, list []T, id func(T) string) error {
	ids := make([]string, len(list))
	for i, entry := range list {
		if ids[i] = id(entry); ids[i] == word {
			return nil
		}
	}
	index, err := datafile.Choose(word, ids...)
	if err != nil {
		return faultf(path, "%v", err)
	}
	return faultf(path, "write %q as %q", word, ids[index])
}
