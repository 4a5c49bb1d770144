package sky

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// style is what a level pays attention to in the air. Worths are in kills.
type style struct {
	killsOnly    bool // only the chance of a kill this turn counts
	dutiful      bool // for all that, it follows the objectives
	heedless     bool // of held fire and gunners
	thorough     bool // it tries turning at every cell
	rams         bool // even with ammunition left
	breaksOff    bool
	readsCards   bool // it knows who moves next, and whom else the enemy could attack
	picksPrey    bool // it marks for the best Run, and not just the nearest
	nursesEngine bool // it saves heat for when speed counts
	stakes       bool // it puts Luck on plans

	targets   int     // how many of the nearest enemies it thinks of attacking
	forecasts int     // how many plans it may compare by their exact forecasts
	doubt     float64 // how close they must seem for that

	caution   float64 // weight of its own risk on the way
	wariness  float64 // weight of the enemies' replies
	foresight float64 // weight of its own next attack
	ambush    float64 // weight of the fire that it could hold
	guarding  float64 // weight of spoiling an attack on a friend
	decoy     float64 // share of a threat that is ignored if that enemy has as good a Run on a friend
	moved     float64 // weight of the reply of an enemy that has moved this round
	noise     float64 // how far it misjudges an end
	ammoCost  float64
	speedCost float64 // of each point lost in a figure
	closeIn   float64 // cost of each cell beyond standOff from the nearest enemy
	standOff  int
	patience  int     // rounds until its wariness has worn off
	leastWary float64 // the share of it that never does
	hold      dogfight.Hold
	// luckPrices is what a point of Luck must buy, when it is the last, one of two, or one of more.
	luckPrices [3]float64
}

// neverSpent is a price of Luck that only a life meets.
const neverSpent = 1

var styles = map[mission.Commander]style{
	mission.Greedy: {
		killsOnly: true, heedless: true, thorough: true, rams: true, targets: mostFoes, forecasts: 3, doubt: 0.03,
		picksPrey: true, closeIn: 0.0002, standOff: 10,
		hold: dogfight.HoldAll(), luckPrices: [3]float64{neverSpent, neverSpent, neverSpent},
	},
	mission.Rookie: {
		heedless: true, targets: 1, caution: 0.5, noise: 0.08, closeIn: 0.001, standOff: 10,
	},
	mission.Veteran: {
		breaksOff: true, targets: 3, caution: 1, wariness: 0.2, ammoCost: 0.005, speedCost: 0.003,
		closeIn: 0.001, standOff: 12, patience: 7, picksPrey: true,
		hold: dogfight.HoldAll(), luckPrices: [3]float64{neverSpent, neverSpent, neverSpent},
	},
	mission.Ace: {
		rams: true, breaksOff: true, readsCards: true, targets: 4, forecasts: 1, doubt: 0.02,
		caution: 1, wariness: 0.6, foresight: 0.3, ambush: 0.2, guarding: 0.5, ammoCost: 0.015, speedCost: 0.003,
		closeIn: 0.001, standOff: 14, patience: 8, leastWary: 0.4,
		hold: dogfight.Hold{Medium: true, Close: true}, luckPrices: [3]float64{0.25, 0.12, 0.08},
		decoy: 0.6, moved: 0.5, picksPrey: true, nursesEngine: true, stakes: true,
	},
}

// dutiful is a yardstick for the campaign: the greedy player, following the objectives.
const dutiful = "dutiful"

func styleOf(level mission.Commander) style {
	if level == dutiful {
		greedy := styles[mission.Greedy]
		greedy.dutiful = true
		return greedy
	}
	if style, ok := styles[level]; ok {
		return style
	}
	return styles[mission.Ace]
}
