package dogfight

import "slices"

// While others fire at the mover, nothing happens to the target of his Run, though most worlds differ only in
// that target. So those worlds are put aside, and the fire is forecast for one stand-in for each condition of the
// rest. What becomes of a stand-in then becomes of all the worlds that it stood for.

// asideFrom is the number of worlds from which that saves time.
// It does so sooner after a second victim's collision, since more worlds are left for the rest of the fire.
const asideFrom, asideFromAfterRam = 100, 30

// aside is the worlds that have been put aside.
//
// In a stand-in, the target is blank and has the stand-in's number for a purse. Its sheet has a row for
// each origin: a state of the mover's gunner and an amount of Luck that the mover had spent when it began.
type aside struct {
	target  int // its place in the cast; 0 while nothing is aside
	worlds  *worldSet
	sheets  sheets
	shots   int     // the most that the target can still fire
	by      []int32 // the stand-in of each world
	origins int
	// By stand-in and origin: the chance that it began with, and how much of that has been retired.
	began, ended []float64
	// freed is, likewise, what the target's being down would add to the mover's chance of drifting off the map.
	freed []float64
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
	columns, pages := a.sheets.counts[0], a.sheets.room/a.sheets.page
	a.origins = pages * columns
	w.sheets.reset(lanes{[2]int{a.sheets.pilots[0], nobody}, [2]int{columns, a.origins}}, pages)
	w.spare.reset(len(w.cast))
	cast := make([]packedCondition, len(w.cast))
	for i, world := range a.worlds.list {
		copy(cast, a.worlds.castOf(i))
		cast[k] = w.entrances[k] & airframePart
		by, isNew := w.spare.find(world.packedProgress&^spunBit(w.cast[k]), cast)
		if isNew {
			a.began = append(a.began, make([]float64, a.origins)...)
		}
		a.by = append(a.by, int32(by))
		a.begin(a.began[by*a.origins:], a.sheets.of(world.sheet))
	}
	a.ended = append(a.ended[:0], make([]float64, len(a.began))...)
	a.freed = append(a.freed[:0], a.ended...)
	w.settled.reset(len(w.cast))
	for by, world := range w.spare.list {
		cast := w.spare.castOf(by)
		cast[k] |= packedCondition(by) << purseShift
		s := w.sheetOf(w.settled, world.packedProgress, cast)
		for origin, chance := range a.began[by*a.origins:][:a.origins] {
			if chance > 0 || origin == 0 {
				w.sheets.from(s, origin/columns, w.sheets.page)[origin*columns+origin%columns] = chance
			}
		}
	}
}

// begin adds a world's chances to those of its stand-in's origins.
func (a *aside) begin(began, chances []float64) {
	columns := a.sheets.counts[0]
	for page := range slices.Chunk(chances, a.sheets.page) {
		for column := range columns {
			for at := column; at < len(page); at += columns {
				began[column] += page[at]
			}
		}
		began = began[columns:]
	}
}

// note adds a share of a stand-in's chances to a list by stand-in and origin.
func (a *aside) note(list []float64, by purse, chances []float64, share float64) {
	columns := a.sheets.counts[0]
	for row := range len(chances) / columns {
		total, _ := moments(chances[row*columns:][:columns])
		list[int(by)*a.origins+row%a.origins] += float64(total * share)
	}
}

// takeBack makes of each world that was put aside what has become of its stand-in.
func (w *worlds) takeBack() {
	a := &w.aside
	if a.target == 0 {
		return
	}
	k := a.target
	a.target, a.sheets, w.sheets = 0, w.sheets, a.sheets
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	// What a stand-in has come to is turned into shares of what it began with.
	heirs := make([][]int, len(a.began)/a.origins)
	for i, world := range w.spare.list {
		by := int(w.spare.castOf(i)[k].purse())
		heirs[by] = append(heirs[by], i)
		changes := a.sheets.of(world.sheet)
		for at := range changes {
			changes[at] /= max(a.began[by*a.origins+at/a.sheets.counts[0]%a.origins], leastChance)
		}
	}
	for origin, began := range a.began {
		a.ended[origin] /= max(began, leastChance)
		a.freed[origin] /= max(began, leastChance)
	}
	for i, world := range a.worlds.list {
		by, target, chances := int(a.by[i]), a.worlds.castOf(i)[k], w.sheets.of(world.sheet)
		weight, spent := w.sheets.weigh(chances, a.ended[by*a.origins:])
		if w.account(w.cast[k], world.hasSpun(w.cast[k]), target, weight) {
			freed, _ := w.sheets.weigh(chances, a.freed[by*a.origins:])
			w.odds[w.Mover].OffMap += freed
		} else {
			w.odds[w.cast[k]].LuckSpent += spent
		}
		for _, heir := range heirs[by] {
			cast := w.spare.castOf(heir)
			cast[k] = target
			to := w.sheetOf(w.settled, w.spare.list[heir].packedProgress|world.packedProgress&spunBit(w.cast[k]), cast)
			w.inherit(to, chances, a.sheets.of(w.spare.list[heir].sheet))
		}
		w.sheets.discard(world.sheet)
	}
}

// leastChance keeps 0 from being divided by 0.
const leastChance = 1e-300

// weigh adds up a share of a sheet's chances for each origin, and each times the Luck spent in the second lane.
func (s *sheets) weigh(chances, shares []float64) (weight, spent float64) {
	columns := s.counts[0]
	for ; len(chances) > 0; chances, shares = chances[s.page:], shares[columns:] {
		for column, share := range shares[:columns] {
			total, points := 0.0, 0.0
			for row, at := 0.0, column; at < s.page; row, at = row+1, at+columns {
				total += chances[at]
				points += float64(chances[at] * row)
			}
			weight += float64(total * share)
			spent += float64(points * share)
		}
	}
	return weight, spent
}

// inherit adds the chances of a world that was put aside to a sheet, as they were changed on the way to an heir.
func (w *worlds) inherit(to sheet, chances, changes []float64) {
	size, columns := w.sheets.page, w.sheets.counts[0]
	if columns == 1 {
		w.inheritPages(to, chances, changes)
		return
	}
	for page := range len(changes) / w.aside.sheets.page {
		onPage := changes[page*w.aside.sheets.page:]
		for origin := range len(chances) / size * columns {
			from, spent := chances[origin/columns*size:][:size], origin%columns
			change := onPage[origin*columns:][spent:columns] // Luck once spent stays spent
			if total, _ := moments(change); total == 0 {
				continue
			}
			into := w.sheets.from(to, page, size)
			for at := spent; at < size; at += columns {
				addShare(into[at:][:len(change)], change, from[at])
			}
		}
	}
}

// inheritPages is inherit for a mover who spends no Luck on the way, so that an origin is a page.
func (w *worlds) inheritPages(to sheet, chances, changes []float64) {
	size, origins := w.sheets.page, w.aside.origins
	into := w.sheets.from(to, 0, len(changes)/origins*size)
	for ; len(changes) > 0; changes, into = changes[origins:], into[size:] {
		for origin, at := 0, 0; at < len(chances); origin, at = origin+1, at+size {
			if share := changes[origin]; share != 0 {
				addShare(into[:size], chances[at:], share)
			}
		}
	}
}
