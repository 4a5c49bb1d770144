package referee

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/rules/battle"
)

func TestVerifyAcceptsATrueReplayAndSaysWhyNotOthers(t *testing.T) {
	text := unpackedReplay(t)
	rules := fmt.Sprintf(`{"rules":%d,`, battle.RulesVersion)
	for _, c := range []struct {
		old, with, want string
		code            int
	}{
		{"", "", "Verified", exitDone}, {`"hash":"`, `"hash":"0`, "at the opening: hash", exitIllegal},
		{rules, `{"rules":0,`, "played under other rules", exitBad}, {`"sabre":"battle"`, `"sabre":"cake"`, "not a saved game", exitBad},
	} {
		path := filepath.Join(t.TempDir(), "replay.sabre")
		if err := os.WriteFile(path, []byte(strings.Replace(text, c.old, c.with, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
		if code, out, errs := call("verify", path); code != c.code || !strings.Contains(out+errs, c.want) {
			t.Errorf("%q gives %d: %s%s", c.with, code, out, errs)
		}
	}
}
