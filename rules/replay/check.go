package replay

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Bounds of what is stored, each far beyond what a battle gives. They spare the viewer endless loops.
const (
	mostInList = 128     // dice, modifiers or cells of one event
	mostCount  = 1000    // rounds, wounds, shots, Luck
	mostAmount = 1 << 20 // totals, forces, metres
	// maxCheckpoint is in bytes. 32 aircraft with the longest ids, in the longest story, take half of it.
	maxCheckpoint = 256 << 10
)

// key names a part of a stored event or step, as the file does.
type key string

// checker checks that stored steps speak only of their mission's own units and ground, so that a screen may show
// them without a check of its own. A checkpoint is checked when a battle goes on from it, by battle.Restore.
type checker struct {
	units  map[string]bool
	events func(Events) error
}

func newChecker(m *mission.Mission) *checker {
	c := &checker{units: map[string]bool{}}
	c.events = eventCheckers.Of(m.Game)(m, c.units)
	return c
}

func (c *checker) step(s *Step) error {
	switch {
	case s.Move.Unit != "" && !c.units[s.Move.Unit]:
		return unfit("move")
	case !within(s.Round, 0, mostCount):
		return unfit("round")
	case len(s.State) > maxCheckpoint:
		return unfit("state")
	}
	return c.events(s.Events)
}

func unfit(k key) error { return reason.Errorf("%q does not fit the mission", string(k)) }

// firstUnfit takes a function that gives the key at fault in an event, or "".
func firstUnfit[Event any](events []Event, fault func(*Event) key) error {
	for i := range events {
		if k := fault(&events[i]); k != "" {
			return reason.Errorf("event %d: %w", i+1, unfit(k))
		}
	}
	return nil
}

func within[T ~int](n, least, most T) bool { return n >= least && n <= most }

func allWithin[T ~int](least, most T, values ...T) bool {
	return all(values, func(n T) bool { return within(n, least, most) })
}

func all[T any](list []T, fits func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !fits(item) })
}

// few is all for a list that must also be short.
func few[T any](list []T, fits func(T) bool) bool { return len(list) <= mostInList && all(list, fits) }

func unless(fits bool, k key) key {
	if fits {
		return ""
	}
	return k
}
