package pursuit

// branches stands in for the dice in a forecast. Run again and again through
// the same step of the rules, it leads it down every way the dice can fall.
type branches struct {
	// path is the way taken at each roll of the step, of count possible ways.
	path [8]struct{ taken, count int }
	// depth counts the rolls of this run, and known those that path has set.
	depth, known int
	chance       Chance
}

func (b *branches) begin() { b.depth, b.chance = 0, Certain }

// next moves on to the next way, and reports false after the last.
func (b *branches) next() bool {
	for b.known = b.depth; b.known > 0; b.known-- {
		if p := &b.path[b.known-1]; p.taken+1 < p.count {
			p.taken++
			return true
		}
	}
	return false
}

func (b *branches) choose(count int) int {
	p := &b.path[b.depth]
	if b.depth++; b.depth > b.known {
		p.taken, p.count = 0, count
	}
	return p.taken
}

// roll tells apart failure and success, and if the margin matters every roll
// that succeeds. All failures are alike, for a failed roll serves nothing more.
func (b *branches) roll(need int, marginMatters bool) Roll {
	need = min(max(need, lowestRoll), bestRoll+1)
	first, last := max(need-1, lowestRoll), min(need, bestRoll)
	if marginMatters {
		last = bestRoll
	}
	sum := first + b.choose(last-first+1)
	share := ways(sum)
	switch {
	case sum < need:
		share = 100 - waysAtLeast(need)
	case !marginMatters:
		share = waysAtLeast(need)
	}
	b.chance = b.chance * Chance(share) / 100
	return rollOf(sum)
}

func (b *branches) d4() int {
	b.chance /= 4
	return 1 + b.choose(4)
}
