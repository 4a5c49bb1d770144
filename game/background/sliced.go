package background

// Stepper is work that is done in slices.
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

// InSlices starts on the first slice. Work whose slices may be long has a method Pausing, and is given [Pause].
func InSlices[T Stepper](work T) *Sliced[T] {
	if long, ok := Stepper(work).(interface{ Pausing(pause func()) }); ok {
		long.Pausing(Pause)
	}
	return &Sliced[T]{work, Start(work.Step)}
}

// Ready reports whether the last slice is done. If another is, it starts the next.
func (s *Sliced[T]) Ready() bool {
	if last, done := s.slice.Due(); last || !done {
		return last
	}
	s.slice = Start(s.Work.Step)
	return false
}
