package sky

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
)

// flightKey names some steps, and how Luck is taken to be spent on them.
type flightKey struct {
	steps string
	luck  dogfight.Luck
}

func keyOf(plan dogfight.Plan, luck dogfight.Luck) flightKey {
	return flightKey{dogfight.Plan{Steps: plan.Steps, Luck: plan.Luck}.String(), luck}
}

type forecaster = background.Latest[flightKey, dogfight.Forecast]

// replyKey names a flight, and the mark that follows it.
type replyKey struct {
	flightKey
	mark dogfight.ID
}

// weigher works out a plan's forecast, and then the reply to it.
type weigher struct {
	forecast forecaster
	reply    background.Latest[replyKey, dogfight.Reply]
}

// endKey names an end of the turn whose danger is asked for.
type endKey struct {
	end  dogfight.End
	luck dogfight.Luck
}

// figures are all that a planner works out between ticks, since any of it can be slow. No tick waits for them.
type figures struct {
	forecasts map[flightKey]dogfight.Forecast
	replies   map[replyKey]dogfight.Reply
	// runs are the attacks on each enemy, and dangers the threat at each end; nil until they have been found.
	runs    map[dogfight.ID][]attack
	dangers []float64
	threats map[endKey]float64

	chosen, pointed, offered weigher
	tips                     forecaster
	scout                    background.Latest[flightKey, map[dogfight.ID][]attack]
	dangerMap                background.Latest[flightKey, []float64]
	dangerHere               background.Latest[endKey, float64]
}

func (fs *figures) drop() {
	for _, w := range []*weigher{&fs.chosen, &fs.pointed, &fs.offered} {
		w.forecast.Drop()
		w.reply.Drop()
	}
	fs.tips.Drop()
	fs.scout.Drop()
	fs.dangerMap.Drop()
	fs.dangerHere.Drop()
}

// forecastOf is a plan's forecast, or nil while it is being worked out.
func (p *planner) forecastOf(plan *study) dogfight.Forecast { return p.forecastWith(plan, p.luck) }

func (p *planner) forecastWith(plan *study, luck dogfight.Luck) dogfight.Forecast {
	return p.forecasts[flightKey{plan.steps, luck}]
}

// replyTo is the enemy's reply to a plan, once it has been worked out.
func (p *planner) replyTo(plan *study) (reply dogfight.Reply, known bool) {
	reply, known = p.replies[replyKey{flightKey{plan.steps, p.luck}, plan.Mark}]
	return reply, known
}

// forecastLuck takes everybody to keep Luck for saving an aircraft, unless the player is never offered it.
func forecastLuck(offers store.LuckOffers) dogfight.Luck {
	luck := dogfight.Luck{Own: dogfight.LuckWhenDeadly, Enemy: dogfight.LuckWhenDeadly}
	if offers == store.OfferNever {
		luck.Own = dogfight.NoLuck
	}
	return luck
}

// fillIn takes in the figures that are ready, and asks for those that are missing. The preview may be nil.
func (p *planner) fillIn(preview *study) {
	p.fillInSearches()
	p.weighOffers()
	if preview != nil {
		p.weigh(&p.pointed, preview)
	}
	if !p.weigh(&p.chosen, p.shown()) {
		p.tips.Drop()
		return
	}
	// The tips say what the chances would be if nobody spent Luck.
	p.askForecast(&p.tips, p.shown(), dogfight.Luck{})
}

// weigh reports whether all of a plan's figures are known. One that is unfinished draws no reply.
func (p *planner) weigh(by *weigher, plan *study) bool {
	if !p.askForecast(&by.forecast, plan, p.luck) {
		return false
	}
	if _, known := p.replyTo(plan); known || !plan.ready() {
		return true
	}
	state, forecast, key := p.state, p.forecastOf(plan), replyKey{flightKey{plan.steps, p.luck}, plan.Mark}
	reply, ready := by.reply.Ask(key, func(pause func()) dogfight.Reply {
		reply, _ := state.Pausing(pause).Reply(plan.Plan, forecast, key.luck) // a study is legal
		return reply
	})
	if ready {
		p.replies[key] = reply
	}
	return ready
}

// askForecast reports whether a forecast is known.
func (p *planner) askForecast(by *forecaster, plan *study, luck dogfight.Luck) bool {
	if p.forecastWith(plan, luck) != nil {
		return true
	}
	state, key := p.state, flightKey{plan.steps, luck}
	forecast, ready := by.Ask(key, func(pause func()) dogfight.Forecast {
		forecast, _ := state.Pausing(pause).Forecast(plan.Plan, luck) // a study is legal
		return forecast
	})
	if ready {
		p.forecasts[key] = forecast
	}
	return ready
}

// fillInDanger is fillIn for the threat at each dot, and at the end of a plan.
func (p *planner) fillInDanger(plan *study) {
	state, luck, dots := p.state, p.luck, p.reach.dots
	if p.dangers == nil && !p.searching() {
		p.dangers, _ = p.dangerMap.Ask(keyOf(p.fixed, luck), func(pause func()) []float64 {
			threats, dangers := state.Pausing(pause).Threats(luck), make([]float64, len(dots))
			for i, end := range dots {
				dangers[i] = threats.At(end)
			}
			return dangers
		})
	}
	if _, known := p.threatAfter(plan); known || !plan.ready() {
		return
	}
	key := p.endOf(plan)
	threat, ready := p.dangerHere.Ask(key, func(pause func()) float64 {
		return state.Pausing(pause).Threats(luck).At(key.end)
	})
	if ready {
		p.threats[key] = threat
	}
}

// dangerRange is the least and the greatest threat among the ends on the map.
func (p *planner) dangerRange() (least, most float64) {
	least = 1
	for i, chance := range p.dangers {
		if p.state.Sky.Contains(p.reach.dots[i].At) {
			least, most = min(least, chance), max(most, chance)
		}
	}
	return min(least, most), most
}

func (p *planner) endOf(plan *study) endKey {
	return endKey{dogfight.End{Pose: plan.trace.End, Speed: plan.trace.Speed, Rolling: plan.trace.Rolling}, p.luck}
}

func (p *planner) threatAfter(plan *study) (chance float64, known bool) {
	chance, known = p.threats[p.endOf(plan)]
	return chance, known
}
