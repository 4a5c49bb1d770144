package mission

import (
	"errors"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
)

// Fault is a mistake in a mission, at a path of keys such as "sky.aircraft.2.pilot".
type Fault struct {
	Path  string
	Cause error
}

// DecodeUnfinished is [Decode] for an editor. Each value must be one that its key can have, but they need not go
// together, so only [Mission.Examine] gives what can be played.
func DecodeUnfinished(f *datafile.File, c *Catalogue) (*Mission, error) {
	m := &Mission{Blue: Human, Red: Veteran, catalogue: c}
	err := errors.Join(f.CheckVersion(missionVersion), f.Decode(m))
	if err != nil || (m.Sky != nil) != (m.Game == Dogfight) || (m.Road != nil) != (m.Game == Pursuit) {
		return Decode(f, c)
	}
	return m, nil
}

// Examine lists a mission's faults, and leaves it as it is. If there are none, it returns a copy that can be played.
func (m *Mission) Examine() (*Mission, []Fault) {
	twin := m.Clone()
	if m.Road != nil && m.Road.Layout != nil {
		twin.Road.Layout = new(*m.Road.Layout)
	}
	if err := twin.check(); err != nil {
		return nil, faultsIn(err)
	}
	return twin, nil
}

func faultsIn(err error) (faults []Fault) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			faults = append(faults, faultsIn(one)...)
		}
		return faults
	}
	if mistake, ok := errors.AsType[*fault](err); ok {
		return []Fault{{mistake.path, mistake.cause}}
	}
	return []Fault{{Cause: err}}
}

// Goals lists the kinds of objective of both games.
func Goals() (kinds []Goal) {
	for _, rules := range goals {
		kinds = append(kinds, rules.goal)
	}
	return kinds
}

// Placed reports whether such an objective leads to a place.
func (g Goal) Placed() bool { return g.rules().place }

// Targets lists the types of a dogfight's targets.
func (c *Catalogue) Targets() []dogfight.Machine { return slices.Clone(c.targets) }

// Theatres lists the theatres, of which the first is the road.
func (c *Catalogue) Theatres() []Theatre { return slices.Clone(c.theatres) }
