package dogfight

import (
	"math/bits"
	"slices"
)

// A forecast knows beforehand which shots and rams may still come. Between them it forgets
// whatever none of them will look at, so that the worlds which differed only in that become one.

// encounter is a shot that may be fired, or a ram.
type encounter struct {
	by, target int
	seat       Seat
	mover      Pose
	ram        bool
}

// lister is the chance of a dry run, which runs no beat and only lists the encounters.
type lister struct {
	chance
	list []encounter
}

func (*lister) each(int, part, part, func()) bool { return false }
func (*lister) follow(int, part, topic, func())   {}
func (*lister) collided(int)                      {}

func (l *lister) meets(e encounter) bool {
	l.list = append(l.list, e)
	return false
}

func (w *worlds) encounters(steps []Step) []encounter {
	l, dry := &lister{}, *w.resolver
	dry.chance = l
	dry.fly(steps)
	return l.list
}

func (w *worlds) meets(e encounter) bool {
	if len(w.agenda) == 0 {
		return true // it is staged, outside any plan
	}
	if w.untidy {
		w.tidy()
	}
	w.agenda, w.attacked, w.ahead = w.agenda[1:], nobody, ahead{}
	if e.by == w.Mover {
		w.attacked = e.target
		w.ahead.shots, _ = w.attacksOn(e.target)
	}
	w.ramsSecond = e.ram && w.isSecondVictim(e.target)
	firing := w.firingCases(e)
	w.untidy = e.by == w.Mover || len(firing) > 0 || w.mayFire(e)
	if !w.untidy {
		return false
	}
	if e.by == w.quarry() || e.target == w.quarry() {
		w.takeBack()
	} else {
		w.putAside()
	}
	if w.rammed.place != 0 && e.by == w.cast[w.rammed.place] {
		w.unstackWorlds()
	} else {
		w.stackWorlds()
	}
	if len(firing) > 0 {
		w.decide(firing)
	}
	return true
}

// mayFire reports whether an enemy fires in any of the worlds, as they were last tidied.
func (w *worlds) mayFire(e encounter) bool {
	a, k := w.offstage[e.by], slices.Index(w.cast, e.by)
	if k < 0 || len(w.outlooks[k]) == 0 {
		return w.bandOf(&a, &e) != NoBand
	}
	for _, o := range w.outlooks[k] {
		w.airframes.unpack(&a.Condition, &w.start[e.by].Condition, o.tidy)
		if o.shots > 0 && w.bandOf(&a, &e) != NoBand {
			return true
		}
	}
	return false
}

func (w *worlds) bandOf(enemy *Aircraft, e *encounter) Band {
	if e.seat == Gunner {
		return w.Sky.gunnerBand(enemy, e.mover.At)
	}
	return w.Sky.heldBand(enemy, w.Moving().ID, e.mover.At)
}

// outlook is what the agenda holds for an enemy in some condition, its harmParts aside.
type outlook struct {
	from, tidy packedCondition
	closed     bool              // it will take no more harm
	forgotten  part              // of the harmParts
	shares     [headings]float64 // for anyHeading, the chance of each heading that differs
	shots      int               // the most that it can still fire
}

func mostShots(outlooks []outlook) (shots int) {
	for i := range outlooks {
		shots = max(shots, outlooks[i].shots)
	}
	return shots
}

// tidy forgets, in every world, what the agenda has no use for. Harm that is forgotten goes into the odds.
func (w *worlds) tidy() {
	w.untidy = false
	w.openLateLane()
	w.dismiss()
	waiting := 0 // shots of those who are aside, in layers, or not in the cast yet
	for k := 1; k < len(w.cast); k++ {
		switch k {
		case w.aside.target:
			waiting += w.aside.shots
		case w.stack.place:
			waiting += w.stackedShots()
		default:
			w.outlooks[k] = w.outlooks[k][:0]
		}
	}
	for who := range w.start {
		if waiting < shotsThatMatter && !slices.Contains(w.cast, who) {
			held, rear := w.shotsLeft(who, &w.offstage[who])
			waiting += held + rear
		}
	}
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	for i, world := range w.spare.list {
		w.tidyWorld(world, w.spare.castOf(i)[:len(w.cast)], waiting)
	}
}

// dismiss takes the last of the cast out of it if he has only fired, and is the same in every world.
// Thus the worlds grow no wider with each enemy that the mover passes.
func (w *worlds) dismiss() {
	last := len(w.cast) - 1
	if last < 1 || len(w.settled.list) == 0 || w.aside.target != 0 && last < w.aside.worlds.stride {
		return
	}
	if last == w.rammed.place {
		return
	}
	who, same := w.cast[last], w.settled.castOf(0)[last]
	if shots, rammed := w.attacksOn(who); shots > 0 || rammed || same&harmParts != w.entrances[last]&harmParts {
		return
	}
	for i, world := range w.settled.list {
		if world.hasSpun(who) || w.settled.castOf(i)[last] != same || w.airframes.of(same).Status == Down {
			return
		}
	}
	w.airframes.unpack(&w.offstage[who].Condition, &w.start[who].Condition, same)
	w.cast, w.entrances = w.cast[:last], w.entrances[:last]
}

func (w *worlds) tidyWorld(world world, cast []packedCondition, shots int) {
	spinner := 0 // only one can have spun since the last time
	for k := 1; k < len(cast); k++ {
		if k == w.aside.target || k == w.stack.place {
			continue
		}
		if w.rammed.isUndecided(cast, k) {
			shots += w.rammed.shots
			continue
		}
		o, who := w.outlookOf(k, cast[k]&^harmParts), w.cast[k]
		if spun := world.hasSpun(who); o.closed && (spun || cast[k]&o.forgotten != 0) {
			w.credit(who, spun, cast[k], o.forgotten, w.sheets.sum(w.sheets.of(world.sheet)))
			world.packedProgress &^= spunBit(who)
		}
		cast[k] = o.tidy | cast[k]&harmParts&^o.forgotten
		shots += o.shots
		if Heading(cast[k]&headingPart) == anyHeading {
			spinner = k
		}
	}
	if spinner == 0 {
		w.sheets.foldGunner(world.sheet, shots)
		w.handOver(w.settled, world.packedProgress, cast, world.sheet)
		return
	}
	spun := cast[spinner] &^ headingPart
	for heading, share := range w.outlookOf(spinner, cast[spinner]&^harmParts).shares {
		if share > 0 {
			o := w.outlookOf(spinner, spun&^harmParts|packedCondition(heading))
			cast[spinner] = o.tidy | spun&harmParts
			to := w.sheetOf(w.settled, world.packedProgress, cast)
			w.sheets.add(to, 0, w.sheets.of(world.sheet), share)
			w.sheets.foldGunner(to, shots+o.shots)
		}
	}
	w.sheets.discard(world.sheet)
}

// forgetEarly does some of tidy's work on an enemy under attack, since worlds are never more numerous than then.
func (w *worlds) forgetEarly(who int, seen part) (idle part) {
	a := &w.Aircraft[who]
	if seen&attitudePart != 0 && a.Heading != anyHeading && !a.Hold.Any() {
		known := &w.ahead.unarmed
		if a.gunnerReady() {
			known = &w.ahead.armed
		}
		if *known == nil {
			*known = new(w.likeHeadings(who, *a))
		}
		a.Heading = (*known)[a.Heading]
	}
	if seen&gunnerPart == 0 || a.gunnerReady() {
		return 0
	}
	a.GunnerFired = true
	return idleGunner(w.ahead.shots)
}

// ahead is what the rest of the agenda holds for the enemy under attack.
type ahead struct {
	shots int
	// His likeHeadings once they are asked for, with a gunner who is ready and without.
	armed, unarmed *[headings]Heading
}

// shotsThatMatter is the most shots to come that are worth counting, for what they may do to a gunner.
const shotsThatMatter = 2

// idleGunner is what does not matter of a gunner who will not fire, with so many shots to come at
// his aircraft. A shot asks whether he is there to be hit, and only a later one what became of him.
func idleGunner(shots int) part {
	return [...]part{gunnerPart, gunnerPart &^ gunnersFate, 0}[min(shots, shotsThatMatter)]
}

func (w *worlds) outlookOf(k int, packed packedCondition) *outlook {
	for i := range w.outlooks[k] {
		if o := &w.outlooks[k][i]; o.from == packed {
			return o
		}
	}
	w.outlooks[k] = append(w.outlooks[k], w.foresee(w.cast[k], packed))
	return &w.outlooks[k][len(w.outlooks[k])-1]
}

func (w *worlds) foresee(who int, packed packedCondition) outlook {
	a, start := w.start[who], &w.start[who].Condition
	w.airframes.unpack(&a.Condition, start, packed)
	if a.Status == Down {
		return outlook{from: packed, tidy: packed}
	}
	taken, rammed := w.attacksOn(who)
	o := outlook{from: packed, closed: taken == 0 && !rammed}
	if a.Heading == anyHeading {
		o.tidy = packed
		if o.closed {
			o.forgotten = pilotPart | pursePart
		}
		if o.closed && !a.gunnerReady() {
			o.forgotten = harmParts
		}
		for _, like := range w.likeHeadings(who, a) {
			o.shares[like] += 1.0 / headings
		}
		return o
	}
	held, rear := w.shotsLeft(who, &a)
	o.shots = held + rear
	idle := part(0)
	if rear == 0 {
		a.GunnerFired, idle = true, idleGunner(taken)
	}
	if held == 0 {
		a.Hold, a.Run, a.Crew[Pilot].Ammo = Hold{}, RunSoFar{}, 0
		a.Heading = w.likeHeadings(who, a)[a.Heading]
	}
	if o.closed && held == 0 {
		o.forgotten = pilotPart | pursePart
		if rear == 0 {
			o.forgotten = harmParts
		}
		a.Speed, a.Straight, a.Throttle, a.Rolling = spinSpeed, 0, 0, false
	}
	o.tidy = w.airframes.pack(&a.Condition, start, packed) &^ harmParts &^ idle
	return o
}

// attacksOn counts the mover's shots that are still to come at an enemy, and tells whether a ram is.
func (w *worlds) attacksOn(who int) (shots int, rammed bool) {
	for i := range w.agenda {
		if e := &w.agenda[i]; e.target == who && e.ram {
			rammed = true
		} else if e.target == who {
			shots++
		}
	}
	return shots, rammed
}

// shotsLeft is the most that an enemy's held fire and his gunner can still fire.
func (w *worlds) shotsLeft(who int, a *Aircraft) (held, rear int) {
	bands, mayTurn := uint(0), false
	for i := range w.agenda {
		switch e := &w.agenda[i]; {
		case e.target == who:
			mayTurn = true
		case e.by != who:
		case e.seat == Pilot:
			bands |= 1 << w.bandOf(a, e)
		case rear == 0 && (mayTurn && a.gunnerReady() || w.bandOf(a, e) != NoBand):
			rear = 1
		}
	}
	return bits.OnesCount(bands &^ (1 << NoBand)), rear
}

// likeHeadings gives for each heading of an aircraft that holds no fire the first that comes to the same.
func (w *worlds) likeHeadings(who int, a Aircraft) (like [headings]Heading) {
	var effects [headings]headingEffect
	agenda := w.concerning[:0]
	for i := range w.agenda {
		if e := &w.agenda[i]; e.target == who || e.by == who && e.seat == Gunner {
			agenda = append(agenda, *e)
		}
	}
	w.concerning = agenda
	for h := range Heading(headings) {
		a.Heading = h
		effects[h] = w.effectOfHeading(agenda, who, &a)
		like[h] = Heading(slices.Index(effects[:], effects[h]))
	}
	return like
}

// headingEffect is all that the agenda asks of an enemy's heading.
type headingEffect struct {
	deflected uint // a bit for each shot at it
	closing   int  // the angle of a ram, as far as it counts
	answers   int  // the encounter in which its gunner fires, plus 1
}

func (w *worlds) effectOfHeading(agenda []encounter, who int, a *Aircraft) (effect headingEffect) {
	for i := range agenda {
		switch e := &agenda[i]; {
		case e.target == who && e.ram:
			effect.closing = ramAngle(e.mover.Heading, a.Heading)
		case e.target == who:
			effect.deflected <<= 1
			if aspectOf(e.mover.At.Bearing(a.At), a.Heading) == Deflection {
				effect.deflected++
			}
		case e.by == who && e.seat == Gunner && effect.answers == 0 && w.bandOf(a, e) != NoBand:
			effect.answers = i + 1
		}
	}
	return effect
}
