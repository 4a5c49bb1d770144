package referee

import (
	"cmp"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

func skySkirmish(c *mission.Catalogue, m pairing) (*mission.Mission, error) {
	setup := c.DefaultSkySetup(m.size)
	setup.Commanders, setup.Seed, setup.Cloud = m.levels, m.seed, cmp.Or(m.cloud, setup.Cloud)
	if m.steadyAim != nil {
		setup.SteadyAim = *m.steadyAim
	}
	if m.tactics != nil {
		setup.Tactics = *m.tactics
	}
	for side, flight := range setup.Flights {
		for i := range flight {
			flight[i].Type = cmp.Or(m.machines[side], flight[i].Type)
		}
	}
	return c.SkySkirmish(setup)
}

// playOutSky also counts the aircraft that leave the map without meaning to.
func playOutSky(m *mission.Mission) (played, error) {
	accidents, leaving, start := 0, map[dogfight.ID]bool{}, m.SkyState()
	result, err := playOut(m, observer{
		before: func(_ *match.Match, turn match.Turn, thinker ai.Thinker) {
			if turn.Plans {
				leaving[dogfight.ID(turn.Unit)] = thinker.(*ai.SkyThinker).BreaksOff()
			}
		},
		after: func(_ ai.Thinker, events battle.Events) {
			for _, e := range events.Sky {
				astray := e.Kind == dogfight.HasWithdrawn && !leaving[e.Who] && !start.Sky.Contains(e.After.At)
				if astray && start.Find(e.Who).Machine.Piloted() {
					accidents++
				}
			}
		},
	})
	result.accidents = accidents
	return result, err
}
