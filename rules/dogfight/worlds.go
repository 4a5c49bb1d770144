package dogfight

import (
	"slices"
	"sync"
)

// worlds is the chance of a forecast: it keeps every state that the turn can be
// in, each with its weight, and takes them all through each beat.
type worlds struct {
	*resolver
	*worldSpace
	luck  Luck
	cast  []int // the aircraft that beats have touched; only they differ between worlds
	odds  Forecast
	trail []fork
	depth int
}

// worldSpace keeps apart the worlds in which harm is still to be settled, since
// most beats concern only those.
type worldSpace struct{ settled, harmed, spare *worldSet }

var worldSpaces = sync.Pool{New: func() any { return &worldSpace{new(worldSet), new(worldSet), new(worldSet)} }}

type world struct {
	progress
	weight float64
	hash   uint64
	chain  int32 // the next world in its bucket, plus 1
}

const bucketBits = 15

type worldSet struct {
	list       []world
	conditions []Condition // of the cast, world after world
	stride     int
	buckets    [1 << bucketBits]int32
}

func (set *worldSet) reset(stride int) {
	for i := range set.list {
		set.buckets[set.list[i].hash>>(64-bucketBits)] = 0
	}
	set.list, set.conditions, set.stride = set.list[:0], set.conditions[:0], stride
}

func newWorlds(s State, luck Luck) *worlds {
	w := &worlds{resolver: newResolver(s), worldSpace: worldSpaces.Get().(*worldSpace), luck: luck, cast: []int{s.Mover}}
	w.chance, w.odds = w, make(Forecast, len(s.Aircraft))
	w.harmed.reset(0)
	w.settled.reset(0)
	w.settled.list = append(w.settled.list, world{weight: 1})
	return w
}

func (w *worlds) release() {
	worldSpaces.Put(w.worldSpace)
	w.worldSpace = nil
}

func (w *worlds) each(other int, beat func()) bool {
	if !slices.Contains(w.cast, other) {
		w.cast = append(w.cast, other)
	}
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	return w.run(w.spare, beat)
}

func (w *worlds) follow(beat func()) {
	w.harmed, w.spare = w.spare, w.harmed
	w.run(w.spare, beat)
}

// run takes a set of worlds through a beat, and sorts what comes of them.
func (w *worlds) run(set *worldSet, beat func()) bool {
	w.harmed.reset(len(w.cast))
	for i := range set.list {
		for more := true; more; more = w.backtrack() {
			w.load(set, i)
			w.depth = 0
			beat()
			weight := set.list[i].weight
			for k := range w.trail {
				weight = float64(weight * w.trail[k].classes[w.trail[k].taken].chance)
			}
			switch {
			case w.over:
				w.retire(weight)
			case w.unsettled():
				w.keep(w.harmed, weight)
			default:
				w.keep(w.settled, weight)
			}
		}
	}
	return len(w.harmed.list) > 0
}

func (w *worlds) load(set *worldSet, i int) {
	w.progress = set.list[i].progress
	for k, who := range w.cast {
		if k < set.stride {
			w.Aircraft[who].Condition = set.conditions[i*set.stride+k]
		} else {
			w.Aircraft[who].Condition = w.start[who].Condition
		}
	}
}

// keep adds the world in hand to a set, or its weight to an equal world there.
func (w *worlds) keep(set *worldSet, weight float64) {
	const spread = 0x9e3779b97f4a7c15
	hash := (uint64(w.spun)<<32 | uint64(w.due)<<24 | uint64(uint8(w.shotTotal))<<16 | uint64(w.raises)<<8 | uint64(w.ramDice)) * spread
	for _, who := range w.cast {
		c := &w.Aircraft[who].Condition
		c.forget(&w.start[who].Condition)
		hash = (hash ^ hash>>29 + c.digest()) * spread
	}
	bucket := &set.buckets[hash>>(64-bucketBits)]
	for i := *bucket; i != 0; i = set.list[i-1].chain {
		if set.list[i-1].hash == hash && w.equals(set, int(i-1)) {
			set.list[i-1].weight += weight
			return
		}
	}
	set.list = append(set.list, world{w.progress, weight, hash, *bucket})
	*bucket = int32(len(set.list))
	for _, who := range w.cast {
		set.conditions = append(set.conditions, w.Aircraft[who].Condition)
	}
}

func (w *worlds) equals(set *worldSet, i int) bool {
	if set.list[i].progress != w.progress {
		return false
	}
	for k, who := range w.cast {
		if set.conditions[i*set.stride+k] != w.Aircraft[who].Condition {
			return false
		}
	}
	return true
}

// forget drops what can no longer change the turn or its odds, so that more worlds are equal.
func (c *Condition) forget(start *Condition) {
	if c.Status == Down {
		*c = Condition{Status: Down}
		return
	}
	if !c.Hold.Any() {
		c.Run = RunSoFar{}
	}
	if plenty := start.Crew[Pilot].Ammo; plenty >= int(Close) {
		c.Crew[Pilot].Ammo = plenty // a Run cannot use it up
	}
}

// digest packs what most often differs between worlds.
func (c *Condition) digest() uint64 {
	digest := uint64(c.Wounds) | uint64(c.Heading)<<3 | uint64(c.Status)<<6 | uint64(c.Speed)<<8 | uint64(c.Run.Last)<<13
	for i := range c.Crew {
		crewman := &c.Crew[i]
		digest = digest<<16 | uint64(crewman.Wounds|crewman.Luck<<3|crewman.Ammo<<7)<<1
		if crewman.Shaken {
			digest++
		}
	}
	return digest
}
