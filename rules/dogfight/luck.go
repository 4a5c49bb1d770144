package dogfight

import "slices"

// A forecast does not branch at each reroll. What a pilot has spent is a list of chances, by the number
// of points, and a check with all its rerolls is one pass over that list. The list is either a lane of
// each world's sheet, for the two pilots whose checks differ most between worlds, or else a purse.

// rerolls is what one class of a check's best result does to such a list.
type rerolls struct {
	kind rerollsKind
	lane uint8
	// upTo is the chance that a throw fails; for a failure, that it is in the class or lower, and below that it is lower.
	upTo, below float64
}

type rerollsKind uint8

const (
	noRerolls rerollsKind = iota
	untilPassed
	allInVain
)

// apply works on lists of so many chances each, which lie stride apart.
func (r *rerolls) apply(to, from []float64, count, stride int) {
	size, fails := count*stride, r.upTo
	if r.kind == allInVain {
		r.spendAll(to, from, size, stride)
		return
	}
	copy(to, from)
	for ; len(to) > 0; to = to[size:] {
		if stride > 1 {
			addShare(to[stride:size], to, fails) // each sum goes into the next
			continue
		}
		carried := 0.0
		for i, chance := range to[:size] {
			carried = chance + float64(carried*fails)
			to[i] = carried
		}
	}
}

func (r *rerolls) spendAll(to, from []float64, size, stride int) {
	for block := 0; block < len(to); block += size {
		for last := block + size - stride; last < block+size; last++ {
			upTo, below, spent := 1.0, 1.0, 0.0
			for at := last; at >= block; at -= stride {
				upTo, below = float64(upTo*r.upTo), float64(below*r.below)
				spent += float64(from[at] * (upTo - below))
				to[at] = 0
			}
			to[last] = spent
		}
	}
}

// purse names a list of chances that add up to 1. The first has nothing spent.
type purse int32

type purses struct {
	chances [][]float64
	means   []float64
}

func (p *purses) reset() {
	p.chances, p.means = append(p.chances[:0], []float64{1}), append(p.means[:0], 0)
}

func (p *purses) find(chances []float64) purse {
	if i := slices.IndexFunc(p.chances, func(known []float64) bool { return slices.Equal(known, chances) }); i >= 0 {
		return purse(i)
	}
	_, mean := moments(chances)
	p.chances, p.means = append(p.chances, slices.Clone(chances)), append(p.means, mean)
	return purse(len(p.chances) - 1)
}

// after gives the purse that rerolls leave of some Luck, and the factor by which they change a class's chance.
func (p *purses) after(from purse, luck int, r *rerolls) (purse, float64) {
	chances := append(make([]float64, 0, 16), make([]float64, luck+1)...)
	copy(chances, p.chances[from])
	r.apply(chances, chances, len(chances), 1)
	total, _ := moments(chances)
	if total == 0 {
		return from, 0
	}
	for i := range chances {
		chances[i] /= total
	}
	return p.find(chances), total
}

// moments adds up a list of chances, and each times its index.
func moments(chances []float64) (total, spent float64) {
	for points, chance := range chances {
		total += chance
		spent += float64(float64(points) * chance)
	}
	return total, spent
}

func (w *worlds) policyOf(who int) LuckPolicy {
	if w.Aircraft[who].Side == w.Moving().Side {
		return w.luck.Own
	}
	return w.luck.Enemy
}

// spendsLuck is only ever answered yes to end Shaken, which comes before any other use of the pilot's Luck.
func (w *worlds) spendsLuck(t throw, _ Offer, _ float64) bool {
	spends := w.policyOf(t.who).spends(t.why)
	if spends && t.seat == Pilot {
		w.inPurse[t.who] = w.purses.find([]float64{0, 1})
	}
	return spends
}

func (w *worlds) check(t throw, b borders) int {
	if w.start[t.who].Crew[t.seat].Luck == 0 || !w.policyOf(t.who).spends(t.why) {
		return w.roll(t, b).Value
	}
	f := w.nextFork()
	if f.count == 0 {
		f.splitPool(t.pool, &b)
		w.addRerolls(f, &t)
	}
	taken := &f.classes[f.taken]
	if t.seat == Pilot { // a gunner makes no second check
		w.inPurse[t.who] = taken.purse
	}
	return taken.value
}

// addRerolls turns the classes of one throw into those of the best of all that Luck buys.
func (w *worlds) addRerolls(f *fork, t *throw) {
	lane, from := slices.Index(w.sheets.pilots[:], t.who), w.inPurse[t.who]
	if t.seat == Gunner {
		lane, from = nobody, 0
	}
	failing := 0.0
	for i := range f.count {
		c := &f.classes[i]
		r := rerolls{kind: untilPassed, upTo: failing}
		if c.value < t.lowest(0) {
			r = rerolls{kind: allInVain, upTo: failing + c.chance, below: failing}
			failing, c.chance = r.upTo, 1
		}
		if lane != nobody {
			c.rerolls = r
			c.rerolls.lane = uint8(lane)
			continue
		}
		var factor float64
		c.purse, factor = w.purses.after(from, w.start[t.who].Crew[t.seat].Luck, &r)
		c.chance = float64(c.chance * factor)
	}
}

// openLanes gives lanes to the mover, if he spends Luck on the way, and to the target of his Run.
func (w *worlds) openLanes() {
	l := noLanes
	if w.luck.Own == LuckAlways {
		l.pilots[0], l.counts[0] = w.Mover, w.start[w.Mover].Crew[Pilot].Luck+1
	}
	// Each shot leaves a target who spends Luck only to stay alive one of a few purses. A lane is better only after
	// two shots, and the wait pays when layers have made the sheets large.
	waits := w.luck.Own != LuckAlways && w.luck.Enemy == LuckWhenDeadly && w.hasSecondVictim()
	w.lateLane = waits && len(w.plan.shots) == int(Close)
	if w.quarry() != nobody && w.luck.Enemy != NoLuck && !waits {
		l = w.withQuarry(l)
	}
	weights := make([]float64, len(w.settled.list))
	for i, world := range w.settled.list {
		weights[i] = w.sheets.of(world.sheet)[0]
	}
	w.sheets.reset(l, 1, w.openPages())
	w.repeated.reset()
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	for i, world := range w.spare.list {
		cast, page, spent := slices.Clone(w.entrances), gunnerAsHeWas, purse(0)
		if copy(cast, w.spare.castOf(i)) > 0 { // the turn's first checks have been made
			page = w.pageOf(cast[0])
			cast[0] &^= gunnerPart
		}
		if l.pilots[0] != nobody {
			spent, cast[0] = cast[0].purse(), cast[0]&^pursePart
		}
		w.sheets.add(w.sheetOf(w.settled, world.packedProgress, cast), page, w.purses.chances[spent], weights[i])
	}
}

func (w *worlds) withQuarry(l lanes) lanes {
	l.pilots[1], l.counts[1] = w.quarry(), w.start[w.quarry()].Crew[Pilot].Luck+1
	return l
}

// openLateLane empties the purses of the Run's target into a lane, once only its last shot is left.
func (w *worlds) openLateLane() {
	if !w.lateLane {
		return
	}
	if shots, _ := w.attacksOn(w.quarry()); shots > 1 {
		return
	}
	w.lateLane = false
	k, narrow := slices.Index(w.cast, w.quarry()), w.layOut(w.withQuarry(w.sheets.lanes), len(w.stack.layers))
	for i, world := range w.spare.list {
		cast, chances := w.spare.castOf(i), narrow.of(world.sheet)
		spent := w.purses.chances[cast[k].purse()]
		cast[k] &^= pursePart
		into := w.sheets.from(w.sheetOf(w.settled, world.packedProgress, cast), 0, len(chances)*w.sheets.leaf)
		for row, share := range spent {
			for leaf, at := 0, row; leaf < len(chances); leaf, at = leaf+1, at+w.sheets.leaf {
				into[at] += float64(chances[leaf] * share)
			}
		}
	}
}
