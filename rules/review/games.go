package review

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// game is what a review needs to know of one game.
type game struct {
	// trials is how often each choice is played, by look.
	trials [secondLook + 1]int
	// weigh gives the figures of an order, from its side's view.
	weigh func(view battle.View, order battle.Move, pause func()) figures
	// upshots lists what befell the units, as a side sees it.
	upshots func(view battle.View, side mission.Side, events battle.Events) []Upshot
}

var games = mission.PerGame[game]{
	Dogfight: game{trials: [...]int{firstLook: 48, secondLook: 256}, weigh: weighSky, upshots: skyUpshots},
	Pursuit:  game{trials: [...]int{firstLook: 32, secondLook: 96}, weigh: weighRoad, upshots: roadUpshots},
}
