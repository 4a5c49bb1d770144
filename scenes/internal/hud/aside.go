package hud

import (
	"runtime"
	"sabreandbullet/rules/ai"
	"sync/atomic"
)

// Aside starts work on another core, and returns the way to wait for its result, once.
// A screen that waits at its next tick spares its frames, and still takes the same ticks on every machine.
func Aside[T any](work func() T) (result func() T) {
	done := make(chan T, 1)
	go func() { done <- work() }()
	return func() T { return <-done }
}

// Ahead is [Aside] for work that is not wanted for a while, and may do more than it must until it is.
// With one core, as in a browser, it is put off until then, so that it does not break into an animation.
func Ahead[T any](work func(wanted func() bool) T) (result func() T) {
	var wanted atomic.Bool
	finish := func() T { return work(wanted.Load) }
	if runtime.GOMAXPROCS(0) > 1 {
		finish = Aside(finish)
	}
	return func() T {
		wanted.Store(true)
		return finish()
	}
}

// Thought runs a thinker between ticks, a slice at a time.
type Thought[T ai.Thinker] struct {
	// Thinker may be asked only once Ready has reported true.
	Thinker T
	slice   func() bool
}

// Think sets a thinker to work.
func Think[T ai.Thinker](thinker T) *Thought[T] { return &Thought[T]{thinker, Aside(thinker.Step)} }

// Ready waits for the slice in hand and reports whether it was the last. If not, it starts the next.
func (t *Thought[T]) Ready() bool {
	if t.slice == nil || t.slice() {
		t.slice = nil
		return true
	}
	t.slice = Aside(t.Thinker.Step)
	return false
}
