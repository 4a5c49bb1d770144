package referee

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPursuitFileHasOnlyTheOptionsThatItAsksFor(t *testing.T) {
	const file = `
game = "pursuit"
course = [{ turn = 0 }, { turn = 0 }, { turn = 0, feature = "crossing" }, { turn = 0 }, { turn = 0 }, { turn = 0 }]
set_piece = [{ kind = "train", segment = 2, round = 1 }]
vehicle = [{ id = "car", speed = 200, heat = 1 }]
round = [{ car = { push = true, rolls = [6] } }]
`
	for options, want := range map[string]string{
		"":                               "only where Heat is in play",
		"heat = true":                    `"at":260`,
		"heat = true\n":                  `"heat":3`,
		"heat = true\nset_pieces = true": `"at":100`,
	} {
		path := filepath.Join(t.TempDir(), "push.toml")
		if err := os.WriteFile(path, []byte(options+file), 0o600); err != nil {
			t.Fatal(err)
		}
		_, out, errs := call("play", "--json", path)
		if !strings.Contains(strings.ReplaceAll(out, ": ", ":")+errs, want) {
			t.Errorf("with %q there is no %s in %s%s", options, want, out, errs)
		}
	}
}
