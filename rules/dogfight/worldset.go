package dogfight

import "slices"

const worldBucketBits = 14

type world struct {
	packedProgress
	weight float64
	bucket int32
	chain  int32 // the next world in its bucket, plus 1
}

// worldSet is a hash table made for the purpose, since a forecast spends most of its time here.
// It keeps its worlds in the order in which they came, so that their weights add up alike everywhere.
type worldSet struct {
	list    []world
	casts   []packedCondition // world after world
	stride  int
	buckets [1 << worldBucketBits]int32
}

func (set *worldSet) reset(stride int) {
	for i := range set.list {
		set.buckets[set.list[i].bucket] = 0
	}
	set.list, set.casts, set.stride = set.list[:0], set.casts[:0], stride
}

func (set *worldSet) castOf(i int) []packedCondition { return set.casts[i*set.stride:][:set.stride] }

// add adds a world, or its weight to an equal one, and returns its index.
func (set *worldSet) add(p packedProgress, cast []packedCondition, weight float64) int {
	const spread = 0x9e3779b97f4a7c15
	hash := uint64(p) * spread
	for _, c := range cast {
		hash = (hash ^ hash>>29 + uint64(c)) * spread
	}
	bucket := int32(hash >> (64 - worldBucketBits))
	for i := int(set.buckets[bucket]) - 1; i >= 0; i = int(set.list[i].chain) - 1 {
		if known := &set.list[i]; known.packedProgress == p && slices.Equal(set.castOf(i), cast) {
			known.weight += weight
			return i
		}
	}
	set.list = append(set.list, world{p, weight, bucket, set.buckets[bucket]})
	set.casts = append(set.casts, cast...)
	set.buckets[bucket] = int32(len(set.list))
	return len(set.list) - 1
}
