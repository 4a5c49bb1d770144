package road

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// planner works out one vehicle's orders.
type planner struct {
	*situation
	tasks *tasks
	rand  *dice.Rand
	id    pursuit.VehicleID
	habit habit
	// shown is how the quarry has taken its turns so far.
	shown        []pursuit.Maneuver
	temperaments []mission.Temperament
	// replans is set for a new plan on seeing a hazard.
	replans bool

	search search
	orders pursuit.Orders
}

func (p *planner) seat() pursuit.Seat { return p.state.Seat(p.id) }

// plan queues all the thinking that leads to orders.
func (p *planner) plan() {
	roundBegins := p.state.Clock == 0
	sortie := roundBegins && !p.onlyDrives()
	switch {
	case p.habit.presets == nil:
	case !sortie:
		p.tasks.spend(3)
		p.orders = p.habit.presets(p)
		return
	case p.habit.blunt && !p.closesOnPrey():
		p.orders = p.bluntly(p.habit.presets(p))
		return
	default:
		p.planSortie()
		return
	}
	// The fastest plans are of use to a sortie only on the surface, or to judge a prediction by.
	steers := !p.seat().Class().Flies() && p.seat().Class() != pursuit.Ship
	if sortie && !steers && !p.seat().Pursuing() {
		p.planSortie()
		return
	}
	p.search = search{tasks: p.tasks, seat: p.seat(), judge: p.judgeFor(p.id, p.habit), throttles: p.throttles()}
	p.tasks.spend(2)
	steps := []func(){p.search.sketch}
	if roundBegins && p.seat().Pursuing() {
		steps = append(steps, p.predict)
	}
	steps = append(steps, p.search.tryPush, p.search.tryDaring)
	if p.habit.tunes && steers {
		steps = append(steps, p.search.tune, p.search.tryPush, p.search.tryDaring)
	}
	if sortie {
		p.tasks.next(append(steps, p.planSortie)...)
		return
	}
	if p.habit.tunes && roundBegins {
		steps = append(steps, p.search.tryPrecise)
	}
	steps = append(steps, p.choose)
	if roundBegins {
		steps = append(steps, p.chooseAction)
	}
	p.tasks.next(steps...)
}

// closesOnPrey reports a dutiful driver who has to keep station on an enemy, since he would otherwise run past it.
func (p *planner) closesOnPrey() bool {
	if !p.habit.dutiful {
		return false
	}
	prey := p.preyOf(p.id, p.stakes())
	return prey != pursuit.Nobody && (p.seat().Class().Flies() || p.state.ToGo(p.id)-p.state.ToGo(prey) <= closeQuarters)
}

// onlyDrives reports a car or a boat in a race or a chase, with nothing fixed to reckon with.
func (p *planner) onlyDrives() bool {
	class := p.seat().Class()
	return p.state.Theatre.Map == "" || (class == pursuit.Car || class == pursuit.Boat) && !p.state.Objective.Decides() &&
		!slices.ContainsFunc(p.state.Entrants, func(e pursuit.Entrant) bool { return e.Machine.Class == pursuit.Fixed })
}

// choose takes the best plan or, with a pursuer watching, one of the nearly best.
func (p *planner) choose() {
	p.orders = p.search.best().orders
	if !p.habit.mixes || p.state.Clock > 0 || !p.pursued() {
		return
	}
	options := p.search.mix()
	weights := make([]int, len(options))
	for i, o := range options {
		weights[i] = o.weight
	}
	p.orders = options[draw(p.rand, weights)].orders
}

func (p *planner) pursued() bool {
	for id, e := range p.state.Entrants {
		if e.Quarry == p.id && p.state.Seat(pursuit.VehicleID(id)).Pursuing() {
			return true
		}
	}
	return false
}

// predict thinks the round through from the quarry's seat, and keeps the
// likeliest guess if some plan does better with it than any does without.
func (p *planner) predict() {
	quarry := p.state.Entrants[p.id].Quarry
	habit := p.habit
	habit.caution, habit.oversight = cautionOf(p.temperaments[quarry]), ""
	model := &search{tasks: p.tasks, seat: p.state.Seat(quarry), judge: p.judgeFor(quarry, habit)}
	model.throttles = []bool{false}
	betting := &search{tasks: p.tasks, seat: p.seat(), judge: p.search.judge, throttles: p.search.throttles}
	if !p.state.Vehicles[quarry].Driving() {
		betting.bet = bet{maneuver: pursuit.Below, percent: 100}
		p.tasks.next(betting.sketch, func() { p.search = *betting })
		return
	}
	p.tasks.next(
		model.sketch,
		func() {
			if p.habit.tunes && p.onlyDrives() {
				model.tune()
			}
		},
		func() {
			betting.bet = p.likeliest(model)
			betting.sketch()
		},
		func() {
			if betting.best().worth > p.search.best().worth {
				p.search = *betting
			}
		})
}

// likeliest weighs what the quarry should do against what it has been doing.
func (p *planner) likeliest(model *search) bet {
	const (
		remembered  = 4
		habitWeight = 45
		// doubt is the weight of the quarry doing none of the things thought of.
		doubt = 20
	)
	options := model.mix()
	if p.habit.mixes {
		for _, m := range p.shown[max(len(p.shown)-remembered, 0):] {
			i := slices.IndexFunc(options, func(o option) bool { return o.maneuver == m })
			switch {
			case i >= 0 && options[i].onTurn:
				options[i].weight += habitWeight
			case i < 0 && model.canTurn(m):
				options = append(options, option{maneuver: m, onTurn: true, weight: habitWeight})
			}
		}
	}
	best, total := options[0], doubt
	for _, o := range options {
		if total += o.weight; o.weight > best.weight {
			best = o
		}
	}
	return bet{best.maneuver, 100 * best.weight / total, best.onTurn}
}

// canTurn reports whether any plan that was judged takes a turn in that way.
func (s *search) canTurn(m pursuit.Maneuver) bool {
	return slices.ContainsFunc(s.plans, func(p judgedPlan) bool {
		taken, _, onTurn := s.seat.Maneuver(p.orders)
		return onTurn && taken == m
	})
}

// greediest is the preset with the best expected distance this round, pushed unless that boils the engine.
func greediest(p *planner) (best pursuit.Orders) {
	if seat := p.seat(); seat.WhyNotDare() == "" {
		paces := seat.Paces(pursuit.Orders{Push: p.mayPush()})
		return paces[len(paces)-1].Orders
	}
	farthest := pursuit.Distance(-1)
	for _, preset := range pursuit.Presets() {
		o := p.seat().Preset(pursuit.Orders{Push: p.mayPush()}, preset)
		if d := p.seat().Forecast(o, pursuit.NoGuess).Distance; d > farthest {
			best, farthest = o, d
		}
	}
	return best
}

func always(preset pursuit.Preset) func(*planner) pursuit.Orders {
	return func(p *planner) pursuit.Orders { return p.seat().Preset(pursuit.Orders{}, preset) }
}

// byFeel is a rookie's plan: one pace for the whole round, often too timid or
// too bold, a short cut, a push or a dare on a whim, and a guess that the quarry drives as he would.
func byFeel(p *planner) pursuit.Orders {
	seat := p.seat()
	_, noFork := seat.NextFork()
	o := pursuit.Orders{TurnOff: noFork == "" && p.rand.IntN(3) == 0}
	o.Push = p.mayPush() && p.rand.IntN(300) >= 60+p.habit.caution
	o.Dare = seat.WhyNotDare() == "" && p.rand.IntN(1000) >= 900+p.habit.caution
	need := p.habit.needs[p.rand.IntN(len(p.habit.needs))] - p.habit.caution/20
	o = seat.Follow(o, seat.Limits(o.TurnOff, need))
	if p.state.Clock > 0 {
		return o
	}
	if seat.Pursuing() && p.rand.IntN(2) == 0 {
		quarry := p.state.Seat(p.state.Entrants[p.id].Quarry)
		o.Predict, _, _ = quarry.Maneuver(quarry.Follow(pursuit.Orders{}, quarry.Limits(false, need)))
	}
	if p.habit.ramming >= keenOnRamming || p.rand.IntN(2) == 0 {
		o.Action = p.instinct()
	}
	return o
}
