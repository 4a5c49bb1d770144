package review

import (
	"fmt"
	"math"
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

// look is how closely a bout has been judged.
type look int

const (
	firstLook look = iota + 1
	secondLook
)

// guesses is how many sets of orders the enemy is supposed to choose among, where his are secret.
var guesses = [...]uint64{firstLook: 2, secondLook: 4}

var everybody = battle.Audience{true, true}

// judge weighs the choices of one bout.
type judge struct {
	*Review
	bout *bout
	look look
	// whose says which sides' orders are to be judged. The others keep their verdicts.
	whose  battle.Audience
	battle battle.Engine
	// orders are the bout's first moves, all that come before its dice.
	orders []battle.Move
	advice []battle.Move
	// differs is set once the rules have refused a move, or made something else of one.
	differs bool
}

// judge judges a bout or, if today's rules make something else of it, leaves it as it is.
func (r *Review) judge(b *bout, look look, whose battle.Audience) {
	if _, gaveUp := quitter(r.record.Steps[b.last].Move); gaveUp {
		b.turns[0].Judged, b.turns[0].Chosen = true, b.after
		return
	}
	j := &judge{Review: r, bout: b, look: look, whose: whose, advice: b.advice}
	turns := j.turns()
	if j.differs {
		b.limit = Differs
		return
	}
	b.close(turns)
	b.advice = j.advice
}

func (j *judge) turns() []Turn {
	if j.check(); j.differs {
		return nil
	}
	turns := j.judgeOrders()
	for step := j.bout.from + 1; step <= j.bout.last && !j.differs; step++ {
		if due, _ := j.battle.Next(); due.Interrupts {
			turns = append(turns, j.judgeAnswer(step, due)...)
		}
		j.make(j.battle, j.record.Steps[step].Move)
	}
	return turns
}

// check plays the bout as it was recorded, which gives its orders and the ace's, and then sets the battle back.
func (j *judge) check() {
	b, err := j.standing(j.bout.from)
	if j.differs = err != nil; j.differs {
		return
	}
	for _, step := range j.record.Steps[j.bout.from+1 : j.bout.last+1] {
		unit, known := j.units[step.Move.Unit]
		due, going := b.Next()
		if !going || !known || refuses(b, step.Move, due) {
			j.differs = true
			return
		}
		if !due.Interrupts {
			j.orders = append(j.orders, step.Move)
		}
		if len(j.advice) < len(j.orders) {
			j.advice = append(j.advice, j.advise(b, unit, step.Move))
		}
		j.make(b, step.Move)
	}
	j.battle, err = j.standing(j.bout.from)
	j.differs = j.differs || err != nil || b.Hash() != j.record.Steps[j.bout.last].Hash || len(j.orders) == 0
}

// advise gives the ace's move. A side that is not advised is taken to have made it.
func (j *judge) advise(b battle.Engine, unit mission.Unit, made battle.Move) battle.Move {
	if !j.advised[unit.Side] {
		return made
	}
	return j.think(b, unit, mission.Ace, b.ThinkingSeed())
}

// refuses keeps the ace from being asked about a move that is not due.
func refuses(b battle.Engine, move battle.Move, due battle.Turn) bool {
	if due.Interrupts {
		return false
	}
	_, err := b.Suppose(everybody, 0).Make(move)
	return err != nil || move.Answer != ""
}

func (j *judge) make(b battle.Engine, move battle.Move) battle.Events {
	events, err := b.Make(move)
	j.differs = j.differs || err != nil
	return events
}

func (j *judge) think(b battle.Engine, unit mission.Unit, level ai.Level, seed uint64) battle.Move {
	thinker := ai.ThinkFor(b, unit.Side, unit.ID, level, seed)
	if long, ok := thinker.(interface{ Pausing(pause func()) }); ok {
		long.Pausing(j.pause)
	}
	for !thinker.Step() {
		j.pause()
	}
	move := thinker.Move()
	move.Unit = unit.ID
	return move
}

// verdict is the worth of one order as its side could see it, in blue's chance.
type verdict struct {
	// gain is over the position before it, and edge over the ace's order.
	gain, edge Chance
	// drift is the part of the gain that is nobody's choice.
	drift Chance
	// merit is the rest of the gain or, where that may be praised, as much of it as a rookie would have missed.
	merit Chance
}

// judgeOrders lays the verdicts end to end. Where both sides give orders, the last turn leads to the mean of all of
// them as they really were, so that what follows it is the dice alone.
func (j *judge) judgeOrders() (turns []Turn) {
	if j.bout.verdicts == nil {
		j.bout.verdicts = make([]verdict, len(j.orders))
	}
	verdicts, blue, red := j.bout.verdicts, j.gives(mission.Blue), j.gives(mission.Red)
	for _, side := range sides {
		// Where both sides give orders, the mean of all of them is enough for one that is not advised.
		if j.whose[side] && j.gives(side) && (j.advised[side] || !j.gives(side.Other())) {
			j.judgeSide(side)
		}
	}
	chance := j.bout.before
	for i, v := range verdicts {
		t := j.turnAt(j.bout, j.bout.from+1+i, chance)
		switch {
		case i == len(verdicts)-1 && blue && red:
			t.Chosen = j.mean(everybody, [][]battle.Move{j.orders})
		case i == 0:
			t.Chosen = bounded(chance + v.gain)
		default:
			// What any sound orders would have made of the position is already in the first turn.
			t.Chosen = bounded(chance + v.edge)
		}
		if blue && red {
			t.unseen = t.Chosen - chance - v.gain
		}
		t.Judged, t.Ace, t.drift = true, bounded(t.Chosen-v.edge), v.drift
		turns, chance = append(turns, t), t.Chosen
	}
	return turns
}

func bounded(c Chance) Chance { return min(max(c, 0), 1) }

// judgeSide starts from the ace's orders for all of a side, and puts those that were given in their place one by one.
func (j *judge) judgeSide(side mission.Side) {
	seen := j.battle.Suppose(only(side), 0)
	sets := j.guessOrders(seen, side)
	// Orders that have been tried are not tried again.
	known := map[string]Chance{}
	mean := func(sets [][]battle.Move) Chance {
		key := fmt.Sprint(sets[0])
		if _, tried := known[key]; !tried {
			known[key] = j.mean(only(side), sets)
		}
		return known[key]
	}
	before, drift := j.chanceOf(seen), Chance(0)
	if games.Of(j.record.Mission.Game).drifts && j.record.Mission.Commander(side) == mission.Human {
		drift = mean(j.asVeteran(sets, side)) - before
	}
	for i, order := range j.orders {
		unit := j.units[order.Unit]
		if unit.Side != side {
			continue
		}
		ace := mean(sets)
		sets = with(sets, i, order)
		chosen := mean(sets)
		v := verdict{gain: chosen - before, edge: chosen - ace, drift: drift, merit: chosen - before - drift}
		if j.look == secondLook && gain(v.merit, side) >= margin && math.Abs(float64(v.edge)) < margin {
			missed := chosen - mean(with(sets, i, j.think(seen, unit, mission.Rookie, 0)))
			if gain(missed, side) < gain(v.merit, side) {
				v.merit = missed
			}
		}
		j.bout.verdicts[i], before, drift = v, chosen, 0
	}
}

// with is some sets of orders, with one order changed in each.
func with(sets [][]battle.Move, i int, order battle.Move) (changed [][]battle.Move) {
	for _, set := range sets {
		set = slices.Clone(set)
		set[i] = order
		changed = append(changed, set)
	}
	return changed
}

// asVeteran is some sets of orders, with the veteran's for a side. The estimate supposes those of a player.
func (j *judge) asVeteran(sets [][]battle.Move, side mission.Side) [][]battle.Move {
	for i, order := range j.orders {
		if unit := j.units[order.Unit]; unit.Side == side {
			sets = with(sets, i, j.think(j.battle, unit, mission.Veteran, j.seed()))
		}
	}
	return sets
}

func only(side mission.Side) (audience battle.Audience) {
	audience[side] = true
	return audience
}

// gives reports whether a side has an order in the bout.
func (j *judge) gives(side mission.Side) bool {
	return slices.ContainsFunc(j.orders, func(move battle.Move) bool { return j.units[move.Unit].Side == side })
}

// guessOrders gives sets of orders for all units: the ace's for a side, and for its enemy some that he might give.
func (j *judge) guessOrders(seen battle.Engine, side mission.Side) (sets [][]battle.Move) {
	for guess := range guesses[j.look] {
		set := slices.Clone(j.advice)
		for i, order := range j.orders {
			if unit := j.units[order.Unit]; unit.Side != side {
				set[i] = j.think(seen, unit, estimateOf(unit.Commander), j.seed(guess, uint64(i)))
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// estimateOf is the level that a commander is taken to play at.
func estimateOf(c mission.Commander) ai.Level {
	if c == mission.Human {
		return mission.Veteran
	}
	return c
}

// seed owes nothing to the battle's own, so it cannot hit on the real dice or the enemy's real draw.
func (j *judge) seed(streams ...uint64) uint64 {
	r := dice.New(uint64(j.bout.from)<<2|uint64(j.look), streams...)
	return r.Uint64()
}

// mean is the chance after some moves, over many trials. The trials take the sets of moves in turn,
// and those of every choice have the same dice.
func (j *judge) mean(audience battle.Audience, sets [][]battle.Move) Chance {
	g := games.Of(j.record.Mission.Game)
	var sum Chance
	for trial := range g.trials[j.look] {
		j.pause()
		b := j.battle.Suppose(audience, j.seed(uint64(trial)))
		var events battle.Events
		for _, move := range sets[trial%len(sets)] {
			events = j.make(b, move)
		}
		if g.certain(events) {
			return j.chanceOf(b)
		}
		for due, _ := b.Next(); due.Interrupts && !j.differs; due, _ = b.Next() {
			j.make(b, j.usualAnswer(b, due))
		}
		sum += j.chanceOf(b)
	}
	return sum / Chance(g.trials[j.look])
}

// usualAnswer is the one that trials give: the ace's, but for a new plan the veteran's, which is far quicker.
func (j *judge) usualAnswer(b battle.Engine, due battle.Turn) battle.Move {
	level := mission.Ace
	if due.Plans {
		level = mission.Veteran
	}
	return j.think(b, j.units[due.Unit], level, 0)
}

// judgeAnswer gives a turn to an answer that trials do not count on, which would otherwise be put down to the dice.
func (j *judge) judgeAnswer(step int, due battle.Turn) []Turn {
	given, usual := j.record.Steps[step].Move, j.usualAnswer(j.battle, due)
	if given == usual {
		return nil
	}
	mean := func(move battle.Move) Chance { return j.mean(everybody, [][]battle.Move{{move}}) }
	t := j.turnAt(j.bout, step, mean(usual))
	t.Judged, t.Chosen = true, mean(given)
	switch ace := j.advise(j.battle, j.units[due.Unit], given); ace {
	case usual:
	case given:
		t.Ace = t.Chosen
	default:
		t.Ace = mean(ace)
	}
	return []Turn{t}
}
