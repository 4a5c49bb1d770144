package game

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
)

// firstTurnOf opens a mission of the tests' own, and waits for the player's first turn.
func firstTurnOf(t *testing.T, with hands, options Options, name string) *player {
	t.Helper()
	options.Mission = "testdata/" + name + ".toml"
	p := launch(t, with, options)
	if p.wait(30); p.can("understood") { // the warning of a risky start
		p.press("understood")
	}
	p.press("start")
	p.awaitPlan()
	p.wait(60)
	return p
}

// pointByKeys puts the cursor on a dot, and does not choose it.
func (p *player) pointByKeys(push buttons) {
	p.hover("dot")
	push(p, input.Left)
	push(p, input.Right)
}

func TestFlyAsksAboutAGraveRiskThatIsStillBeingWorkedOut(t *testing.T) {
	p := firstTurnOf(t, keyboard, Options{}, "start-in-a-corner")
	// A Split-S fails off the map here. Fly is pressed in the next tick, before its forecast can be in.
	for _, key := range []ebiten.Key{ebiten.Key5, ebiten.KeySpace} {
		p.guest.PressKey(key)
		p.tick(1)
		p.guest.ReleaseKey(key)
	}
	if p.can("confirm.yes") || p.sees.Status != "sky/plan" {
		t.Fatalf("the screen has not waited for the forecast: it is %s", p.sees.Status)
	}
	if p.wait(2); !p.can("confirm.yes") {
		t.Errorf("nothing is asked on %s", p.sees.Status)
	}
}

func TestScreensOfForecasts(t *testing.T) {
	everyLook(t, func(title *player) {
		title.kill()
		p := firstTurnOf(title.T, mouse, title.options, "start-in-a-corner")
		p.press("split-s")
		p.hover("forecast.1")
		p.wait(60)
		p.look("spin-off-the-map")
		p.press("fly")
		p.control("confirm.yes")
		p.look("spin-off-the-map-asked")
		p.kill()

		p = firstTurnOf(title.T, keyboard, title.options, "slow-forecast")
		p.pointByKeys(keyboard)
		p.look("path-by-keys")
		p.press("offer.shot", "danger")
		p.look("two-seaters")
	})
}

func TestTheHintForAPathNamesTheKeyThatChoosesIt(t *testing.T) {
	for name, with := range map[string]buttons{"Enter": keyboard, "A": gamepad} {
		t.Run(name, func(t *testing.T) {
			p := firstTurnOf(t, with, Options{}, "slow-forecast")
			p.pointByKeys(with)
			if hint := p.control("hint.").Label; p.can("fly") || !strings.HasPrefix(hint, name+" chooses") {
				t.Errorf("with a path drawn and not chosen, the hint is %q", hint)
			}
		})
	}
}
