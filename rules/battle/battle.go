// Package battle runs battles from their missions: rounds, questions, victory and
// each side's view. A battle is its mission and its moves, and nothing else.
package battle

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// RulesVersion rises whenever the same mission and moves could give another battle.
const RulesVersion = 1

// Move is one decision: an order in its game's notation, or the answer to a question.
type Move struct {
	Unit   string `json:"unit,omitempty"` // whose it is; a battle fills it in if it can
	Order  string `json:"order,omitempty"`
	Answer string `json:"answer,omitempty"`
}

// The answers to a question of yes or no.
const (
	answerYes = "yes"
	answerNo  = "no"
)

// Answer is the move that answers yes or no.
func Answer(yes bool) Move {
	if yes {
		return Move{Answer: answerYes}
	}
	return Move{Answer: answerNo}
}

// Errors of a move that does not fit the moment.
var (
	errOver      = reason.Errorf("the battle is over")
	errWrongMove = reason.Errorf("the battle is waiting for another move")
)

// Ending is why a battle ended.
type Ending string

// Outcome is how a battle ended. Winner means nothing in a draw.
type Outcome struct {
	Draw   bool         `json:"draw"`
	Winner mission.Side `json:"winner"`
	Why    Ending       `json:"why"`
}

// Tally compares some rolls with their chances.
type Tally struct {
	Rolls     int     `json:"rolls"`
	Succeeded int     `json:"succeeded"`
	Expected  float64 `json:"expected"`
	Variance  float64 `json:"variance"` // of Succeeded
}

// add counts one roll.
func (t *Tally) add(chance float64, succeeded bool) {
	t.Rolls++
	t.Expected += chance
	t.Variance += float64(chance * (1 - chance))
	if succeeded {
		t.Succeeded++
	}
}

// Fortune is how the dice treated a side.
type Fortune struct {
	Shots  Tally `json:"shots"`
	Checks Tally `json:"checks"`
}

// Battle is what the battles of all games have in common.
type Battle interface {
	Mission() *mission.Mission
	// Moves lists the moves so far, from which the battle can be rebuilt exactly.
	Moves() []Move
	Round() int
	// Outcome reports false while the battle goes on.
	Outcome() (Outcome, bool)
	Fortune(mission.Side) Fortune
	Objectives() Standings
	// Hash identifies the whole state, dice included, on any machine.
	Hash() string
}

// Resume rebuilds a battle of any game from its mission and moves. The result is
// a *Sky for a dogfight and a *Road for a pursuit.
func Resume(m *mission.Mission, moves []Move) (Battle, error) {
	b, _ := Begin(m)
	for i, move := range moves {
		if _, err := b.Make(move); err != nil {
			return nil, reason.Errorf("move %d: %w", i+1, err)
		}
	}
	return b, nil
}

// Streams of the mission's seed.
const (
	diceStream = iota + 1
	thinkingStream
	freshStream
	supposedStream
)

// thinkingSeed seeds an opponent's choice of one move. It tells nothing of the dice.
func thinkingSeed(m *mission.Mission, move int) uint64 {
	r := dice.New(uint64(m.Seed), thinkingStream, uint64(move))
	return r.Uint64()
}

// hashOf digests a state made of whole numbers and text.
func hashOf(state any) string {
	data, err := json.Marshal(state)
	if err != nil {
		panic(fmt.Sprintf("battle: a state cannot be encoded: %v", err))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
