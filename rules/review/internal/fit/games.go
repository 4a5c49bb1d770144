package main

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

// game is how the battles of one game are made up.
type game struct {
	// skirmishes is the per cent of them that have no generated task.
	skirmishes int
	skirmish   func(*mission.Catalogue, *dice.Rand) (*mission.Mission, error)
	vary       func(*mission.Mission, *dice.Rand)
}

var games = mission.PerGame[game]{Dogfight: game{15, skySkirmish, varySky}, Pursuit: game{46, roadSkirmish, varyRoad}}
