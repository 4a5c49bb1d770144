// Package battletest holds the check that both opponents' tests make after every move.
package battletest

import (
	"encoding/json"
	"testing"

	"sabreandbullet/rules/battle"
)

// CheckRestores has the computer's games show that no true checkpoint is refused.
func CheckRestores(t testing.TB, b battle.Battle, checkpoint func() (json.RawMessage, error)) {
	t.Helper()
	stored, err := checkpoint()
	if stored != nil {
		_, err = battle.Restore(b.Mission(), nil, stored)
	}
	if err != nil {
		t.Fatalf("seed %d, round %d: %v: %s", b.Mission().Seed, b.Round(), err, stored)
	}
}
