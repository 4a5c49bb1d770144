package game

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"sabreandbullet/game/background"
)

const (
	// heapSlack is the garbage allowed between collections, in percent. The heap is mostly
	// the searches' tables, which hold no pointers, so collecting often costs little.
	heapSlack = 25
	// Past usualMemory, what is free goes back to the system at once and not at leisure. That
	// is all of Go's memory; the limit rises for a game that holds more, to leave it headroom.
	usualMemory = 80 << 20
	headroom    = 24 << 20
	// A browser collects at pageSlack, in percent of the live heap. Go would do so by itself only at pageBackstop.
	pageSlack, pageBackstop = 50, 200
)

// keepLean tunes the collector until it is stopped, unless the player's environment does. A browser is left to
// [collector]: it takes no memory back, and there each collection holds up a frame.
func keepLean() (stop func()) {
	if runtime.GOOS == "js" {
		debug.SetGCPercent(pageBackstop)
		return func() {}
	}
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	stopped := make(chan struct{})
	go func() {
		var before int64
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		// Not at once: the heap is tiny at the start, and would be collected dozens of times.
		for seconds := time.Tick(time.Second); ; {
			select {
			case <-stopped:
				return
			case <-seconds:
			}
			metrics.Read(live)
			debug.SetGCPercent(heapSlack)
			// What is held for less than a second is a search's, and raises no limit.
			now := int64(live[0].Value.Uint64())
			debug.SetMemoryLimit(max(usualMemory, min(before, now)+headroom))
			before = now
			trimDriver()
		}
	}()
	return func() { close(stopped) }
}

// collector has a browser collect garbage in a task of its own, well before Go would do so in a frame.
type collector struct{ job *background.Job[bool] }

func (c *collector) tick() {
	if _, done := c.job.Poll(); runtime.GOOS != "js" || c.job != nil && !done {
		return
	}
	var heap runtime.MemStats
	// The searches go on allocating while this waits its turn.
	if runtime.ReadMemStats(&heap); heap.HeapAlloc > heap.NextGC*(100+pageSlack)/(100+pageBackstop) {
		c.job = background.Start(func() bool { runtime.GC(); return true })
	}
}
