package mission

import (
	"reflect"
	"strings"
	"testing"
)

// sceneryFiles have a line for the top level's keys, and end in a place that can be given a kind.
var sceneryFiles = map[Game]string{
	Dogfight: `version = 1
#top
game = "dogfight"
[sky]
size = [60, 40]
aircraft = [
  { id = "me", side = "blue", type = "kestrel", at = [10, 20], heading = "E", speed = 12 },
  { id = "him", side = "red", type = "kestrel", at = [40, 20], heading = "W", speed = 12 },
]
[[sky.place]]
id = "here"
at = [20, 20]
`,
	Pursuit: `version = 1
#top
game = "pursuit"
[road]
course = "valley"
vehicle = [
  { id = "me", side = "blue", type = "tourer", at = 0, speed = 100 },
  { id = "him", side = "red", type = "staff", at = 150, speed = 100 },
]
[[road.place]]
id = "here"
at = 300
`,
}

func readScenery(c *Catalogue, game Game, top, place string) (*Mission, error) {
	return Read("m.toml", []byte(strings.Replace(sceneryFiles[game], "#top", top, 1)+place), c)
}

func TestSceneryIsKeptInTheFileAndChangesNoPosition(t *testing.T) {
	c := roadCatalogue(t)
	for game := range sceneryFiles {
		plain, err := readScenery(c, game, "", "")
		if err != nil {
			t.Fatal(err)
		}
		dressed, err := readScenery(c, game, "season = \"Winter\"\nhour = \"dawn\"", `kind = "mill"`)
		if err != nil {
			t.Fatal(err)
		}
		bare, _ := plain.Write()
		written, _ := dressed.Write()
		for _, key := range []string{"season = 'winter'", "hour = 'dawn'", "kind = 'mill'"} {
			name, _, _ := strings.Cut(key, "'")
			if !strings.Contains(string(written), key) || strings.Contains(string(bare), name) {
				t.Errorf("%s: %s should be written only where it was given:\n%s\n%s", game, key, written, bare)
			}
		}
		if game == Dogfight && !reflect.DeepEqual(plain.SkyState(), dressed.SkyState()) ||
			game == Pursuit && !reflect.DeepEqual(plain.RoadState(), dressed.RoadState()) {
			t.Errorf("%s: scenery changed the position", game)
		}
	}
}

func TestUnknownSceneryIsRefusedWithItsLine(t *testing.T) {
	c := roadCatalogue(t)
	for game := range sceneryFiles {
		for _, k := range []struct{ top, place, line, hint string }{
			{top: `season = "wintre"`, line: "m.toml:2", hint: "winter"},
			{top: `hour = "night"`, line: "m.toml:2", hint: "dusk"},
			{place: `kind = "airfield"`, line: "m.toml:13", hint: "aerodrome"},
		} {
			_, err := readScenery(c, game, k.top, k.place)
			if err == nil || !strings.Contains(err.Error(), k.line) || !strings.Contains(err.Error(), k.hint) {
				t.Errorf("%s with %s%s: got %v, want %s and %q", game, k.top, k.place, err, k.line, k.hint)
			}
		}
	}
}
