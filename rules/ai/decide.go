package ai

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Decide thinks through the next move of a battle that is not over, for whichever
// side is due and at the level that levelOf gives that side.
func Decide(b battle.Battle, levelOf func(mission.Side) Level) battle.Move {
	if road, ok := b.(*battle.Road); ok {
		side, id, _ := road.Due()
		return ThinkRoad(road.View(side), id, levelOf(side), road.ThinkingSeed()).Move()
	}
	sky := b.(*battle.Sky)
	view := sky.View()
	return ThinkSky(view, levelOf(view.Side), sky.ThinkingSeed()).Move()
}
