package review

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// bout is the moves between two stored states: orders that are resolved together, and the answers that follow.
type bout struct {
	// from and last are the steps that hold the states before and after it.
	from, last    int
	before, after Chance
	limit         Limit
	turns         []Turn
	// advice has the ace's move for each of the orders, and verdicts their worth, once the bout has been judged.
	advice   []battle.Move
	verdicts []verdict
	// sure says, by side, whether its orders have had a second look.
	sure [2]bool
}

// drawCurve cuts the record into bouts. It needs only their stored states, which later rules can read too.
func (r *Review) drawCurve() {
	steps, from, chance := r.record.Steps, -1, even
	for i := range steps {
		if steps[i].State == nil {
			continue
		}
		r.pause()
		stood, err := battle.Restore(r.record.Mission, nil, steps[i].State)
		switch {
		case err != nil && from < 0:
			r.limit = Unreadable
			return
		case err != nil:
			continue
		}
		before := chance
		chance = r.chanceOf(stood.(battle.Engine))
		if from < 0 {
			r.opening = chance
		} else {
			r.addBout(&bout{from: from, last: i, before: before, after: chance})
		}
		from = i
	}
}

func (r *Review) chanceOf(b battle.Engine) Chance { return Chance(r.estimator.Chance(b)) }

func (r *Review) addBout(b *bout) {
	otherRules := func(s replay.Step) bool { return s.Rules != battle.RulesVersion }
	if slices.ContainsFunc(r.record.Steps[b.from+1:b.last+1], otherRules) {
		b.limit = OtherRules
	}
	for step := b.from + 1; step <= b.last; step++ {
		_, givesUp := quitter(r.record.Steps[step].Move)
		if givesUp {
			b.turns = nil // the round's orders came to nothing
		}
		if givesUp || r.record.Steps[step].Move.Answer == "" {
			b.turns = append(b.turns, r.turnAt(b, step, b.before))
		}
	}
	if len(b.turns) > 0 {
		b.close(b.turns)
		r.bouts = append(r.bouts, b)
	}
}

// turnAt is the turn of a step, not yet judged.
func (r *Review) turnAt(b *bout, step int, before Chance) Turn {
	move := r.record.Steps[step].Move
	side, givesUp := quitter(move)
	if !givesUp {
		side = r.units[move.Unit].Side
	}
	return Turn{
		Move: step, Round: r.record.Steps[b.from].Round, Side: side, Unit: move.Unit,
		Before: before, Chosen: before, Ace: before,
	}
}

// close makes some turns the bout's, each ending where the next begins.
func (b *bout) close(turns []Turn) {
	last, after := b.last, b.after
	for i := range slices.Backward(turns) {
		turns[i].Last, turns[i].After = last, after
		last, after = turns[i].Move-1, turns[i].Before
	}
	b.turns = turns
}

func quitter(move battle.Move) (mission.Side, bool) {
	if move == battle.GiveUp(mission.Blue) {
		return mission.Blue, true
	}
	return mission.Red, move == battle.GiveUp(mission.Red)
}

// standing is the battle as it stood at a step that has a state.
func (r *Review) standing(step int) (battle.Engine, error) {
	moves := make([]battle.Move, step)
	for i := range moves {
		moves[i] = r.record.Steps[i+1].Move
	}
	b, err := battle.Restore(r.record.Mission, moves, r.record.Steps[step].State)
	if err != nil {
		return nil, err
	}
	return b.(battle.Engine), nil
}
