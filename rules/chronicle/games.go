package chronicle

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// game is how one game's units and events are read.
type game struct {
	cast func(*mission.Mission) []role
	read func(*reader, battle.Events)
}

var games = mission.PerGame[game]{Dogfight: game{skyCast, readSky}, Pursuit: game{roadCast, readRoad}}
