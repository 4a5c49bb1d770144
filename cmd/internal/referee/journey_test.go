package referee

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
)

const sampleJourney = "testdata/journey.toml"

func TestAJourneyIsPlayedAndForecast(t *testing.T) {
	var played journeyReport
	// 16 km at 90 km/h with a margin of 5, and then astray: 23 km and a quarter at 60 km/h with a margin of 0.
	if _, out, errs := call("play", "--json", sampleJourney); json.Unmarshal([]byte(out), &played) != nil || played.Seconds != 581+1725 || played.Bearing != "astray" {
		t.Errorf("got %s%s", out, errs)
	}
	var odds journeyOdds
	// Navigation in fog is 2d10 + 5 - 6, which fails on 11 or less.
	if _, out, errs := call("odds", "--json", sampleJourney); json.Unmarshal([]byte(out), &odds) != nil || math.Abs(odds.Strays-0.55) > 1e-6 {
		t.Errorf("got %s%s", out, errs)
	}
}

func TestBadJourneyFilesNameLineAndCause(t *testing.T) {
	sample, err := os.ReadFile(sampleJourney)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		old, with, want string
		code            int
	}{
		{`"velmira"`, `"velmyra"`, `:2: from:`, exitBad}, {`"brodek"`, `"karsova"`, ":5: stretch 1: no road", exitIllegal},
		{"150", "400", ":5: stretch 1: that road", exitIllegal}, {"[6, 11]", "[6]", ":8: stretch 1:", exitBad},
	} {
		path := filepath.Join(t.TempDir(), "bad.toml")
		if err := os.WriteFile(path, []byte(strings.Replace(string(sample), c.old, c.with, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
		if code, _, errs := call("play", path); code != c.code || !strings.Contains(errs, "bad.toml"+c.want) {
			t.Errorf("%s gives %d, %s", c.with, code, errs)
		}
	}
}

func FuzzJourneyFile(f *testing.F) {
	sample, err := os.ReadFile(sampleJourney)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sample)
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := datafile.Parse("fuzz.toml", data)
		for _, command := range []fileCommand{playJourney, oddsJourney} {
			if file != nil {
				_, err = command(file)
			}
			if err != nil && !strings.HasPrefix(err.Error(), "fuzz.toml") {
				t.Errorf("the error does not name the file: %v", err)
			}
		}
	})
}
