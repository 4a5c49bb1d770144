package match

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// onlookers is the audience of a screen that every player can see: a side's secrets show unless a person opposes it.
func onlookers(m *mission.Mission) battle.Audience {
	return battle.Audience{mission.Blue: m.Red != mission.Human, mission.Red: m.Blue != mission.Human}
}

// Audience is whose secrets the screen may show now.
func (m *Match) Audience() battle.Audience {
	if m.HotSeat() {
		return m.seated
	}
	return onlookers(m.Mission())
}

// View is the battle as a side knows it.
func (m *Match) View(side mission.Side) battle.View { return m.engine.Seen(side) }

// Recap is a battle so far, as an audience knows it.
type Recap struct {
	Events battle.Events
	View   battle.View
}

// Recap tells the battle so far, for a screen that is opened or whose audience changes.
func (m *Match) Recap(audience battle.Audience) Recap {
	recap := Recap{Events: battle.Events(m.Record().Events()).For(m.Mission(), audience), View: m.engine.Shared()}
	if side := slices.Index(audience[:], true); side >= 0 {
		recap.View = m.View(mission.Side(side))
	}
	return recap
}

// Watch gives the events of each step of a record, for a viewer. It resolves nothing.
// While the battle goes on, its replay gives no more away than its screen would.
func Watch(record *replay.Replay) []battle.Events {
	audience := battle.Audience{true, true}
	if record.Outcome == nil {
		audience = onlookers(record.Mission)
	}
	steps := make([]battle.Events, len(record.Steps))
	for i, step := range record.Steps {
		steps[i] = battle.Events(step.Events).For(record.Mission, audience)
	}
	return steps
}
