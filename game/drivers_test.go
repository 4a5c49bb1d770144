package game

import (
	"strings"
	"testing"
)

func TestScreensOfADriversTalents(t *testing.T) {
	everyLook(t, func(title *player) {
		options := title.options
		title.kill()
		options.Mission = "testdata/talents.toml"
		p := launch(title.T, mouse, options)
		p.press("start")
		p.awaitRoad()
		p.press("crew")
		p.look("talents")
	})
}

func TestTalentsAreToldInTheLogWhereTheyAct(t *testing.T) {
	p := onCourse(t, mouse, "talents")
	p.press("push")
	p.look("slipstream")
	p.press("drive")
	p.driveUntil(func() bool { return p.sees.Status == "road/plan" })
	p.press("log")
	p.look("talents-log")
	read := strings.Join(p.words(), "\n")
	for _, line := range []string{"Brezk: Knows this road", "Brezk: Slipstream: no Heat"} {
		if !strings.Contains(read, line) {
			t.Errorf("the log lacks %q:\n%s", line, read)
		}
	}
}
