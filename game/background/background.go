// Package background runs work outside the frame. A [Job] is started, polled or waited for, and may be cancelled.
// Polling never holds a tick up. Waiting at the next tick makes a screen take the same ticks on every machine,
// and suits work that is known to be short. A Job belongs to one goroutine.
// [Latest] and [Sliced] are for work that may be long, and never wait unless a test has called [SetLockstep].
package background

import (
	"runtime"
	"sync/atomic"
	"time"
)

// Job is work that gives one result. A nil Job is never done.
type Job[T any] struct {
	done      chan struct{}
	cancelled atomic.Bool
	result    T
}

// Start sets work going on another goroutine.
func Start[T any](work func() T) *Job[T] {
	return start(func(func() bool) T { return work() })
}

func start[T any](work func(cancelled func() bool) T) *Job[T] {
	job := &Job[T]{done: make(chan struct{})}
	running.Add(1)
	go func() {
		// Work that is no longer wanted ends its goroutine.
		defer running.Add(-1)
		defer ended.Store(true)
		defer standAside()
		takeTurn()
		job.result = work(job.cancelled.Load)
		close(job.done)
	}()
	return job
}

var (
	running atomic.Int64
	ended   atomic.Bool
)

// Busy reports whether any work is going on, or has ended since the last call.
func Busy() bool { return running.Load() > 0 || ended.Swap(false) }

// Poll gives the result, if the work is done.
func (j *Job[T]) Poll() (result T, done bool) {
	if j == nil || !closed(j.done) {
		return result, false
	}
	return j.result, true
}

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// Wait gives the result once the work is done. Work that merely blocked on a channel would, in a browser, go on out of
// turn and never pause again.
func (j *Job[T]) Wait() T {
	await(j.done)
	return j.result
}

// Grace gives the work a moment to finish, with no frames to share the processor with. In a browser it gives none,
// since the page would stand still.
func (j *Job[T]) Grace() {
	const moment = 100 * time.Millisecond
	if runtime.GOOS == "js" {
		return
	}
	select {
	case <-j.done:
	case <-time.After(moment):
	}
}

// Cancel asks the work to end with what it has so far.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancelled.Store(true)
	}
}
