package battle

import (
	"encoding/json"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Engine is a battle of either game, as whatever runs it sees it. Every Battle of this package is one.
type Engine interface {
	Battle
	// Next is the decision that is due. It reports false once the battle is over.
	Next() (Turn, bool)
	// Make makes a move, and returns all that it sets off, secrets included. A refused move changes nothing.
	Make(Move) (Events, error)
	// Seen is the battle as a side knows it.
	Seen(mission.Side) View
	// Shared is what both sides know.
	Shared() View
	// Results tells what has become of every unit.
	Results() Results
	// Checkpoint encodes the battle for [Restore]. It is nil in the middle of a turn.
	Checkpoint() (json.RawMessage, error)
	// ThinkingSeed seeds the computer's choice of the move that is due.
	ThinkingSeed() uint64
	// Suppose is a copy to try moves on, with other dice to come and only the audience's secrets. In the middle of a
	// resolution it keeps the rolls so far, and every secret that they may rest on. It has no past moves, cannot be
	// saved, and cannot be supposed from in turn.
	Suppose(audience Audience, seed uint64) Engine

	// concede ends the battle between two decisions.
	concede(outcome Outcome, move Move) Events
}

// Begin starts a mission of either game, and runs it to the first decision.
func Begin(m *mission.Mission) (Engine, Events) { return games.Of(m.Game).begin(m) }

// Turn is a decision that is due.
type Turn struct {
	Unit string
	Side mission.Side
	// Commander is who decides for the unit, by the mission.
	Commander mission.Commander
	// Interrupts is set for a decision in the middle of a resolution.
	Interrupts bool
	// Plans is set if it takes orders, and not the choice of an answer.
	Plans bool
	// Secret is set if the other side must not watch it being made.
	Secret bool
	// Luck is nil unless the decision is whether to spend Luck.
	Luck *LuckOffer
	// Obvious is nil unless the decision is a question with only this sane answer.
	Obvious *Move
}

// LuckOffer is the chance to spend Luck on a failed roll.
type LuckOffer struct {
	// Deadly is set if the failure may well be the unit's end.
	Deadly bool
	// Decline is the move that keeps the point.
	Decline Move
}

// View is what somebody knows of a battle. It has that of its game.
type View struct {
	Sky  *SkyView
	Road *RoadView
}

// Results has a list for each game. A battle fills in that of its own.
type Results struct {
	Sky  []SkyReport
	Road []RoadReport
}

// Events has a list for each game. A battle fills in that of its own.
type Events struct {
	Sky  []SkyEvent      `json:"sky,omitempty"`
	Road []pursuit.Event `json:"road,omitempty"`
}

// Any reports whether anything has happened.
func (e Events) Any() bool { return len(e.Sky)+len(e.Road) > 0 }

// Audience says, by side, whose secrets somebody may be told.
type Audience [2]bool

// For leaves out the events that are another side's secret.
func (e Events) For(m *mission.Mission, audience Audience) Events {
	e.Road = slices.DeleteFunc(slices.Clone(e.Road), func(e pursuit.Event) bool {
		return e.Private && (e.Vehicle == pursuit.Nobody || !audience[m.Road.Vehicles[e.Vehicle].Side])
	})
	return e
}
