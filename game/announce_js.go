package game

import (
	"encoding/json"
	"syscall/js"

	"sabreandbullet/scenes"
)

var (
	announced string
	// ticks tells a test when its input has been taken: the page's frames do not, since one may pass without a tick.
	ticks int
)

// announce tells the page what the screen shows, for its loader and its tests: the
// status as an attribute of the body, and the rest through describeScreen().
func announce(director *scenes.Director) {
	if ticks++; ticks == 1 {
		js.Global().Set("describeScreen", js.FuncOf(func(js.Value, []js.Value) any {
			// A description is only text and numbers, which always encode.
			text, _ := json.Marshal(struct {
				scenes.Description
				Ticks int
			}{director.Describe(), ticks})
			return string(text)
		}))
	}
	speak(director.Speech())
	// The loader lifts its cover at the first, so that waits for a picture.
	if status := director.Status(); status != announced && director.Seen() {
		announced = status
		js.Global().Get("document").Get("body").Call("setAttribute", "data-screen", status)
	}
}
