package ai

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// opponent starts one game's thinking for a unit, from its side's view.
type opponent func(view battle.View, unit string, level Level, seed uint64) Thinker

var opponents = mission.PerGame[opponent]{
	Dogfight: func(view battle.View, _ string, level Level, seed uint64) Thinker {
		return ThinkSky(*view.Sky, level, seed)
	},
	Pursuit: func(view battle.View, unit string, level Level, seed uint64) Thinker {
		id := slices.IndexFunc(view.Road.Entrants, func(e pursuit.Entrant) bool { return e.Name == unit })
		return ThinkRoad(*view.Road, pursuit.VehicleID(id), level, seed)
	},
}
