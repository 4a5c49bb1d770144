package dist

import (
	"encoding/json"
	"path/filepath"
	"testing"
	"time"
)

// soloFlight has nobody but the player to make moves.
const soloFlight = `version = 1
game = "dogfight"
[sky]
size = [100, 60]
aircraft = [{ id = "me", side = "blue", type = "kestrel", pilot = "marosh", at = [5, 30], heading = "E", speed = 8 }]
target = [{ id = "sausage", side = "red", type = "balloon", at = [95, 30] }]
[[objective]]
kind = "destroy"
units = ["sausage"]
`

// windowsGame is the Windows archive, unpacked and played under Wine.
type windowsGame struct {
	*desktop
	wine, folder string
}

// inWine is a path in the game's folder as a Windows program sees it.
func (g windowsGame) inWine(name string) string { return "Z:" + filepath.Join(g.folder, name) }

// launch starts the game, and returns what kills it.
func (g windowsGame) launch(args ...string) (kill func()) {
	g.t.Helper()
	line := []string{g.wine, g.inWine("sabre.exe"), "--window", "960x540", "--lang", "en", "--data-dir", g.inWine("data")}
	kill = g.start("bash", append(line, args...)...)
	g.retry("the window", func() bool { return g.focus("^Sabre") })
	return kill
}

// savedMoves is the length of the one saved battle, as the Windows referee verifies it; 0 while there is none.
func (g windowsGame) savedMoves() int {
	g.t.Helper()
	saves := must(filepath.Glob(filepath.Join(g.folder, "data", "*", "*.sabre")))
	if len(saves) > 1 {
		g.t.Fatalf("another battle was begun: %v", saves)
	}
	if len(saves) == 0 {
		return 0
	}
	// The game may be replacing the file just now.
	said, _ := g.command("bash", g.wine, g.inWine("referee.exe"), "verify", "--json", "Z:"+saves[0]).Output()
	var verified struct{ Moves int }
	if err := json.Unmarshal(said, &verified); err != nil {
		g.t.Logf("the referee says %q", said)
	}
	return verified.Moves
}

// playUntil chooses what has the focus, asks for advice and flies it, until the save is so long.
// The program tells nobody what it shows, and so the keys are struck blind.
func (g windowsGame) playUntil(moves int) {
	g.t.Helper()
	g.retry("the orders to be saved", func() bool {
		for _, key := range []string{"Return", "h", "space"} {
			g.xdotool("key", key)
			time.Sleep(time.Second)
		}
		return g.savedMoves() >= moves
	})
}

func TestElsewhereABattleOutlastsTheWindowsProgram(t *testing.T) {
	folder := t.TempDir()
	g := windowsGame{newDesktop(t), filepath.Join(thisSource().root, ".ci", "wine"), folder}
	for _, e := range editions {
		if e.os == "windows" {
			must(0, unpack(e.extension, must(e.build(t.Context(), thisSource(), ""))).write(folder))
		}
	}
	must(0, files{"solo.toml": {data: []byte(soloFlight)}}.write(folder))

	kill := g.launch("--mission", g.inWine("solo.toml"))
	g.playUntil(2)
	kill()
	saved := g.savedMoves()
	if saved < 2 {
		t.Fatalf("%d moves are left after the game was killed", saved)
	}

	g.launch()
	g.playUntil(saved + 2)
	g.shoot("resumed")
}
