package dogfight

import (
	"slices"
	"sync"
)

// worlds is the chance of a forecast: it keeps every state that the turn can be
// in, each with its chance, and takes them all through each beat. Most worlds
// differ only in what a beat does not look at, so it is run once for them all.
// Luck does not tell worlds apart (luck.go), nor does the mover's gunner (gunner.go) or what no longer matters
// (agenda.go) or does not matter yet (rammed.go, layers.go), and the fire of third parties is worked out once for
// all that befalls the target (aside.go).
type worlds struct {
	*resolver
	*worldSpace
	luck  Luck
	odds  Forecast
	depth int // of the next roll in the trail

	visits     int         // of a beat to a world
	agenda     []encounter // those still to come
	attacked   int         // the enemy whom the mover attacks in the encounter in hand, or nobody
	ahead      ahead
	untidy     bool // an encounter has taken place since the worlds were tidied
	asideFrom  int  // worlds
	ramsSecond bool // the encounter in hand is a ram that leaves its target undecided
	rammed     rammed
	lateLane   bool // the target of the Run has a purse, until two of its three shots have been fired
	drifts     map[driftKey]float64
	inland     *Cell // the last that was found to be one from which no spin drifts off the map
}

const visitsToAPause = 1024

// worldSpace is the memory that one forecast hands on to the next.
type worldSpace struct {
	// The worlds in which harm is still to be settled are kept apart, since most beats concern only those.
	settled, harmed, spare *worldSet
	cast                   []int             // the aircraft that beats have touched; only they differ between worlds
	entrances              []packedCondition // as the cast started
	// offstage are the aircraft as they are in every world while they are not in the cast.
	offstage []Aircraft
	// gunners are the states of the mover's gunner, by page; none until a plan is followed.
	gunners   []packedCondition
	airframes airframes
	trail     []fork
	sheets    sheets
	stack     stack
	aside     aside
	purses    purses
	inPurse   [MaxAircraft]purse // of each pilot, while a beat runs
	outlooks  [MaxAircraft][]outlook

	spareSheets sheets      // room for reshape
	concerning  []encounter // room for likeHeadings
	heirs       []heir      // room for runPages
	blends      []blend
	reaches     map[raisesKey]borderChances

	// fresh has the cues of the beat in hand, and repeated those of all beats with a topic that befall the mover.
	fresh, repeated cueBook
}

// cueBook is what beats have been run on. The outcomes of cue i lie between ends i and i+1.
type cueBook struct {
	cues     worldSet
	ends     []int
	outcomes []outcome
}

func (c *cueBook) reset() {
	c.cues.reset(2)
	c.ends, c.outcomes = append(c.ends[:0], 0), c.outcomes[:0]
}

var worldSpaces = sync.Pool{New: func() any {
	space := &worldSpace{settled: new(worldSet), harmed: new(worldSet), spare: new(worldSet)}
	space.aside.worlds, space.reaches = new(worldSet), map[raisesKey]borderChances{}
	return space
}}

// ending is one way for a beat to end, for the two aircraft that it is about.
type ending struct {
	packedProgress
	after   [2]packedCondition
	kept    [2]part    // in place of what after has
	rerolls [2]rerolls // of its checks in a lane; no beat has more
}

type outcome struct {
	ending
	chance float64
}

func newWorlds(s State, luck Luck) *worlds {
	w := &worlds{resolver: newResolver(s), worldSpace: worldSpaces.Get().(*worldSpace), luck: luck}
	w.attacked, w.asideFrom, w.aside.target = nobody, asideFrom, 0
	w.chance, w.odds = w, make(Forecast, len(s.Aircraft))
	w.cast, w.entrances, w.airframes = w.cast[:0], w.entrances[:0], append(w.airframes[:0], Condition{})
	w.purses.reset()
	w.repeated.reset()
	w.blends = w.blends[:0]
	w.offstage, w.gunners = append(w.offstage[:0], s.Aircraft...), w.gunners[:0]
	w.sheets.reset(noLanes, 1, 1)
	w.stack.reset(0, layer{})
	w.harmed.reset(0)
	w.settled.reset(0)
	w.gather(w.settled, 0, nil, []float64{1}, 1)
	return w
}

func (w *worlds) release() {
	worldSpaces.Put(w.worldSpace)
	w.worldSpace = nil
}

// follows flies the steps of a judged plan.
func (w *worlds) follows(judged flight, steps []Step) {
	w.plan = judged
	w.agenda = w.encounters(steps)
	w.openLanes()
	w.fly(steps)
}

func (w *worlds) each(other int, movers, others part, beat func()) bool {
	if other == w.quarry() && w.aside.target != 0 { // between encounters, or meets would have taken him back
		w.tidy()
		w.untidy = true
		w.takeBack()
	}
	about := [2]int{w.Mover, other}
	w.enter(w.Mover)
	w.enter(other)
	if other == w.Mover {
		others = movers
	}
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	w.run(&beatInHand{run: beat, about: about, needs: [2]part{movers, others}})
	return len(w.harmed.list) > 0
}

// enter adds an aircraft to the cast, unless it is there. The mover is the first.
func (w *worlds) enter(who int) {
	if !slices.Contains(w.cast, who) {
		entrance := w.airframes.pack(&w.offstage[who].Condition, &w.start[who].Condition, 0)
		w.cast, w.entrances = append(w.cast, who), append(w.entrances, entrance)
		w.outlooks[len(w.cast)-1] = w.outlooks[len(w.cast)-1][:0]
	}
}

func (w *worlds) follow(who int, needs part, about topic, beat func()) {
	if len(w.harmed.list) == 0 {
		return
	}
	b := beatInHand{run: beat, about: [2]int{who, who}, needs: [2]part{needs, needs}}
	if who == w.Mover && about.beat != onceOnly { // what is kept of an enemy changes with the agenda
		b.topic = part(about.beat) | part(about.dice)<<8 | part(about.with)<<16
	}
	w.harmed, w.spare = w.spare, w.harmed
	w.run(&b)
}

// beatInHand is a beat about two aircraft, or one named twice, with their places in the cast.
type beatInHand struct {
	run           func()
	about, places [2]int
	needs         [2]part
	topic         packedCondition // 0 unless its cues are kept
}

// leave puts the two aircraft into the cast as an outcome leaves them, and returns the progress that it makes.
func (b *beatInHand) leave(
	cast []packedCondition, before packedProgress, was [2]packedCondition, o *outcome,
) packedProgress {
	cast[b.places[0]], cast[b.places[1]] = o.after[0]|was[0]&o.kept[0], o.after[1]|was[1]&o.kept[1]
	return o.packedProgress | before&spunBits
}

// run takes the spare worlds through a beat, and sorts what comes of them.
func (w *worlds) run(b *beatInHand) {
	w.harmed.reset(len(w.cast))
	w.fresh.reset()
	b.places = [2]int{slices.Index(w.cast, b.about[0]), slices.Index(w.cast, b.about[1])}
	seesGunner := len(w.gunners) > 0 && b.about[0] == w.Mover && b.needs[0]&gunnerPart != 0
	cast := new([MaxAircraft]packedCondition)[:len(w.cast)]
	for i, before := range w.spare.list {
		if w.visits++; w.visits%visitsToAPause == 0 {
			w.breathe()
		}
		known := copy(cast, w.spare.castOf(i))
		copy(cast[known:], w.entrances[known:])
		if seesGunner && before.packedProgress&raisesBits != 0 { // only a shot's raises reach him
			w.runPages(b, before, cast)
			continue
		}
		was := [2]packedCondition{cast[b.places[0]], cast[b.places[1]]}
		outcomes := w.outcomesOf(b, before.packedProgress, was)
		for k := range outcomes {
			o := &outcomes[k]
			w.sort(b.leave(cast, before.packedProgress, was, o), cast, before.sheet, o, k == len(outcomes)-1)
		}
	}
}

// outcomesOf runs a beat on what it sees of a world, unless it has seen the same before.
func (w *worlds) outcomesOf(b *beatInHand, p packedProgress, was [2]packedCondition) []outcome {
	seen := [2]packedCondition{was[0] & b.needs[0], was[1] & b.needs[1]}
	book, key := &w.fresh, seen
	if b.topic != 0 {
		book, key[1] = &w.repeated, b.topic
	}
	cue, isNew := book.cues.find(p&^spunBits, key[:])
	if isNew {
		w.explore(book, b, p&^spunBits, seen)
	}
	return book.outcomes[book.ends[cue]:book.ends[cue+1]]
}

func (w *worlds) setFor(p packedProgress) *worldSet {
	if p&unsettledBits != 0 {
		return w.harmed
	}
	return w.settled
}

// sort puts an outcome's share of a sheet where it belongs. The last outcome uses the sheet up.
func (w *worlds) sort(p packedProgress, cast []packedCondition, from sheet, o *outcome, last bool) {
	switch {
	case p&overBit != 0:
		w.retire(p, cast, w.sheets.rerolled(w.sheets.of(from), &o.rerolls), o.chance)
	case last && o.chance == 1 && o.rerolls[0].kind == noRerolls:
		w.handOver(w.setFor(p), p, cast, from)
		return
	default:
		w.gather(w.setFor(p), p, cast, w.sheets.rerolled(w.sheets.of(from), &o.rerolls), o.chance)
	}
	if last {
		w.sheets.discard(from)
	}
}

// sheetOf finds a world's sheet, which is blank if the world is new.
func (w *worlds) sheetOf(set *worldSet, p packedProgress, cast []packedCondition) sheet {
	i, isNew := set.find(p, cast)
	if isNew {
		set.list[i].sheet = w.sheets.blank()
	}
	return set.list[i].sheet
}

// gather adds a share of some chances to a world.
func (w *worlds) gather(set *worldSet, p packedProgress, cast []packedCondition, chances []float64, share float64) {
	w.sheets.add(w.sheetOf(set, p, cast), 0, chances, share)
}

// handOver gives a whole sheet to a world, without copying it if the world is new.
func (w *worlds) handOver(set *worldSet, p packedProgress, cast []packedCondition, s sheet) {
	i, isNew := set.find(p, cast)
	if isNew {
		set.list[i].sheet = s
		return
	}
	w.sheets.add(set.list[i].sheet, 0, w.sheets.of(s), 1)
	w.sheets.discard(s)
}

// explore runs a beat on a new cue, once for each combination of classes.
func (w *worlds) explore(book *cueBook, b *beatInHand, p packedProgress, seen [2]packedCondition) {
	first, begun, about := 0, len(book.outcomes), b.about
	if about[0] == about[1] {
		first = 1
	}
	for more := true; more; more = w.backtrack() {
		w.unpack(p)
		for k := first; k < len(about); k++ {
			w.airframes.unpack(&w.Aircraft[about[k]].Condition, &w.start[about[k]].Condition, seen[k])
			w.inPurse[about[k]] = seen[k].purse()
		}
		w.depth = 0
		b.run()
		o := w.rolled()
		for k := first; k < len(about); k++ {
			o.after[k], o.kept[k] = w.repack(about[k], seen[k], b.needs[k])
		}
		book.add(begun, &o)
	}
	if p&raisesBits == 0 {
		book.outcomes = book.outcomes[:begun+len(w.blendRaises(book.outcomes[begun:]))]
	}
	book.ends = append(book.ends, len(book.outcomes))
}

// add adds an outcome to those from some index on.
func (c *cueBook) add(begun int, o *outcome) {
	for i := begun; i < len(c.outcomes); i++ {
		if known := &c.outcomes[i]; known.after == o.after && known.ending == o.ending {
			known.chance += o.chance
			return
		}
	}
	c.outcomes = append(c.outcomes, *o)
}

// rolled is the outcome of the beat just run, without its aircraft.
func (w *worlds) rolled() outcome {
	o, checks := outcome{ending{packedProgress: w.pack()}, 1}, 0
	for k := range w.trail {
		taken := &w.trail[k].classes[w.trail[k].taken]
		o.chance = float64(o.chance * taken.chance)
		if taken.rerolls.kind != noRerolls {
			o.rerolls[checks] = taken.rerolls
			checks++
		}
	}
	return o
}

// repack is what a beat has made of an aircraft, and the parts that stay as each world has them.
func (w *worlds) repack(who int, seen packedCondition, needs part) (after packedCondition, kept part) {
	c, start := &w.Aircraft[who].Condition, &w.start[who].Condition
	if c.Status == Down {
		return w.airframes.pack(&Condition{Status: Down, Wounds: start.Wounds, Crew: start.Crew}, start, seen), 0
	}
	if c.Speed != 0 {
		needs |= attitudePart // it was either seen, or set by a spin
	}
	if !c.Hold.Any() {
		c.Run = RunSoFar{}
	}
	if plenty := start.Crew[Pilot].Ammo; plenty >= int(Close) {
		c.Crew[Pilot].Ammo = plenty // a Run cannot use it up
	}
	idle := part(0)
	if who == w.attacked {
		idle = w.forgetEarly(who, needs)
		if w.due&dueSpin != 0 { // the spin will give him another
			needs, idle = needs|attitudePart, idle|attitudePart
		}
	}
	after = w.airframes.pack(c, start, seen) | packedCondition(w.inPurse[who])<<purseShift
	return after & needs &^ idle, ^needs
}
