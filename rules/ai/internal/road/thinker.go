package road

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Thinker works out one vehicle's orders in a pursuit, or its answer to
// the question that the view holds.
type Thinker struct {
	view    battle.RoadView
	tasks   tasks
	rand    dice.Rand
	planner planner
	choice  pursuit.Choice
}

// Think starts on the move of one of the view's vehicles. Besides the
// levels it takes the name of a pursuit.Preset, for a driver who uses only that.
func Think(view battle.RoadView, id pursuit.VehicleID, level mission.Commander, seed uint64) *Thinker {
	t := &Thinker{view: view, rand: dice.New(seed)}
	t.planner = planner{
		situation: newSituation(&t.view.State), tasks: &t.tasks, rand: &t.rand,
		id: id, habit: habitOf(level, view.Temperaments[id]), shown: view.Shown,
		temperaments: view.Temperaments, replans: view.Question != nil,
	}
	if q := view.Question; q != nil && q.Kind != pursuit.ReplanQuestion {
		t.choice = t.planner.answer(q).Choice
	} else if view.Vehicles[id].Driving() {
		t.tasks.next(t.planner.plan)
	}
	return t
}

// Overlook makes a thinker that has not begun leave one of its choices unused.
func (t *Thinker) Overlook(o Oversight) { t.planner.habit.oversight = o }

// Step does about 2 ms of work on a desktop, and reports whether the move is ready.
func (t *Thinker) Step() bool { return t.tasks.run() }

// Orders finishes the thinking, and gives the orders or the new plan.
func (t *Thinker) Orders() pursuit.Orders {
	for !t.Step() {
	}
	return t.planner.orders
}

// Answer finishes the thinking, and gives the answer to the view's question.
func (t *Thinker) Answer() pursuit.Answer {
	if t.choice != "" {
		return pursuit.Answer{Choice: t.choice}
	}
	return pursuit.Answer{Orders: new(t.Orders())}
}

// Move is the orders or the answer, for battle.Road.Play.
func (t *Thinker) Move() battle.Move {
	if t.view.Question != nil {
		return battle.RoadAnswer(t.Answer())
	}
	return t.view.Drive(t.planner.id, t.Orders())
}

// Motive is the chief reason for a plan.
type Motive string

// The motives.
const (
	BestOdds       Motive = "best_odds"      // an answer: Chance of coming through
	AttackOpponent Motive = "attack"         // Target; the orders have the action
	SlowForBarrier Motive = "barrier"        // Segment
	TakeShortCut   Motive = "short_cut"      // Segment: the side road's first
	DriftTurn      Motive = "drift"          // Segment; Chance
	BankPrecision  Motive = "precise"        // an easy round buys a bonus for the next
	ReadQuarry     Motive = "read_quarry"    // Target; Chance that the prediction is right
	RiskTurn       Motive = "risk_turn"      // Segment is taken above its normal speed; Chance
	BrakeForTurn   Motive = "brake_for_turn" // Segment; Chance
	OpenRoad       Motive = "open_road"      // nothing ahead is worth slowing for

	WaitAloft  Motive = "circle" // circles, to gain height or to stay with what is slower
	GainHeight Motive = "climb"  // is safer above, or can attack from there
	LoseHeight Motive = "dive"   // is safer below, can hit from there, or has to land
)

// Reason explains a move in one line.
type Reason struct {
	Motive  Motive
	Target  pursuit.VehicleID
	Segment pursuit.SegmentID
	Chance  float64
}

// Reason tells the chief reason for the move.
func (t *Thinker) Reason() Reason {
	r := Reason{Motive: OpenRoad, Target: pursuit.Nobody, Segment: pursuit.NoSegment}
	if t.choice != "" {
		options := t.view.Question.Options
		r.Motive = BestOdds
		chosen := slices.IndexFunc(options, func(o pursuit.Option) bool { return o.Choice == t.choice })
		r.Chance = options[chosen].Chance.Float()
		return r
	}
	o, p := t.Orders(), &t.planner
	outlook := p.seat().Outlook(o)
	// at looks for a segment of this round, or the first of the next.
	at := func(motive Motive, wanted func(pursuit.SegmentOdds, *pursuit.Segment) bool) bool {
		for _, s := range outlook.Segments {
			if s.Mark <= outlook.Reached+1 && wanted(s, &t.view.Course.Segments[s.Segment]) {
				r.Motive, r.Segment, r.Chance = motive, s.Segment, s.Chance.Float()
				return true
			}
		}
		return false
	}
	barred := func(s pursuit.SegmentOdds, _ *pursuit.Segment) bool { return p.seat().Grip(s.Segment).Barrier }
	aside := func(_ pursuit.SegmentOdds, g *pursuit.Segment) bool { return g.Beside != pursuit.NoSegment }
	risked := func(s pursuit.SegmentOdds, g *pursuit.Segment) bool { return g.IsTurn() && s.Tested > s.Normal }
	switch {
	case at(SlowForBarrier, barred):
	case o.Action.Kind == pursuit.Fire, o.Action.Kind != "" && p.near(o.Action.Target):
		r.Motive, r.Target = AttackOpponent, o.Action.Target
	case o.Circle:
		r.Motive = WaitAloft
	case o.Height == pursuit.Climb:
		r.Motive = GainHeight
	case o.Height == pursuit.Dive:
		r.Motive = LoseHeight
	case at(TakeShortCut, aside):
	case at(DriftTurn, func(s pursuit.SegmentOdds, _ *pursuit.Segment) bool { return s.Drift > 0 }):
	case o.Precise:
		r.Motive = BankPrecision
	case o.Predict != "" && p.search.bet.onTurn:
		r.Motive, r.Target, r.Chance = ReadQuarry, p.quarry, float64(p.search.bet.percent)/100
	case at(RiskTurn, risked):
	case at(BrakeForTurn, func(_ pursuit.SegmentOdds, g *pursuit.Segment) bool { return g.IsTurn() }):
	}
	return r
}
