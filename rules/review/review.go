// Package review tells a player whether it was him or the dice. docs/review.md has the method and its checks.
//
// A record is read as bouts (bout.go): a turn in the air, a round on the road. The work is done in this order:
//
//  1. Estimate the chance to win between the bouts, from the stored states (internal/estimate). That is the curve.
//  2. Judge each bout: play its orders, and the ace's, many times with other dice (judge.go).
//  3. Judge again, with more trials, the bouts that may be turning points, so that none is picked for its noise.
//  4. Pick each side's turning points, and find what tells their orders apart (points.go, sky.go, road.go).
package review

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/review/internal/estimate"
)

var sides = []mission.Side{mission.Blue, mission.Red}

// Review is the work on one record. The same record always gives the same report.
type Review struct {
	record    *replay.Replay
	units     map[string]mission.Unit
	estimator *estimate.Estimator
	bouts     []*bout
	opening   Chance
	limit     Limit
	points    [2][]Point
	pause     func()
	// advised are the sides whose moves are set against the ace's.
	advised battle.Audience

	// slices are the work that is left, and done counts those that are not.
	slices []func()
	done   int
}

// New starts on a record, finished or not. It leaves out a turn that is still in hand.
func New(record *replay.Replay) *Review {
	r := &Review{record: record, units: map[string]mission.Unit{}, opening: even, pause: func() {}, advised: everybody}
	for _, u := range record.Mission.Units() {
		r.units[u.ID] = u
	}
	r.slices = []func(){r.plan}
	return r
}

// ForPlayers is [New] without the ace's view of what the computer did against a player, which takes much of the time.
// The player's swings and turning points are the same.
func ForPlayers(record *replay.Replay) *Review {
	r := New(record)
	for _, side := range sides {
		r.advised[side] = r.isPupil(side)
	}
	return r
}

// isPupil is false for the computer against a player: it needs no lessons.
func (r *Review) isPupil(side mission.Side) bool {
	m := r.record.Mission
	return m.Commander(side) == mission.Human || m.Commander(side.Other()) != mission.Human
}

// Of reviews a record at once.
func Of(record *replay.Replay) Report {
	r := New(record)
	for done := false; !done; {
		done = r.Step()
	}
	return r.Report()
}

// Pausing has the review call pause every millisecond or so, so that it can share a thread. It may end the goroutine.
func (r *Review) Pausing(pause func()) { r.pause = pause }

// Step draws the curve or judges one bout, and reports whether the review is done.
func (r *Review) Step() bool {
	if len(r.slices) > 0 {
		r.slices[0]()
		r.slices, r.done = r.slices[1:], r.done+1
	}
	return len(r.slices) == 0
}

func (r *Review) plan() {
	r.estimator = estimate.For(r.record.Mission)
	r.drawCurve()
	for _, b := range r.bouts {
		if b.limit == Whole {
			r.slices = append(r.slices, func() { r.judge(b, firstLook, everybody) })
		}
	}
	pupils := slices.DeleteFunc(slices.Clone(sides), func(side mission.Side) bool { return !r.isPupil(side) })
	for _, side := range pupils {
		for range secondLooks {
			r.slices = append(r.slices, func() { r.lookAgain(side) })
		}
	}
	for _, side := range pupils {
		r.slices = append(r.slices, func() { r.points[side] = r.turningPoints(side) })
	}
}

// Report is the review so far. Later steps do not change it.
func (r *Review) Report() Report {
	report := Report{
		Opening: r.opening, Limit: r.limit, points: r.points,
		Done: len(r.slices) == 0, Progress: float64(r.done) / float64(r.done+len(r.slices)),
	}
	for _, b := range r.bouts {
		report.Turns = append(report.Turns, b.turns...)
		if b.limit != Whole && len(b.turns) > 0 {
			report.Unjudged += len(b.turns)
			if report.Limit == Whole {
				report.Limit = b.limit
			}
		}
	}
	report.Turns = slices.Clip(report.Turns)
	return report
}
