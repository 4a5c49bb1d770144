package dist

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	fragment    = "#a-friends-link"
	spokenNews  = `document.getElementById("spoken-news").textContent`
	spokenFocus = `document.getElementById("spoken-focus").textContent`
	editorOpen  = `document.querySelector("dialog").open`
)

// The checks share one start of the game, which is dear. Each begins and ends at the title.
func TestOnAPhone(t *testing.T) {
	b := newPhone(t, newHost(t, thisSite()))
	// This listener comes after the game's, within the same gesture.
	b.prepare(`addEventListener("touchend", () => { window.focusedByTap = document.activeElement.tagName })`)
	b.do(chromedp.Navigate(b.home + fragment))
	b.waitForGame()
	for _, c := range []struct {
		name  string
		check func(*phone)
	}{
		{"the picture keeps to the safe area", checkSafeArea},
		{"motion follows the system until the player chooses", checkReducedMotion},
		{"a seed and a name bring up the keyboard", checkKeyboard},
		{"the lessons are played by touch", checkLessons},
		{"Back leaves the game only from the title", checkBack},
	} {
		passed := t.Run(c.name, func(t *testing.T) {
			b.t = t
			c.check(b)
		})
		if !passed {
			return
		}
	}
}

// turn turns the phone, and waits for the picture to fill the new safe area.
func (b *phone) turn(p posture) {
	b.t.Helper()
	b.hold(p)
	b.waitFor(fmt.Sprintf(`((c) => [c.clientLeft, c.clientTop, c.clientWidth, c.clientHeight, c.width, c.height])(
		document.querySelector("canvas")) == "%d,%d,%d,%d,%[3]d,%[4]d"`,
		p.safe.Min.X, p.safe.Min.Y, p.safe.Dx(), p.safe.Dy()))
	b.look()
}

func checkSafeArea(b *phone) {
	viewports := b.text(`[...document.querySelectorAll("meta[name=viewport]")].map((meta) => meta.content).join("|")`)
	if strings.Contains(viewports, "|") || !strings.Contains(viewports, "viewport-fit=cover") {
		b.t.Errorf("the viewports are %q", viewports)
	}
	for _, p := range []posture{sideways, upright} {
		b.turn(p)
		b.shoot(fmt.Sprint("phone-title-", p.screen.X))
		// The notch is as deep as a button, so a touch that took no account of it would miss.
		if b.press("manual"); b.look().Status != "manual" {
			b.t.Fatalf("a tap misses on a screen of %v", p.screen)
		}
		b.press("back")
	}
}

func checkReducedMotion(b *phone) {
	const follow, off, on = "reduced_motion.2", "reduced_motion.0", "reduced_motion.1"
	b.press("settings")
	for _, c := range []struct {
		choice, system string
		calm           bool
	}{
		{"", "no-preference", false}, {"", "reduce", true}, {off, "reduce", false},
		{on, "no-preference", true}, {follow, "no-preference", false}, {"", "reduce", true},
	} {
		if c.choice != "" {
			b.press(c.choice)
		}
		features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: c.system}}
		must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
		if calm := b.look().Calm; calm != c.calm {
			b.t.Errorf("with %+v motion is reduced: %v", c, calm)
		}
	}
	b.shoot("phone-settings")
	// The battles that follow go at the fastest.
	b.press("speed.more", "speed.more", "speed.more", "speed.more", "back")
}

// fillIn replaces the text of a field, and returns the kind of keyboard that came up for it.
func (b *phone) fillIn(id, text string) (keyboard string) {
	b.t.Helper()
	b.press(id)
	before := b.control(id).Box
	if got := b.text("window.focusedByTap"); got != "INPUT" {
		b.t.Fatalf("as the finger left %s the focus was on %s", id, got)
	}
	keyboard = b.text("document.activeElement.inputMode")
	overKeyboard := image.Rect(0, b.held.safe.Min.Y, b.held.screen.X, b.held.screen.Y/3)
	if box := b.boxOf("input"); !box.In(overKeyboard) || box.Dy() < 44 {
		b.t.Errorf("the text box is at %v", box)
	}
	b.typeKeys(text)
	b.look()
	b.shoot("phone-typing-" + id)
	b.tapElement("dialog button")
	b.waitFor("!" + editorOpen)
	if after := b.control(id).Box; after != before {
		b.t.Errorf("typing has moved %s from %v to %v", id, before, after)
	}
	return keyboard
}

func checkKeyboard(b *phone) {
	const name = "<i>Пётр</i>"
	b.press("dogfight")
	if keyboard := b.fillIn("seed", "19x17"); keyboard != "numeric" || b.control("seed").Label != "1917" {
		b.t.Errorf("a keyboard for %q has typed the seed %q", keyboard, b.control("seed").Label)
	}
	if got := b.text(spokenFocus); !strings.HasPrefix(got, "1917. Seed") {
		b.t.Errorf("the field is read out as %q", got)
	}
	b.press("seed")
	b.look()
	b.goBack()
	if b.waitFor("!" + editorOpen); !b.look().has("seed") {
		b.t.Fatal("Back has closed more than the keyboard")
	}
	if keyboard := b.fillIn("blue.0.name", name); keyboard != "text" {
		b.t.Errorf("a name gets a keyboard for %q", keyboard)
	}
	b.press("start")
	b.playOn()
	b.takeAdvice("fly")
	b.playOn()
	if got := b.text(spokenNews); !strings.Contains(got, name+": ") || b.text(`!!document.querySelector("i")`) != "false" {
		b.t.Errorf("the turn is read out as %q", got)
	}
	b.backTo("resume")
	b.press("leave")
}

// backTo presses Back, and waits for a screen with a status or a control.
func (b *phone) backTo(what string) {
	b.t.Helper()
	b.waitFor(`history.state == "game"`)
	b.goBack()
	b.until(what, func(s screen) (control, bool) { return control{}, s.Status == what || s.has(what) })
	if got := b.text("location.hash"); got != fragment {
		b.t.Errorf("the address ends in %q", got)
	}
}

func checkBack(b *phone) {
	b.press("settings", "keys")
	b.look()
	b.backTo("keys")
	b.backTo("title")
	b.press("manual")
	b.look()
	// A link that is opened in the same tab is no step back.
	b.text(`location.hash = "another"`)
	if b.waitFor(`history.state == "game"`); b.look().Status != "manual" {
		b.t.Fatal("a new fragment has closed the manual")
	}
	b.press("back")
	b.waitFor(`history.state == "title" && location.hash == "#another"`)
	b.goBack()
	b.waitFor(`history.state == "title" && location.hash == "` + fragment + `"`)
	if history := must(chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})); history.CurrentIndex != 1 {
		b.t.Errorf("from the title it takes %d steps back to leave", history.CurrentIndex)
	}
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	site := siteWithoutAGame(t)
	// Without its icons it cannot be, which shows that Chromium does check.
	bare := maps.Clone(site)
	maps.DeleteFunc(bare, func(name string, _ file) bool { return strings.HasPrefix(name, "icon") })
	uploads := site.under("whole")
	maps.Copy(uploads, bare.under("bare"))
	b := newTab(t, newHost(t, uploads))
	for upload, installs := range map[string]bool{"whole": true, "bare": false} {
		b.do(chromedp.Navigate(b.home + upload + "/" + pageFile))
		var faults []string
		for _, fault := range must(chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})).InstallabilityErrors {
			faults = append(faults, fault.ErrorID)
		}
		if (faults == nil) != installs {
			t.Errorf("in the %s site Chromium finds %q", upload, faults)
		}
		apple := b.text(`(await fetch(document.querySelector("link[rel=apple-touch-icon]").href)).ok`)
		if (apple == "true") != installs {
			t.Errorf("the %s site has Apple's icon: %s", upload, apple)
		}
	}
	if strings.Contains(string(site["manifest.json"].data), "orientation") {
		t.Error("the manifest decides how the phone is held")
	}
}
