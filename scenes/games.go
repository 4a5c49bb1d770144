package scenes

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/road"
	"sabreandbullet/scenes/internal/sky"
	"sabreandbullet/scenes/internal/stage"
)

// screens is the last column of the table of games. It stands here since no screen may import another.
var screens = mission.PerGame[func(m *match.Match, on desk.Display) desk.Opening]{
	Dogfight: sky.Prepare,
	Pursuit:  road.Prepare,
}

// prepareBattle does the slow part of making the screen of a mission's game. It leaves the stage alone until then.
func prepareBattle(st *stage.Stage, route stage.Battle, on desk.Display) opener {
	m, err := route.Open()
	if err != nil {
		return func() (stage.Scene, error) { return nil, err }
	}
	background.Pause()
	open := screens.Of(route.Mission.Game)(m, on)
	return func() (stage.Scene, error) { return open(st, route.Resumed()), nil }
}
