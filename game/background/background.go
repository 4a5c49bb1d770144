// Package background runs work outside the frame. A [Job] is started, polled or waited for, and may be cancelled.
// Polling never holds a tick up. Waiting at the next tick makes a screen take the same ticks on every machine,
// and suits work that is known to be short. A Job belongs to one goroutine.
// [Latest] and [Sliced] are for work that may be long, and never wait unless a test has called [SetLockstep].
package background

import (
	"runtime"
	"sync/atomic"
)

// Job is work that gives one result. A nil Job is never done.
type Job[T any] struct {
	// deferred is the work, until it has been started.
	deferred  func()
	done      chan struct{}
	cancelled atomic.Bool
	result    T
}

// Start sets work going on another goroutine.
func Start[T any](work func() T) *Job[T] {
	job := newJob(func(func() bool) T { return work() })
	job.begin()
	return job
}

// Ahead is [Start] for work that is not wanted for a while, and may do more than it must until it is cancelled.
// With one core, as in a browser, it begins only when it is asked for, so that it does not break into an animation.
func Ahead[T any](work func(cancelled func() bool) T) *Job[T] {
	job := newJob(work)
	if runtime.GOMAXPROCS(0) > 1 {
		job.begin()
	}
	return job
}

func newJob[T any](work func(cancelled func() bool) T) *Job[T] {
	job := &Job[T]{done: make(chan struct{})}
	job.deferred = func() {
		job.result = work(job.cancelled.Load)
		close(job.done)
	}
	return job
}

func (j *Job[T]) begin() {
	if work := j.deferred; work != nil {
		j.deferred = nil
		running.Add(1)
		go func() {
			// Work that is no longer wanted ends its goroutine.
			defer running.Add(-1)
			defer ended.Store(true)
			Pause()
			work()
		}()
	}
}

var (
	running atomic.Int64
	ended   atomic.Bool
)

// Busy reports whether any work is going on, or has ended since the last call.
func Busy() bool { return running.Load() > 0 || ended.Swap(false) }

// Poll gives the result, if the work is done.
func (j *Job[T]) Poll() (result T, done bool) {
	if j == nil {
		return result, false
	}
	j.begin()
	select {
	case <-j.done:
		return j.result, true
	default:
		return result, false
	}
}

// Wait gives the result once the work is done.
func (j *Job[T]) Wait() T {
	j.begin()
	await(j.done)
	return j.result
}

// Cancel asks the work to end with what it has so far.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancelled.Store(true)
	}
}
