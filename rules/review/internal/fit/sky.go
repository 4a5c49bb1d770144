package main

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

func skySkirmish(c *mission.Catalogue, r *dice.Rand) (*mission.Mission, error) {
	setup := c.DefaultSkySetup(pick(r, 1, 2, 2, 3, 3, 4, 5))
	setup.Seed, setup.Tactics = seedOf(r), !oneIn(r, 4)
	for side, flight := range setup.Flights {
		for i := range flight {
			flight[i].Type = pick(r, c.Aircraft...).Type
		}
		if len(flight) > 1 && oneIn(r, 4) {
			setup.Flights[side] = flight[1:]
		}
	}
	return c.SkySkirmish(setup)
}

// varySky gives some pilots what a career would.
func varySky(m *mission.Mission, r *dice.Rand) {
	for i := range m.Sky.Aircraft {
		u, talent := &m.Sky.Aircraft[i], pick(r, m.Catalogue().Talents...)
		if u.Side == mission.Blue && talent.Gift == "" && oneIn(r, 3) {
			u.Talents, u.Traits.Shooting = []string{talent.ID}, pick(r, dice.D6, dice.D8, dice.D10)
		}
	}
}
