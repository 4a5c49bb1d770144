package referee

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// verified is a replay that the rules bear out.
type verified struct {
	Game  mission.Game `json:"game"`
	Rules int          `json:"rules"`
	Seed  int64        `json:"seed"`
	Moves int          `json:"moves"`
	Round int          `json:"round"`
	Hash  string       `json:"hash"`
	// Outcome is missing from a battle that is not over.
	Outcome *battle.Outcome `json:"outcome,omitempty"`
}

func prepareVerify(*flag.FlagSet, io.Writer) func(string) (report, error) { return verify }

func readReplay(path string) (*replay.Replay, error) {
	catalogue, err := readCatalogue()
	if err != nil {
		return nil, err
	}
	data, err := document.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return replay.Read(path, data, catalogue)
}

func verify(path string) (report, error) {
	r, err := readReplay(path)
	if err != nil {
		return nil, err
	}
	b, err := r.Verify()
	if errors.Is(err, replay.ErrOtherRules) {
		return nil, fmt.Errorf("%s cannot be verified: %w; the game can still show it", path, err)
	} else if err != nil {
		return nil, illegalError{fmt.Errorf("%s does not match the rules: %w", path, err)}
	}
	result := verified{Game: r.Mission.Game, Rules: battle.RulesVersion, Seed: r.Mission.Seed, Moves: len(b.Moves()), Round: b.Round(), Hash: b.Hash()}
	if outcome, over := b.Outcome(); over {
		result.Outcome = &outcome
	}
	return result, nil
}

func (v verified) writeText(w io.Writer) {
	fmt.Fprintf(w, "Verified: rules version %d give every event, state and hash of this %s.\n", v.Rules, v.Game)
	fmt.Fprintf(w, "Seed %d, moves %d, round %d, last hash %s.\n", v.Seed, v.Moves, v.Round, v.Hash)
	switch {
	case v.Outcome == nil:
		fmt.Fprintln(w, "The battle is not over.")
	case v.Outcome.Draw:
		fmt.Fprintf(w, "A draw (%s).\n", v.Outcome.Why)
	default:
		fmt.Fprintf(w, "The %v side won (%s).\n", v.Outcome.Winner, v.Outcome.Why)
	}
}
