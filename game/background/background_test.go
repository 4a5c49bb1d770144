package background

import "testing"

func TestPollingDoesNotWaitAndTheResultStays(t *testing.T) {
	release := make(chan struct{})
	job := Start(func() int { <-release; return 7 })
	if _, done := job.Poll(); done {
		t.Fatal("it is done before it can be")
	}
	close(release)
	if job.Wait() != 7 {
		t.Error("waiting gives another result")
	}
	if result, done := job.Poll(); !done || result != 7 {
		t.Errorf("polling then gives %d, %v", result, done)
	}
}

type countdown int

func (c *countdown) Step() bool {
	*c--
	return *c == 0
}

func TestInLockstepSlicedWorkTakesOneTickASlice(t *testing.T) {
	SetLockstep(true)
	defer SetLockstep(false)
	sliced, ticks := InSlices(new(countdown(4))), 1
	for !sliced.Ready() {
		ticks++
	}
	if ticks != 4 || !sliced.Ready() || *sliced.Work != 0 {
		t.Errorf("four slices took %d ticks, and left %d", ticks, *sliced.Work)
	}
}

func TestGraceEndsThoughTheWorkDoesNot(t *testing.T) {
	release := make(chan struct{})
	job := Start(func() int { <-release; return 7 })
	job.Grace()
	if _, done := job.Poll(); done {
		t.Error("it is done before it can be")
	}
	if close(release); job.Wait() != 7 {
		t.Error("the work did not go on")
	}
}
