package referee

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func jsonOf[T any](t *testing.T, args ...string) (result T) {
	t.Helper()
	code, out, errs := call(append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &result); code != exitDone || err != nil {
		t.Fatalf("%v: exit %d: %s%s", args, code, out, errs)
	}
	return result
}

const rollingBlue = `game = "dogfight"
[[aircraft]]
id = "blue"
at = [100, 120]
heading = "N"
speed = 15
[[turn]]
by = "blue"
plan = "BR F9"
rolls = [4]
`

func TestBadDogfightFilesNameLineAndCause(t *testing.T) {
	for _, slip := range []struct{ old, typed, want string }{
		{"[4]", "[]", "f.toml:10: turn 1: too few rolls"},
		{"[4]", "[4, 4]", "f.toml:10: turn 1: too many rolls"},
		{"[4]", "[0]", "f.toml:10: turn 1: roll 1 is 0"},
		{"BR F9", "BR Q9", `f.toml:9: plan: step 2 ("Q9")`},
		{"BR F9", "G:red", `f.toml:9: there is no aircraft "red"`},
		{"speed", "sped", `f.toml:6: unknown key "sped"; did you mean "speed"?`},
		{"120", "200", "f.toml:4: [100, 200] is off the map"},
		{"[[aircraft]]", "size = [2001, 9]\n[[aircraft]]", "f.toml:2: size must be a whole number from 1 to 2000"},
		{"[[turn]]", strings.Repeat("[[aircraft]]\nid='a'\nat=[1,1]\nheading='N'\nspeed=9\n", 32) + "[[turn]]", "1 to 32 aircraft"},
		{"[[turn]]", strings.Repeat("[[turn]]\nby='blue'\nplan=''\n", 2000) + "[[turn]]", "limit of 2000"},
		{"[[turn]]", strings.Repeat("#", datafile.MaxBytes), "larger than the limit"},
	} {
		code, out, errs := call("play", fileWith(t, strings.Replace(rollingBlue, slip.old, slip.typed, 1)))
		if code != exitBad || out != "" || !strings.Contains(errs, slip.want) {
			t.Errorf("%.30q: exit %d: %s, want %s", slip.typed, code, errs, slip.want)
		}
	}
}

func TestBadCallsExitWithTwo(t *testing.T) {
	for args, want := range map[string]string{
		"": "Usage", "ply x": `did you mean "play"?`, "play": "needs one file", "odds absent.toml": "cannot be read",
		"dice --die 7": "--die must be", "dice 8": "takes only flags", "sim --games 0": "--games must be",
		"sim --size 13": "--size must be", "sim --blue human": "only the computer", "sim --red-machine kestral": `did you mean "kestrel"?`,
		"sim --mission m.toml --size 2": "cannot be used with --mission", "check absent.toml": "1 mistake",
	} {
		if code, _, errs := call(strings.Fields(args)...); code != exitBad || !strings.Contains(errs, want) {
			t.Errorf("%q: exit %d: %s, want %s", args, code, errs, want)
		}
	}
}

func TestDiceGivesTheContractsFigures(t *testing.T) {
	got := jsonOf[diceReport](t, "dice", "--die", "8", "--ace", "--modifier", "-2")
	if math.Abs(got.Success-0.479) > 0.0005 || math.Abs(got.Raise-0.184) > 0.0005 {
		t.Errorf("got %+v", got)
	}
}

const sampleMission = "../../../docs/missions/balloons.toml"

func TestCheckListsEveryMistake(t *testing.T) {
	if sound := jsonOf[checked](t, "check", sampleMission); len(sound.Mistakes) > 0 || sound.Game != "dogfight" {
		t.Errorf("got %+v", sound)
	}
	text, _ := os.ReadFile(sampleMission)
	path := fileWith(t, strings.NewReplacer("rounds =", "ronds =", `"shrike"`, `"shriek"`, `["fuel"]`, `["feul"]`).Replace(string(text)))
	code, out, errs := call("check", path)
	want := `f.toml:11: unknown key "ronds"; did you mean "rounds"?
f.toml:45: unknown value "shriek"; did you mean "shrike"?
f.toml:58: unknown value "feul"; did you mean "fuel"?
`
	if out = strings.ReplaceAll(out, path, "f.toml"); code != exitBad || out != want || !strings.Contains(errs, "3 mistakes") {
		t.Errorf("exit %d:\n%s%s", code, out, errs)
	}
}

func TestSimIsSeededAndSwapsSides(t *testing.T) {
	sim := func(args string) simReport {
		r := jsonOf[simReport](t, strings.Fields("sim --games 6 --blue rookie --red rookie "+args)...)
		r.SlowestMS, r.MeanMS = 0, 0
		return r
	}
	first := sim("--size 2 --cloud heavy --steady-aim off --seed 5")
	if again := sim("--size 2 --cloud heavy --steady-aim off --seed 5"); !reflect.DeepEqual(first, again) {
		t.Errorf("one seed gave %+v and %+v", first, again)
	}
	// Equal entrants play the same game twice, and so win one each.
	if first.Blue != first.Red || first.Blue+first.Red+first.Draws != 6 || first.Interval[0] >= 0.5 || first.Interval[1] <= 0.5 {
		t.Errorf("got %+v", first)
	}
	if r := sim("--no-swap --mission " + sampleMission); r.Endings["objective_met"] == 0 || r.Blue != r.Sides[0] {
		t.Errorf("got %+v", r)
	}
}

func FuzzDogfightFile(f *testing.F) {
	paths, _ := filepath.Glob("testdata/dogfight/play/*.toml")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, command := range []fileCommand{playSky, oddsSky, movesSky} {
			source, err := datafile.Parse("f.toml", text)
			var result report
			if err == nil {
				result, err = command(source)
			}
			if _, located := errors.AsType[*datafile.Error](err); err != nil && !located {
				t.Fatalf("an error with no file: %v", err)
			} else if err == nil {
				result.writeText(io.Discard)
			}
		}
	})
}
