package dist

import (
	"encoding/base64"
	"encoding/json"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

type control struct {
	ID, Label string
	Box       image.Rectangle
	Usable    bool
}

// screen is what the game says that it shows.
type screen struct {
	Status   string
	Controls []control
}

// find is the first usable control with the given id, or with that beginning if it ends in a dot.
func (s screen) find(id string) (control, bool) {
	i := slices.IndexFunc(s.Controls, func(c control) bool {
		return c.Usable && (c.ID == id || strings.HasSuffix(id, ".") && strings.HasPrefix(c.ID, id))
	})
	if i < 0 {
		return control{}, false
	}
	return s.Controls[i], true
}

// look describes the screen once the game has had time to take the last input.
func (b *tab) look() (s screen) {
	b.t.Helper()
	const frame = "await new Promise(requestAnimationFrame)"
	if err := json.Unmarshal([]byte(b.text("("+frame+", "+frame+", describeScreen())")), &s); err != nil {
		b.t.Fatal(err)
	}
	return s
}

func (b *tab) click(c control) {
	b.t.Helper()
	middle := c.Box.Min.Add(c.Box.Max).Div(2)
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, float64(middle.X), float64(middle.Y)))
	b.do(chromedp.MouseClickXY(float64(middle.X), float64(middle.Y)))
}

// press clicks controls one after another, waiting for each to come up.
func (b *tab) press(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.click(b.until(id, func(s screen) (control, bool) { return s.find(id) }))
	}
}

func (b *tab) until(what string, ready func(screen) (control, bool)) control {
	b.t.Helper()
	for start := time.Now(); ; {
		s := b.look()
		if c, ok := ready(s); ok {
			return c
		}
		if time.Since(start) > patience {
			b.shoot("stuck")
			b.t.Fatalf("no %s on %s", what, s.Status)
		}
	}
}

// playOn skips playback and answers questions until the player must plan, and reports false if the battle ends first.
func (b *tab) playOn() (planning bool) {
	b.t.Helper()
	b.until("plan or result", func(s screen) (control, bool) {
		for _, id := range []string{"confirm.yes", "answer.", "skip"} {
			if c, ok := s.find(id); ok {
				b.click(c)
				return c, false
			}
		}
		planning = strings.HasSuffix(s.Status, "/plan")
		return control{}, planning || strings.HasSuffix(s.Status, "/result")
	})
	return planning
}

// takeAdvice commits the plan that the ace advises.
func (b *tab) takeAdvice(commit string) {
	b.t.Helper()
	b.press("advice")
	b.until("advice", func(s screen) (control, bool) {
		return control{}, slices.ContainsFunc(s.Controls, func(c control) bool { return c.ID == "hint.bulb" })
	})
	b.press(commit)
}

// moment is the round, the crew and the log, which tell one moment of a battle from another.
func (b *tab) moment() (words []string) {
	b.t.Helper()
	b.press("log")
	for _, c := range b.look().Controls {
		if c.ID == "round" || c.ID == "crew" || strings.HasPrefix(c.ID, "log.") {
			words = append(words, c.ID+"="+c.Label)
		}
	}
	b.press("log")
	return words
}

func TestABattleGoesOnAfterThePageIsReloaded(t *testing.T) {
	for game, commit := range map[string]string{"dogfight": "fly", "pursuit": "drive"} {
		t.Run(game, func(t *testing.T) {
			b := newTab(t, newHost(t, thisSite()))
			b.visit()
			b.waitForGame()
			b.press(game, "start")
			b.playOn()
			b.takeAdvice(commit)
			if !b.playOn() {
				t.Fatal("the battle is over after one order")
			}
			before := b.moment()
			b.shoot(game)
			b.visit()
			b.waitForGame()
			b.press("continue")
			b.playOn()
			if after := b.moment(); !slices.Equal(before, after) {
				t.Errorf("before the reload %q\nafter it %q", before, after)
			}
			// A short run stops three orders after the reload; the long one plays to the result.
			for orders := 0; b.playOn() && (orders < 3 || os.Getenv("SABRE_FULL") != ""); orders++ {
				b.takeAdvice(commit)
			}
			b.shoot(game + "-end")
		})
	}
}

func TestWithStorageBlockedTheGameSaysSoAndPlays(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	b.prepare(`Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("blocked", "SecurityError") }})`)
	b.visit()
	b.waitForGame()
	b.until("notice", func(s screen) (control, bool) { return s.find("understood") })
	b.shoot("blocked")
	b.press("understood", "dogfight", "start")
	b.playOn()
	b.takeAdvice("fly")
	b.playOn()
}

func TestADesktopFileGoesThroughTheBrowserUnchanged(t *testing.T) {
	file := base64.StdEncoding.EncodeToString(must(os.ReadFile("../../../rules/replay/testdata/format1-rules1-dogfight.sabre")))
	b := newTab(t, newHost(t, thisSite()))
	// The system's own dialogs are out of reach, so the page is given a file and its download is caught.
	b.prepare(`HTMLInputElement.prototype.click = function () {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob("` + file + `"), (c) => c.charCodeAt(0))], "battle.sabre"));
		this.files = chosen.files;
		this.dispatchEvent(new Event("change"));
	};
	URL.createObjectURL = (blob) => { window.exported = blob; return "#" };
	HTMLAnchorElement.prototype.click = () => {};`)
	b.visit()
	b.waitForGame()
	b.press("saves", "import", "accept", "close", "export.0")
	b.waitFor("!!window.exported")
	if got := b.text(`btoa(Array.from(new Uint8Array(await exported.arrayBuffer()), (c) => String.fromCharCode(c)).join(""))`); got != file {
		t.Error("the exported file differs from the imported one")
	}
}
