package dogfight

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// Result is how far a part of a turn got. With a Question, State and Events stop
// there: call again from the same state and dice, with one more answer.
type Result struct {
	State    State
	Events   []Event
	Question *Question
	TurnOver bool
}

// Begin starts an aircraft's turn and makes its checks (A3.1). Unless that has
// ended the turn, the new state awaits the aircraft's plan. The answers are to
// the questions of Luck, in the order asked.
func (s State) Begin(who int, roller dice.Roller, answers []bool) Result {
	s.Mover = who
	t := newTable(s, roller, answers)
	if t.begin(); t.over || t.boxedIn() {
		t.end(Plan{})
	}
	return t.result()
}

// boxedIn reports whether every end of the mover's turn is taken, which loses him the turn (A3.3).
func (s *State) boxedIn() bool {
	const roomy = 9 // from this speed on the ends are too many for that
	if s.Moving().Speed >= roomy {
		return false
	}
	reach, _ := s.Reach(Plan{}) // an empty plan is legal
	defer reach.Release()
	return reach.Count() == 0
}

// Fly resolves the mover's plan. An illegal plan gives an *Illegal and rolls nothing.
func (s State) Fly(p Plan, roller dice.Roller, answers []bool) (Result, error) {
	judged, illegal := s.judge(p)
	if illegal != nil {
		return Result{}, illegal
	}
	t := newTable(s.staking(p), roller, answers)
	t.plan = judged
	t.emit(s.Mover, Event{Kind: PlanBegun, Plan: p.String()})
	if p.Luck {
		t.changed(s.Mover, Event{Kind: LuckStaked})
	}
	t.fly(p.Steps)
	t.end(p)
	return t.result(), nil
}

// table is the chance of real play: dice, and the players' answers.
type table struct {
	*resolver
	roller  dice.Roller
	answers []bool
	paused  *Result
}

func newTable(s State, roller dice.Roller, answers []bool) *table {
	t := &table{resolver: newResolver(s), roller: roller, answers: answers}
	t.chance, t.recording = t, true
	return t
}

func (t *table) result() Result {
	if t.paused != nil {
		return *t.paused
	}
	return Result{State: t.State, Events: t.events, TurnOver: t.over}
}

func (t *table) each(_ int, _, _ part, beat func()) bool { return t.once(beat) }

func (t *table) follow(_ int, _ part, _ topic, beat func()) { t.once(beat) }

func (t *table) roll(th throw, _ borders) dice.Result { return t.roller.Roll(th.pool) }

func (t *table) oppose(starter, other throw) (first, second dice.Result) {
	first = t.roller.Roll(starter.pool)
	return first, t.roller.Roll(other.pool)
}

// spendsLuck notes the first question that has no answer yet. What is resolved
// after it is thrown away.
func (t *table) spendsLuck(th throw, offer Offer, odds float64) bool {
	if len(t.answers) > 0 {
		yes := t.answers[0]
		t.answers = t.answers[1:]
		return yes
	}
	if t.paused != nil {
		return false
	}
	a := &t.Aircraft[th.who]
	q := &Question{Offer: offer, Who: a.ID, Seat: th.seat, Luck: a.Crew[th.seat].Luck, Chance: odds, Deadly: th.why.deadly()}
	for _, e := range t.events {
		if e.Kind == Rolled && e.Who == a.ID {
			q.Failed = *e.Roll
		}
	}
	t.paused = &Result{State: t.Clone(), Events: slices.Clone(t.events), Question: q}
	return false
}
