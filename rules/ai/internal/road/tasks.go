package road

import "slices"

// Work on the road is counted in units of about one plain forecast.
const (
	endingsPerWork = 48
	workPerSlice   = 24
	// patience is the work after which a driver stops tuning his plan.
	patience = 320
)

// tasks is thinking cut into small steps, so that it can stop anywhere.
type tasks struct {
	stack []func()
	spent int
}

// next puts steps ahead of all that are waiting, in their order.
func (t *tasks) next(steps ...func()) {
	for _, step := range slices.Backward(steps) {
		t.stack = append(t.stack, step)
	}
}

func (t *tasks) spend(work int) { t.spent += work }

func (t *tasks) weary() bool { return t.spent > patience }

// run takes steps until a slice's work is done, and reports whether all is.
func (t *tasks) run() bool {
	for limit := t.spent + workPerSlice; len(t.stack) > 0 && t.spent < limit; {
		step := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		step()
	}
	return len(t.stack) == 0
}
