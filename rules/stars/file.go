package stars

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Key names a mission among a player's results: an operation's id, or else a [Fingerprint].
type Key string

// Fingerprint is the same for a mission whatever its seed and commanders, and another once it has been edited.
func Fingerprint(m *mission.Mission) Key {
	plain := *m
	plain.Seed, plain.Blue, plain.Red = 0, mission.Human, mission.Veteran
	// A mission that has been read can be written.
	text, _ := plain.Write()
	sum := sha256.Sum256(text)
	return Key(hex.EncodeToString(sum[:8]))
}

var format = document.Format{Kind: "stars", Version: 1}

// Record is a result with its mission.
type Record struct {
	Mission Key `json:"mission"`
	Result
}

type file struct {
	document.Format
	Record
}

// File is the record as one line of JSON.
func (r Record) File() ([]byte, error) {
	line, err := json.Marshal(file{format, r})
	return append(line, '\n'), err
}

// Read reads a file. Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte) (Record, error) {
	const longestKey, mostRounds = 80, 100_000
	var stored file
	lines, err := document.Open(name, data, format, &stored)
	if err != nil {
		return Record{}, err
	}
	r := stored.Record
	earnable := r.Earned[0] && (!r.Aided || r.Count() == 1) && slices.Contains(levels, r.Enemy)
	if !earnable || r.Mission == "" || len(r.Mission) > longestKey || r.Rounds < 0 || r.Rounds > mostRounds {
		return Record{}, lines.Damaged(reason.Errorf("no battle can have had this result"))
	}
	return r, nil
}
