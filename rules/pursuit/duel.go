package pursuit

import (
	"math"
	"slices"
)

// UpperHandBonus is added to the test of a contest that beats the other's (O2).
const UpperHandBonus = 3

// Contests lists the actions that are fought with the vehicle itself.
func Contests() [4]ActionKind { return [...]ActionKind{Block, Ram, Squeeze, Control} }

// Beats is the contest that another beats, or nothing if there are no duels (O2).
// Where ramming is barred, Control takes the ram's place against a Block.
func (s *State) Beats(kind ActionKind) ActionKind {
	switch {
	case !s.Options.Duels:
	case kind == Block:
		return Squeeze
	case kind == Squeeze:
		return Control
	case kind == Control && !s.Sporting:
		return Ram
	case kind == Control, kind == Ram && !s.Sporting:
		return Block
	}
	return ""
}

// LosesTo is the contest that beats another, if any does.
func (s *State) LosesTo(kind ActionKind) ActionKind {
	for _, other := range Contests() {
		if kind != "" && s.Beats(other) == kind {
			return other
		}
	}
	return ""
}

// Habits count what a driver has been seen to do in the rounds that are over.
type Habits struct {
	// Turns are in the order of Maneuvers, and Contests in that of Contests.
	Turns    [5]uint8 `json:"turns,omitzero"`
	Contests [4]uint8 `json:"contests,omitzero"`
}

// Took is how often he has taken a round's first turn in some way.
func (h Habits) Took(m Maneuver) int { return countAt(h.Turns[:], slices.Index(Maneuvers(), m)) }

// Tried is how often he has come to close quarters with some contest.
func (h Habits) Tried(kind ActionKind) int { return countAt(h.Contests[:], contestIndex(kind)) }

func contestIndex(kind ActionKind) int {
	contests := Contests()
	return slices.Index(contests[:], kind)
}

func countAt(counts []uint8, i int) int {
	if i < 0 {
		return 0
	}
	return int(counts[i])
}

func countOneMore(counts []uint8, i int) {
	if i >= 0 && counts[i] < math.MaxUint8 {
		counts[i]++
	}
}

// duellist is a vehicle's part in the duels of a round.
type duellist struct {
	// took is how its orders take their first turn, if they reach one.
	took Maneuver
	// met is set once its contest has come in range, and upperHand if it has then beaten the other's.
	met, upperHand, beaten bool
}

// watchTurns notes how everybody means to take his turn, to be told when the round is over.
func (r *round) watchTurns() {
	if !r.state.Options.Duels {
		return
	}
	for _, c := range r.order {
		if m, _, turn := c.Maneuver(*c.orders); turn {
			c.duel.took = m
		}
	}
}

func (r *round) noteHabits() {
	for _, c := range r.order {
		habits := &r.state.Habits[c.id]
		countOneMore(habits.Turns[:], slices.Index(Maneuvers(), c.duel.took))
		if c.duel.met {
			countOneMore(habits.Contests[:], contestIndex(c.orders.Action.Kind))
		}
	}
}

// meet shows a contest that has come in range. If the other has one for him too, and one of
// the two beats the other, the beaten one comes to nothing.
func (r *round) meet(c, other *car) {
	if !r.state.Options.Duels || c.duel.met {
		return
	}
	c.duel.met = true
	own, theirs := c.orders.Action, other.orders.Action
	if v := other.vehicle; theirs.Kind == "" || theirs.Target != c.id || !v.Driving() || v.sliding() || v.Stopped() {
		return
	}
	other.duel.met = true
	winner, loser := c, other
	if r.state.Beats(theirs.Kind) == own.Kind {
		winner, loser = other, c
	} else if r.state.Beats(own.Kind) != theirs.Kind {
		return
	}
	winner.duel.upperHand, loser.duel.beaten, loser.acted = true, true, true
	winner.report(Event{Kind: Outwitted, Other: loser.id, Action: winner.orders.Action.Kind})
}

// modifiers are what the duel adds to the vehicle's contest.
func (d duellist) modifiers(t tally) tally {
	if d.upperHand {
		t.add(UpperHand, UpperHandBonus)
	}
	return t
}
