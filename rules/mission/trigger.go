package mission

import (
	"errors"
	"fmt"
	"slices"
)

const maxTriggers = 40

// Trigger is something that happens once, as soon as all the conditions that it gives hold.
type Trigger struct {
	ID string `toml:"id,omitempty" data:"word"`

	Round  int      `toml:"round,omitempty" range:"1..500"` // this round has begun
	Lost   []string `toml:"lost,omitempty" data:"word"`     // any of these units is down
	Hurt   []string `toml:"hurt,omitempty" data:"word"`     // any of these is damaged or down
	Met    string   `toml:"met,omitempty" data:"word"`      // an objective
	Failed string   `toml:"failed,omitempty" data:"word"`
	Place  string   `toml:"place,omitempty" data:"word"` // any of the Units is there
	Units  []string `toml:"units,omitempty" data:"word"`

	Message Text     `toml:"message,inline,omitempty" data:"word"`
	Speaker string   `toml:"speaker,omitempty" data:"word"` // a person of the catalogue
	Arrive  []string `toml:"arrive,omitempty" data:"word"`  // units held back until then
	Destroy []string `toml:"destroy,omitempty" data:"word"`
}

// Cues lists the triggers with their Units filled in.
func (m *Mission) Cues() []Trigger {
	cues := slices.Clone(m.Triggers)
	for i := range cues {
		if t := &cues[i]; t.Place != "" && len(t.Units) == 0 {
			t.Units = m.roster().fighters(Blue)
		}
	}
	return cues
}

// HeldBack reports whether a unit waits for a trigger to bring it in.
func (m *Mission) HeldBack(unit string) bool {
	return slices.ContainsFunc(m.Triggers, func(t Trigger) bool { return slices.Contains(t.Arrive, unit) })
}

func (m *Mission) checkTrigger(i int) error {
	t, path, r := &m.Triggers[i], fmt.Sprintf("trigger.%d", i), m.roster()
	faults := []error{
		m.checkRound(path+".round", t.Round),
		r.checkUnits(path+".lost", t.Lost, nil), r.checkUnits(path+".hurt", t.Hurt, nil),
		m.knownObjective(path+".met", t.Met), m.knownObjective(path+".failed", t.Failed),
		r.checkUnits(path+".units", t.Units, nil), m.catalogue.knownPerson(path+".speaker", t.Speaker),
		r.checkUnits(path+".arrive", t.Arrive, nil), r.checkUnits(path+".destroy", t.Destroy, nil),
	}
	if t.Place != "" {
		faults = append(faults, r.checkPlace(path+".place", t.Place))
	} else if len(t.Units) > 0 {
		faults = append(faults, faultf(path+".units", "these units need a place to be at"))
	}
	if t.Round == 0 && len(t.Lost)+len(t.Hurt)+len(t.Units) == 0 && t.Met+t.Failed+t.Place == "" {
		faults = append(faults, faultf(path, "say when it fires: round, lost, hurt, met, failed or place"))
	}
	if t.ID == "" && len(t.Message)+len(t.Arrive)+len(t.Destroy) == 0 {
		faults = append(faults, faultf(path, "say what it does: message, arrive or destroy"))
	}
	return errors.Join(faults...)
}

// knownObjective accepts "", which names none.
func (m *Mission) knownObjective(path, id string) error {
	named := slices.DeleteFunc(slices.Clone(m.Objectives), func(o Objective) bool { return o.ID == "" })
	switch {
	case id == "":
		return nil
	case len(named) == 0:
		return faultf(path, "no objective has an id")
	}
	return known(path, id, named, func(o Objective) string { return o.ID })
}
