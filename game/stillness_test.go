package game

import (
	"bytes"
	"image"
	"testing"

	"sabreandbullet/rules/mission"
)

// moves reports whether the picture changes over some ticks. No period of a blink or a pulse divides their number.
func (p *player) moves() bool {
	p.Helper()
	const settled = 7 // frames, after which a zoom has its last tiles
	before := p.draw(settled)
	p.tick(37)
	return !bytes.Equal(before.Pix, p.draw(1).Pix)
}

// rests fails unless the screen stands still five seconds after the last input.
func (p *player) rests() {
	p.Helper()
	if p.tick(5 * 60); p.moves() {
		p.Errorf("%s still moves, so the game cannot doze", p.sees.Status)
	}
}

func launchSharp(t *testing.T, options Options) *player {
	// The game then finishes its land before each frame, as for a screenshot.
	t.Setenv(shotsVariable, t.TempDir())
	options.Window = image.Pt(960, 480)
	return launch(t, mouse, options)
}

func TestMenusComeToRestAndStirAtTheNextInput(t *testing.T) {
	p := launchSharp(t, Options{})
	p.rests()
	if p.hover("settings"); !p.moves() {
		t.Error("the battle behind the title does not go on")
	}
	for _, way := range [][]string{{"manual"}, {"back", "campaign"}, {"start", "go_on"}, {"brief"}} {
		p.press(way...)
		p.rests()
	}
	// The first lesson points at a control.
	p.press("start")
	p.awaitPlan()
	p.rests()
}

func TestEachKindOfPlayComesToRest(t *testing.T) {
	for status, way := range map[string][]string{
		"road/plan": {"pursuit", "start"}, "journey/plan": {"rally", "start"}, "career/": {"tour", "start", "go_on"},
		"editor": {"missions", "editor", "new.dogfight"},
	} {
		t.Run(way[0], func(t *testing.T) {
			p := launchSharp(t, Options{})
			p.press(way...)
			p.await(status)
			p.rests()
		})
	}
}

func TestAReplayPlaysOnWithoutInputAndRestsWhenPaused(t *testing.T) {
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		p := launchSharp(t, Options{Replay: storedReplays(t, game)[0]})
		if p.tick(6 * 60); p.sees.Status != "replay/playing" || !p.moves() {
			t.Errorf("a %s has stopped by itself: %s", game, p.sees.Status)
		}
		p.press("play")
		p.rests()
	}
}
