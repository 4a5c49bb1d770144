package scenes

import (
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/road"
	"sabreandbullet/scenes/internal/sky"
	"sabreandbullet/scenes/internal/stage"
)

// screens is the last column of the table of games. It stands here since no screen may import another.
var screens = mission.PerGame[func(st *stage.Stage, m *match.Match, resumed bool) stage.Scene]{
	Dogfight: sky.New,
	Pursuit:  road.New,
}

// openBattle makes the screen of a mission's game.
func openBattle(st *stage.Stage, route stage.Battle) (stage.Scene, error) {
	m, err := route.Open()
	if err != nil {
		return nil, err
	}
	return screens.Of(route.Mission.Game)(st, m, route.Resumed()), nil
}
