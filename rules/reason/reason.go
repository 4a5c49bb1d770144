// Package reason makes errors that can be worded in the player's language. A reason reads like the error of
// fmt.Errorf, but keeps its format and arguments, so that a catalogue can put a translation in the format's place.
package reason

import "fmt"

// Error is an error that knows how it was worded.
type Error struct {
	Format string
	Args   []any

	worded error
}

// Errorf is fmt.Errorf for an error that a player may be shown. The format must be a constant.
func Errorf(format string, args ...any) error {
	return &Error{Format: format, Args: args, worded: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.worded.Error() }

// Unwrap leads to the errors that the format wraps with %w.
func (e *Error) Unwrap() error { return e.worded }

// Explainer is an error of a type of its own that can also give itself as a reason.
type Explainer interface {
	error
	Explain() error
}
