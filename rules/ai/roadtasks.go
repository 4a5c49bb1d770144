package ai

import "slices"

// Work on the road is counted in units of about one plain forecast.
const (
	endingsPerWork = 48
	roadSlice      = 24
	// roadPatience is the work after which a driver stops tuning his plan.
	roadPatience = 320
)

// roadTasks is thinking cut into small steps, so that it can stop anywhere.
type roadTasks struct {
	stack []func()
	spent int
}

// next puts steps ahead of all that are waiting, in their order.
func (t *roadTasks) next(steps ...func()) {
	for _, step := range slices.Backward(steps) {
		t.stack = append(t.stack, step)
	}
}

func (t *roadTasks) spend(work int) { t.spent += work }

func (t *roadTasks) weary() bool { return t.spent > roadPatience }

// run takes steps until a slice's work is done, and reports whether all is.
func (t *roadTasks) run() bool {
	for limit := t.spent + roadSlice; len(t.stack) > 0 && t.spent < limit; {
		step := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		step()
	}
	return len(t.stack) == 0
}
