package main

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

// change alters a mission at random. It may leave one that cannot be read.
type change func(*mission.Mission, *dice.Rand)

// chanced is a change, and the per cent of odd missions that have it.
type chanced struct {
	percent int
	change  change
}

// odd is a mission that no menu offers. Whoever writes one by hand puts in what he likes, and the estimate can be
// trusted only on what it has seen the like of.
func (l *library) odd(game mission.Game, r *dice.Rand) (*mission.Mission, error) {
	const attempts = 20
	g := games.Of(game)
	base, err := l.madeUp(game, r, g.oddSkirmishes)
	if err != nil {
		return nil, err
	}
	for range attempts {
		m := base.Clone()
		for _, c := range g.oddities {
			if r.IntN(100) < c.percent {
				c.change(m, r)
			}
		}
		if sound, err := readBack(m, l.catalogue); err == nil {
			return sound, nil
		}
	}
	return base, nil
}

// anyDie is a trait, most often a middling one.
func anyDie(r *dice.Rand) dice.Die {
	return pick(r, dice.D4, dice.D6, dice.D6, dice.D8, dice.D8, dice.D10, dice.D10, dice.D12)
}

// someOf is up to so many different things.
func someOf[T comparable](r *dice.Rand, most int, from []T) (some []T) {
	for range r.IntN(most + 1) {
		if one := pick(r, from...); !slices.Contains(some, one) {
			some = append(some, one)
		}
	}
	return some
}

// askLess lets a side do without one of the units that an objective names.
func askLess(m *mission.Mission, r *dice.Rand) {
	for i := range m.Objectives {
		if o := &m.Objectives[i]; len(o.Units) > 1 && oneIn(r, 2) {
			o.Count = len(o.Units) - 1
		}
	}
}

// dropSideObjectives also drops the triggers that only speak, which may name them.
func dropSideObjectives(m *mission.Mission, _ *dice.Rand) {
	m.Objectives = slices.DeleteFunc(m.Objectives, func(o mission.Objective) bool { return o.Optional })
	m.Triggers = slices.DeleteFunc(m.Triggers, func(t mission.Trigger) bool {
		return len(t.Arrive)+len(t.Destroy) == 0 && t.ID == ""
	})
}
