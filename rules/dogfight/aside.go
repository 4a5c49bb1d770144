package dogfight

import "slices"

// While others fire at the mover, nothing happens to the target of his Run, though most worlds differ only in
// that target. So those worlds are put aside, and the fire is forecast for one stand-in for each condition of the
// rest. What becomes of a stand-in then becomes of all the worlds that it stood for.

// asideFrom is the number of worlds from which that saves time.
const asideFrom = 100

// aside is the worlds that have been put aside.
//
// In a stand-in, the target is blank or down, and has the stand-in's number for a purse. Its sheet has a row for
// each amount of Luck that the mover had spent when it began.
type aside struct {
	target int // its place in the cast; 0 while nothing is aside
	worlds *worldSet
	sheets sheets
	shots  int     // the most that the target can still fire
	by     []int32 // the stand-in of each world
	// By stand-in and row: the chance that it began with, and how much of that has been retired.
	began, ended []float64
}

func (w *worlds) quarry() int {
	if len(w.plan.shots) == 0 {
		return nobody
	}
	return w.plan.shots[0].target
}

// putAside is for worlds that have just been tidied.
func (w *worlds) putAside() {
	a, k := &w.aside, slices.Index(w.cast, w.quarry())
	if a.target != 0 || k < 0 || len(w.outlooks[k]) == 0 || len(w.settled.list) < w.asideFrom {
		return
	}
	a.target, a.shots, a.by, a.began = k, 0, a.by[:0], a.began[:0]
	for _, o := range w.outlooks[k] {
		a.shots = max(a.shots, o.shots)
	}
	a.worlds, w.settled, a.sheets, w.sheets = w.settled, a.worlds, w.sheets, a.sheets
	rows := a.sheets.counts[0]
	w.sheets.reset(lanes{[2]int{a.sheets.pilots[0], nobody}, [2]int{rows, rows}})
	w.spare.reset(len(w.cast))
	cast := make([]packedCondition, len(w.cast))
	for i, world := range a.worlds.list {
		copy(cast, a.worlds.castOf(i))
		if w.airframes.of(cast[k]).Status != Down {
			cast[k] = w.entrances[k] & airframePart
		}
		by, isNew := w.spare.find(world.packedProgress, cast)
		if isNew {
			a.began = append(a.began, make([]float64, rows)...)
		}
		a.by = append(a.by, int32(by))
		for row := range slices.Chunk(a.sheets.of(world.sheet), rows) {
			addShare(a.began[by*rows:][:rows], row, 1)
		}
	}
	a.ended = append(a.ended[:0], make([]float64, len(a.began))...)
	w.settled.reset(len(w.cast))
	for by, world := range w.spare.list {
		cast, s := w.spare.castOf(by), w.sheets.blank()
		cast[k] |= packedCondition(by) << purseShift
		for row, chance := range a.began[by*rows:][:rows] {
			w.sheets.of(s)[row*rows+row] = chance
		}
		w.handOver(w.settled, world.packedProgress, cast, s)
	}
}

// noteEnd notes that a share of a stand-in's chances is retired.
func (a *aside) noteEnd(by purse, chances []float64, share float64) {
	rows := a.sheets.counts[0]
	for row := range rows {
		total, _ := moments(chances[row*rows:][:rows])
		a.ended[int(by)*rows+row] += float64(total * share)
	}
}

// takeBack makes of each world that was put aside what has become of its stand-in.
func (w *worlds) takeBack() {
	a := &w.aside
	if a.target == 0 {
		return
	}
	k, rows := a.target, a.sheets.counts[0]
	a.target, a.sheets, w.sheets = 0, w.sheets, a.sheets
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	heirs := make([][]int, len(a.began)/rows)
	for i := range w.spare.list {
		by := w.spare.castOf(i)[k].purse()
		heirs[by] = append(heirs[by], i)
	}
	for i, world := range a.worlds.list {
		by, target := int(a.by[i]), a.worlds.castOf(i)[k]
		shares := w.sheets.of(0)
		for at, chance := range w.sheets.of(world.sheet) {
			shares[at] = chance / max(a.began[by*rows+at%rows], leastChance)
		}
		w.sheets.discard(world.sheet)
		w.creditEnded(w.cast[k], world.hasSpun(w.cast[k]), target, shares, a.ended[by*rows:][:rows])
		for _, heir := range heirs[by] {
			w.inherit(heir, k, target)
		}
	}
}

// leastChance keeps 0 from being divided by 0.
const leastChance = 1e-300

// creditEnded adds the target's harm to its odds, for the part of a world in which the turn has ended.
func (w *worlds) creditEnded(who int, spun bool, target packedCondition, shares, ended []float64) {
	if w.airframes.of(target).Status == Down {
		return
	}
	weight := 0.0
	for at, share := range shares {
		chance := float64(share * ended[at%len(ended)])
		weight += chance
		w.odds[who].LuckSpent += float64(chance * float64(at/len(ended)))
	}
	hurt := w.odds[who].Hurt
	w.credit(who, false, target, allParts, weight)
	if spun {
		w.odds[who].Hurt = hurt // the stand-in's spin has counted it
	}
}

// inherit adds the world in the scratch sheet to the settled ones, as changed on the way to one of the spare.
func (w *worlds) inherit(heir, k int, target packedCondition) {
	cast, changes := w.spare.castOf(heir), w.aside.sheets.of(w.spare.list[heir].sheet)
	cast[k] = target
	i, isNew := w.settled.find(w.spare.list[heir].packedProgress, cast)
	if isNew {
		w.settled.list[i].sheet = w.sheets.blank()
	}
	to, shares, rows := w.sheets.of(w.settled.list[i].sheet), w.sheets.of(0), w.sheets.counts[0]
	if rows == 1 {
		addShare(to, shares, changes[0])
		return
	}
	for at, share := range shares {
		if spent := at % rows; share != 0 { // Luck once spent stays spent
			addShare(to[at:][:rows-spent], changes[spent*rows+spent:], share)
		}
	}
}
