package dist

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// player plays the game in any browser.
type player struct {
	t testing.TB
	browserWindow
}

// browserWindow is what a player needs of a browser. Places are in the page's pixels.
type browserWindow interface {
	// text returns the value of a JavaScript expression, which may await.
	text(expression string) string
	mouse(what mouseAction, x, y float64)
	typeKeys(keys string)
	shoot(name string)
}

type mouseAction int

const (
	move mouseAction = iota
	pressButton
	releaseButton
)

type control struct {
	ID, Label string
	Box       image.Rectangle
	Usable    bool
	Scroller  image.Rectangle
}

// screen is what the game says that it shows.
type screen struct {
	Status   string
	Controls []control
	Settling bool
	Calm     bool
	Ticks    int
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

// look describes the screen once the game has taken the last input, and is ready for the next.
func (b *player) look() (s screen) {
	b.t.Helper()
	// A click is a tick down and a tick up, and the screen that it leads to opens in the third.
	// Input reaches the page with a frame, so the count begins after two. Timers keep the asking out of the frames.
	const settled = `await (async () => {
		await new Promise(requestAnimationFrame);
		await new Promise(requestAnimationFrame);
		await new Promise((wake) => setTimeout(wake));
		const now = () => JSON.parse(describeScreen()), due = now().Ticks + 3;
		while (now().Ticks < due || now().Settling) await new Promise((wake) => setTimeout(wake, 15));
		return describeScreen();
	})()`
	if err := json.Unmarshal([]byte(b.text(settled)), &s); err != nil {
		b.t.Fatal(err)
	}
	return s
}

func (c control) middle() (x, y float64) {
	middle := c.Box.Min.Add(c.Box.Max).Div(2)
	return float64(middle.X), float64(middle.Y)
}

func (b *player) click(c control) {
	b.t.Helper()
	x, y := c.middle()
	for _, what := range []mouseAction{move, pressButton, releaseButton} {
		b.mouse(what, x, y)
	}
}

// clickIfItStays is for a control that may give way to another at any time: if it has, the button is let go elsewhere.
func (b *player) clickIfItStays(c control) {
	b.t.Helper()
	x, y := c.middle()
	b.mouse(move, x, y)
	b.mouse(pressButton, x, y)
	if _, stays := b.look().find(c.ID); !stays {
		y -= float64(c.Box.Dy())
		b.mouse(move, x, y)
		b.look()
	}
	b.mouse(releaseButton, x, y)
}

// retype replaces the few letters in a field.
func (b *player) retype(id, text string) {
	b.t.Helper()
	const longest = 6
	b.press(id)
	for _, keys := range append(slices.Repeat([]string{kb.Backspace}, longest), text) {
		b.look()
		b.typeKeys(keys)
	}
}

// press clicks controls one after another, waiting for each to come up.
// It returns once the game has taken the last, which another device's input could otherwise overtake.
func (b *player) press(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.click(b.reach(id))
	}
	b.look()
}

// reach waits for a control, opens the dock that it is folded away in, and drags its area until its middle shows.
func (b *player) reach(id string) control {
	b.t.Helper()
	return b.until(id, func(s screen) (control, bool) {
		c, found := s.find(id)
		if dock, docked := s.find("details"); docked && !s.has(id) && !s.has("opened") {
			b.click(dock)
		}
		view := c.Scroller
		_, y := c.middle()
		if !found || view.Empty() || int(y) > view.Min.Y+4 && int(y) < view.Max.Y-4 {
			return c, found
		}
		middle, most := float64(view.Min.Y+view.Max.Y)/2, float64(view.Dy())/2-2
		half := min(max((y-middle)/2, -most), most)
		b.drag(float64(view.Min.X+2), middle+half, middle-half)
		return c, false
	})
}

// drag rests before it lets go, so that nothing glides on.
func (b *player) drag(x, from, to float64) {
	b.t.Helper()
	b.mouse(move, x, from)
	b.mouse(pressButton, x, from)
	b.look()
	b.mouse(move, x, to)
	for range 4 {
		b.look()
	}
	b.mouse(releaseButton, x, to)
}

func (b *player) until(what string, ready func(screen) (control, bool)) control {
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

func TestTheTestsWaitForAGameThatLagsBehindThePage(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	// Only Go's callbacks are held up, as on a machine that is short of cores.
	b.prepare(`{const frame = requestAnimationFrame;
		requestAnimationFrame = (run) => String(run).includes("_pendingEvent") ? (window.lagged = setTimeout(frame, 300, run)) : frame(run)}`)
	b.visit()
	b.waitForGame()
	// The first click comes only after a game without the focus would have gone to rest.
	b.waitFor("JSON.parse(describeScreen()).Ticks > 70")
	b.press("pursuit")
	if b.text("JSON.parse(describeScreen()).Status") == "title" {
		t.Error("the press returned before the click was taken")
	}
	if b.text("!!window.lagged") != "true" {
		t.Error("the game was not held up")
	}
}
