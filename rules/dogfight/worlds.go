package dogfight

import (
	"slices"
	"sync"
)

// worlds is the chance of a forecast: it keeps every state that the turn can be
// in, each with its weight, and takes them all through each beat. Most worlds
// differ only in what a beat does not look at, so it is run once for them all.
type worlds struct {
	*resolver
	*worldSpace
	luck  Luck
	odds  Forecast
	depth int // of the next roll in the trail
}

// worldSpace is the memory that one forecast hands on to the next.
type worldSpace struct {
	// The worlds in which harm is still to be settled are kept apart, since most beats concern only those.
	settled, harmed, spare *worldSet
	cast                   []int             // the aircraft that beats have touched; only they differ between worlds
	entrances              []packedCondition // as the cast started
	airframes              airframes
	trail                  []fork

	// cues are what the beat in hand has been run on. The outcomes of cue i lie between ends i and i+1.
	cues     *worldSet
	ends     []int
	outcomes []outcome
	chances  []float64
}

var worldSpaces = sync.Pool{New: func() any {
	return &worldSpace{settled: new(worldSet), harmed: new(worldSet), spare: new(worldSet), cues: new(worldSet)}
}}

// outcome is one way for a beat to end, for the two aircraft that it is about.
type outcome struct {
	packedProgress
	after    [2]packedCondition
	kept     part  // of the second, in place of what after has
	from, to int32 // its rolls' chances
}

func newWorlds(s State, luck Luck) *worlds {
	w := &worlds{resolver: newResolver(s), worldSpace: worldSpaces.Get().(*worldSpace), luck: luck}
	w.chance, w.odds = w, make(Forecast, len(s.Aircraft))
	w.cast, w.entrances, w.airframes = w.cast[:0], w.entrances[:0], append(w.airframes[:0], Condition{})
	w.harmed.reset(0)
	w.settled.reset(0)
	w.settled.add(0, nil, 1)
	return w
}

func (w *worlds) release() {
	worldSpaces.Put(w.worldSpace)
	w.worldSpace = nil
}

func (w *worlds) each(other int, beat func()) bool {
	about := [2]int{w.Mover, other}
	for _, who := range about {
		if start := &w.start[who].Condition; !slices.Contains(w.cast, who) {
			w.cast, w.entrances = append(w.cast, who), append(w.entrances, w.airframes.pack(start, start, 0))
		}
	}
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	w.run(about, 0, beat)
	return len(w.harmed.list) > 0
}

func (w *worlds) follow(who int, needs part, beat func()) {
	if len(w.harmed.list) > 0 {
		w.harmed, w.spare = w.spare, w.harmed
		w.run([2]int{who, who}, ^needs, beat)
	}
}

// run takes the spare worlds through a beat about two aircraft, or one named twice, and sorts what comes of them.
func (w *worlds) run(about [2]int, hidden part, beat func()) {
	w.harmed.reset(len(w.cast))
	w.cues.reset(len(about))
	w.ends, w.outcomes, w.chances = append(w.ends[:0], 0), w.outcomes[:0], w.chances[:0]
	first, second := slices.Index(w.cast, about[0]), slices.Index(w.cast, about[1])
	cast := new([MaxAircraft]packedCondition)[:len(w.cast)]
	for i, before := range w.spare.list {
		for k := copy(cast, w.spare.castOf(i)); k < len(cast); k++ {
			cast[k] = w.entrances[k]
		}
		was, seen := cast[second], [2]packedCondition{cast[first] &^ hidden, cast[second] &^ hidden}
		cue := w.cues.add(before.packedProgress&^spunBits, seen[:], 0)
		if cue == len(w.ends)-1 {
			w.explore(before.packedProgress&^spunBits, about, seen, hidden, beat)
		}
		for k := w.ends[cue]; k < w.ends[cue+1]; k++ {
			o, weight := &w.outcomes[k], before.weight
			// One roll at a time, since a product made beforehand would round otherwise.
			for _, chance := range w.chances[o.from:o.to] {
				weight = float64(weight * chance)
			}
			cast[first], cast[second] = o.after[0], o.after[1]&^o.kept|was&o.kept
			switch p := o.packedProgress | before.packedProgress&spunBits; {
			case p&overBit != 0:
				w.retire(p, cast, weight)
			case p&unsettledBits != 0:
				w.harmed.add(p, cast, weight)
			default:
				w.settled.add(p, cast, weight)
			}
		}
	}
}

// explore runs a beat on a new cue, once for each combination of classes.
func (w *worlds) explore(p packedProgress, about [2]int, seen [2]packedCondition, hidden part, beat func()) {
	first := 0
	if about[0] == about[1] {
		first = 1
	}
	for more := true; more; more = w.backtrack() {
		w.unpack(p)
		for k := first; k < len(about); k++ {
			w.airframes.unpack(&w.Aircraft[about[k]].Condition, &w.start[about[k]].Condition, seen[k])
		}
		w.depth = 0
		beat()
		w.outcomes = append(w.outcomes, outcome{packedProgress: w.pack(), kept: hidden, from: int32(len(w.chances))})
		o := &w.outcomes[len(w.outcomes)-1]
		if a := &w.Aircraft[about[1]]; a.Status == Down {
			o.kept = 0
		} else if a.Speed != 0 {
			o.kept &^= attitudePart
		}
		for k := first; k < len(about); k++ {
			c, start := &w.Aircraft[about[k]].Condition, &w.start[about[k]].Condition
			c.forget(start)
			o.after[k] = w.airframes.pack(c, start, seen[k])
		}
		for k := range w.trail {
			w.chances = append(w.chances, w.trail[k].classes[w.trail[k].taken].chance)
		}
		o.to = int32(len(w.chances))
	}
	w.ends = append(w.ends, len(w.outcomes))
}

// forget drops what can no longer change the turn or its odds, so that more worlds are equal.
func (c *Condition) forget(start *Condition) {
	if c.Status == Down {
		*c = Condition{Status: Down, Crew: start.Crew}
		return
	}
	if !c.Hold.Any() {
		c.Run = RunSoFar{}
	}
	if plenty := start.Crew[Pilot].Ammo; plenty >= int(Close) {
		c.Crew[Pilot].Ammo = plenty // a Run cannot use it up
	}
}
