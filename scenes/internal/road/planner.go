package road

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/pursuit"
)

// habit is what a player's last orders for a vehicle pass on to its next.
type habit struct {
	preset           pursuit.Preset
	precise, turnOff bool
	action           pursuit.Action
}

// draft is a plan as it is being made. Its preset is empty once it has been tuned.
type draft struct {
	orders pursuit.Orders
	preset pursuit.Preset
}

// planner holds one vehicle's orders while the player works on them. Every change goes through the rules, so they are always legal.
type planner struct {
	state pursuit.State
	seat  pursuit.Seat
	id    pursuit.VehicleID
	// midRound is set for a new plan made on seeing a hazard, which may change only speeds, drifts and the way.
	midRound bool
	// predictable is what the quarry can do, predictedAt where that is judged, and noPrediction why nothing can be predicted.
	predictable  []pursuit.Maneuver
	predictedAt  pursuit.SegmentID
	noPrediction pursuit.Reason
	draft
	outlook pursuit.Outlook
	gauge   pursuit.Gauge
	figures
	pacing
	// revision counts the changes to the draft.
	revision int
	history  []draft
	// lastPreset is the one that the player chose last, however he tuned it.
	lastPreset pursuit.Preset
	// columns is the number of marks that the fastest plan has, so that the chart keeps still while it is tuned.
	columns int
	// mark is the one that the player has picked, or 0 for none.
	mark int
	slip pickedSlip
	// dragging makes a whole drag one step to undo.
	dragging bool
	// grabbed is the plan as it was when a drag came to the picked mark.
	grabbed pursuit.Orders
	// advised holds while the orders are the ace's.
	advised bool
}

func newPlanner(state pursuit.State, id pursuit.VehicleID, h habit, replan *pursuit.Question) *planner {
	p := &planner{state: state, id: id, midRound: replan != nil, lastPreset: h.preset}
	p.seat = p.state.Seat(id)
	p.predictable, p.predictedAt, p.noPrediction = p.seat.Predictions()
	if p.lastPreset == "" {
		p.lastPreset = pursuit.Brisk
	}
	var o pursuit.Orders
	if p.midRound {
		o = replan.Orders.Clone()
	} else {
		_, noFork := p.seat.NextFork()
		o = pursuit.Orders{Precise: h.precise, TurnOff: h.turnOff && noFork == ""}
		if h.action.Kind == pursuit.Fire && p.seat.WhyNot(h.action) == "" && p.unlimited(h.action.Weapon) {
			o.Action = h.action
		}
	}
	p.columns = len(p.seat.Outlook(p.seat.Follow(o, nil)).Marks)
	if !p.midRound && p.seat.Class() == pursuit.Ship {
		// A ship carries on until it is told otherwise, which needs no Command test.
		p.show(draft{orders: p.seat.StandingOrders()})
	} else {
		p.show(p.paced(o))
	}
	return p
}

// unlimited reports a weapon that can go on firing from round to round without being asked.
func (p *planner) unlimited(weapon int) bool {
	weapons := p.state.Entrants[p.id].Machine.Weapons
	return len(weapons) == 0 || weapons[weapon].Ammo == 0
}

// habit keeps the choice of a side road only until the vehicle gets there.
func (p *planner) habit() habit {
	fork, _ := p.seat.NextFork()
	arrives := slices.ContainsFunc(p.outlook.Marks[:p.outlook.Reached], func(m pursuit.Mark) bool { return m.Segment == fork.First })
	return habit{p.lastPreset, p.orders.Precise, p.orders.TurnOff && !arrives, p.orders.Action}
}

// move gives the plan to the battle.
func (p *planner) move(seen *battle.RoadView) battle.Move {
	if p.midRound {
		return battle.RoadAnswer(pursuit.Answer{Orders: &p.orders})
	}
	return seen.Drive(p.id, p.orders)
}

func (p *planner) show(d draft) {
	p.take(d)
	p.advised = false
	p.outdate()
	p.outdatePaces()
}

// take makes a draft the plan, without counting that as a change of the player's.
func (p *planner) take(d draft) {
	p.draft, p.outlook, p.gauge = d, p.seat.Outlook(d.orders), p.seat.Gauge(d.orders)
	p.columns = max(p.columns, len(p.outlook.Marks))
	p.mark = min(p.mark, len(p.outlook.Marks)-1)
}

func (p *planner) change(d draft) {
	if d.orders.String() == p.orders.String() {
		p.preset = d.preset
		return
	}
	if !p.dragging {
		p.history = append(p.history, p.draft)
	}
	p.show(d)
}

func (p *planner) undo() {
	last := len(p.history) - 1
	p.show(p.history[last])
	p.history, p.lastPreset = p.history[:last], cmp.Or(p.preset, p.lastPreset)
}

func (p *planner) adopt(o pursuit.Orders) {
	if p.midRound {
		speeds := o
		o = p.orders.Clone()
		o.Speeds, o.Drifts, o.TurnOff, o.Dare = speeds.Speeds, speeds.Drifts, speeds.TurnOff, speeds.Dare
	}
	p.change(draft{orders: p.seat.Repair(o)})
}

// amend changes anything but the speeds, which go on to follow the pace if there is one.
func (p *planner) amend(edit func(o *pursuit.Orders)) {
	o := p.orders.Clone()
	if edit(&o); p.seat.WhyNotAttack(o) != "" {
		o.Action = pursuit.Action{}
	}
	p.change(draft{p.seat.Repair(o), p.preset})
}

func (p *planner) order(a pursuit.Action) { p.amend(func(o *pursuit.Orders) { o.Action = a }) }

// tune takes orders whose speeds the player has set by hand.
func (p *planner) tune(o pursuit.Orders) {
	if o.String() != p.orders.String() {
		p.change(draft{orders: o})
	}
}

func (p *planner) setMark(mark int, speed pursuit.Speed) {
	p.mark = mark
	p.tune(p.seat.SetMark(p.orders, mark, speed))
}

// drag sets a mark from the plan as it was when the drag came to it, so that dragging back restores its neighbours.
func (p *planner) drag(mark int, speed pursuit.Speed) {
	if !p.dragging || mark != p.mark {
		p.grabbed = p.orders
	}
	steps := len(p.history)
	p.mark = mark
	p.tune(p.seat.SetMark(p.grabbed, mark, speed))
	p.dragging = p.dragging || len(p.history) > steps
}

// nudgeMark changes the picked mark, or the first, by so many classes.
func (p *planner) nudgeMark(by pursuit.Speed) {
	if mark := max(p.mark, 1); mark < len(p.outlook.Marks) {
		p.setMark(mark, max(p.outlook.Marks[mark].Speed+by, 0))
	}
}

// nudgeSegment changes the speed at which a segment is tested, by both of its marks.
func (p *planner) nudgeSegment(odds pursuit.SegmentOdds, by pursuit.Speed) {
	speed := max(odds.Tested+by, 1)
	o := p.seat.SetMark(p.orders, odds.Mark, speed+pursuit.Speed(odds.Drift))
	p.tune(p.seat.SetMark(o, odds.Mark+1, speed))
}

func (p *planner) pick(mark int) { p.mark = min(max(mark, 1), len(p.outlook.Marks)-1) }

// oddsAt is the test of the segment that a mark lies in; nil for the one that the vehicle is in already.
func (p *planner) oddsAt(mark int) *pursuit.SegmentOdds {
	for i, odds := range p.outlook.Segments {
		if mark == odds.Mark || mark == odds.Mark+1 {
			return &p.outlook.Segments[i]
		}
	}
	return nil
}

func (p *planner) picked() *pursuit.SegmentOdds {
	if p.mark == 0 {
		return nil
	}
	return p.oddsAt(p.mark)
}

// turn is where a drift would be made: the picked segment if it allows one, or else the first that has or allows one.
func (p *planner) turn() *pursuit.SegmentOdds {
	if odds := p.picked(); odds != nil && odds.MaxDrift > 0 {
		return odds
	}
	all := p.outlook.Segments
	i := slices.IndexFunc(all, func(odds pursuit.SegmentOdds) bool { return odds.Drift > 0 })
	if i < 0 {
		i = slices.IndexFunc(all, func(odds pursuit.SegmentOdds) bool { return odds.MaxDrift > 0 && odds.Mark <= p.outlook.Reached+1 })
	}
	if i < 0 {
		return nil
	}
	return &all[i]
}

// withDrift comes to a turn faster by as many classes as it sheds there, as far as the engine allows.
func (p *planner) withDrift(turn pursuit.SegmentOdds, classes int) (pursuit.Orders, pursuit.Reason) {
	o, _ := p.seat.SetDrift(p.orders, turn.Segment, 0)
	o = p.seat.SetMark(o, turn.Mark, turn.Tested+pursuit.Speed(classes))
	return p.seat.SetDrift(o, turn.Segment, classes)
}

// grave is the chance, at worst, that the plan ends in a crash or under fire.
func (p *planner) grave() float64 {
	right, wrong := p.outlook.Right, p.outlook.Wrong
	return max(right.Crash+right.Wreck, wrong.Crash+wrong.Wreck, p.exchange.Downed).Float()
}
