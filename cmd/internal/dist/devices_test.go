package dist

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (s screen) has(id string) bool {
	return slices.ContainsFunc(s.Controls, func(c control) bool { return c.ID == id || strings.HasPrefix(c.ID, id+".") })
}

func (b *player) control(id string) control {
	b.t.Helper()
	return b.until(id, func(s screen) (control, bool) { return s.at(id) })
}

// at is the control or the landmark with an id, usable or not.
func (s screen) at(id string) (control, bool) {
	at := slices.IndexFunc(s.Controls, func(c control) bool { return c.ID == id })
	if at < 0 {
		return control{}, false
	}
	return s.Controls[at], true
}

// The checks share one start of the game, which is dear. Each begins and ends at the title.
func TestThePagesDevices(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	// The game would pause the sound itself if it got a last frame between losing the focus and being hidden.
	b.prepare(`document.hasFocus = () => true;
		window.AudioContext = class extends AudioContext { constructor(o) { super(o); window.sound = this } }`)
	b.visit()
	b.waitForGame()
	for _, c := range []struct {
		name  string
		check func(*tab)
	}{
		{"a tap within one frame is taken", checkQuickTap},
		{"a cancelled touch presses nothing and blocks nothing", checkCancelledTouch},
		{"F11 and Alt+Enter switch fullscreen", checkFullscreenKeys},
		{"another pixel ratio is drawn sharp", checkPixelRatio},
		{"a dropped list maps a gamepad", checkGamepad},
		{"a touchpad zooms in proportion", checkTouchpad},
		{"a hidden tab is silent", checkHiddenTab},
	} {
		passed := t.Run(c.name, func(t *testing.T) {
			part := *b
			part.player = player{t, &part}
			c.check(&part)
		})
		if !passed {
			return
		}
	}
}

func checkQuickTap(b *tab) {
	x, y := b.control("settings").middle()
	// Only a script can be sure that no frame comes between the two.
	b.text(fmt.Sprintf(`(() => {
		const target = document.querySelector("canvas");
		const finger = new Touch({identifier: 1, target, clientX: %v, clientY: %v});
		target.dispatchEvent(new TouchEvent("touchstart", {targetTouches: [finger]}));
		target.dispatchEvent(new TouchEvent("touchend"));
	})()`, x, y))
	if !b.look().has("keys") {
		b.t.Fatal("the tap was lost")
	}
	b.press("back")
}

func (b *tab) touch(kind input.DispatchTouchEventType, on ...control) {
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for _, c := range on {
		x, y := c.middle()
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: x, Y: y})
	}
	must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
	b.look()
}

func checkCancelledTouch(b *tab) {
	settings := b.control("settings")
	tap := func(c control) {
		b.touch(input.DispatchTouchEventTypeTouchStart, c)
		b.touch(input.DispatchTouchEventTypeTouchEnd)
	}
	for device, press := range map[string]func(control){"mouse": b.click, "finger": tap} {
		b.touch(input.DispatchTouchEventTypeTouchStart, b.control("manual"))
		b.touch(input.DispatchTouchEventTypeTouchCancel)
		if b.look().has("chapter") {
			b.t.Fatal("the cancelled touch pressed its button")
		}
		if press(settings); !b.look().has("keys") {
			b.t.Fatalf("the %s is dead after a cancelled touch", device)
		}
		b.press("back")
	}
}

func checkFullscreenKeys(b *tab) {
	b.typeKeys(kb.F11)
	// A screen reader hears only what is inside the element that fills the screen.
	b.waitFor(`!!document.fullscreenElement?.querySelector("#spoken-news")`)
	b.look()
	alt := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: "Alt", Code: "AltLeft"}
	must(chromedp.Call(b.ctx, input.DispatchKeyEvent, alt))
	b.typeKeys(kb.Enter)
	alt.Type = input.DispatchKeyEventTypeKeyUp
	must(chromedp.Call(b.ctx, input.DispatchKeyEvent, alt))
	b.waitFor("!document.fullscreenElement")
	if s := b.look(); s.Status != "title" {
		b.t.Errorf("Alt+Enter also led to %s", s.Status)
	}
}

func checkPixelRatio(b *tab) {
	// The first is another monitor, and the second the browser's zoom.
	for _, size := range []image.Point{{960, 540}, {640, 360}} {
		ratio := 1200 / float64(size.X)
		b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(ratio)))
		b.waitFor(`document.querySelector("canvas").width == 1200 && document.querySelector("canvas").height == 675`)
		for _, id := range []string{"settings", "back"} {
			x, y := b.control(id).middle()
			b.mouse(move, x/ratio, y/ratio)
			b.look()
			b.do(chromedp.MouseClickXY(x/ratio, y/ratio))
		}
		if b.look().has("keys") {
			b.t.Fatalf("a click misses at a ratio of %v", ratio)
		}
	}
	b.shoot("zoomed")
	b.do(chromedp.EmulateViewport(960, 540))
	b.waitFor(`document.querySelector("canvas").width == 960`)
}

func checkGamepad(b *tab) {
	b.text(`(window.pad = {index: 0, id: "An odd gamepad 1", mapping: "", axes: [], buttons: []},
		navigator.getGamepads = () => [pad])`)
	push := func() {
		for _, value := range []int{1, 0} {
			b.text(fmt.Sprintf(`pad.buttons[0] = {pressed: %d > 0, value: %[1]d}`, value))
			b.look()
		}
	}
	push()
	b.shoot("unmapped-pad")
	b.press("understood")
	b.drop("gamecontrollerdb.txt", fmt.Sprintf("%x,Odd,b:b0,\n", "An odd gamepad 1"))
	b.press("understood", "settings")
	if push(); b.look().has("keys") {
		b.t.Error("the button that was mapped to Back does nothing")
	}
	b.text("navigator.getGamepads = () => []")
}

// drop drags a file from the desktop onto the page.
func (b *tab) drop(name, content string) {
	folder := b.t.TempDir()
	must(0, files{name: {data: []byte(content)}}.write(folder))
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{folder + "/" + name}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		must(chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 9, Y: 9, Data: data}))
	}
}

func checkTouchpad(b *tab) {
	// Over a dot or an aircraft the wheel would turn the heading.
	const x, y = 800, 330
	b.start("dogfight")
	apart := func() float64 {
		x0, y0 := b.control("unit.blue1").middle()
		x1, y1 := b.control("unit.red1").middle()
		return math.Hypot(x1-x0, y1-y0)
	}
	zoom := func(pixels float64, times int) float64 {
		before := apart()
		for range times {
			// A DeltaX of 0 would be left out, and the event refused.
			scroll := input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -pixels}
			must(chromedp.Call(b.ctx, input.DispatchMouseEvent, scroll))
		}
		return apart() / before
	}
	b.mouse(move, x, y)
	// The first notch stops the camera's own glide.
	zoom(100, 1)
	if notch, stroke := zoom(100, 1), zoom(10, 5); notch < 1.1 || math.Abs(stroke*stroke-notch) > 0.03 {
		b.t.Errorf("a notch zooms by %.3f, and half as many pixels by %.3f", notch, stroke)
	}
	b.shoot("touchpad")
	b.press("menu", "leave")
}

func checkHiddenTab(b *tab) {
	b.press("settings", "back")
	b.waitFor(`sound.state == "running"`)
	must(chromedp.Call(b.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{}))
	must(chromedp.Call(b.ctx, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"}))
	b.waitFor(`document.hidden && sound.state == "suspended"`)
	must(chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{}))
	b.waitFor(`sound.state == "running"`)
}

func TestWithoutFullscreenThereIsNoSwitch(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	b.prepare(`delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen`)
	b.visit()
	b.waitForGame()
	b.typeKeys(kb.F11)
	b.press("settings")
	if s := b.look(); s.has("fullscreen") || !s.has("reduced_motion") {
		t.Error("the settings offer fullscreen")
	}
	b.shoot("no-fullscreen")
}

func TestThePageFollowsTheLanguageChosenInTheGame(t *testing.T) {
	b := newTab(t, newHost(t, thisSite()))
	b.visit()
	b.waitForGame()
	const words, russian = `[document.documentElement.lang, document.title, tagline.textContent].join()`,
		"ru,Шашкой и пулей,Воздушные бои и погони, 1919"
	b.press("settings", "language.1")
	b.look()
	if got := b.text(words); got != russian {
		t.Errorf("once Russian is chosen the page says %q", got)
	}
	// With no WebAssembly the game cannot be what words the page.
	b.prepare(`delete window.WebAssembly`)
	b.visit()
	if got := b.text(words); got != russian || !strings.HasPrefix(b.status(), "Игре нужен") {
		t.Errorf("on the next visit the cover says %q and %q", got, b.status())
	}
}
