package attempt

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
	"sabreandbullet/rules/replay"
)

// Challenge is a battle that somebody has finished, for another to fly with the same dice.
type Challenge struct {
	// Code is the challenge as it came, without what stood round it.
	Code    string
	Mission *mission.Mission
	// Score is the sender's. It follows from the moves, unless Record is nil: then the battle was played under
	// other rules or data, and this is only what the sender says.
	Score  Score
	Record *replay.Replay
}

// Key is the same for the same challenge, and fit for a file's name.
func (c *Challenge) Key() string { return fingerprint(c.Code) }

// letter is what a code holds.
type letter struct {
	Rules int `json:"rules"`
	// Data stands for the catalogue, and Hash for the battle's last state.
	Data    string `json:"data"`
	Hash    string `json:"hash"`
	Score   Score  `json:"score"`
	Mission string `json:"mission"`
	// Moves each have a unit, an order and an answer.
	Moves [][3]string `json:"moves"`
	// Brought is what the mission needs of packs.
	Brought mission.Sources `json:"brought,omitempty"`
}

func fingerprint(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		sum.Write([]byte(part))
	}
	return hex.EncodeToString(sum.Sum(nil)[:4])
}

func dataOf(c *mission.Catalogue) string {
	var texts []string
	sources := c.Sources()
	for _, path := range slices.Sorted(maps.Keys(sources)) {
		texts = append(texts, sources[path])
	}
	return fingerprint(texts...)
}

// HasPlayer reports whether a mission can make a challenge: somebody must be there to have a result.
func HasPlayer(m *mission.Mission) bool { return m.Blue == mission.Human || m.Red == mission.Human }

// Code makes a challenge of a finished battle.
func Code(record *replay.Replay) (string, error) {
	bare := withoutTexts(record.Mission)
	text, err := bare.Write()
	if err != nil {
		return "", err
	}
	c := record.Mission.Catalogue()
	l := letter{
		Rules: battle.RulesVersion, Data: dataOf(c), Mission: string(text), Brought: bare.Brought(),
		Score: Score{Aided: record.Hands.Helped()},
	}
	for _, step := range record.Steps[1:] {
		l.Moves = append(l.Moves, [3]string{step.Move.Unit, step.Move.Order, step.Move.Answer})
	}
	if len(l.Moves) > mostMoves {
		return "", errTooLarge()
	}
	m, err := l.mission(c)
	if err != nil {
		return "", err
	}
	resolved, score := l.resolve(m)
	if resolved == nil || record.Outcome == nil || *resolved.Outcome != *record.Outcome {
		return "", reason.Errorf("today's rules make something else of this battle's moves")
	}
	l.Score, l.Hash = score, fingerprint(resolved.Last().Hash)
	return l.code()
}

// withoutTexts leaves the names of units and places, which objectives are worded by.
func withoutTexts(m *mission.Mission) *mission.Mission {
	m = m.Clone()
	m.Title, m.Briefing = nil, nil
	for i := range m.Objectives {
		m.Objectives[i].Text = nil
	}
	for i := range m.Triggers {
		m.Triggers[i].Message, m.Triggers[i].Speaker = nil, ""
	}
	m.Triggers = slices.DeleteFunc(m.Triggers, func(t mission.Trigger) bool {
		return t.ID == "" && len(t.Arrive)+len(t.Destroy) == 0
	})
	return m
}

func (l *letter) mission(c *mission.Catalogue) (*mission.Mission, error) {
	c, err := c.With(l.Brought)
	if err != nil {
		return nil, err
	}
	m, err := mission.Read("mission", []byte(l.Mission), c)
	if err == nil && !HasPlayer(m) {
		return nil, reason.Errorf("the computer played both sides of this battle")
	}
	return m, err
}

// resolve plays the moves. The record is nil unless all are legal, and the last ends the battle.
func (l *letter) resolve(m *mission.Mission) (*replay.Replay, Score) {
	recorder, err := replay.Record(m)
	for i := 0; err == nil && i < len(l.Moves); i++ {
		err = recorder.Play(battle.Move{Unit: l.Moves[i][0], Order: l.Moves[i][1], Answer: l.Moves[i][2]})
	}
	// Whatever the sender says, he did not have the same dice if he changed them.
	aided := l.Score.Aided || slices.ContainsFunc(recorder.Battle().Moves(), battle.Move.RenewsDice)
	recorder.SetHands(replay.Hands{Aided: aided})
	score, over := scoreOf(recorder.Battle(), aided)
	if err != nil || !over {
		return nil, Score{}
	}
	return recorder.Replay(), score
}

// ReadChallenge finds a challenge in a text, such as a link, and resolves the sender's battle.
// Its errors wrap [ErrNoChallenge], [ErrCutShort] or one of package document's.
func ReadChallenge(text string, c *mission.Catalogue) (*Challenge, error) {
	l, code, err := readCode(text)
	if err != nil {
		return nil, err
	}
	if l.Rules > battle.RulesVersion {
		return nil, reason.Errorf("%w: its rules are version %d, and this release has version %d",
			document.ErrNewer, l.Rules, battle.RulesVersion)
	}
	sameRules, sameData := l.Rules == battle.RulesVersion, l.Data == dataOf(c)
	m, err := l.mission(c)
	switch {
	case err != nil && sameRules && !sameData:
		// It names a machine, a person or a key that this release has yet to hear of.
		return nil, reason.Errorf("%w: %w", document.ErrNewer, err)
	case err == nil:
		err = l.Score.check()
	}
	if err != nil {
		return nil, reason.Errorf("%w: %w", document.ErrDamaged, err)
	}
	challenge := &Challenge{Code: code, Mission: withoutTexts(m), Score: l.Score}
	if !sameRules {
		return challenge, nil
	}
	record, score := l.resolve(challenge.Mission)
	switch {
	case record != nil && fingerprint(record.Last().Hash) == l.Hash:
		challenge.Record, challenge.Score = record, score
	case sameData:
		return nil, reason.Errorf("%w: its moves do not lead to its end", document.ErrDamaged)
	}
	return challenge, nil
}
