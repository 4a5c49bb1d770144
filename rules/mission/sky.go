package mission

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dogfight"
)

// Limits of a dogfight mission, beside those in the range tags.
const (
	maxClouds     = 100
	maxNameLength = 40
	drawRounds    = 30 // A11
)

// Sky is the set-up of a dogfight.
type Sky struct {
	Size      [2]int          `toml:"size" data:"required" range:"20..400"`
	SteadyAim bool            `toml:"steady_aim"`
	Objective SkyObjective    `toml:"objective"`
	Clouds    []contact.Cloud `toml:"cloud,omitempty"`
	Aircraft  []SkyUnit       `toml:"aircraft" data:"required"`
}

// SetDefaults sets what a file may leave out.
func (s *Sky) SetDefaults() { s.Objective = SkyObjective{Kind: Sweep, Rounds: drawRounds} }

// SkyGoal is a kind of objective.
type SkyGoal string

// The kinds of objective.
const (
	// Sweep is won by the side left in the sky, and drawn after Rounds.
	Sweep SkyGoal = "sweep"
	// Protect is lost with Unit, and won by its side if it lasts for Rounds.
	Protect SkyGoal = "protect"
)

// UnmarshalText reads a kind of objective in any letter case.
func (g *SkyGoal) UnmarshalText(text []byte) error { return choose(g, text, Sweep, Protect) }

// SkyObjective says how a dogfight is won.
type SkyObjective struct {
	Kind   SkyGoal     `toml:"kind"`
	Unit   dogfight.ID `toml:"unit,omitempty" data:"word"`
	Rounds int         `toml:"rounds" range:"1..200"`
}

// SkyUnit is an aircraft as it starts. Type, Pilot, Gunner and Temperament are
// ids in the catalogue; a seat left empty has somebody ordinary in it.
type SkyUnit struct {
	ID          dogfight.ID      `toml:"id" data:"required,word"`
	Side        Side             `toml:"side" data:"required"`
	Type        string           `toml:"type" data:"required,word"`
	Pilot       string           `toml:"pilot,omitempty" data:"word"`
	Gunner      string           `toml:"gunner,omitempty" data:"word"`
	Name        string           `toml:"name,omitempty"` // shown in place of the pilot's
	Temperament string           `toml:"temperament,omitempty" data:"word"`
	Luck        *int             `toml:"luck,omitempty" range:"0..9"`
	At          [2]int           `toml:"at" data:"required"`
	Heading     dogfight.Heading `toml:"heading" data:"required"`
	Speed       dogfight.Speed   `toml:"speed" data:"required" range:"5..30"`
}

// Unit finds an aircraft by id.
func (s *Sky) Unit(id dogfight.ID) (SkyUnit, bool) {
	return find(s.Aircraft, func(u SkyUnit) bool { return u.ID == id })
}

func (s *Sky) contains(at [2]int) bool {
	return dogfight.Sky{Width: s.Size[0], Height: s.Size[1]}.Contains(dogfight.Cell{X: at[0], Y: at[1]})
}

func (s *Sky) check(c *Catalogue) error {
	if len(s.Aircraft) > dogfight.MaxAircraft {
		return faultf(fmt.Sprintf("sky.aircraft.%d", dogfight.MaxAircraft), "more aircraft than the limit of %d", dogfight.MaxAircraft)
	}
	if len(s.Clouds) > maxClouds {
		return faultf(fmt.Sprintf("sky.cloud.%d", maxClouds), "more clouds than the limit of %d", maxClouds)
	}
	for i, cloud := range s.Clouds {
		if !s.contains(cloud.At) {
			return faultf(fmt.Sprintf("sky.cloud.%d.at", i), "the cloud at %v is off the map", cloud.At)
		}
	}
	for i := range s.Aircraft {
		if err := s.checkUnit(c, i); err != nil {
			return err
		}
	}
	for _, side := range []Side{Blue, Red} {
		if _, ok := find(s.Aircraft, func(u SkyUnit) bool { return u.Side == side }); !ok {
			return faultf("sky.aircraft", "the %v side has no aircraft", side)
		}
	}
	switch objective := s.Objective; {
	case objective.Kind == Protect && objective.Unit == "":
		return faultf("sky.objective", "name the unit to protect")
	case objective.Kind == Protect:
		return known("sky.objective.unit", string(objective.Unit), s.Aircraft, func(u SkyUnit) string { return string(u.ID) })
	case objective.Unit != "":
		return faultf("sky.objective.unit", "only kind = %q has a unit", Protect)
	}
	return nil
}

func (s *Sky) checkUnit(c *Catalogue, i int) error {
	u, path := s.Aircraft[i], fmt.Sprintf("sky.aircraft.%d.", i)
	for _, err := range []error{
		known(path+"type", u.Type, c.Aircraft, func(m dogfight.Machine) string { return m.Type }),
		c.knownPerson(path+"pilot", u.Pilot),
		c.knownPerson(path+"gunner", u.Gunner),
		c.knownTemperament(path+"temperament", u.Temperament),
		checkName(path+"name", u.Name),
	} {
		if err != nil {
			return err
		}
	}
	machine, _ := c.AircraftType(u.Type)
	switch {
	case !u.ID.Valid():
		return faultf(path+"id", "an id is one word of letters, digits, _ and -, up to 40 of them")
	case u.Gunner != "" && !machine.TwoSeater():
		return faultf(path+"gunner", "the %s has no seat for a gunner", u.Type)
	case u.Speed > machine.TopSpeed:
		return faultf(path+"speed", "the top speed of the %s is %d", u.Type, machine.TopSpeed)
	case !s.contains(u.At):
		return faultf(path+"at", "%v is off the map", u.At)
	}
	for _, earlier := range s.Aircraft[:i] {
		if strings.EqualFold(string(earlier.ID), string(u.ID)) {
			return faultf(path+"id", "there is already an aircraft %q", u.ID)
		}
		if earlier.At == u.At {
			return faultf(path+"at", "%q is already at %v", earlier.ID, u.At)
		}
	}
	return nil
}

// checkName checks a name that a player typed.
func checkName(path, name string) error {
	if utf8.RuneCountInString(name) > maxNameLength || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return faultf(path, "a name is one line of up to %d letters", maxNameLength)
	}
	return nil
}

// SkyState is the position in which a dogfight mission starts.
func (m *Mission) SkyState() dogfight.State {
	width, height := m.Sky.Size[0], m.Sky.Size[1]
	state := dogfight.State{Sky: dogfight.Sky{
		Width: width, Height: height, SteadyAim: m.Sky.SteadyAim, Clouds: contact.NewClouds(width, height, m.Sky.Clouds),
	}}
	for _, u := range m.Sky.Aircraft {
		machine, _ := m.catalogue.AircraftType(u.Type)
		traits := [2]dogfight.Traits{m.catalogue.Traits(u.Pilot), m.catalogue.Traits(u.Gunner)}
		profile := dogfight.Profile{ID: u.ID, Side: u.Side, Machine: machine, Traits: traits}
		a := dogfight.NewAircraft(profile, dogfight.Cell{X: u.At[0], Y: u.At[1]}, u.Heading, u.Speed)
		luck := m.Luck(u.Side)
		if u.Luck != nil {
			luck = *u.Luck
		}
		for seat := range traits {
			if traits[seat].Ace {
				a.Crew[seat].Luck = luck
			}
		}
		state.Aircraft = append(state.Aircraft, a)
	}
	return state
}
