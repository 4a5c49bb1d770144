package dogfight

import "slices"

// A plan has two victims at most: the target of its Run, and another whom it rams. What a collision has done to that
// other is independent of all else, and matters to nobody until he fires. So it does not tell worlds apart: in all
// that had the collision he is undecided, and a case is taken out of that only for a shot that he fires in it.

// undecided is in place of the purse of an aircraft that stands for all the cases.
const undecided = pursePart

// rammed is what may have become of the second victim, in the worlds in which he is undecided.
type rammed struct {
	place int // in the cast; 0 until the collision
	cases []rammedCase
	down  float64 // the share of the cases in which he is down
	shots int     // the most that he can still fire in any of them
	ended float64 // the chance of such worlds that have been retired, and are not in his odds yet
}

type rammedCase struct {
	condition packedCondition
	spun      packedProgress
	share     float64
}

func (c packedCondition) isUndecided() bool { return c&pursePart == undecided }

func (r *rammed) isUndecided(cast []packedCondition, k int) bool {
	return k > 0 && k == r.place && cast[k].isUndecided()
}

func (w *worlds) hasSecondVictim() bool {
	return slices.ContainsFunc(w.agenda, func(e encounter) bool { return e.ram && e.target != w.quarry() })
}

// isSecondVictim reports whether an enemy who is about to be rammed can be left undecided.
// He cannot if the worlds differ in him already, as they do when he has rerolled a shot.
func (w *worlds) isSecondVictim(who int) bool {
	if w.quarry() == nobody || w.quarry() == who {
		return false
	}
	k := slices.Index(w.cast, who)
	for i := range w.settled.list {
		if k > 0 && w.settled.castOf(i)[k] != w.settled.castOf(0)[k] {
			return false
		}
	}
	return true
}

// collided makes one of all the worlds that differ only in what a ram has done to a second victim.
func (w *worlds) collided(who int) {
	if !w.ramsSecond {
		return
	}
	k, inert := slices.Index(w.cast, who), w.start[who].Condition
	inert.Hold, inert.GunnerFired = Hold{}, true
	standIn := w.airframes.pack(&inert, &w.start[who].Condition, 0) | undecided
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	for i, world := range w.spare.list {
		cast := w.spare.castOf(i)
		if world.packedProgress&ramDiceBits != 0 {
			weight := w.sheets.sum(w.sheets.of(world.sheet))
			w.rammed.add(rammedCase{cast[k], world.packedProgress & spunBit(who), weight})
			w.rammed.place, cast[k] = k, standIn
			world.packedProgress &^= spunBit(who)
		}
		w.handOver(w.settled, world.packedProgress, cast, world.sheet)
	}
	w.weighCases()
	w.asideFrom = min(w.asideFrom, asideFromAfterRam)
}

// add adds a case, or one for each heading after a spin.
func (r *rammed) add(c rammedCase) {
	if Heading(c.condition&headingPart) == anyHeading {
		for h := range packedCondition(headings) {
			r.add(rammedCase{c.condition&^headingPart | h, c.spun, c.share / headings})
		}
		return
	}
	for i := range r.cases {
		if known := &r.cases[i]; known.condition == c.condition && known.spun == c.spun {
			known.share += c.share
			return
		}
	}
	r.cases = append(r.cases, c)
}

// weighCases makes the shares add up to 1, and returns what they added up to before.
func (w *worlds) weighCases() (total float64) {
	r := &w.rammed
	for _, c := range r.cases {
		total += c.share
	}
	r.down, r.shots = 0, 0
	for i := range r.cases {
		c := &r.cases[i]
		c.share /= max(total, leastChance)
		a := w.rammedAs(c)
		if a.Status == Down {
			r.down += c.share
		}
		held, rear := w.shotsLeft(w.cast[r.place], &a)
		r.shots = max(r.shots, held+rear)
	}
	return total
}

func (w *worlds) rammedAs(c *rammedCase) Aircraft {
	who := w.cast[w.rammed.place]
	a := w.start[who]
	w.airframes.unpack(&a.Condition, &w.start[who].Condition, c.condition)
	return a
}

// firingCases takes out the cases in which the second victim fires in an encounter.
func (w *worlds) firingCases(e encounter) (firing []rammedCase) {
	r := &w.rammed
	if r.place == 0 || w.cast[r.place] != e.by {
		return nil
	}
	w.accountForRammed()
	r.cases = slices.DeleteFunc(r.cases, func(c rammedCase) bool {
		a := w.rammedAs(&c)
		fires := w.bandOf(&a, &e) != NoBand
		if fires {
			firing = append(firing, c)
		}
		return fires
	})
	return firing
}

// decide gives worlds of their own to cases that have been taken out.
func (w *worlds) decide(cases []rammedCase) {
	k, rest := w.rammed.place, w.weighCases()
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	for i, world := range w.spare.list {
		cast := w.spare.castOf(i)[:len(w.cast)]
		if !w.rammed.isUndecided(cast, k) {
			w.handOver(w.settled, world.packedProgress, cast, world.sheet)
			continue
		}
		if rest > 0 {
			w.gather(w.settled, world.packedProgress, cast, w.sheets.of(world.sheet), rest)
		}
		for _, c := range cases {
			cast[k] = c.condition
			w.gather(w.settled, world.packedProgress|c.spun, cast, w.sheets.of(world.sheet), c.share)
		}
		w.sheets.discard(world.sheet)
	}
}

// accountForRammed adds the worlds that have ended with him undecided, or in layers, to the second victim's odds.
func (w *worlds) accountForRammed() {
	r, s := &w.rammed, &w.stack
	for i, l := range s.layers {
		if l.condition.isUndecided() {
			r.ended += s.ended[i]
		} else if s.place != 0 {
			w.account(w.cast[s.place], l.spun != 0, l.condition, s.ended[i])
		}
	}
	clear(s.ended)
	for _, c := range r.cases {
		w.account(w.cast[r.place], c.spun != 0, c.condition, float64(r.ended*c.share))
	}
	r.ended = 0
}
