package dogfight

import "slices"

type world struct {
	packedProgress
	sheet sheet
	slot  uint32
}

// worldSet is a hash table made for the purpose, since a forecast spends most of its time here.
// It keeps its worlds in the order in which they came, so that their weights add up alike everywhere.
type worldSet struct {
	list   []world
	casts  []packedCondition // world after world
	stride int
	slots  []slot // a power of two of them, at most half in use
}

type slot struct {
	hash  uint32
	index int32 // plus 1
}

// reset keeps the table as small as its last use allows, since a large one falls out of the cache.
func (set *worldSet) reset(stride int) {
	const fewestSlots = 256
	for i := range set.list {
		set.slots[set.list[i].slot] = slot{}
	}
	size := fewestSlots
	for size < len(set.slots) && size < 4*len(set.list) {
		size *= 2
	}
	set.list, set.casts, set.stride = set.list[:0], set.casts[:0], stride
	set.resize(size)
}

// resize is for a table with every slot empty.
func (set *worldSet) resize(size int) {
	if cap(set.slots) < size {
		set.slots = make([]slot, size)
	}
	set.slots = set.slots[:size]
}

func (set *worldSet) grow() {
	old := make([]slot, len(set.list))
	for i := range set.list {
		old[i], set.slots[set.list[i].slot] = set.slots[set.list[i].slot], slot{}
	}
	set.resize(4 * len(set.slots))
	mask := uint32(len(set.slots) - 1)
	for i, s := range old {
		at := s.hash & mask
		for set.slots[at].index != 0 {
			at = (at + 1) & mask
		}
		set.slots[at], set.list[i].slot = s, at
	}
}

func (set *worldSet) castOf(i int) []packedCondition { return set.casts[i*set.stride:][:set.stride] }

// find returns the index of a world. One that is new is added, with no sheet.
func (set *worldSet) find(p packedProgress, cast []packedCondition) (index int, isNew bool) {
	const spread = 0x9e3779b97f4a7c15
	if 2*len(set.list) >= len(set.slots) {
		set.grow()
	}
	mixed := uint64(p) * spread
	for _, c := range cast {
		mixed = (mixed ^ mixed>>29 + uint64(c)) * spread
	}
	hash, mask := uint32((mixed^mixed>>29)*spread>>32), uint32(len(set.slots)-1)
	at := hash & mask
	for ; set.slots[at].index != 0; at = (at + 1) & mask {
		i := int(set.slots[at].index) - 1
		if set.slots[at].hash == hash && set.list[i].packedProgress == p && slices.Equal(set.castOf(i), cast) {
			return i, false
		}
	}
	set.list = append(set.list, world{packedProgress: p, slot: at})
	set.casts = append(set.casts, cast...)
	set.slots[at] = slot{hash, int32(len(set.list))}
	return len(set.list) - 1, true
}
