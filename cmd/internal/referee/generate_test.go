package referee

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGeneratedMissionPassesTheCheckWithNoWarning(t *testing.T) {
	for _, game := range []string{"dogfight", "pursuit"} {
		var text, verdict bytes.Buffer
		if code := Run([]string{"generate", "--game", game, "--seed", "7", "--danger", "3"}, &text, &verdict); code != 0 {
			t.Fatalf("%s: exit %d: %s", game, code, &verdict)
		}
		path := filepath.Join(t.TempDir(), "generated.toml")
		if err := os.WriteFile(path, text.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		Run([]string{"check", path}, &verdict, &verdict)
		if got := verdict.String(); !strings.HasPrefix(got, path+": a sound "+game) {
			t.Errorf("%s: %s", game, got)
		}
	}
}

func TestGenerateRefusesABadCall(t *testing.T) {
	for want, flags := range map[string][]string{
		"from 1 to 3, not 4":      {"--danger", "4"},
		`did you mean "balloons"`: {"--task", "baloons"},
		`unknown value "journey"`: {"--game", "journey"},
	} {
		var out, complaint bytes.Buffer
		code := Run(append([]string{"generate"}, flags...), &out, &complaint)
		if code != exitBad || out.Len() > 0 || !strings.Contains(complaint.String(), want) {
			t.Errorf("%v: exit %d: %s", flags, code, &complaint)
		}
	}
}
