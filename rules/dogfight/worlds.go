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

type worldSpace struct{ now, next worldSet }

var worldSpaces = sync.Pool{New: func() any { return new(worldSpace) }}

type world struct {
	progress
	weight float64
	chain  int32 // the next world in its bucket, plus 1
}

const bucketBits = 9

type worldSet struct {
	list       []world
	conditions []Condition // of the cast, world after world
	stride     int
	buckets    [1 << bucketBits]int32
}

func (set *worldSet) reset(stride int) {
	set.list, set.conditions, set.stride = set.list[:0], set.conditions[:0], stride
	clear(set.buckets[:])
}

func newWorlds(s State, luck Luck) *worlds {
	w := &worlds{resolver: newResolver(s), worldSpace: worldSpaces.Get().(*worldSpace), luck: luck, cast: []int{s.Mover}}
	w.chance, w.odds = w, make(Forecast, len(s.Aircraft))
	w.now.reset(0)
	w.now.list = append(w.now.list, world{weight: 1})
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
	w.next.reset(len(w.cast))
	anyDue := false
	for i := range w.now.list {
		for more := true; more; more = w.backtrack() {
			w.load(i)
			w.depth = 0
			beat()
			weight := w.now.list[i].weight
			for k := range w.trail {
				weight = float64(weight * w.trail[k].classes[w.trail[k].taken].chance)
			}
			if w.over {
				w.retire(weight)
			} else {
				anyDue = anyDue || w.due != 0
				w.keep(weight)
			}
		}
	}
	w.now, w.next = w.next, w.now
	return anyDue
}

func (w *worlds) load(i int) {
	w.progress = w.now.list[i].progress
	for k, who := range w.cast {
		if k < w.now.stride {
			w.Aircraft[who].Condition = w.now.conditions[i*w.now.stride+k]
		} else {
			w.Aircraft[who].Condition = w.start[who].Condition
		}
	}
}

// keep adds the world in hand to the next set, or its weight to an equal world there.
func (w *worlds) keep(weight float64) {
	set := &w.next
	hash := uint64(w.spun)<<32 | uint64(w.due)<<24 | uint64(uint8(w.shotTotal))<<16 | uint64(w.raises)<<8 | uint64(w.ramDice)
	for _, who := range w.cast {
		c := &w.Aircraft[who].Condition
		if c.Status == Down {
			*c = Condition{Status: Down}
		}
		hash = (hash ^ hash>>29 + c.digest()) * 0x9e3779b97f4a7c15
	}
	bucket := &set.buckets[hash>>(64-bucketBits)]
	for i := *bucket; i != 0; i = set.list[i-1].chain {
		if w.equals(int(i - 1)) {
			set.list[i-1].weight += weight
			return
		}
	}
	set.list = append(set.list, world{w.progress, weight, *bucket})
	*bucket = int32(len(set.list))
	for _, who := range w.cast {
		set.conditions = append(set.conditions, w.Aircraft[who].Condition)
	}
}

func (w *worlds) equals(i int) bool {
	if w.next.list[i].progress != w.progress {
		return false
	}
	for k, who := range w.cast {
		if w.next.conditions[i*w.next.stride+k] != w.Aircraft[who].Condition {
			return false
		}
	}
	return true
}

// digest packs what most often differs between worlds.
func (c *Condition) digest() uint64 {
	digest := uint64(c.Wounds) | uint64(c.Heading)<<3 | uint64(c.Status)<<6
	for i := range c.Crew {
		crewman := &c.Crew[i]
		digest = digest<<16 | uint64(crewman.Wounds|crewman.Luck<<3|crewman.Ammo<<7)<<1
		if crewman.Shaken {
			digest++
		}
	}
	return digest
}
