// Package estimate works the review of a battle out between frames, for the screens that show it.
package estimate

import (
	"math"
	"strconv"
	"sync/atomic"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/review"
)

// Estimate is a review as far as it has got. It goes on only while a screen advances it.
type Estimate struct {
	Record *replay.Replay
	review.Report

	work *background.Sliced[*publisher]
}

// publisher leaves the report where a frame can take it, after each step.
type publisher struct {
	*review.Review
	latest atomic.Pointer[review.Report]
}

func (p *publisher) Step() bool {
	last := p.Review.Step()
	p.latest.Store(new(p.Report()))
	return last
}

// Of is the estimate of a battle that is over. It has not begun.
func Of(record *replay.Replay) *Estimate { return &Estimate{Record: record} }

// Advance takes in what has been worked out since the last tick, and keeps the work going.
func (e *Estimate) Advance() {
	switch {
	case e.Done:
	case e.work == nil:
		e.work = background.InSlices(&publisher{Review: review.ForPlayers(e.Record)})
	default:
		finished := e.work.Ready()
		if latest := e.work.Work.latest.Load(); latest != nil && (finished || !latest.Done) {
			e.Report = *latest
		}
	}
}

// HasCurve reports whether the chance is known from the start of the battle to its end, split or not.
func (e *Estimate) HasCurve() bool { return len(e.Turns) > 0 }

// Player is the side of the only person in the battle. With two people or none, it gives Blue and false.
func (e *Estimate) Player() (side mission.Side, only bool) {
	m := e.Record.Mission
	if m.Red == mission.Human && m.Blue != mission.Human {
		return mission.Red, true
	}
	return mission.Blue, m.Blue == mission.Human && m.Red != mission.Human
}

// Points is an estimate in whole points of a hundred. It is too rough for anything finer.
func Points(chance float64) int { return int(math.Round(100 * chance)) }

// Percent words an estimate.
func Percent(chance float64) string { return strconv.Itoa(Points(chance)) + "%" }
