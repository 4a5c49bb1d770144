package sky

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
)

// flightKey names some steps, and how Luck is taken to be spent on them.
type flightKey struct {
	steps string
	luck  dogfight.Luck
}

func keyOf(plan dogfight.Plan, luck dogfight.Luck) flightKey {
	return flightKey{dogfight.Plan{Steps: plan.Steps}.String(), luck}
}

type forecaster = background.Latest[flightKey, dogfight.Forecast]

// endKey names an end of the turn whose danger is asked for.
type endKey struct {
	end  dogfight.End
	luck dogfight.Luck
}

// figures are all that a planner works out between ticks, since any of it can be slow. No tick waits for them.
type figures struct {
	forecasts map[flightKey]dogfight.Forecast
	// offers are the attacks on each enemy, and dangers the threat at each dot; nil until they have been found.
	offers  map[dogfight.ID][]offer
	dangers []float64
	threats map[endKey]float64

	chosen, pointed, tips forecaster
	scout                 background.Latest[flightKey, map[dogfight.ID][]offer]
	dangerMap             background.Latest[flightKey, []float64]
	dangerHere            background.Latest[endKey, float64]
}

func (fs *figures) drop() {
	fs.chosen.Drop()
	fs.pointed.Drop()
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

// otherLuck are the uses of Luck that the tips compare: none by anybody, and all of the player's.
func (p *planner) otherLuck() [2]dogfight.Luck {
	return [2]dogfight.Luck{{}, {Own: dogfight.LuckAlways, Enemy: p.luck.Enemy}}
}

// fillIn takes in the figures that are ready, and asks for those that are missing. The preview may be nil.
func (p *planner) fillIn(preview *study) {
	if p.offers == nil {
		p.offers, _ = p.scout.Ask(keyOf(p.fixed, p.luck), p.finder())
		for _, offers := range p.offers {
			for _, o := range offers {
				p.forecasts[keyOf(o.Plan, p.luck)] = o.Forecast
			}
		}
	}
	if preview != nil {
		p.askForecast(&p.pointed, preview, p.luck)
	}
	if !p.askForecast(&p.chosen, p.shown(), p.luck) {
		p.tips.Drop()
		return
	}
	for _, luck := range p.otherLuck() {
		if !p.askForecast(&p.tips, p.shown(), luck) {
			return
		}
	}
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
	state, luck, dots := p.state, p.luck, p.dots
	if p.dangers == nil {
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

func (p *planner) endOf(plan *study) endKey {
	return endKey{dogfight.End{Pose: plan.trace.End, Speed: plan.trace.Speed, Rolling: plan.trace.Rolling}, p.luck}
}

func (p *planner) threatAfter(plan *study) (chance float64, known bool) {
	chance, known = p.threats[p.endOf(plan)]
	return chance, known
}
