package ai

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// skyStyle is what a level pays attention to in the air. Worths are in kills.
type skyStyle struct {
	killsOnly  bool // only the chance of a kill this turn counts
	fixated    bool // it sees only the nearest enemy
	heedless   bool // of held fire and gunners
	rolls      bool // it flies barrel rolls for cover
	rams       bool // even with ammunition left
	breaksOff  bool
	readsCards bool // it knows who moves next, and whom else the enemy could attack

	maxTurns  int
	caution   float64 // weight of its own risk on the way
	wariness  float64 // weight of the enemies' replies
	foresight float64 // weight of its own next attack
	noise     float64 // how far it misjudges an end
	ammoCost  float64
	speedCost float64
	hold      dogfight.Hold
	luck      dogfight.LuckPolicy
}

var skyStyles = map[Level]skyStyle{
	mission.Greedy: {
		killsOnly: true, heedless: true, maxTurns: 5,
		hold: dogfight.HoldAll(), luck: dogfight.LuckWhenDeadly,
	},
	mission.Rookie: {
		fixated: true, heedless: true, maxTurns: 4, caution: 0.5, noise: 0.05,
		luck: dogfight.LuckAlways,
	},
	mission.Veteran: {
		breaksOff: true, maxTurns: 4, caution: 1, wariness: 0.3, ammoCost: 0.005, speedCost: 0.003,
		hold: dogfight.HoldAll(), luck: dogfight.LuckWhenDeadly,
	},
	mission.Ace: {
		rolls: true, rams: true, breaksOff: true, readsCards: true,
		maxTurns: 5, caution: 1, wariness: 0.8, foresight: 0.5, ammoCost: 0.01, speedCost: 0.003,
		hold: dogfight.Hold{Medium: true, Close: true}, luck: dogfight.LuckWhenDeadly,
	},
}

func skyStyleOf(level Level) skyStyle {
	if style, ok := skyStyles[level]; ok {
		return style
	}
	return skyStyles[mission.Ace]
}

// What harm short of a kill is worth.
var (
	woundWorth  = 0.13
	shakenWorth = 0.08
	spinWorth   = 0.08
	luckWorth   = 0.06
	wardWorth   = 3.0 // times, for the aircraft that the mission is about
)

// harm is what some odds take from an aircraft, where a fresh one is worth about 1.
func harm(a *dogfight.Aircraft, odds dogfight.Odds) float64 {
	pilot := &a.Crew[dogfight.Pilot]
	left := 1 - float64(woundWorth*float64(a.Wounds+pilot.Wounds)) + float64(luckWorth*float64(pilot.Luck))
	return float64(left*odds.Down) + float64(woundWorth*(odds.Wounds+odds.PilotWounds)) +
		float64(shakenWorth*odds.Shaken) + float64(spinWorth*(odds.Stopped-odds.Down)) + float64(luckWorth*odds.LuckSpent)
}

// spendsLuck answers a question of Luck.
func (s *skyStyle) spendsLuck(q *dogfight.Question) bool {
	return q.Deadly || s.luck == dogfight.LuckAlways
}
