package background

import (
	"runtime"
	"testing"
)

func TestAskingNeverWaitsAndANewQuestionEndsTheOld(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2} {
		runtime.GOMAXPROCS(cores)
		var latest Latest[string, int]
		ended := make(chan struct{})
		endless := func(pause func()) int {
			defer close(ended)
			for {
				pause()
			}
		}
		for range 3 {
			if _, ready := latest.Ask("endless", endless); ready {
				t.Fatal("endless work has an answer")
			}
		}
		answer, ready := 0, false
		for ; !ready; runtime.Gosched() {
			answer, ready = latest.Ask("short", func(func()) int { return 7 })
		}
		if <-ended; answer != 7 {
			t.Errorf("on %d cores the answer is %d", cores, answer)
		}
	}
}

func TestInLockstepAnAnswerTakesOneTickHoweverEarlyItWasBegun(t *testing.T) {
	SetLockstep(true)
	defer SetLockstep(false)
	var latest Latest[int, int]
	seven := func(func()) int { return 7 }
	latest.Begin(1, seven)
	latest.job.Wait()
	for key := 1; key <= 2; key++ {
		if _, ready := latest.Ask(key, seven); ready {
			t.Errorf("question %d is answered at once", key)
		}
		if answer, ready := latest.Ask(key, seven); !ready || answer != 7 {
			t.Errorf("question %d then gives %d, %v", key, answer, ready)
		}
	}
}

type blocked chan struct{}

func (b blocked) Step() bool {
	<-b
	return true
}

func TestATickDoesNotWaitForASlowSlice(t *testing.T) {
	work := make(blocked)
	sliced := InSlices(work)
	if sliced.Ready() {
		t.Fatal("it is ready before it can be")
	}
	for close(work); !sliced.Ready(); {
		runtime.Gosched()
	}
}
