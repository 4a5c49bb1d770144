package referee

import (
	"cmp"
	"fmt"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

func skySkirmish(c *mission.Catalogue, m match) (*mission.Mission, error) {
	setup := c.DefaultSkySetup(m.size)
	setup.Commanders, setup.Seed, setup.Cloud = m.levels, m.seed, cmp.Or(m.cloud, setup.Cloud)
	if m.steadyAim != nil {
		setup.SteadyAim = *m.steadyAim
	}
	for side, flight := range setup.Flights {
		for i := range flight {
			flight[i].Type = cmp.Or(m.machines[side], flight[i].Type)
		}
	}
	return c.SkySkirmish(setup)
}

func playOutSky(m *mission.Mission) (played, error) {
	var result played
	b, _ := battle.NewSky(m)
	leaving := map[dogfight.ID]bool{}
	for {
		if outcome, over := b.Outcome(); over {
			result.outcome, result.rounds = outcome, b.Round()
			return result, nil
		}
		view := b.View()
		if view.Commander == mission.Human {
			view.Commander = m.Commander(view.Side)
		}
		thinker := ai.ThinkSky(view, view.Commander, b.ThinkingSeed())
		if view.Question == nil {
			result.decide(thinker)
			leaving[view.Moving().ID] = thinker.BreaksOff()
		}
		events, err := b.Play(thinker.Move())
		if err != nil {
			return result, fmt.Errorf("the computer's move failed in the game with seed %d: %w", m.Seed, err)
		}
		for _, e := range events {
			if e.Kind == dogfight.HasWithdrawn && !leaving[e.Who] && !view.Sky.Contains(e.After.At) && view.Find(e.Who).Machine.Piloted() {
				result.accidents++
			}
		}
	}
}
