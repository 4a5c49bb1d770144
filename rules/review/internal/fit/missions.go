package main

import (
	"hash/crc32"
	"slices"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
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
	oddSet      set = "odd"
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
	switch s {
	case campaignSet:
		own := slices.DeleteFunc(slices.Clone(l.campaign), func(m *mission.Mission) bool { return m.Game != game })
		p.mission = own[number%len(own)].Clone()
		p.mission.Seed = seedOf(r)
	case oddSet:
		p.mission, err = l.odd(game, r)
	default:
		p.mission, err = l.madeUp(game, r, games.Of(game).skirmishes)
	}
	if err != nil {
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
	p.mission, err = readBack(m, l.catalogue)
	return p, err
}

// madeUp is a mission with a task, or in so many per cent another battle that the menus offer.
func (l *library) madeUp(game mission.Game, r *dice.Rand, skirmishes int) (*mission.Mission, error) {
	g := games.Of(game)
	if r.IntN(100) < skirmishes {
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
		if late, err := readBack(late, l.catalogue); err == nil {
			return late, nil
		}
	}
	return m, nil
}

// readBack checks a mission, and makes it what its file would give.
func readBack(m *mission.Mission, c *mission.Catalogue) (*mission.Mission, error) {
	text, err := m.Write()
	if err != nil {
		return nil, err
	}
	return mission.Read("made up", text, c)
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
