package ai

import (
	"sabreandbullet/rules/ai/internal/road"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/pursuit"
)

// RoadThinker works out one vehicle's orders in a pursuit, or its answer to the question that the view holds.
type RoadThinker struct{ thinker *road.Thinker }

// RoadReason explains a move in one line.
type RoadReason struct {
	Motive  Motive
	Target  pursuit.VehicleID
	Segment pursuit.SegmentID
	Chance  float64
}

// Oversight is a choice that a commander never makes. It serves to measure what the choice is worth.
// The name of a pursuit.Preset is one too: he takes the pace on offer that is nearest to it.
type Oversight string

// The oversights.
const (
	Heights   = Oversight(road.Heights)   // keeps its echelon, but for leaving the ground and landing
	Circles   = Oversight(road.Circles)   // never waits for what is slower
	Channels  = Oversight(road.Channels)  // keeps to the main channel
	Telegraph = Oversight(road.Telegraph) // runs its medium ships at full ahead
	Tuning    = Oversight(road.Tuning)    // chooses among the paces on offer
	Pushing   = Oversight(road.Pushing)   // never pushes the engine
	Cooling   = Oversight(road.Cooling)   // pushes it in every round
)

// ThinkRoad starts on the move of one of the view's vehicles. Besides the
// levels it takes the name of a pursuit.Preset, for a driver who uses only that.
func ThinkRoad(view battle.RoadView, id pursuit.VehicleID, level Level, seed uint64) *RoadThinker {
	return &RoadThinker{road.Think(view, id, level, seed)}
}

// Overlook makes a thinker that has not begun leave one of its choices unused.
func (t *RoadThinker) Overlook(o Oversight) { t.thinker.Overlook(road.Oversight(o)) }

// Step does about 2 ms of work on a desktop, and reports whether the move is ready.
func (t *RoadThinker) Step() bool { return t.thinker.Step() }

// Orders finishes the thinking, and gives the orders or the new plan.
func (t *RoadThinker) Orders() pursuit.Orders { return t.thinker.Orders() }

// Answer finishes the thinking, and gives the answer to the view's question.
func (t *RoadThinker) Answer() pursuit.Answer { return t.thinker.Answer() }

// Move is the orders or the answer, for battle.Road.Play.
func (t *RoadThinker) Move() battle.Move { return t.thinker.Move() }

// Reason tells the chief reason for the move.
func (t *RoadThinker) Reason() RoadReason {
	r := t.thinker.Reason()
	return RoadReason{Motive(r.Motive), r.Target, r.Segment, r.Chance}
}

// TimeToGoal estimates how long a vehicle that is in the running needs to reach the goal, if it is driven well.
func TimeToGoal(s *pursuit.State, id pursuit.VehicleID) pursuit.Time { return road.TimeToGoal(s, id) }
