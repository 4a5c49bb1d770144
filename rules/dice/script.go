package dice

import "fmt"

// maxScripted is far beyond any exploding roll that will ever be seen.
const maxScripted = 1000

// Script hands out finished results that somebody rolled at a table. After a
// mistake it goes on with the lowest results, and Err tells what went wrong.
type Script struct {
	rolls []int
	used  int
	err   error
}

// NewScript returns a script of finished results, before modifiers.
func NewScript(rolls ...int) *Script { return &Script{rolls: rolls} }

// Roll returns the next result.
func (s *Script) Roll(p Pool) Result {
	if s.err != nil {
		return Result{Value: p.Count}
	}
	if s.used == len(s.rolls) {
		s.err = fmt.Errorf("too few rolls: %d given, and the next would be %v", len(s.rolls), p)
		return Result{Value: p.Count}
	}
	value, highest := s.rolls[s.used], p.Count*int(p.Die)
	s.used++
	if p.Explodes {
		highest = maxScripted
	}
	if value < p.Count || value > highest {
		s.err = fmt.Errorf("roll %d is %d, which %v cannot give", s.used, value, p)
		return Result{Value: p.Count}
	}
	return Result{Value: value}
}

// Err reports a roll that was missing or impossible.
func (s *Script) Err() error { return s.err }

// Finish is Err, and also reports rolls that were left over.
func (s *Script) Finish() error {
	if s.err == nil && s.used < len(s.rolls) {
		return fmt.Errorf("too many rolls: %d given, %d needed", len(s.rolls), s.used)
	}
	return s.err
}
