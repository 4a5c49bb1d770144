package main

import (
	"hash/crc32"
	"slices"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// library is where missions come from.
type library struct {
	catalogue *mission.Catalogue
	generator *generator.Generator
	campaign  []*mission.Mission
}

func readLibrary() (*library, error) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		return nil, err
	}
	l := &library{catalogue: war.Catalogue}
	for _, o := range war.Operations {
		l.campaign = append(l.campaign, war.Mission(o.ID))
	}
	l.generator, err = generator.Read(assets.Data, l.catalogue)
	return l, err
}

// set is a series of battles. No two sets share a seed.
type set string

const (
	fitSet      set = "fit"
	heldOutSet  set = "other-seeds"
	campaignSet set = "campaign"
	splitSet    set = "split"
)

// pairing is a mission, and the levels that play its sides.
type pairing struct {
	mission *mission.Mission
	levels  [2]mission.Commander
}

var levels = []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace}

func pick[T any](r *dice.Rand, from ...T) T { return from[r.IntN(len(from))] }

func oneIn(r *dice.Rand, count int) bool { return r.IntN(count) == 0 }

func seedOf(r *dice.Rand) int64 { return 1 + int64(r.Uint64()>>20) }

// pairing is one battle of a set.
func (l *library) pairing(game mission.Game, s set, number int) (p pairing, err error) {
	r := new(dice.New(uint64(number), uint64(crc32.ChecksumIEEE([]byte(string(game)+string(s))))))
	if s == campaignSet {
		own := slices.DeleteFunc(slices.Clone(l.campaign), func(m *mission.Mission) bool { return m.Game != game })
		p.mission = own[number%len(own)].Clone()
		p.mission.Seed = seedOf(r)
	} else if p.mission, err = l.madeUp(game, r); err != nil {
		return p, err
	}
	m := p.mission
	p.levels = [2]mission.Commander{pick(r, mission.Rookie, mission.Veteran, mission.Veteran, mission.Ace), m.Red}
	if m.Red == mission.Human || s != campaignSet && oneIn(r, 3) {
		p.levels[mission.Red] = pick(r, levels...)
	}
	if s == fitSet && oneIn(r, 16) {
		p.levels[r.IntN(2)] = mission.Greedy
	}
	// The enemy fights otherwise against a person. The checks seat only the veteran as one, since the review
	// takes a person for a veteran.
	m.Blue, m.Red = p.levels[mission.Blue], p.levels[mission.Red]
	if (s == fitSet || m.Blue == mission.Veteran) && !oneIn(r, 3) {
		m.Blue = mission.Human
	}
	p.mission, err = l.readBack(m)
	return p, err
}

// madeUp is a mission with a task, or now and then another battle that the menus offer.
func (l *library) madeUp(game mission.Game, r *dice.Rand) (*mission.Mission, error) {
	g := games.Of(game)
	if r.IntN(100) < g.skirmishes {
		return g.skirmish(l.catalogue, r)
	}
	request := generator.Request{
		Game: game, Seed: seedOf(r), Danger: pick[generator.Danger](r, 1, 2, 2, 3, 3), Even: oneIn(r, 10), Stock: oneIn(r, 2),
	}
	if oneIn(r, 3) {
		request.Seats = 1 + r.IntN(l.generator.MostSeats(game))
	}
	result, err := l.generator.Generate(request)
	if err != nil {
		return nil, err
	}
	m := result.Mission
	g.vary(m, r)
	if late := m.Clone(); oneIn(r, 6) {
		holdBack(late, r)
		if late, err := l.readBack(late); err == nil {
			return late, nil
		}
	}
	return m, nil
}

// readBack checks a mission, and makes it what a ledger would give.
func (l *library) readBack(m *mission.Mission) (*mission.Mission, error) {
	text, err := m.Write()
	if err != nil {
		return nil, err
	}
	return mission.Read("made up", text, l.catalogue)
}

// isSpare reports whether a unit is an enemy that no main objective names, and that is there from the start.
func isSpare(m *mission.Mission, unit string, side mission.Side) bool {
	names := func(o mission.Objective) bool { return !o.Optional && slices.Contains(o.Units, unit) }
	return side == mission.Red && m.HasMainObjective() && !slices.ContainsFunc(m.Aims(), names) && !m.HeldBack(unit)
}

// holdBack has the spare enemies come once the first of several objectives is met, or else late or never.
func holdBack(m *mission.Mission, r *dice.Rand) {
	trigger := mission.Trigger{Round: min(pick(r, 3, 4, 6, m.Rounds()), m.Rounds())}
	if i := slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.After != "" }); i >= 0 {
		trigger = mission.Trigger{Met: m.Objectives[i].After}
	}
	for _, u := range m.Units() {
		if isSpare(m, u.ID, u.Side) {
			trigger.Arrive = append(trigger.Arrive, u.ID)
		}
	}
	m.Triggers = append(m.Triggers, trigger)
}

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

// roadSkirmish is a chase or a race, or a scenario of the other theatres, for which there is no generator.
func roadSkirmish(c *mission.Catalogue, r *dice.Rand) (*mission.Mission, error) {
	if !oneIn(r, 3) {
		m, err := c.ReadScenario(assets.Data, pick(r, c.Scenarios...))
		if err == nil {
			m.Seed = seedOf(r)
			thinOut(m, r)
		}
		return m, err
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

// thinOut leaves out some units that nothing names, so that the few scenarios give many battles.
func thinOut(m *mission.Mission, r *dice.Rand) {
	var led [2]bool
	m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		names := func(o mission.Objective) bool { return slices.Contains(o.Units, u.ID) }
		pursues := func(other mission.RoadUnit) bool { return other.Pursues == u.ID }
		spare := led[u.Side] && u.ID != m.Road.Quarry && !slices.ContainsFunc(m.Objectives, names)
		led[u.Side] = true
		return spare && !slices.ContainsFunc(m.Road.Vehicles, pursues) && oneIn(r, 4)
	})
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
