package menu

import "sabreandbullet/rules/mission"

// sorts give the key of what to call a battle that has no title. With no objectives, that must say who chases whom.
var sorts = mission.PerGame[func(*mission.Mission) string]{
	Dogfight: func(*mission.Mission) string { return "game.dogfight" },
	Pursuit: func(m *mission.Mission) string {
		if kind := m.Road.Kind(); kind != mission.Task {
			return "road.kind." + string(kind)
		}
		return "game.pursuit"
	},
}
