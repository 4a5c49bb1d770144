package sky

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/view/skymap"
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
	// reach is where the turn can end after fixed, and exit where it can after run; exit may be nil.
	reach, exit *dogfight.Reach
	dots        []dogfight.End
	// regions draw reach, and exitRegions exit.
	regions, exitRegions skymap.Reach
	figures
}

func newPlanner(state dogfight.State, luck dogfight.Luck) *planner {
	p := &planner{state: state, luck: luck}
	p.forecasts, p.threats = map[flightKey]dogfight.Forecast{}, map[endKey]float64{}
	p.apply(draft{})
	return p
}

func (p *planner) close() {
	p.drop()
	release(&p.reach)
	release(&p.exit)
}

func release(reach **dogfight.Reach) {
	if *reach != nil {
		(*reach).Release()
		*reach = nil
	}
}

// study adds the draft's held fire and throttle to a flight. It returns nil for one that is illegal.
func (p *planner) study(flight dogfight.Plan, d draft) *study {
	s := &study{Plan: dogfight.Plan{Steps: flight.Steps}}
	s.steps = s.String()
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
	if !d.throttled {
		// Left alone, the throttle wins back what a figure has cost.
		d.throttle = max(p.state.Moving().Speed-s.trace.Speed, 0)
	}
	s.Throttle = min(max(d.throttle, s.options.MinThrottle), s.options.MaxThrottle)
	s.trace.NextSpeed = p.state.Moving().Machine.NextSpeed(s.trace.Speed, s.Throttle)
	return s
}

// apply makes a draft the present one, searching again only for what has changed.
func (p *planner) apply(d draft) {
	if p.reach == nil || !slices.Equal(d.fixed.Steps, p.fixed.Steps) {
		release(&p.reach)
		// fixed holds only steps that the rules have allowed.
		p.reach, _ = p.state.Reach(d.fixed)
		p.dots, p.offers, p.dangers = slices.Collect(p.reach.Cells()), nil, nil
		p.regions = skymap.NewReach(p.state.Sky, p.dots)
	}
	if !slices.Equal(d.run.Steps, p.run.Steps) {
		if release(&p.exit); len(d.run.Steps) > 0 {
			p.exit, _ = p.state.Reach(d.run)
			p.exitRegions = skymap.NewReach(p.state.Sky, slices.Collect(p.exit.Cells()))
		}
	}
	p.revision++
	p.draft, p.start, p.current = d, p.study(d.fixed, d), nil
	if len(d.flight.Steps) > 0 {
		p.current = p.study(d.flight, d)
	}
}

// reconsider forecasts afresh for another use of Luck.
func (p *planner) reconsider(luck dogfight.Luck) {
	p.luck, p.offers, p.dangers = luck, nil, nil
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
	if p.exit != nil {
		if _, ok := p.exit.Safest(cell); ok {
			return p.exit
		}
	}
	return p.reach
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
	d := p.draft
	d.flight = end.Plan()
	if p.reachFor(end.At) != p.exit {
		d.run, d.flight = dogfight.Plan{}, p.armed(d.flight)
	}
	return d
}

// armed adds the best Run that a path happens to give, unless the player has other uses for the guns.
func (p *planner) armed(flight dogfight.Plan) dogfight.Plan {
	if p.hold.Any() || flight.Target() != "" {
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
	d := p.draft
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
	d := p.draft
	d.fixed, d.run = d.fixed.Then(step), dogfight.Plan{}
	start := p.study(d.fixed, d)
	if start == nil {
		return
	}
	if d.flight = d.fixed; start.trace.Left > 0 {
		d.flight = d.fixed.Then(dogfight.Step{Kind: dogfight.Fly, Cells: start.trace.Left})
	}
	d.flight = p.armed(d.flight)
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
	if d.hold = hold; hold.Any() {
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
	d.throttle, d.throttled = p.shown().Throttle+by, true
	p.change(d)
}

// adopt takes over a whole order, throttle and all.
func (p *planner) adopt(plan dogfight.Plan) {
	d := p.toPlan(plan)
	d.fixed, d.throttle, d.throttled = dogfight.Plan{}, plan.Throttle, true
	p.change(d)
}
