package review

import (
	"slices"

	"sabreandbullet/rules/mission"
)

// Chance is an estimate of blue's chance to win, from 0 to 1. A draw counts as half a win.
type Chance float64

const even Chance = 0.5

// For is the chance as a side has it.
func (c Chance) For(side mission.Side) float64 {
	if side == mission.Blue {
		return float64(c)
	}
	return 1 - float64(c)
}

// gain is what a side has of a change in blue's chance.
func gain(change Chance, side mission.Side) float64 {
	if side == mission.Blue {
		return float64(change)
	}
	return float64(-change)
}

// Limit says why some turns of a record cannot be judged.
type Limit string

// The limits. Turns that are not judged still have their Before and After.
const (
	Whole      Limit = ""
	OtherRules Limit = "other_rules" // they were played under another version of the rules
	Differs    Limit = "differs"     // today's rules do not bear them out
	Unreadable Limit = "unreadable"  // today's rules cannot read the first state, so there are no turns
)

// Turn is an order, or an answer that the ace would not have given. Each begins where the one before it ended.
type Turn struct {
	// Move is its index among the record's steps, and Last that of the last step before the next turn.
	Move, Last int
	Round      int
	Side       mission.Side
	Unit       string
	// Judged is false while Chosen and Ace are unknown. They are then the same as Before.
	Judged bool
	// Chosen is the chance once the choice is made and before its dice fall, and Ace the same for the ace's choice.
	// The orders of a round on the road are resolved together, so the dice fall only in the last of them.
	Before, Chosen, Ace, After Chance

	// unseen is the part of the way to Chosen that came of the enemy's secret orders.
	unseen Chance
	// drift is the part that a veteran's orders would have made too, where that is set apart.
	drift Chance
}

// Best is the better of Chosen and Ace for the side that chose.
func (t Turn) Best() Chance {
	if t.edge() > 0 {
		return t.Chosen
	}
	return t.Ace
}

// edge is by how much the choice was better than the ace's.
func (t Turn) edge() float64 { return gain(t.Chosen-t.Ace, t.Side) }

// Swing is a change in one side's own chance, and its causes, which add up to it.
type Swing struct {
	Round               int
	Before, After       float64
	Choice, Enemy, Dice float64
	// Revised is by how much the estimate would have moved with usual orders and middling dice, and so its own error.
	// It is set apart only for a player on the road.
	Revised float64
	// Unsplit is the change in turns that are not judged.
	Unsplit float64
}

// swingOf takes at least one turn.
func swingOf(turns []Turn, side mission.Side) Swing {
	s := Swing{Round: turns[0].Round, Before: turns[0].Before.For(side), After: turns[len(turns)-1].After.For(side)}
	for _, t := range turns {
		if !t.Judged {
			s.Unsplit += gain(t.After-t.Before, side)
			continue
		}
		var own, drift Chance
		if t.Side == side {
			own, drift = t.Chosen-t.Before-t.unseen, t.drift
		}
		s.Choice += gain(own-drift, side)
		s.Enemy += gain(t.Chosen-t.Before-own, side)
		s.Dice += gain(t.After-t.Chosen, side)
		s.Revised += gain(drift, side)
	}
	return s
}

// Report is a review, whole or in the making.
type Report struct {
	Opening Chance
	Turns   []Turn
	Done    bool
	// Progress runs from 0 to 1.
	Progress float64
	Limit    Limit
	// Unjudged counts the turns that the Limit keeps from being judged.
	Unjudged int

	points [2][]Point
}

// At is the chance after a step of the record. It holds until a turn's last step, and so tells nothing early.
func (r Report) At(step int) Chance {
	chance := r.Opening
	for _, t := range r.Turns {
		if t.Last <= step {
			chance = t.After
		}
	}
	return chance
}

// Rounds has a side's swing in each round that has a turn.
func (r Report) Rounds(side mission.Side) (swings []Swing) {
	for turns := r.Turns; len(turns) > 0; {
		count := slices.IndexFunc(turns, func(t Turn) bool { return t.Round != turns[0].Round })
		if count < 0 {
			count = len(turns)
		}
		swings, turns = append(swings, swingOf(turns[:count], side)), turns[count:]
	}
	return swings
}

// Total is a side's swing over the whole battle.
func (r Report) Total(side mission.Side) Swing {
	if len(r.Turns) == 0 {
		return Swing{Before: r.Opening.For(side), After: r.Opening.For(side)}
	}
	return swingOf(r.Turns, side)
}

// TurningPoints are up to three of a side's orders, in the order of play. There are none until the review is Done,
// and none for the computer against a player.
func (r Report) TurningPoints(side mission.Side) []Point {
	if !r.Done {
		return nil
	}
	return r.points[side]
}
