package dogfight

import "sabreandbullet/rules/dice"

// class is a set of results that have the same effect, stood for by one of them.
type class struct {
	value  int
	chance float64
	// What a check with Luck leaves in the purse, or does to the lane.
	purse   purse
	rerolls rerolls
}

// fork is a roll of the beat being run, and the class that this run takes.
type fork struct {
	classes [len(borders{}) + 1]class
	count   int
	taken   int
}

func (f *fork) add(value int, chance float64) {
	if chance > 0 {
		f.classes[f.count] = class{value: value, chance: chance}
		f.count++
	}
}

// borderChances is the chance of reaching each border.
type borderChances [len(borders{})]float64

// split adds the classes between borders.
func (f *fork) split(least int, b *borders, atLeast *borderChances) {
	value, above := least, 1.0
	for i := 0; i < len(b) && b[i] != 0; i++ {
		f.add(value, above-atLeast[i])
		value, above = max(b[i], least), atLeast[i]
	}
	f.add(value, above)
}

func (f *fork) splitPool(pool dice.Pool, b *borders) {
	var atLeast borderChances
	dist := distOf(pool)
	for i, border := range b {
		atLeast[i] = dist.AtLeast(border)
	}
	f.split(pool.Count, b, &atLeast)
}

// backtrack moves the trail on to the next combination of classes, if there is one.
func (w *worlds) backtrack() bool {
	for len(w.trail) > 0 {
		last := &w.trail[len(w.trail)-1]
		if last.taken++; last.taken < last.count {
			return true
		}
		w.trail = w.trail[:len(w.trail)-1]
	}
	return false
}

// nextFork returns the fork of the next roll, which is empty on the first visit.
func (w *worlds) nextFork() *fork {
	if w.depth == len(w.trail) {
		w.trail = append(w.trail, fork{})
	}
	w.depth++
	return &w.trail[w.depth-1]
}

func (w *worlds) roll(t throw, b borders) dice.Result {
	f := w.nextFork()
	if f.count == 0 {
		switch t.kind {
		case HeadingRoll:
			f.add(int(anyHeading)+1, 1)
		case CrewDamageRoll:
			atLeast := w.crewDamageChances(&b)
			f.split(1, &b, &atLeast)
		default:
			f.splitPool(t.pool, &b)
		}
	}
	return dice.Result{Value: f.classes[f.taken].value}
}

func (w *worlds) oppose(starter, other throw) (dice.Result, dice.Result) {
	const decisive = 100
	f := w.nextFork()
	if f.count == 0 {
		odds := winChance(&starter, &other)
		f.add(decisive, odds)
		f.add(-decisive, 1-odds)
	}
	return dice.Result{Value: f.classes[f.taken].value}, dice.Result{}
}
