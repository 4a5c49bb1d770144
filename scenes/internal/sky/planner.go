package sky

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/dogfight"
)

// worthAShot is the least chance of stopping an enemy for which a path gets shots without being asked.
const worthAShot = 0.03

// draft is what the player has decided so far. Undo goes back through these.
type draft struct {
	// fixed is the start of the plan, built step by step; pointing completes it.
	fixed dogfight.Plan
	// flight is the whole path with its shots; it has no steps until one is chosen.
	flight dogfight.Plan
	// run is the part of flight up to the end of a chosen attack, which pointing keeps if it can.
	run      dogfight.Plan
	hold     dogfight.Hold
	throttle dogfight.Speed
	// throttled is set once the player has touched the throttle.
	throttled bool
	// mark is the prey of a bound pilot's next Run, and staked is set with Luck on the plan.
	mark   dogfight.ID
	staked bool
	// adopted is set while the hold, the throttle and the mark are those that came with a whole plan.
	adopted bool
}

// byHand is the draft without the orders that came with a plan which is being given up.
func (d draft) byHand() draft {
	if d.adopted {
		d.hold, d.throttled, d.mark, d.adopted = dogfight.Hold{}, false, "", false
	}
	return d
}

// study is a plan with all that the rules can say of it at once.
type study struct {
	dogfight.Plan
	steps   string // their notation, by which the figures are filed
	trace   dogfight.Trace
	options dogfight.Options
}

// ready reports whether the plan can be flown.
func (s *study) ready() bool { return s != nil && s.trace.Unfinished == nil }

// planner builds one turn's plan by asking the rules. It draws nothing.
type planner struct {
	state dogfight.State
	luck  dogfight.Luck
	draft
	history []draft
	// revision counts the changes to the draft.
	revision int

	// start studies fixed, and current the plan as it stands; current is nil until there is one.
	start, current *study
	// reach is where the turn can end after fixed, and exit where it can after run, if there is one.
	reach, exit search
	offers      []offer
	figures
}

func newPlanner(state dogfight.State, luck dogfight.Luck) *planner {
	p := &planner{state: state, luck: luck}
	p.forecasts, p.threats = map[flightKey]dogfight.Forecast{}, map[endKey]float64{}
	p.replies = map[replyKey]dogfight.Reply{}
	p.apply(draft{})
	p.awaitSearches()
	return p
}

func (p *planner) close() {
	p.drop()
	p.reach.drop()
	p.exit.drop()
}

// study adds the draft's other orders to a flight. It returns nil for one that is illegal.
func (p *planner) study(flight dogfight.Plan, d draft) *study {
	s := &study{Plan: dogfight.Plan{Steps: flight.Steps, Luck: d.staked}}
	s.steps, s.Mark = s.String(), d.mark
	var err error
	if s.options, err = p.state.Options(s.Plan); err != nil {
		return nil
	}
	if s.options.Hold == nil {
		s.Hold = d.hold
	}
	if s.trace, err = p.state.Trace(s.Plan); err != nil {
		return nil
	}
	mover := p.state.Moving()
	switch {
	case d.throttled:
	case p.state.Sky.EngineHeat:
		d.throttle = mover.FullThrottle(s.trace.Speed)
	default:
		// Left alone, the throttle wins back what a figure has cost.
		d.throttle = max(mover.Speed-s.trace.Speed, 0)
	}
	s.Throttle = min(max(d.throttle, s.options.MinThrottle), s.options.MaxThrottle)
	s.trace.NextSpeed, s.trace.Boils = mover.NextSpeed(s.trace.Speed, s.Throttle), mover.Boils(s.trace.Speed, s.Throttle)
	return s
}

// apply makes a draft the present one, searching again only for what has changed.
func (p *planner) apply(d draft) {
	if p.revision == 0 || !slices.Equal(d.fixed.Steps, p.fixed.Steps) {
		p.reach.begin(p.state, d.fixed)
		p.runs, p.dangers = nil, nil
	}
	if len(d.run.Steps) == 0 {
		p.exit.drop()
	} else if !slices.Equal(d.run.Steps, p.run.Steps) {
		p.exit.begin(p.state, d.run)
	}
	p.revision++
	restaked := d.staked != p.staked
	p.draft, p.start, p.current = d, p.study(d.fixed, d), nil
	if len(d.flight.Steps) > 0 {
		p.current = p.study(d.flight, d)
	}
	if restaked {
		p.studyOffers()
	}
}

// reconsider forecasts afresh for another use of Luck.
func (p *planner) reconsider(luck dogfight.Luck) {
	p.luck, p.runs, p.dangers = luck, nil, nil
	p.apply(p.draft)
}

// change applies a draft in a way that can be undone.
func (p *planner) change(d draft) {
	p.history = append(p.history, p.draft)
	p.apply(d)
}

func (p *planner) undo() {
	if last := len(p.history) - 1; last >= 0 {
		p.apply(p.history[last])
		p.history = p.history[:last]
	}
}

// shown is the plan as far as it has been decided.
func (p *planner) shown() *study {
	if p.current != nil {
		return p.current
	}
	return p.start
}

// reachFor is the search that serves a cell: the way out of the chosen Run, if it leads there.
func (p *planner) reachFor(cell dogfight.Cell) *dogfight.Reach {
	if p.awaitSearches(); p.exit.Reach != nil {
		if _, ok := p.exit.Safest(cell); ok {
			return p.exit.Reach
		}
	}
	return p.reach.Reach
}

// ends lists the ways to end in a cell, clockwise from the safest.
func (p *planner) ends(cell dogfight.Cell) []dogfight.End {
	reach := p.reachFor(cell)
	safest, ok := reach.Safest(cell)
	if !ok {
		return nil
	}
	ends := []dogfight.End{safest}
	for turns := 1; turns < 8; turns++ {
		if end, ok := reach.To(cell, safest.Heading.Turned(turns)); ok {
			ends = append(ends, end)
		}
	}
	return ends
}

// toEnd is the draft that flies to an end.
func (p *planner) toEnd(end dogfight.End) draft {
	d := p.byHand()
	d.flight = end.Plan()
	if p.reachFor(end.At) != p.exit.Reach {
		d.run, d.flight = dogfight.Plan{}, p.armed(d)
	}
	return d
}

// armed adds the best Run that a path happens to give, unless the player has other uses for the guns.
func (p *planner) armed(d draft) dogfight.Plan {
	flight := d.flight
	if d.hold.Any() || flight.Target() != "" {
		return flight
	}
	best, bestChance := flight, worthAShot
	for _, enemy := range p.state.Aircraft {
		if !p.state.Moving().Opposes(&enemy) {
			continue
		}
		if plan, ok := p.state.WithShots(flight, enemy.ID); ok {
			if chance := p.state.StopsTarget(plan); chance > bestChance {
				best, bestChance = plan, chance
			}
		}
	}
	return best
}

// toPlan is the draft that flies a whole plan.
func (p *planner) toPlan(plan dogfight.Plan) draft {
	d := p.byHand()
	d.flight, d.hold, d.run = plan, plan.Hold, dogfight.Plan{}
	for i, step := range plan.Steps {
		if step.Target != "" {
			d.run = dogfight.Plan{Steps: plan.Steps[:i+1]}
		}
	}
	return d
}

// add puts a step after those fixed, and flies straight on from it until the player points elsewhere.
func (p *planner) add(step dogfight.Step) {
	d := p.byHand()
	d.fixed, d.run = d.fixed.Then(step), dogfight.Plan{}
	start := p.study(d.fixed, d)
	if start == nil {
		return
	}
	if d.flight = d.fixed; start.trace.Left > 0 {
		d.flight = d.fixed.Then(dogfight.Step{Kind: dogfight.Fly, Cells: start.trace.Left})
	}
	d.flight = p.armed(d)
	p.change(d)
}

// upTo is the present plan as far as a cell of its straight flight, with what it fires from there.
func (p *planner) upTo(cell dogfight.Cell) (dogfight.Plan, bool) {
	if p.current == nil || cell == p.current.trace.End.At {
		return dogfight.Plan{}, false
	}
	steps := p.current.Steps
	for i, leg := range p.current.trace.Legs {
		if at := slices.Index(leg.Cells, cell); at >= 0 && leg.Step.Kind == dogfight.Fly {
			plan := dogfight.Plan{}.Then(steps[:i]...).Then(dogfight.Step{Kind: dogfight.Fly, Cells: at + 1})
			for next := i + 1; at+1 == len(leg.Cells) && next < len(steps) && steps[next].Target != ""; next++ {
				plan = plan.Then(steps[next])
			}
			return plan, true
		}
	}
	return dogfight.Plan{}, false
}

// fix makes a beginning of the present plan the part from which the rest is planned.
func (p *planner) fix(beginning dogfight.Plan) {
	d := p.draft
	d.fixed, d.run = beginning, dogfight.Plan{}
	p.change(d)
}

// holdFire holds fire, in place of any shots; the zero Hold stops holding it.
func (p *planner) holdFire(hold dogfight.Hold) {
	d := p.draft
	d.hold, d.adopted = hold, false
	if hold.Any() {
		d.fixed, d.flight, d.run = d.fixed.WithoutShots(), d.flight.WithoutShots(), dogfight.Plan{}
	}
	p.change(d)
}

// replaceShot swaps the shot at a step of the present plan for others, or for none.
func (p *planner) replaceShot(step int, with ...dogfight.Step) {
	steps := p.current.Steps
	d := p.toPlan(dogfight.Plan{}.Then(slices.Concat(steps[:step], with, steps[step+1:])...))
	if step < len(d.fixed.Steps) {
		d.fixed = dogfight.Plan{}
	}
	p.change(d)
}

func (p *planner) nudgeThrottle(by dogfight.Speed) {
	d := p.draft
	d.throttle, d.throttled, d.adopted = p.shown().Throttle+by, true, false
	p.change(d)
}

func (p *planner) markPrey(id dogfight.ID) {
	d := p.draft
	d.mark, d.adopted = id, false
	p.change(d)
}

// stake puts Luck on whatever plan is flown, or takes it off.
func (p *planner) stake(on bool) {
	d := p.draft
	d.staked = on
	p.change(d)
}

// whole is the draft of a whole order, throttle and all. Luck that the player has staked stays.
func (p *planner) whole(plan dogfight.Plan) draft {
	d := p.toPlan(plan)
	d.fixed, d.throttle, d.throttled = dogfight.Plan{}, plan.Throttle, true
	d.mark, d.staked, d.adopted = plan.Mark, d.staked || plan.Luck, true
	return d
}

// nextPrey is whom a bound mover marks as a plan ends; empty for one who is not bound.
func (p *planner) nextPrey(plan *study) dogfight.ID {
	if !p.state.Moving().Bound {
		return ""
	}
	return cmp.Or(plan.Mark, p.state.NearestPrey(p.state.Mover, plan.trace.End))
}
