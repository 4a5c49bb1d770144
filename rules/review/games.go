package review

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// game is what a review needs to know of one game.
type game struct {
	// trials is how often each choice is played, by look.
	trials [secondLook + 1]int
	// drifts is set where every bout has dice, and the estimate's own error in one is as large as a usual choice.
	// A player's choice is then measured from the veteran's, and what that would have changed is set apart.
	drifts bool
	// certain reports whether the events of a trial owe nothing to chance, so that one is enough.
	certain func(battle.Events) bool
	// weigh gives the figures of an order, from its side's view.
	weigh func(view battle.View, order battle.Move, pause func()) figures
	// upshots lists what befell the units, as a side sees it.
	upshots func(view battle.View, side mission.Side, events battle.Events) []Upshot
}

var games = mission.PerGame[game]{
	Dogfight: game{
		trials:  [...]int{firstLook: 40, secondLook: 200},
		certain: nothingRolled, weigh: weighSky, upshots: skyUpshots,
	},
	Pursuit: game{
		trials: [...]int{firstLook: 16, secondLook: 64}, drifts: true,
		certain: func(battle.Events) bool { return false }, weigh: weighRoad, upshots: roadUpshots,
	},
}
