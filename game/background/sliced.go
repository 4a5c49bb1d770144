package background

// Stepper is work that is done in slices, each short enough for a frame.
type Stepper interface {
	// Step does a slice, and reports whether it was the last.
	Step() bool
}

// Sliced runs a Stepper between ticks, a slice at a time. Dropping it cancels the rest.
type Sliced[T Stepper] struct {
	// Work may be asked for its result only once Ready has reported true.
	Work  T
	slice *Job[bool]
}

// InSlices starts on the first slice.
func InSlices[T Stepper](work T) *Sliced[T] { return &Sliced[T]{work, Start(work.Step)} }

// Ready waits for the slice in hand and reports whether it was the last. If not, it starts the next.
func (s *Sliced[T]) Ready() bool {
	if s.slice.Wait() {
		return true
	}
	s.slice = Start(s.Work.Step)
	return false
}
