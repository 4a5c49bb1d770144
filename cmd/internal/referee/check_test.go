package referee

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCheckWarnsAndStillSucceeds(t *testing.T) {
	const lacked = "the fonts lack U+80FD '能', U+91CF '量', U+1F6E9 '🛩'; the game draws a box for each"
	for name, want := range map[string][]mistake{
		"missing-glyphs": {{Line: 3, Cause: lacked}, {Line: 6, Cause: lacked}},
		"same-name":      {{Line: 8, Cause: `"r3" and "r4" share the name "Hans"; the game numbers them`}},
		"start-in-a-corner": {
			{Line: 6, Cause: `every first plan of "b" risks a spin or leaves the map: ` +
				"start it farther from the edge, or turn it"},
		},
	} {
		path := "testdata/warnings/" + name + ".toml"
		if got := jsonOf[checked](t, "check", path).Warnings; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if code, out, _ := call("check", path); code != exitDone || !strings.Contains(out, ": warning: "+want[0].Cause) {
			t.Errorf("%s: exit code %d, and\n%s", name, code, out)
		}
	}
}

func TestTheGamesOwnMissionsRaiseNoWarning(t *testing.T) {
	for _, folder := range []string{"assets/campaign/missions", "assets/data/scenarios", "docs/missions"} {
		paths, _ := filepath.Glob("../../../" + folder + "/*.toml")
		if len(paths) == 0 {
			t.Errorf("no missions in %s", folder)
		}
		for _, path := range paths {
			if warnings := jsonOf[checked](t, "check", path).Warnings; warnings == nil || len(warnings) > 0 {
				t.Errorf("%s: got %#v, want an empty list", path, warnings)
			}
		}
	}
}
