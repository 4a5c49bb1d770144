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
// Each layer has a stand-in of its own. They are numbered in a row, and go by the first number while they are stacked.
type aside struct {
	target   int // its place in the cast; 0 while nothing is aside
	worlds   *worldSet
	sheets   sheets
	shots    int     // the most that the target can still fire
	by       []int32 // the first stand-in of each world
	origins  int
	layers   int
	bequests []bequest // room for takeBack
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
	if a.target != 0 || k < 0 || len(w.outlooks[k]) == 0 || len(w.settled.list)*len(w.stack.layers) < w.asideFrom {
		return
	}
	a.target, a.shots, a.by, a.began = k, mostShots(w.outlooks[k]), a.by[:0], a.began[:0]
	a.worlds, w.settled, a.sheets, w.sheets = w.settled, a.worlds, w.sheets, a.sheets
	columns, pages := a.sheets.counts[0], a.sheets.pages()
	a.origins, a.layers = pages*columns, len(w.stack.layers)
	for i := range w.stack.layers {
		w.stack.layers[i].origin = i
	}
	w.sheets.reset(lanes{[2]int{a.sheets.pilots[0], nobody}, [2]int{columns, a.origins}}, a.layers, pages)
	w.spare.reset(len(w.cast))
	cast := make([]packedCondition, len(w.cast))
	for i, world := range a.worlds.list {
		copy(cast, a.worlds.castOf(i))
		cast[k] = w.entrances[k] & airframePart
		by, isNew := w.spare.find(world.packedProgress&^spunBit(w.cast[k]), cast)
		if isNew {
			a.began = append(a.began, make([]float64, a.layers*a.origins)...)
		}
		a.by = append(a.by, int32(by*a.layers))
		a.begin(a.began[by*a.layers*a.origins:], a.sheets.of(world.sheet))
	}
	a.ended = append(a.ended[:0], make([]float64, len(a.began))...)
	a.freed = append(a.freed[:0], a.ended...)
	w.settled.reset(len(w.cast))
	for by, world := range w.spare.list {
		cast := w.spare.castOf(by)
		cast[k] |= packedCondition(by*a.layers) << purseShift
		s := w.sheetOf(w.settled, world.packedProgress, cast)
		for row, chance := range a.began[by*a.layers*a.origins:][:a.layers*a.origins] {
			if origin := row % a.origins; chance > 0 || row == 0 {
				w.sheets.from(s, origin/columns, w.sheets.page)[row*columns+origin%columns] = chance
			}
		}
	}
}

// takeOrigin leaves a stand-in with the number that it goes by in a stack, and returns the layer that it began in.
func (a *aside) takeOrigin(cast []packedCondition) (layer int) {
	if a.target != 0 {
		layer = int(cast[a.target].purse()) % a.layers
		cast[a.target] -= packedCondition(layer) << purseShift
	}
	return layer
}

// begin adds a world's chances to those of its stand-ins' origins.
func (a *aside) begin(began, chances []float64) {
	columns, size := a.sheets.counts[0], a.sheets.leaf
	for ; len(chances) > 0; began = began[columns:] {
		for layer := range a.layers {
			for column := range columns {
				sum := began[layer*a.origins+column]
				for at := column; at < size; at += columns {
					sum += chances[at]
				}
				began[layer*a.origins+column] = sum
			}
			chances = chances[size:]
		}
	}
}

// note adds a share of one layer of a stand-in's chances to a list by stand-in and origin.
func (w *worlds) note(list []float64, by purse, layer int, chances []float64, share float64) {
	columns, origins := w.sheets.counts[0], w.aside.origins
	list = list[(int(by)+w.stack.layers[layer].origin)*origins:][:origins]
	for at := layer * w.sheets.leaf; at < len(chances); at += w.sheets.page {
		if columns == 1 {
			addShare(list, chances[at:], share)
			continue
		}
		for origin := range list {
			total, _ := moments(chances[at+origin*columns:][:columns])
			list[origin] += float64(total * share)
		}
	}
}

// takeBack makes of each world that was put aside what has become of its stand-in.
func (w *worlds) takeBack() {
	a := &w.aside
	if a.target == 0 {
		return
	}
	w.stackWorlds()
	w.accountForRammed()
	k, layers := a.target, make([]int, len(w.stack.layers))
	var merged []layer
	for i, l := range w.stack.layers {
		layers[i] = placeOf(&merged, layer{condition: l.condition, spun: l.spun})
	}
	a.target, a.sheets, w.sheets = 0, w.sheets, a.sheets
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	before := &w.sheets
	if len(merged) != a.layers {
		before = w.reshape(w.sheets.lanes, len(merged))
	}
	heirs := w.legacies(k, before, layers)
	w.stack.reset(w.stack.place, merged...)
	for origin, began := range a.began {
		a.ended[origin] /= max(began, leastChance)
		a.freed[origin] /= max(began, leastChance)
	}
	for i, world := range a.worlds.list {
		by, target, chances := int(a.by[i]), a.worlds.castOf(i)[k], before.of(world.sheet)
		weight, spent := before.weigh(chances, a.ended[by*a.origins:])
		if w.account(w.cast[k], world.hasSpun(w.cast[k]), target, weight) {
			freed, _ := before.weigh(chances, a.freed[by*a.origins:])
			w.odds[w.Mover].OffMap += freed
		} else {
			w.odds[w.cast[k]].LuckSpent += spent
		}
		for _, heir := range heirs[by] {
			cast := w.spare.castOf(heir.world)
			cast[k] = target
			p := w.spare.list[heir.world].packedProgress | world.packedProgress&spunBit(w.cast[k])
			w.sheets.inherit(w.sheetOf(w.settled, p, cast), chances, &heir)
		}
		before.discard(world.sheet)
	}
}

// legacy is what one of the worlds that a stand-in has come to gets of each world that it stood for.
type legacy struct {
	world, pages int
	bequests     []bequest
}

// bequest takes a share of a column of a leaf to another. They are given by their first chances.
type bequest struct {
	from, to int32
	share    float64
}

// legacies turns what the stand-ins have come to into shares of what they began with, by first stand-in.
// Layers gives the place of each of their layers in the sheets to come.
func (w *worlds) legacies(k int, before *sheets, layers []int) [][]legacy {
	a, columns := &w.aside, w.sheets.counts[0]
	heirs := make([][]legacy, len(a.began)/a.origins)
	a.bequests = a.bequests[:0]
	for i, world := range w.spare.list {
		by, changes, first := int(w.spare.castOf(i)[k].purse()), a.sheets.of(world.sheet), len(a.bequests)
		for at, chance := range changes {
			if chance == 0 {
				continue
			}
			page, l, origin := at/a.sheets.page, at%a.sheets.page/a.sheets.leaf, at%a.sheets.leaf/columns
			began := w.stack.layers[l].origin
			a.bequests = append(a.bequests, bequest{
				from:  int32(origin/columns*before.page + began*before.leaf + origin%columns),
				to:    int32(page*w.sheets.page + layers[l]*w.sheets.leaf + at%columns),
				share: chance / max(a.began[(by+began)*a.origins+origin], leastChance),
			})
		}
		heirs[by] = append(heirs[by], legacy{i, len(changes) / a.sheets.page, a.bequests[first:]})
	}
	return heirs
}

// leastChance keeps 0 from being divided by 0.
const leastChance = 1e-300

// weigh adds up a share of a sheet's chances for each layer and origin, and each times the Luck of the second lane.
func (s *sheets) weigh(chances, shares []float64) (weight, spent float64) {
	columns, layers := s.counts[0], s.layers()
	origins := s.pages() * columns
	for ; len(chances) > 0; shares = shares[columns:] {
		for layer := range layers {
			for column, share := range shares[layer*origins:][:columns] {
				total, points := 0.0, 0.0
				for row, at := 0.0, column; at < s.leaf; row, at = row+1, at+columns {
					total += chances[at]
					points += float64(chances[at] * row)
				}
				weight += float64(total * share)
				spent += float64(points * share)
			}
			chances = chances[s.leaf:]
		}
	}
	return weight, spent
}

// inherit adds a legacy from the chances of a world that was put aside to a sheet.
func (s *sheets) inherit(to sheet, chances []float64, l *legacy) {
	into, columns := s.from(to, 0, l.pages*s.page), s.counts[0]
	reach := s.leaf - columns + 1
	for _, b := range l.bequests {
		if int(b.from) >= len(chances) {
			continue
		}
		to, from := into[b.to:][:reach], chances[b.from:][:reach]
		for row := 0; row < len(to); row += columns {
			to[row] += float64(from[row] * b.share)
		}
	}
}
