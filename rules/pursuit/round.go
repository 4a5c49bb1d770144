package pursuit

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/reason"
)

// Round is all that goes into resolving one round.
type Round struct {
	// Orders has an entry for each vehicle.
	Orders []Orders
	// Dice has one roller for all vehicles, or one for each.
	Dice []dice.Roller
	// Answers are to the round's questions so far, in order.
	Answers []Answer
	// Policy, if set, answers the rest, so that the round never pauses.
	Policy func(*State, *Question) Answer
	// Decided, if set, ends the round at the tick in which it reports true.
	Decided func(*State) bool
	// Silent leaves out the events, for those who only look ahead.
	Silent bool
}

// Result is a round resolved to its end, or as far as a Question.
type Result struct {
	State    State
	Events   []Event
	Question *Question
}

// round is a resolution under way.
type round struct {
	state     *State
	input     Round
	cars      []car
	order     []*car // those that move, the leader first
	fixed     []*car
	answers   []Answer
	recording bool
	events    []Event
	pause     *Result
	err       error
	// branches stands in for the dice in a forecast.
	branches *branches
}

// car is a vehicle in a round under way.
type car struct {
	Seat
	round  *round
	orders *Orders
	// acted is set once the action is spent.
	acted bool
	// warming is the Heat that its orders add, or take off.
	warming int
	duel    duellist
	fired   [MaxWeapons]bool
	// passing is how the attempt to pass each blocker went, and breaking how
	// the attempt to break from track control did.
	passing  [MaxVehicles]verdict
	breaking verdict
	// awareness is this round's roll, once it has been needed.
	awareness *Test
	// near lists the neighbours in this tick, and moved is its step in it.
	near  []neighbour
	moved Distance
}

// Resolve plays a round from a state, which it leaves as it was. To go on after
// a question, call it again with the same state, orders and dice and one more
// answer: the events so far come again, followed by the new ones.
func Resolve(from *State, input Round) (Result, error) {
	if len(input.Orders) != len(from.Vehicles) || len(from.Vehicles) > MaxUnits {
		return Result{}, reason.Errorf("%d orders for %d vehicles, of which there can be %d",
			len(input.Orders), len(from.Vehicles), MaxUnits)
	}
	state := from.Clone()
	r := &round{state: &state, input: input, answers: input.Answers, recording: !input.Silent}
	r.cars = make([]car, len(state.Vehicles))
	inPlay := state.hazardsInPlay()
	for i := range r.cars {
		seat := state.Seat(VehicleID(i))
		seat.hazards = &inPlay
		if err := seat.Check(input.Orders[i]); err != nil {
			return Result{}, reason.Errorf("%s: %w", seat.entrant.Name, err)
		}
		r.cars[i] = car{Seat: seat, round: r, orders: &input.Orders[i]}
		switch {
		case seat.Class() == Fixed:
			r.fixed = append(r.fixed, &r.cars[i])
		case i >= MaxVehicles:
			return Result{}, reason.Errorf("only the first %d vehicles can move", MaxVehicles)
		default:
			r.order = append(r.order, &r.cars[i])
		}
	}
	if r.recording {
		r.events = make([]Event, 0, int(RoundTime/tickTime)+12*len(r.cars))
	}
	r.play()
	switch {
	case r.err != nil:
		return Result{}, r.err
	case r.pause != nil:
		return *r.pause, nil
	case len(r.answers) > 0:
		return Result{}, reason.Errorf("there are more answers than questions")
	}
	return Result{State: state, Events: r.events}, nil
}

func (r *round) play() {
	r.recordFrames()
	for _, c := range r.order {
		if r.state.Round == 1 && c.entrant.Knack.KnowsRoad && c.vehicle.Driving() {
			c.report(Event{Kind: KnewTheRoad})
		}
		c.obey()
	}
	for _, c := range r.order {
		c.pursue()
	}
	for _, c := range r.order {
		c.vehicle.Progress.Circling, c.vehicle.Progress.Daring = c.orders.Circle, c.orders.Dare
	}
	r.openThrottles()
	r.watchTurns()
	decided := false
	for r.state.Clock < RoundTime && !decided {
		r.tick()
		if r.paused() {
			return
		}
		decided = r.input.Decided != nil && r.input.Decided(r.state)
	}
	if !decided {
		r.heatEngines()
	}
	r.noteHabits()
	for i := range r.cars {
		r.cars[i].endRound()
	}
	r.movePlane()
	r.state.Round++
	r.state.Clock = 0
}

func (r *round) tick() {
	slices.SortStableFunc(r.order, func(a, b *car) int { return int(r.state.ToGo(a.id) - r.state.ToGo(b.id)) })
	for _, c := range r.order {
		c.watchRoad()
	}
	for _, c := range r.order {
		c.driveInTraffic()
	}
	r.state.Clock += tickTime
	r.recordFrames()
	for _, c := range r.order {
		c.act()
		c.volley(r.order, false)
	}
	if r.state.Clock == RoundTime {
		r.lastShots()
	}
	for _, c := range r.order {
		c.disengage()
		c.catchQuarry()
	}
}

func (r *round) roller(id VehicleID) dice.Roller { return r.input.Dice[int(id)%len(r.input.Dice)] }

const (
	shockRecovery = 6
	maxCarry      = 3
)

// NextCarry is the bonus that the vehicle takes into the next round, if this
// one ends now and its orders were Precise or not (P3.3).
func (v *Vehicle) NextCarry(precise bool) int {
	if !precise || !v.Motion.Precise || v.Progress.Failed {
		return 0
	}
	return min(v.Motion.Margin/2, maxCarry)
}

// endRound lets Shock fade (P1.3), carries precision over and counts
// the round that a crash costs (P5.3).
func (c *car) endRound() {
	v := c.vehicle
	v.Shock = v.Progress.FreshShock + max(v.Shock-v.Progress.FreshShock-shockRecovery, 0)
	v.Carry = v.NextCarry(c.orders.Precise && c.Class() != Ship)
	c.changeHeight()
	c.lighten()
	c.tinker()
	if v.Status == Crashed {
		if v.Motion.Idle--; v.Motion.Idle == 0 {
			v.Status = Running
		}
	}
	v.Progress = Progress{}
	c.reportChange(Event{Kind: RoundEnded})
}
