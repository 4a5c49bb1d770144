package main

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review/internal/estimate"
)

// game is how the battles of one game are made up, and learnt from.
type game struct {
	// skirmishes is the per cent of them that have no generated task, and oddSkirmishes that of the odd ones.
	skirmishes, oddSkirmishes int
	skirmish                  func(*mission.Catalogue, *dice.Rand) (*mission.Mission, error)
	vary                      change
	oddities                  []chanced
	// oddGames is how many odd battles the fit has beside its fitGames.
	oddGames  int
	schooling schooling
}

var games = mission.PerGame[game]{
	Dogfight: game{
		skirmishes: 15, oddSkirmishes: 10, skirmish: skySkirmish, vary: varySky, oddities: skyOddities, oddGames: 2900,
		schooling: schooling{
			judges: 5, ways: 8, always: estimate.LevelFigures, sight: 0.75,
			epochs: 10, rate: 0.003, decay: 0.0005, trust: 0.55, modesty: 0.08,
		},
	},
	Pursuit: game{
		skirmishes: 46, oddSkirmishes: 50, skirmish: roadSkirmish, vary: varyRoad, oddities: roadOddities, oddGames: 10600,
		schooling: schooling{
			judges: 8, ways: 8, always: estimate.LevelFigures + estimate.SketchFigures, sight: 0.3,
			epochs: 8, rate: 0.004, decay: 0.003, trust: 0.35, modesty: 0.09,
		},
	},
}
