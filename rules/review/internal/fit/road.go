package main

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// roadSkirmish is a chase or a race, or a scenario of the other theatres, for which there is no generator.
func roadSkirmish(c *mission.Catalogue, r *dice.Rand) (*mission.Mission, error) {
	if !oneIn(r, 3) {
		return scenario(c, r)
	}
	setup := c.DefaultRoadSetup(pick(r, 1, 1, 2, 3))
	setup.Seed, setup.Course = seedOf(r), pick(r, mission.GeneratedCourse, pick(r, c.Courses...).ID)
	setup.Kind = pick(r, mission.Chase, mission.Escape, mission.Race)
	setup.Weather = pick(r, pursuit.Clear, pursuit.Clear, pick(r, pursuit.Weathers()...))
	if oneIn(r, 4) {
		setup.Options = pursuit.Options{}
	}
	for _, team := range setup.Teams {
		for i := range team {
			team[i].Type = pick(r, team[i].Type, pick(r, c.Vehicles...).ID)
		}
	}
	return c.RoadSkirmish(setup)
}

// varyRoad gives some drivers what a career would, and now and then sets a tight deadline.
func varyRoad(m *mission.Mission, r *dice.Rand) {
	for i := range m.Road.Vehicles {
		u, talent := &m.Road.Vehicles[i], pick(r, m.Catalogue().DriverTalents...)
		if u.Side == mission.Blue && talent.Gift == "" && oneIn(r, 3) {
			u.Talents = []string{talent.ID}
		}
	}
	if !oneIn(r, 3) {
		return
	}
	const metresPerRound = 150
	rounds := m.RoadState().Course.Length().Metres() * (85 + r.IntN(60)) / 100 / metresPerRound
	for i := range m.Objectives {
		if o := &m.Objectives[i]; o.Side == mission.Blue && o.Kind == mission.Reach && !o.Optional {
			o.Round = min(max(rounds, 1), m.Road.Rounds)
		}
	}
}
