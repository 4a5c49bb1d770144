package campaign

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// operation is a stop's place in the war. It gets its seats with its mission, once either is asked for.
func (t *Tour) operation(rules *TourRules, stop int) Operation {
	s, verdict := &t.Stops[stop], rules.finale(t.Ace)
	if s.Kind != FinaleStop {
		verdict = &rules.Verdicts[(uint64(t.Stops[0].Seed)+uint64(s.Stage))%uint64(len(rules.Verdicts))]
	}
	return Operation{ID: StopOperation(stop), Supplies: basePay(s), Won: verdict.Won, Lost: verdict.Lost}
}

// prepare generates the mission of a tour's operation, unless that has been done.
func (c *Campaign) prepare(o *Operation) {
	if c.tour == nil || o == nil || c.missions[o.ID] != nil {
		return
	}
	stop := &c.tour.Stops[c.tour.StopOf(o.ID)]
	made := c.tour.generate(c, stop)
	made.Mission.Season = c.tour.Season
	if stop.Kind == FinaleStop && made.Mission.Red == mission.Rookie {
		made.Mission.Red = mission.Veteran
	}
	c.missions[o.ID], o.Seats = made.Mission, made.Seats[mission.Blue]
}

// generate passes over missions that have the wrong weather for the season, or that meet the ace before the end.
func (t *Tour) generate(c *Campaign, s *Stop) *generator.Result {
	const mostTries = 40
	request := generator.Request{Game: s.Game, Task: s.Task, Seed: s.Seed, Danger: generator.Danger(s.Danger)}
	if s.Kind == FinaleStop {
		request.Ace, request.Seats = t.Ace, c.Tours.FinaleSeats
		request.Danger = min(c.Tours.FinaleDanger+generator.Danger(c.Tours.addedDanger(t.Rank)), generator.MaxDanger)
	}
	unseasonable := generator.Snow
	if t.Season == mission.Winter {
		unseasonable = generator.Rain
	}
	for try := 1; ; try++ {
		made, err := c.generator.Generate(request)
		if err != nil {
			// A stop is checked when it is read, so the fault is in the game's own files.
			panic(err)
		}
		early := s.Kind != FinaleStop && t.aceIn(made.Mission) != nil
		if try == mostTries || !early && !slices.Contains(made.Complications, unseasonable) {
			return made
		}
		request.Seed++
	}
}

func (t *Tour) aceIn(m *mission.Mission) *mission.Unit {
	return find(m.Units(), func(u *mission.Unit) bool { return u.Person == t.Ace })
}

// tasks are those that a tour deals in a game.
func (c *Campaign) tasks(game mission.Game) []generator.Task {
	return slices.DeleteFunc(c.generator.Tasks(game, false), func(task generator.Task) bool {
		return slices.Contains(c.Tours.Skips, task)
	})
}

// oppose gives the enemy of a mission the rank's hardships, and the ace's flight what edges it has left.
func (t *Tour) oppose(m *mission.Mission) {
	arm, ace, handicaps := arms.Of(m.Game), t.aceIn(m), t.Hardships()
	if ace != nil {
		handicaps = slices.Concat(handicaps, t.Edges())
		if slices.ContainsFunc(handicaps, func(h Handicap) bool { return h.Escort }) {
			arm.reinforce(m, ace.ID)
		}
	}
	for _, h := range handicaps {
		addLuck(m, mission.Blue, h.OurLuck)
		for _, u := range m.Units() {
			if u.Side == mission.Red {
				arm.strengthen(m, u.ID, h)
			}
		}
	}
}

// train gives one of the enemy the dice and the Luck of a handicap.
func (h Handicap) train(m *mission.Mission, person string, training *mission.Training, luck **int) {
	traits := training.Apply(m.Catalogue().Traits(person))
	training.Piloting = min(traits.Piloting+dice.Die(2*h.Piloting), dice.D12)
	training.Shooting = min(traits.Shooting+dice.Die(2*h.Shooting), dice.D12)
	if h.Aces {
		training.Ace = new(true)
	}
	if (traits.Ace || h.Aces) && h.Luck > 0 {
		changeLuck(luck, m.Luck(mission.Red), h.Luck)
	}
}

func (flight) strengthen(m *mission.Mission, id string, h Handicap) {
	u := skyUnit(m, id)
	h.train(m, u.Pilot, &u.Traits, &u.Luck)
	u.Refit.Toughness += h.Toughness
}

func (motorSection) strengthen(m *mission.Mission, id string, h Handicap) {
	u := roadUnit(m, id)
	h.train(m, u.Driver, &u.Traits, &u.Luck)
	u.Refit.Armor += h.Toughness
}
