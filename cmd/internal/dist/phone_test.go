package dist

import (
	"image"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// posture is how a phone is held: its screen, and the part of that which the notch and the home bar leave clear.
type posture struct {
	screen image.Point
	safe   image.Rectangle
}

var (
	upright  = posture{image.Pt(390, 844), image.Rect(0, 47, 390, 810)}
	sideways = posture{image.Pt(844, 390), image.Rect(47, 0, 797, 369)}
)

// phone is a tab whose player has a finger in place of the mouse, and no keys but those of the phone's own keyboard.
type phone struct {
	*tab
	held posture
	down bool
}

// hurried gives the game four ticks in every frame, however long that takes, since frames are what is dear.
const hurried = `{
	const frame = requestAnimationFrame;
	let now = performance.now();
	performance.now = () => now += 0.001;
	requestAnimationFrame = (run) => frame((time) => {
		if (String(run).includes("_pendingEvent")) now += 67;
		run(time);
	});
}`

func newPhone(t *testing.T, h *host) *phone {
	b := &phone{tab: newTab(t, h)}
	b.browserWindow = b
	b.hold(upright)
	b.prepare(hurried)
	return b
}

func (b *phone) hold(p posture) {
	b.held = p
	insets := &emulation.SafeAreaInsets{
		Top: new(int64(p.safe.Min.Y)), Bottom: new(int64(p.screen.Y - p.safe.Max.Y)),
		Left: new(int64(p.safe.Min.X)), Right: new(int64(p.screen.X - p.safe.Max.X)),
	}
	b.do(chromedp.EmulateViewport(int64(p.screen.X), int64(p.screen.Y), chromedp.EmulateMobile, chromedp.EmulateTouch))
	must(chromedp.Call(b.ctx, emulation.SetSafeAreaInsetsOverride,
		emulation.SetSafeAreaInsetsOverrideParams{Insets: insets}))
}

// mouse takes places on the game's picture, which begins where the safe area does.
func (b *phone) mouse(what mouseAction, x, y float64) {
	finger := &input.TouchPoint{X: x + float64(b.held.safe.Min.X), Y: y + float64(b.held.safe.Min.Y)}
	event := input.DispatchTouchEventParams{TouchPoints: []*input.TouchPoint{finger}}
	switch {
	case what == pressButton:
		event.Type, b.down = input.DispatchTouchEventTypeTouchStart, true
	case what == releaseButton:
		event.Type, event.TouchPoints, b.down = input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}, false
	case b.down:
		event.Type = input.DispatchTouchEventTypeTouchMove
	default:
		return
	}
	must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
}

// typeKeys enters text with no key events, as a phone's keyboard does.
func (b *phone) typeKeys(text string) {
	must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// tapElement taps a part of the page that is not the game's picture.
func (b *phone) tapElement(selector string) {
	b.t.Helper()
	box := b.boxOf(selector).Sub(b.held.safe.Min)
	b.click(control{Box: box})
}

func (b *phone) boxOf(selector string) image.Rectangle {
	b.t.Helper()
	return run(b.tab, chromedp.Evaluate[image.Rectangle](`(({left, top, right, bottom}) => ({
		Min: {X: Math.round(left), Y: Math.round(top)}, Max: {X: Math.round(right), Y: Math.round(bottom)},
	}))(document.querySelector("`+selector+`").getBoundingClientRect())`))
}

// goBack presses the browser's Back button, and does not wait for a page to load.
func (b *tab) goBack() {
	b.t.Helper()
	history := must(chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{}))
	previous := page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID}
	must(chromedp.Call(b.ctx, page.NavigateToHistoryEntry, previous))
}
