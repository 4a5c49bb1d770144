package referee

import (
	"cmp"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
)

// forgive applies the cases' tolerances to a result: places count within 3 m,
// and checks vehicle by vehicle, for those vehicles that the case lists.
func forgive(want, got map[string]any) {
	units, _ := want["units"].(map[string]any)
	for name, unit := range units {
		actual, _ := got["units"].(map[string]any)[name].(map[string]any)
		if at, ok := unit.(map[string]any)["at"].(float64); ok && math.Abs(at-actual["at"].(float64)) <= 3 {
			actual["at"] = at
		}
	}
	checks, ok := want["checks"].([]any)
	if !ok {
		return
	}
	by := func(check any) string { return check.(map[string]any)["by"].(string) }
	made := slices.DeleteFunc(got["checks"].([]any), func(check any) bool {
		return !slices.ContainsFunc(checks, func(listed any) bool { return by(listed) == by(check) })
	})
	for _, list := range [][]any{checks, made} {
		slices.SortStableFunc(list, func(a, b any) int { return cmp.Compare(by(a), by(b)) })
	}
	got["checks"] = made
}

const plainPursuit = `game = "pursuit"
course = [{ turn = 0 }, { turn = 90 }]
[[vehicle]]
id = "car"
speed = 200
[[round]]
[round.car]
speeds = [150, 100]
rolls = [12]
`

func TestBadPursuitFilesNameLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"speed = 200", "speed = 120", `:5: speed: a speed is 0, 25`},
		{"[150, 100]", "[150, -100]", `:8: speeds: a speed is`},
		{"turn = 90", `turn = 90, surface = "slipery"`, `"slippery"`},
		{"[{ turn = 0 }, { turn = 90 }]", "[]", ":2: a course has 1 to 2000 segments"},
		{"speed = 200", "speed = 200\nat = 100", ":6: the course is only 100 m long"},
		{"round.car", "round.cat", `:7: `},
		{"[12]", "[]", ":9: round 1 (car)"},
		{"[12]", "[12, 3]", ":9: round 1 (car)"},
		{"[12]", "[21]", ":9: round 1 (car)"},
		{"rolls", "style = \"quick\"\nrolls", `:9: `},
		{"rolls", "action = \"ram\"\nrolls", "an action and its target go together"},
		{"rolls", "quarry = \"car\"\nrolls", ":9: a vehicle cannot name itself"},
		{"[[vehicle]]", "[[hazard]]\nkind = \"cart\"\nsegment = 2\n[[vehicle]]", ":5: the course has segments 0 to 1"},
		{"course =", "theatre = \"aire\"\ncourse =", `"air"`},
		{"speed = 200", "", ":3: speed is missing"},
		{"speed = 200", "speed = 200\nechelon = 2", ":6: what does not fly is in echelon 0"},
		{"speed = 200", "speed = 200\nclass = \"jet\"", `no place for the class "jet"`},
		{"[[vehicle]]", "[[vehicle]]\nid = \"gun\"\nclass = \"fixed\"\n[[vehicle]]", ":6: list what moves before what is fixed"},
		{"[[round]]", strings.Repeat("[[vehicle]]\nid = \"x\"\nspeed = 0\n", 8) + "[[round]]", "1 to 8 vehicles"},
	} {
		path := filepath.Join(t.TempDir(), "chase.toml")
		if err := os.WriteFile(path, []byte(strings.Replace(plainPursuit, c.old, c.new, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		if code, _, errs := call("play", path); code != exitBad || !strings.Contains(errs, "chase.toml") || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d: %s", c.new, code, errs)
		}
	}
}

func FuzzPursuitFile(f *testing.F) {
	files, _ := filepath.Glob("testdata/pursuit/*/p[4-9]*.toml")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := datafile.Parse("fuzz.toml", data)
		if err != nil {
			return
		}
		for _, command := range []fileCommand{playRoad, oddsRoad} {
			if result, err := command(source); err != nil && !strings.Contains(err.Error(), "fuzz.toml") {
				t.Errorf("an error does not name the file: %v", err)
			} else if _, err := json.Marshal(result); err != nil {
				t.Error(err)
			}
		}
	})
}
