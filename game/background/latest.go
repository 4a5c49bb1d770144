package background

import (
	"runtime"
	"sync/atomic"
)

// lockstep makes work take the same ticks on every machine, at the price of waiting for it.
var lockstep atomic.Bool

// SetLockstep is for tests that count ticks: a tick then waits for what the tick before it asked for.
func SetLockstep(on bool) { lockstep.Store(on) }

// Lockstep reports whether a test has asked for it.
func Lockstep() bool { return lockstep.Load() }

// Due is Poll, or in lockstep Wait. The job must not be nil.
func (j *Job[T]) Due() (result T, done bool) {
	if lockstep.Load() {
		return j.Wait(), true
	}
	return j.Poll()
}

// Work finds an answer. It calls pause often, which lets frames through, and ends the goroutine
// if the answer is no longer wanted.
type Work[T any] func(pause func()) T

// Latest works on the question that it was last asked, and drops any before it. Its zero value is ready.
type Latest[K comparable, T any] struct {
	key   K
	job   *Job[T]
	asked bool
}

// Ask gives the answer to a question if it is ready, which in lockstep it never is the first time. Ask once a tick.
func (l *Latest[K, T]) Ask(key K, work Work[T]) (answer T, ready bool) {
	l.Begin(key, work)
	if !l.asked && lockstep.Load() {
		l.asked = true
		return answer, false
	}
	return l.job.Due()
}

// Begin starts on a question that will be asked.
func (l *Latest[K, T]) Begin(key K, work Work[T]) {
	if l.job != nil && l.key == key {
		return
	}
	l.Drop()
	l.key, l.job = key, start(func(cancelled func() bool) T {
		return work(func() {
			if cancelled() {
				runtime.Goexit()
			}
			Pause()
		})
	})
}

// Drop ends the work in hand.
func (l *Latest[K, T]) Drop() {
	l.job.Cancel()
	*l = Latest[K, T]{}
}
