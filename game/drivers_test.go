package game

import (
	"strings"
	"testing"
)

func TestScreensOfADriversTalents(t *testing.T) {
	everyLook(t, func(p *player) {
		p.options.Mission = "testdata/talents.toml"
		p = launch(p.T, mouse, p.options)
		p.press("start")
		p.awaitRoad()
		p.hover("crew")
		p.study("talents")
	})
}

func TestTalentsAreToldInTheLogWhereTheyAct(t *testing.T) {
	p := onCourse(t, mouse, "talents")
	p.press("push")
	p.press("drive")
	p.driveUntil(func() bool { return p.sees.Status == "road/plan" })
	p.press("log")
	read := strings.Join(p.words(), "\n")
	p.press("log.up")
	p.study("talents-log")
	read += strings.Join(p.words(), "\n")
	for _, line := range []string{"Brezk: Knows this road", "Brezk: Slipstream: no Heat", "Brezk: Foot down"} {
		if !strings.Contains(read, line) {
			t.Errorf("the log lacks %q:\n%s", line, read)
		}
	}
}
