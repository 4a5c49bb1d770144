package scenes

import (
	"sabreandbullet/scenes/internal/sky"
	"sabreandbullet/scenes/internal/stage"
)

// openBattle makes the screen of a mission's game.
func openBattle(st *stage.Stage, route stage.Battle) (stage.Scene, error) { return sky.New(st, route) }
