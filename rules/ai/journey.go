package ai

import (
	"math"

	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// dentedCar is the time that an ace would give to bring his car to the next battle whole.
const dentedCar = 6 * journey.Minute

// Travel chooses the next order on a journey. The rookie takes the shortest way at normal speeds,
// the veteran and greedy the quickest, and the ace also minds his car. Only forecasts are read, never the dice.
func Travel(j *journey.Journey, level Level) journey.Order {
	if level == Dutiful {
		level = mission.Greedy
	}
	at, region := j.Due().At(), j.Region()
	if level == mission.Rookie {
		onward := region.Costs(j.To, func(road int) int { return region.Roads[road].KM })
		for _, to := range region.Neighbours(at) {
			if onward[to]+region.Roads[region.Between(at, to)].KM == onward[at] {
				return journey.Order{To: to, Speed: j.Normal(to)}
			}
		}
	}
	cost := func(f journey.Forecast) journey.Seconds {
		if level == mission.Veteran || level == mission.Greedy {
			return f.Time
		}
		return f.Time + journey.Seconds(f.Crash*pursuit.Chance(dentedCar)/pursuit.Certain)
	}
	onward := j.Onward(journey.Sure, cost)
	if j.Due().Bearing == journey.Astray && level != mission.Greedy {
		mends := pursuit.Certain - j.Forecast(journey.Order{}).Strays
		if saved := j.Onward(journey.Astray, cost)[at] - onward[at]; pursuit.Chance(saved)*mends > pursuit.Chance(journey.BearingsHalt)*pursuit.Certain {
			return journey.Order{}
		}
	}
	best, least := journey.Order{}, math.MaxInt
	for _, to := range region.Neighbours(at) {
		for _, speed := range j.Speeds(to) {
			// Only roads that lead nearer are taken, so that no journey goes round in circles.
			order := journey.Order{To: to, Speed: speed}
			if total := int(cost(j.Forecast(order))) + onward[to]; total < least && onward[to] < onward[at] {
				best, least = order, total
			}
		}
	}
	return best
}
