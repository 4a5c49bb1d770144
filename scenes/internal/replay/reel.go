package replay

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/ui"
)

// reel moves a picture through a record a turn at a time. On the road a turn is a whole round.
type reel struct {
	games.Picture
	record *replay.Replay
	// steps are the events of the record's steps that may be shown.
	steps []battle.Events
	// stops are the steps that end a turn, the opening first.
	stops []int
	// loaded is the stop up to which the picture has been given events.
	loaded int
}

func newReel(record *replay.Replay, p games.Picture) *reel {
	r := &reel{Picture: p, record: record, steps: match.Watch(record)}
	for i, step := range record.Steps {
		if i == 0 || step.State != nil || i == len(record.Steps)-1 {
			r.stops = append(r.stops, i)
		}
	}
	p.Load(r.steps[0])
	return r
}

func (r *reel) turns() int { return len(r.stops) - 1 }

// settled is the last stop that has been shown whole.
func (r *reel) settled() int {
	if r.Busy() {
		return max(r.loaded-1, 0)
	}
	return r.loaded
}

func (r *reel) finished() bool { return r.loaded == r.turns() && !r.Busy() }

func (r *reel) loadNext() {
	if r.loaded == r.turns() {
		return
	}
	for _, step := range r.steps[r.stops[r.loaded]+1 : r.stops[r.loaded+1]+1] {
		r.Load(step)
	}
	r.loaded++
}

// seek shows a stop at once.
func (r *reel) seek(f *ui.Frame, stop int) {
	if stop = min(max(stop, 0), r.turns()); stop < r.loaded {
		r.Rewind()
		r.Load(r.steps[0])
		r.loaded = 0
	}
	for r.loaded < stop {
		r.loadNext()
	}
	r.Skip(f)
}

// past is the record up to a stop.
func (r *reel) past(stop int) *replay.Replay { return r.record.Until(r.stops[stop]) }

// opensRound reports whether the turn after a stop is the first of its round, and which round that is.
func (r *reel) opensRound(stop int) (round int, opens bool) {
	round = r.record.Steps[r.stops[stop]].Round
	return round, stop == 0 || r.record.Steps[r.stops[stop-1]].Round != round
}
