// Package replay records battles. A saved game is the replay of a battle that is
// not over. docs/saves.md describes the file.
package replay

import (
	"encoding/json"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

// maxMoves is the most orders and answers that a replay can hold.
const maxMoves = 100_000

var format = document.Format{Kind: "battle", Version: 1}

// Replay is a battle as it was played.
type Replay struct {
	// Mission knows the catalogue of the release that began the battle.
	Mission *mission.Mission
	// Steps has the battle's opening, and then a step for each move.
	Steps []Step
	// Outcome is nil unless the last step ends the battle.
	Outcome *battle.Outcome
	Hands   Hands
}

// Hands is what the players have changed about who plays, beyond what the mission says.
type Hands struct {
	// Entrusted are the units that have been handed to the ace.
	Entrusted []string `json:"entrusted,omitempty"`
	// TakenOver marks a battle that began in the middle of another's replay.
	TakenOver bool `json:"taken_over,omitempty"`
	// Aided marks a battle in which a player has had advice, or has ever handed a unit over.
	Aided bool `json:"aided,omitempty"`
}

// Helped reports whether any of a player's moves may have been another's: by advice, a hand-over or a replay.
func (h Hands) Helped() bool { return h.Aided || h.TakenOver || len(h.Entrusted) > 0 }

// Events has a list for each game. A battle fills in that of its own.
type Events battle.Events

// Step is a move, what came of it, and where it left the battle.
type Step struct {
	Rules int         `json:"rules"`
	Move  battle.Move `json:"move,omitzero"`
	Round int         `json:"round"`
	Hash  string      `json:"hash"`
	Events
	// State is the battle's checkpoint, if it has one here.
	State json.RawMessage `json:"state,omitempty"`
}

// Summary is a file's first line: enough to list it.
type Summary struct {
	document.Head
	Rules      int                  `json:"rules"`
	Game       mission.Game         `json:"game"`
	Seed       int64                `json:"seed"`
	Title      map[string]string    `json:"title,omitempty"`
	Commanders [2]mission.Commander `json:"commanders"`
	// Forces counts each side's units, and Leaders is the first unit of each.
	Forces  [2]int          `json:"forces"`
	Leaders [2]string       `json:"leaders"`
	Round   int             `json:"round"`
	Moves   int             `json:"moves"`
	Outcome *battle.Outcome `json:"outcome,omitempty"`
	Hands   Hands           `json:"hands,omitzero"`
	// Sum is the checksum of the other lines, if some are abridged. It shows damage without resolving them.
	Sum uint32 `json:"sum,omitempty"`
}

// setting is a file's second line: what the battle started from.
type setting struct {
	Mission string          `json:"mission"`
	Data    mission.Sources `json:"data"`
}

// Until is the replay as it stood after so many moves.
func (r *Replay) Until(moves int) *Replay {
	past := &Replay{Mission: r.Mission, Steps: r.Steps[: moves+1 : moves+1], Hands: r.Hands}
	if moves == len(r.Steps)-1 {
		past.Outcome = r.Outcome
	}
	return past
}

// Last is the step at which the replay ends.
func (r *Replay) Last() Step { return r.Steps[len(r.Steps)-1] }

// Events are those of all the steps.
func (r *Replay) Events() (all Events) {
	for _, step := range r.Steps {
		all.Sky, all.Road = append(all.Sky, step.Sky...), append(all.Road, step.Road...)
	}
	return all
}

func (r *Replay) moves() (moves []battle.Move) {
	for _, step := range r.Steps[1:] {
		moves = append(moves, step.Move)
	}
	return moves
}
