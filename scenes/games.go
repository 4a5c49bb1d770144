package scenes

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/road"
	"sabreandbullet/scenes/internal/sky"
	"sabreandbullet/scenes/internal/stage"
)

// openBattle makes the screen of a mission's game.
func openBattle(st *stage.Stage, route stage.Battle) (stage.Scene, error) {
	if route.Mission.Game == mission.Pursuit {
		return road.New(st, route)
	}
	return sky.New(st, route)
}
