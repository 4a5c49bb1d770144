package dogfight

import "slices"

// The mover's gunner does not fire in the mover's turn, and no odds tell of him. He matters only because he may take
// a hit in the pilot's place. So his states do not tell worlds apart either: each is a page of every world's sheet.

// The pages that are always in the same place.
const (
	gunnerAsHeWas = iota
	gunnerLost
	// gunnerPages has room for those, and for a gunner who is Shaken with any number of wounds.
	gunnerPages = 2 + FatalWounds
)

// openPages takes the mover's gunner out of the worlds, and returns how many pages a sheet may need.
func (w *worlds) openPages() int {
	w.enter(w.Mover)
	lost := packedCondition(Lost) << (gunnerShift + 1)
	w.gunners = append(w.gunners[:0], w.entrances[0]&gunnerPart, lost)
	w.entrances[0] &^= gunnerPart
	if !w.start[w.Mover].hasGunner() {
		return 1
	}
	return gunnerPages
}

// pageOf is the page for the gunner of a condition of the mover.
func (w *worlds) pageOf(mover packedCondition) int {
	gunner := mover & gunnerPart
	page := slices.Index(w.gunners, gunner)
	switch {
	case page >= 0:
		return page
	case gunner&gunnersFate != 0:
		return gunnerLost
	}
	w.gunners = append(w.gunners, gunner)
	return len(w.gunners) - 1
}

// runPages takes a world through a beat that looks at the mover's gunner, a page at a time.
func (w *worlds) runPages(b *beatInHand, before world, cast []packedCondition) {
	was := [2]packedCondition{cast[b.places[0]], cast[b.places[1]]}
	w.heirs = w.heirs[:0]
	for page := range len(w.sheets.of(before.sheet)) / w.sheets.page {
		onPage := w.sheets.of(before.sheet)[page*w.sheets.page:][:w.sheets.page]
		if !slices.ContainsFunc(onPage, func(chance float64) bool { return chance > 0 }) {
			continue
		}
		manned := was
		for k, place := range b.places {
			if place == 0 {
				manned[k] |= w.gunners[page]
			}
		}
		outcomes := w.outcomesOf(b, before.packedProgress, manned)
		for k := range outcomes {
			o := &outcomes[k]
			p := b.leave(cast, before.packedProgress, manned, o)
			to := w.pageOf(cast[0])
			if p&(dueSpinBit|overBit) != 0 {
				to = gunnerAsHeWas // the turn is as good as over
			}
			cast[0] &^= gunnerPart
			w.sheets.add(w.heirSheet(p, cast), to, w.sheets.rerolled(onPage, &o.rerolls), o.chance)
		}
	}
	for _, h := range w.heirs {
		if h.packedProgress&overBit != 0 {
			cast[0] = h.mover
			w.retire(h.packedProgress, cast, w.sheets.of(h.sheet), 1)
			w.sheets.discard(h.sheet)
		}
	}
	w.sheets.discard(before.sheet)
}

// heir is a world that the pages of the world in hand lead to. They differ from it only in progress and the mover.
type heir struct {
	packedProgress
	mover packedCondition
	sheet sheet
}

// heirSheet is sheetOf for such a world. Most pages lead to the same few. One that has ended is in no set.
func (w *worlds) heirSheet(p packedProgress, cast []packedCondition) sheet {
	for _, h := range w.heirs {
		if h.mover == cast[0] && h.packedProgress == p {
			return h.sheet
		}
	}
	var s sheet
	if p&overBit != 0 {
		s = w.sheets.blank()
	} else {
		s = w.sheetOf(w.setFor(p), p, cast)
	}
	w.heirs = append(w.heirs, heir{p, cast[0], s})
	return s
}

// foldGunner adds up the pages that so many shots to come cannot tell apart, as [idleGunner] does for an enemy's.
func (s *sheets) foldGunner(at sheet, shots int) {
	kept := [...]int{gunnerAsHeWas + 1, gunnerLost + 1, gunnerPages}[min(shots, shotsThatMatter)] * s.page
	chances := s.of(at)
	if len(chances) <= kept {
		return
	}
	for page := range slices.Chunk(chances[kept:], s.page) {
		addShare(chances[:s.page], page, 1)
	}
	s.list[at] = chances[:kept]
}
