// Package replay records battles. A saved game is the replay of a battle that is
// not over. docs/saves.md describes the file.
package replay

import (
	"encoding/json"
	"errors"
	"fmt"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

// maxMoves is the most orders and answers that a replay can hold.
const maxMoves = 20_000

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
}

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
}

// setting is a file's second line: what the battle started from.
type setting struct {
	Mission string          `json:"mission"`
	Data    mission.Sources `json:"data"`
}

// ReadSummary reads only the first line of a file.
func ReadSummary(name string, data []byte) (Summary, error) {
	summary, _, err := open(name, data)
	return summary, err
}

func open(name string, data []byte) (summary Summary, lines *document.Reader, err error) {
	switch lines, err = document.Open(name, data, format, &summary); {
	case err != nil:
	case summary.Moves > maxMoves:
		err = fmt.Errorf("%s: %w of %d moves", name, document.ErrTooLarge, maxMoves)
	case summary.Game == "" || summary.Moves < 0 || summary.Commanders[mission.Blue] == "" || summary.Commanders[mission.Red] == "":
		err = lines.Damaged(errors.New("the summary is incomplete"))
	}
	return summary, lines, blameRules(name, summary, err)
}

// blameRules keeps a file of later rules, with things in it that this release does not know, from passing for a damaged one.
func blameRules(name string, summary Summary, err error) error {
	if err != nil && summary.Rules > battle.RulesVersion {
		return fmt.Errorf("%s: %w", name, laterRules(summary.Rules))
	}
	return err
}

func laterRules(version int) error {
	return fmt.Errorf("%w: its rules are version %d, and this release has version %d", document.ErrNewer, version, battle.RulesVersion)
}

// Read reads a file. The catalogue supplies only such data as the file lacks.
// Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte, c *mission.Catalogue) (*Replay, error) {
	summary, lines, err := open(name, data)
	if err != nil {
		return nil, err
	}
	r := &Replay{Outcome: summary.Outcome, Hands: summary.Hands}
	if r.Mission, err = readMission(lines, c); err == nil {
		err = r.readSteps(lines, summary.Moves)
	}
	if err != nil {
		return nil, blameRules(name, summary, err)
	}
	return r, nil
}

func readMission(lines *document.Reader, c *mission.Catalogue) (m *mission.Mission, err error) {
	var start setting
	if _, err := lines.Next(&start); err != nil {
		return nil, err
	}
	if c, err = c.With(start.Data); err == nil {
		m, err = mission.Read("its mission", []byte(start.Mission), c)
	}
	if err != nil {
		return nil, lines.Damaged(err)
	}
	return m, nil
}

func (r *Replay) readSteps(lines *document.Reader, moves int) error {
	check := checkerFor(r.Mission)
	for {
		var step Step
		switch more, err := lines.Next(&step); {
		case err != nil:
			return err
		case !more && len(r.Steps) == moves+1:
			return nil
		case !more || len(r.Steps) > moves:
			return lines.Damaged(fmt.Errorf("it does not hold the %d moves that its first line promises", moves))
		}
		if err := check(step.Events); err != nil {
			return lines.Damaged(err)
		}
		r.Steps = append(r.Steps, step)
	}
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
