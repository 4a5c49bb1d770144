package dogfight

import (
	"sync"
	"sync/atomic"
	"weak"
)

// spares hands the memory of one search on to the next, if that comes before a collection. A sync.Pool
// would hold it through two, and the collector would size the heap for tens of megabytes that nobody uses.
type spares[T any] struct {
	sync.Mutex
	free []weak.Pointer[T]
}

// take returns a spare, or else a new zero value.
func (s *spares[T]) take() *T {
	s.Lock()
	defer s.Unlock()
	for last := len(s.free) - 1; last >= 0; last-- {
		spare := s.free[last].Value()
		if s.free = s.free[:last]; spare != nil {
			return spare
		}
	}
	return new(T)
}

func (s *spares[T]) put(spare *T) {
	s.Lock()
	defer s.Unlock()
	s.free = append(s.free, weak.Make(spare))
}

var manyBattles atomic.Bool

// ExpectManyBattles lets searches keep ten times as many of their tables, in up to 200 MB. A program that plays
// battles with all kinds of aircraft would otherwise spend much of its time making the same tables again.
func ExpectManyBattles() { manyBattles.Store(true) }

// roomFor is the size of a store of tables, given what is enough for one battle.
func roomFor(oneBattle int) int {
	if manyBattles.Load() {
		return 10 * oneBattle
	}
	return oneBattle
}
