package pursuit

import (
	"cmp"
	"slices"
)

// Pace is a plan on offer, under the name of a preset.
type Pace struct {
	Preset Preset
	Orders Orders
	// Forecast supposes that any prediction is right. End is where its expected distance leads.
	Forecast Forecast
	End      Place
	// Cools says that it eases off a warm engine.
	Cools bool
}

// Risk is the chance that something fails.
func (f Forecast) Risk() Chance { return Certain - f.Clean }

// What a pace must gain on the one before it, and pay, to be offered.
const (
	leastGain = 10 * Metre
	leastRisk = Certain / 20
	// boldRisk is the risk from which the faster of only two paces is called flat out, as a daring one is.
	boldRisk = Certain / 5
)

// Paces are the one to three plans on offer with the rest of these orders, the safest first. Each is expected to
// go farther than the one before it, and pays: it is more likely to fail, or does not cool a warm engine.
// A ship is always offered the three orders of its telegraph.
func (s Seat) Paces(o Orders) []Pace {
	right, _ := s.guesses(&o)
	offer := func(p Preset, plan Orders) Pace {
		f, gauge := s.Forecast(plan, right), s.Gauge(plan)
		return Pace{p, plan, f, s.state.Course.Ahead(s.vehicle.Place, f.Distance, o.TurnOff), gauge.After < gauge.Now}
	}
	var all []Pace
	if s.Class() == Ship {
		for _, p := range Presets() {
			all = append(all, offer(p, s.Preset(o, p)))
		}
		return all
	}
	for _, plan := range sketches(&s, o) {
		all = append(all, offer(Safe, plan))
	}
	if s.WhyNotDare() == "" {
		for _, p := range steps(all) {
			p.Orders.Dare = true
			all = append(all, offer(Safe, p.Orders))
		}
	}
	return named(steps(all))
}

// sketches are plans that take the same risk on every segment, with no drift or with one.
func sketches(s *Seat, o Orders) (plans []Orders) {
	// Each names as many marks as it would need with daring.
	o.Dare = s.WhyNotDare() == ""
	const driftable = 2
	add := func(limits []Limit) {
		plan := s.Follow(o, limits)
		plan.Dare = false
		same := func(p Orders) bool { return slices.Equal(p.Speeds, plan.Speeds) && slices.Equal(p.Drifts, plan.Drifts) }
		if !slices.ContainsFunc(plans, same) {
			plans = append(plans, plan)
		}
	}
	for _, need := range [...]int{3, 6, 9, 12} {
		limits := s.LimitsWith(o, need)
		add(limits)
		turns := 0
		for i := 0; i < min(len(limits), 5) && turns < driftable; i++ {
			if s.state.Course.Segments[limits[i].Segment].IsTurn() {
				for _, classes := range [...]int{1, MaxDrift} {
					limits[i].Drift = classes
					add(limits)
				}
				limits[i].Drift, turns = 0, turns+1
			}
		}
	}
	return plans
}

// steps keeps the plans that are each a real step up from the one before, in distance and in its price.
func steps(all []Pace) []Pace {
	slices.SortStableFunc(all, func(a, b Pace) int { return cmp.Compare(a.Forecast.Risk(), b.Forecast.Risk()) })
	// Of those that cool the engine for next to no more risk than the safest, the farthest comes first.
	first := all[0]
	for _, p := range all {
		nearlyAsSafe := p.Forecast.Risk()-all[0].Forecast.Risk() < leastRisk
		if nearlyAsSafe && p.Cools && (!first.Cools || p.Forecast.Distance > first.Forecast.Distance) {
			first = p
		}
	}
	kept, from := []Pace{first}, all[0].Forecast.Risk()
	for _, p := range all {
		last := &kept[len(kept)-1]
		switch risk := p.Forecast.Risk(); {
		case p.Forecast.Distance-last.Forecast.Distance < leastGain:
		case risk-last.Forecast.Risk() >= leastRisk, last.Cools && !p.Cools:
			kept, from = append(kept, p), risk
		case risk-from < leastRisk:
			*last = p
		}
	}
	return kept
}

// named cuts the steps down to three, and calls them after the presets.
func named(steps []Pace) []Pace {
	if len(steps) > len(Presets()) {
		steps = []Pace{steps[0], steps[len(steps)/2], steps[len(steps)-1]}
	}
	for i := range steps {
		steps[i].Preset = Presets()[i]
	}
	if len(steps) == 2 && (steps[1].Orders.Dare || steps[1].Forecast.Risk() >= boldRisk) {
		steps[1].Preset = FlatOut
	}
	return steps
}

// Nearest is the pace that has a preset's name or, if that is not on offer, the nearest to it: the safer of two.
func Nearest(paces []Pace, p Preset) Pace {
	away := func(pace Pace) int { return abs(slices.Index(Presets(), pace.Preset) - slices.Index(Presets(), p)) }
	return slices.MinFunc(paces, func(a, b Pace) int { return away(a) - away(b) })
}
