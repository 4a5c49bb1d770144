package game

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes"
)

var upright, sideways = image.Pt(390, 844), image.Pt(844, 390)

func onAPhone(t *testing.T, options Options) *player {
	t.Helper()
	options.Window = upright
	p := launch(t, finger, options)
	p.touches = true
	return p
}

func TestAPlanSurvivesTurningThePhone(t *testing.T) {
	for game, c := range map[string]struct{ choice, commit, unit string }{
		"dogfight": {"offer.", "fly", "unit.blue"}, "pursuit": {"preset.safe", "drive", "hero"},
	} {
		t.Run(game, func(t *testing.T) {
			p := onAPhone(t, Options{})
			p.press(game, "start")
			p.await("sky/plan", "road/plan")
			p.wait(60)
			p.press(c.choice)
			for _, size := range []image.Point{sideways, upright} {
				p.resize(size)
				p.wait(90)
				p.look(game)
				commit := p.control(c.commit)
				if !commit.Usable || !p.can("undo") || commit.Box.Min.Y < size.Y*4/5 || commit.Box.Max.X < size.X*9/10 {
					t.Errorf("at %v the plan is lost, or its button is not under the thumb: %+v", size, commit)
				}
				inSight := func(u scenes.Control) bool {
					return strings.HasPrefix(u.ID, c.unit) && u.Box.In(image.Rect(0, leastControl, size.X, commit.Box.Min.Y))
				}
				if !slices.ContainsFunc(p.sees.Controls, inSight) {
					t.Errorf("at %v the player's units are out of sight", size)
				}
			}
			p.press(c.commit)
			p.await("sky/playback", "road/playback")
		})
	}
}

func TestATapBesideACellInReachTakesItAndFliesNothing(t *testing.T) {
	p := onAPhone(t, Options{})
	p.startDogfight()
	for range 6 {
		keyboard(p, input.ZoomOut)
	}
	p.wait(90)
	x, _ := middle(p.control("dot").Box)
	y := 2.0 * leastControl
	// A mouse takes only the cell under it, and so finds where reach begins.
	for previews := false; !previews; _, previews = p.find("hint.fly-straight") {
		y += 3
		if y > float64(upright.Y) {
			t.Fatal("nothing is within reach")
		}
		p.guest.MoveCursor(x, y)
		p.wait(2)
	}
	y -= 12
	mouse(p, x, y)
	if p.can("fly") {
		t.Fatal("the place is within reach")
	}
	finger(p, x, y)
	p.wait(30)
	if !p.can("fly") || p.sees.Status != "sky/plan" {
		t.Errorf("after the tap the screen is %s, and there is a plan: %v", p.sees.Status, p.can("fly"))
	}
}

func TestKeysThatAreFoldedAwayStillWork(t *testing.T) {
	p := launch(t, keyboard, Options{Window: sideways})
	p.startDogfight()
	if _, shown := p.find("straight"); shown {
		t.Fatal("the orders are not folded away")
	}
	p.key(ebiten.KeyDigit0)
	p.key(ebiten.KeyL)
	if !p.can("undo") || !p.can("log_close") {
		t.Errorf("a step was added: %v; the log is open: %v", p.can("undo"), p.can("log_close"))
	}
}

func TestAFoldedBattleWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{Window: upright, Mission: "testdata/hunt.toml"})
			p.press("start")
			p.awaitPlan()
			p.press("straight", "slower", "fly")
			if p.can("confirm.yes") {
				p.press("confirm.yes")
			}
			p.await("sky/playback")
		})
	}
}

func TestALongPressExplainsAKeyAndDoesNotPressIt(t *testing.T) {
	p := onAPhone(t, Options{})
	p.startDogfight()
	x, y := middle(p.control("advice").Box)
	p.guest.PressTouch(1, x, y)
	p.wait(45)
	_, explained := p.find("tip")
	p.guest.ReleaseTouch(1)
	p.wait(120)
	if !explained || p.can("fly") {
		t.Errorf("a tip came: %v; the advice was taken: %v", explained, p.can("fly"))
	}
}

func TestScreensOfLongTextsInBattle(t *testing.T) {
	everyLook(t, func(title *player) {
		title.kill()
		for _, name := range []string{"long-message", "twelve-objectives"} {
			options := title.options
			options.Mission = "testdata/" + name + ".toml"
			p := launch(title.T, mouse, options)
			p.press("start")
			p.await("sky/plan", "road/plan")
			p.wait(60)
			p.look(name)
			p.press("objectives")
			p.lookAtTheLast(name+"-unfolded", "aim.", "message")
			p.press("objectives", "menu", "give_up", "confirm.yes")
			p.await("sky/result", "road/result")
			p.wait(2)
			p.lookAtTheLast(name+"-result", "aim.")
			p.kill()
		}
	})
}

// lookAtTheLast scrolls to the last control whose ID begins in one of some ways, which fails if it cannot be seen.
func (p *player) lookAtTheLast(name string, beginnings ...string) {
	p.Helper()
	for _, c := range slices.Backward(p.sees.Controls) {
		if slices.ContainsFunc(beginnings, func(b string) bool { return strings.HasPrefix(c.ID, b) }) {
			if shown := seen(p.scrollTo(c)); shown.Empty() || !shown.In(p.screen.Bounds()) {
				p.Errorf("%s: %s is at %v", name, c.ID, shown)
			}
			break
		}
	}
	p.look(name)
}
