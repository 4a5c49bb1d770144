package game

import (
	"strings"
	"syscall/js"

	"sabreandbullet/rules/attempt"
)

// link is a challenge or a mission in the fragment of the page's address, which no server is sent.
type link struct{ changed bool }

func newLink() *link {
	l := &link{changed: true}
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		l.changed = true
		return nil
	}))
	return l
}

// take returns one that has come since it was last asked, and clears it from the address.
// The game saves it, and a reload should lead to the title as ever.
func (l *link) take() (text string, came bool) {
	if !l.changed {
		return "", false
	}
	l.changed = false
	location, entries := js.Global().Get("location"), js.Global().Get("history")
	text = location.Get("hash").String()
	if !strings.HasPrefix(text, "#"+attempt.CodePrefix) && !strings.HasPrefix(text, "#"+attempt.MissionPrefix) {
		return "", false
	}
	bare := location.Get("pathname").String() + location.Get("search").String()
	entries.Call("replaceState", entries.Get("state"), "", bare)
	return text, true
}
