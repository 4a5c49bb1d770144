package background

import (
	"runtime"
	"slices"
	"syscall/js"
	"testing"
	"time"
)

// browserTurns counts the times that the thread is given back, by a promise, which is kept only then.
func browserTurns() (count func() int) {
	turns, promised := 0, false
	kept := js.FuncOf(func(js.Value, []js.Value) any {
		turns, promised = turns+1, false
		return nil
	})
	return func() int {
		if !promised {
			promised = true
			js.Global().Get("Promise").Call("resolve").Call("then", kept)
		}
		return turns
	}
}

// longSteps takes steps that each outlast a stint, and notes the browser's turn in which each was taken.
func longSteps(turn func() int) *Job[[]int] {
	return Start(func() (turns []int) {
		for range 3 {
			turns = append(turns, turn())
			for began := time.Now(); time.Since(began) <= stint; {
			}
			Pause()
		}
		return turns
	})
}

func TestInABrowserSeveralJobsDoNotKeepTheThread(t *testing.T) {
	time.Sleep(longestStint)
	turn := browserTurns()
	turns := []int{turn()}
	for _, job := range []*Job[[]int]{longSteps(turn), longSteps(turn), longSteps(turn)} {
		<-job.done
		turns = append(turns, job.result...)
	}
	if slices.Sort(turns); len(slices.Compact(slices.Clone(turns))) != len(turns) {
		t.Errorf("the start and the steps came in the turns %v, some of them together", turns)
	}
}

func TestInABrowserWaitingDoesNotBreakATick(t *testing.T) {
	turn := browserTurns()
	other := longSteps(turn)
	if longSteps(turn).Wait(); turn() > 0 {
		t.Errorf("the browser had %d turns", turn())
	}
	other.Wait()
}

func TestInABrowserSlowFramesLeaveTheWorkTime(t *testing.T) {
	const frame = 30 * time.Millisecond
	time.Sleep(longestStint)
	job := Start(func() time.Duration { return stint })
	for len(line) == 0 {
		runtime.Gosched()
	}
	for began := time.Now(); time.Since(began) < frame; {
	}
	if <-job.done; job.result < frame/2 {
		t.Errorf("after a frame of %s the work has %s", frame, job.result)
	}
}

func TestInABrowserAJobThatWaitsForAnotherDoesNotKeepTheThread(t *testing.T) {
	turn := browserTurns()
	outer := Start(func() []int { return longSteps(turn).Wait() })
	if <-outer.done; len(slices.Compact(slices.Clone(outer.result))) != len(outer.result) {
		t.Errorf("the steps came in the turns %v", outer.result)
	}
	if len(Start(func() []int { return longSteps(turn).Wait() }).Wait()) == 0 {
		t.Error("waiting for both gives nothing")
	}
}

func TestInABrowserTheFrameItselfNeverPauses(t *testing.T) {
	time.Sleep(longestStint)
	turn := browserTurns()
	turn()
	if Pause(); turn() > 0 {
		t.Error("the browser had a turn")
	}
}
