package mission

import (
	"errors"
	"fmt"
	"slices"

	"sabreandbullet/rules/datafile"
)

const maxObjectives = 12

// Goal is a kind of objective.
type Goal string

// The kinds of objective.
const (
	Destroy    Goal = "destroy"    // enemies go down
	DriveOff   Goal = "drive_off"  // enemies go down or leave
	Protect    Goal = "protect"    // units are not lost; to leave is to be safe
	HoldOut    Goal = "hold_out"   // units are still in the battle after Round
	Reach      Goal = "reach"      // units get to a place
	Photograph Goal = "photograph" // units end a turn level over a place
	Capture    Goal = "capture"    // enemies are caught, and not wrecked
	PickUp     Goal = "pick_up"    // units pass a place at a crawl
)

// goalRules is what a kind of objective asks of a file.
type goalRules struct {
	goal    Goal
	game    Game // "" for both
	hostile bool // its units are the enemy's
	place   bool
	anyOne  bool // with no units named, one is enough
}

var goals = []goalRules{
	{goal: Destroy, hostile: true},
	{goal: DriveOff, game: Dogfight, hostile: true},
	{goal: Protect},
	{goal: HoldOut, game: Dogfight, anyOne: true},
	{goal: Reach, place: true, anyOne: true},
	{goal: Photograph, game: Dogfight, place: true, anyOne: true},
	{goal: Capture, game: Pursuit, hostile: true},
	{goal: PickUp, game: Pursuit, place: true, anyOne: true},
}

func (g Goal) rules() goalRules {
	rules, _ := find(goals, func(r goalRules) bool { return r.goal == g })
	return rules
}

// Hostile reports whether the units of such an objective are the enemy's.
func (g Goal) Hostile() bool { return g.rules().hostile }

// Passive reports whether such an objective asks only that units last.
func (g Goal) Passive() bool { return g == Protect || g == HoldOut }

// UnmarshalText reads a kind of objective in any letter case.
func (g *Goal) UnmarshalText(text []byte) error {
	var kinds []Goal
	for _, rules := range goals {
		kinds = append(kinds, rules.goal)
	}
	return datafile.ReadWord(g, text, kinds...)
}

// Text is some words by language, such as "en".
type Text = map[string]string

// Objective is something that a side must do or, if it is Optional, may do.
type Objective struct {
	ID    string   `toml:"id,omitempty" data:"word"`
	Side  Side     `toml:"side"`
	Kind  Goal     `toml:"kind" data:"required"`
	Units []string `toml:"units,omitempty" data:"word"`
	Count int      `toml:"count,omitempty" range:"1..99"` // of the Units
	Place string   `toml:"place,omitempty" data:"word"`
	// Round is the last for doing it; a passive objective is met when that round ends.
	Round int `toml:"round,omitempty" range:"1..500"`
	// After is an objective that must first be met, or a trigger that must fire.
	After    string `toml:"after,omitempty" data:"word"`
	Optional bool   `toml:"optional,omitempty"`
	Leave    bool   `toml:"leave,omitempty"` // a unit that reaches the place leaves the battle
	Text     Text   `toml:"text,inline,omitempty" data:"word"`
}

// roster is what objectives and triggers can name in a mission.
type roster struct {
	units  []rosterUnit
	places []string
}

type rosterUnit struct {
	id       string
	side     Side
	fighting bool // it is meant where an objective names no units
}

func (r roster) fighters(side Side) []string {
	var ids []string
	for _, u := range r.units {
		if u.side == side && u.fighting {
			ids = append(ids, u.id)
		}
	}
	return ids
}

// checkUnits checks a list of ids, which must be of one side if that is not nil.
func (r roster) checkUnits(path string, ids []string, side *Side) error {
	var faults []error
	for i, id := range ids[:min(len(ids), len(r.units)+mostFaults)] {
		u, found := find(r.units, func(u rosterUnit) bool { return u.id == id })
		switch path := fmt.Sprintf("%s.%d", path, i); {
		case !found:
			faults = append(faults, known(path, id, r.units, func(u rosterUnit) string { return u.id }))
		case slices.Index(ids, id) != i:
			faults = append(faults, faultf(path, "%q is named twice", id))
		case side != nil && u.side != *side:
			faults = append(faults, faultf(path, "%q is %v, and this needs %v units", id, u.side, *side))
		}
	}
	return errors.Join(faults...)
}

func (r roster) checkPlace(path, place string) error {
	if len(r.places) == 0 {
		return faultf(path, "the mission has no places")
	}
	return known(path, place, r.places, func(id string) string { return id })
}

func (o *Objective) unitSide() Side {
	if o.Kind.Hostile() {
		return o.Side.Other()
	}
	return o.Side
}

// Aims lists the objectives with their Units and Count filled in.
func (m *Mission) Aims() []Objective {
	aims, r := slices.Clone(m.Objectives), m.roster()
	for i := range aims {
		o := &aims[i]
		named := len(o.Units) > 0
		if !named {
			o.Units = r.fighters(o.unitSide())
		}
		if o.Count == 0 && !named && o.Kind.rules().anyOne {
			o.Count = 1
		} else if o.Count == 0 {
			o.Count = len(o.Units)
		}
	}
	return aims
}

// checkScript checks the objectives and the triggers.
func (m *Mission) checkScript() error {
	if len(m.Objectives) > maxObjectives {
		return faultf(fmt.Sprintf("objective.%d", maxObjectives), "more objectives than the limit of %d", maxObjectives)
	}
	if len(m.Triggers) > maxTriggers {
		return faultf(fmt.Sprintf("trigger.%d", maxTriggers), "more triggers than the limit of %d", maxTriggers)
	}
	var faults []error
	var ids []string
	name := func(path, id string) {
		if id != "" && slices.Contains(ids, id) {
			faults = append(faults, faultf(path+".id", "there is already an objective or a trigger %q", id))
		} else if id != "" {
			ids = append(ids, id)
		}
	}
	for i, t := range m.Triggers {
		name(fmt.Sprintf("trigger.%d", i), t.ID)
		faults = append(faults, m.checkTrigger(i))
	}
	for i, o := range m.Aims() {
		path := fmt.Sprintf("objective.%d", i)
		if o.After != "" && len(ids) == 0 {
			faults = append(faults, faultf(path+".after", "no trigger or earlier objective has an id"))
		} else if o.After != "" {
			faults = append(faults, known(path+".after", o.After, ids, func(id string) string { return id }))
		}
		name(path, o.ID)
		faults = append(faults, m.roster().checkUnits(path+".units", m.Objectives[i].Units, new(o.unitSide())), m.checkObjective(path, &o))
	}
	return errors.Join(faults...)
}

func (m *Mission) checkObjective(path string, o *Objective) error {
	r, rules := m.roster(), o.Kind.rules()
	var faults []error
	switch {
	case rules.game != "" && rules.game != m.Game:
		faults = append(faults, faultf(path+".kind", "%q is only for a %s", o.Kind, rules.game))
	case rules.place && o.Place == "":
		faults = append(faults, faultf(path, "kind = %q needs a place", o.Kind))
	case rules.place:
		faults = append(faults, r.checkPlace(path+".place", o.Place))
	case o.Place != "":
		faults = append(faults, faultf(path+".place", "kind = %q has no place", o.Kind))
	}
	switch {
	case len(o.Units) == 0:
		faults = append(faults, faultf(path, "name the units: the %v side has none that fight", o.unitSide()))
	case o.Count > len(o.Units):
		faults = append(faults, faultf(path+".count", "count is %d, and there are only %d units", o.Count, len(o.Units)))
	}
	if o.Kind == HoldOut && o.Round == 0 {
		faults = append(faults, faultf(path, "kind = %q needs a round", o.Kind))
	}
	if o.Leave && o.Kind != Reach {
		faults = append(faults, faultf(path+".leave", "only kind = %q can leave", Reach))
	}
	return errors.Join(append(faults, m.checkRound(path+".round", o.Round))...)
}

func (m *Mission) checkRound(path string, round int) error {
	if round > m.Rounds() {
		return faultf(path, "the mission ends with round %d", m.Rounds())
	}
	return nil
}

// HasMainObjective reports whether either side has an objective that is not optional.
func (m *Mission) HasMainObjective() bool {
	return slices.ContainsFunc(m.Objectives, func(o Objective) bool { return !o.Optional })
}
