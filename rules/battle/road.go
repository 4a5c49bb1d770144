package battle

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Road is a pursuit in progress. Each round takes one move for every vehicle
// that can drive, in any order, and then one for each question that comes up.
type Road struct {
	mission *mission.Mission
	moves   []Move
	// state and dice are as the round began.
	state   pursuit.State
	dice    dice.Rand
	swap    swap
	orders  []pursuit.Orders
	given   [pursuit.MaxVehicles]bool
	answers []pursuit.Answer
	// paused is the round as far as its open question, if it has one.
	paused  pursuit.Result
	outcome *Outcome
	record  roadRecord
	script  script
	opening []pursuit.Event
}

// RoadView is what one side knows. It has no dice, no orders
// and no hazard that the side has not seen.
type RoadView struct {
	pursuit.State
	Side mission.Side
	// Question is the one that the side must answer now, if any.
	Question *pursuit.Question
	// Shown is how the quarry has taken those turns that were predicted, in order.
	Shown []pursuit.Maneuver
	// Temperaments are by vehicle. The other side's show only where there are duels, and are otherwise even.
	Temperaments []mission.Temperament
}

// NewRoad starts a pursuit mission.
func NewRoad(m *mission.Mission) *Road {
	b := &Road{mission: m, state: m.RoadState(), dice: dice.New(uint64(m.Seed), diceStream), script: newScript(m)}
	b.orders = make([]pursuit.Orders, len(b.state.Vehicles))
	b.opening = b.beginRound()
	if len(b.waiting()) == 0 {
		// A trigger has taken away all that could move. Rounds with no orders cannot fail.
		rest, _ := b.run()
		b.opening = append(b.opening, rest...)
	}
	return b
}

// Drive is the move that gives one of the view's vehicles its orders.
func (v *RoadView) Drive(id pursuit.VehicleID, o pursuit.Orders) Move {
	return Move{Unit: v.Entrants[id].Name, Order: o.String()}
}

// newPlan is the Answer of a move whose Order is a plan made on seeing a hazard.
const newPlan = "new_plan"

// RoadAnswer is the move that answers a pursuit's question.
func RoadAnswer(a pursuit.Answer) Move {
	switch {
	case a.Orders != nil:
		return Move{Answer: newPlan, Order: a.Orders.String()}
	case a.Choice == "":
		return Move{Answer: answerNo}
	}
	return Move{Answer: string(a.Choice)}
}

// Due is whose move it is: the vehicle that must answer a question, or else the
// first that has no orders. It reports false when the battle is over.
func (b *Road) Due() (mission.Side, pursuit.VehicleID, bool) {
	id := pursuit.Nobody
	if q := b.paused.Question; q != nil {
		id = q.Vehicle
	} else if due := b.waiting(); len(due) > 0 {
		id = due[0]
	}
	if id == pursuit.Nobody {
		return 0, id, false
	}
	return b.sideOf(id), id, true
}

// sideOf is the side that a vehicle belongs to.
func (b *Road) sideOf(id pursuit.VehicleID) mission.Side { return b.mission.Road.Vehicles[id].Side }

// waiting lists the vehicles that need orders.
func (b *Road) waiting() (due []pursuit.VehicleID) {
	for id := range pursuit.VehicleID(len(b.state.Vehicles)) {
		if b.outcome == nil && id < pursuit.MaxVehicles && b.state.Vehicles[id].Driving() && !b.given[id] {
			due = append(due, id)
		}
	}
	return due
}

// Play makes a move, and returns the events that it sets off: none until the
// round has all its orders, and more than one round's if nobody can drive in
// the next. They are everybody's, the Private ones included. A refused move
// changes nothing.
func (b *Road) Play(move Move) ([]pursuit.Event, error) {
	_, id, going := b.Due()
	if !going {
		return nil, errOver
	}
	if move.Answer == answerGiveUp {
		events, err := giveUp(b, move)
		return events.Road, err
	}
	if move.RenewsDice() {
		return nil, renewDice(b, move, &b.dice, &b.moves)
	}
	next := *b
	var err error
	if b.paused.Question != nil {
		err = next.takeAnswer(move, id)
	} else {
		id, err = next.takeOrders(move, id)
	}
	if err != nil {
		return nil, err
	}
	events, err := next.run()
	if err != nil {
		return nil, err
	}
	move.Unit = b.state.Entrants[id].Name
	next.moves = append(next.moves, move)
	*b = next
	return events, nil
}

func (b *Road) takeOrders(move Move, id pursuit.VehicleID) (pursuit.VehicleID, error) {
	if move.Unit != "" {
		id = pursuit.VehicleID(slices.IndexFunc(b.state.Entrants, func(e pursuit.Entrant) bool { return e.Name == move.Unit }))
	}
	if move.Answer != "" || !slices.Contains(b.waiting(), id) {
		return id, errWrongMove
	}
	o, err := pursuit.ParseOrders(move.Order)
	if err == nil {
		err = b.state.Seat(id).Check(o)
	}
	b.orders = slices.Clone(b.orders)
	b.orders[id], b.given[id] = o, true
	return id, err
}

func (b *Road) takeAnswer(move Move, id pursuit.VehicleID) error {
	var a pursuit.Answer
	switch {
	case move.Answer == "", move.Unit != "" && move.Unit != b.state.Entrants[id].Name, move.Order != "" && move.Answer != newPlan:
		return errWrongMove
	case move.Answer == newPlan:
		o, err := pursuit.ParseOrders(move.Order)
		if err != nil {
			return err
		}
		a.Orders = &o
	case move.Answer != answerNo:
		a.Choice = pursuit.Choice(move.Answer)
	}
	b.answers = append(slices.Clip(b.answers), a)
	return nil
}

// run resolves rounds until somebody has to decide something.
func (b *Road) run() (events []pursuit.Event, err error) {
	for b.outcome == nil && len(b.waiting()) == 0 {
		rolled := cup{dice: b.dice, swap: b.swap}
		result, err := pursuit.Resolve(&b.state, pursuit.Round{
			Orders: b.orders, Dice: []dice.Roller{&rolled}, Answers: b.answers,
			Decided: func(s *pursuit.State) bool { return b.judge(s) != nil },
		})
		if err != nil {
			return nil, err
		}
		fresh := result.Events[len(b.paused.Events):]
		for i := range fresh {
			b.note(&fresh[i])
		}
		events = append(events, fresh...)
		if result.Question != nil {
			b.paused = result
			break
		}
		b.state, b.dice, b.swap, b.paused, b.answers = result.State, rolled.dice, swap{}, pursuit.Result{}, nil
		b.orders, b.given = make([]pursuit.Orders, len(b.orders)), [pursuit.MaxVehicles]bool{}
		events = append(events, b.endRound()...)
	}
	return events, nil
}

// View is what a side knows now, in the middle of a round if a question is open.
func (b *Road) View(side mission.Side) RoadView {
	now := &b.state
	if b.paused.Question != nil {
		now = &b.paused.State
	}
	v := RoadView{State: now.SeenBy(int(side)), Side: side, Shown: slices.Clone(b.record.shown)}
	if q := b.paused.Question; q != nil && b.sideOf(q.Vehicle) == side {
		v.Question = new(*q)
	}
	for _, u := range b.mission.Road.Vehicles {
		temperament := mission.Even()
		if u.Side == side || now.Options.Duels {
			temperament = b.mission.Temperament(u.Side, u.Driver, u.Temperament)
		}
		v.Temperaments = append(v.Temperaments, temperament)
	}
	return v
}

// ThinkingSeed seeds the computer's choice of the move that is due.
func (b *Road) ThinkingSeed() uint64 { return thinkingSeed(b.mission, len(b.moves)) }

// Mission is the one that the battle started from.
func (b *Road) Mission() *mission.Mission { return b.mission }

// Moves lists the moves so far.
func (b *Road) Moves() []Move { return slices.Clone(b.moves) }

// Round is the round being played or, when the battle is over, its last.
func (b *Road) Round() int {
	if b.outcome != nil {
		return b.state.Round - 1
	}
	return b.state.Round
}

// Hash identifies the whole state, with dice, secret orders and hidden hazards.
func (b *Road) Hash() string {
	parts := []any{b.state, b.dice, b.orders, b.given, b.answers}
	if len(b.script.notices) > 0 {
		parts = append(parts, b.script.notices)
	}
	return hashOf(parts)
}
