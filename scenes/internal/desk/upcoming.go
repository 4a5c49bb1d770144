package desk

import "sabreandbullet/game/background"

// Upcoming is the planner of a player's next turn, which is made while the last is shown. The zero value has none.
type Upcoming[P any] struct {
	job *background.Job[P]
	// graced is set once a tick has given it a moment to finish.
	graced bool
}

// LookAhead starts on a planner.
func LookAhead[P any](newPlanner func() P) Upcoming[P] {
	return Upcoming[P]{job: background.Start(newPlanner)}
}

// Poll gives the planner, if it is ready.
func (u *Upcoming[P]) Poll() (planner P, ready bool) { return u.job.Poll() }

// isNext reports whether nothing is left to show before the turn.
func (u *Upcoming[P]) isNext(d *Desk) bool {
	return u.job != nil && !d.playback.Busy() && (d.Phase == Watching || d.Phase == Thinking)
}

// OwedGrace reports whether the next call of Grace will wait.
func (u *Upcoming[P]) OwedGrace(d *Desk) bool { return u.isNext(d) && !u.graced }

// Grace waits a moment for a planner whose turn has come, but only once.
func (u *Upcoming[P]) Grace(d *Desk) {
	if u.OwedGrace(d) {
		u.job.Grace()
		u.graced = true
	}
}

// Awaited reports whether the turn has come before its planner. The desk must not advance then.
func (u *Upcoming[P]) Awaited(d *Desk) bool {
	if u.Grace(d); !u.isNext(d) {
		return false
	}
	_, ready := u.job.Due()
	return !ready
}

// Take hands over the planner of a turn that is no longer awaited. A turn that comes with no move before it, as when a
// unit is taken back from the ace, has none until lookAhead has been called.
func (u *Upcoming[P]) Take(lookAhead func()) P {
	if u.job == nil {
		lookAhead()
	}
	job := u.job
	*u = Upcoming[P]{}
	return job.Wait()
}
