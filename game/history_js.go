package game

import "syscall/js"

// The states of the game's two entries in the browser's history. Both have the address that the game was opened at.
const (
	outerEntry = "title"
	innerEntry = "game"
)

// history keeps the browser's Back button within the game. Away from the title the page stands on an entry of its own,
// and steps onto it again whenever the player has gone back from it.
type history struct {
	entries js.Value
	// inside is set on the inner entry, and moving while the page is taking a step of its own.
	inside, moving bool
	wentBack       bool
}

func newHistory() *history {
	h := &history{entries: js.Global().Get("history")}
	h.inside = h.standsOn(innerEntry)
	js.Global().Call("addEventListener", "popstate", js.FuncOf(func(js.Value, []js.Value) any {
		h.arrive()
		return nil
	}))
	return h
}

func (h *history) standsOn(entry string) bool { return h.entries.Get("state").Equal(js.ValueOf(entry)) }

func (h *history) arrive() {
	// A new fragment comes here too, on an entry that has no state.
	byPlayer := h.inside && !h.moving && h.standsOn(outerEntry)
	h.inside, h.moving = h.standsOn(innerEntry), byPlayer
	if byPlayer {
		h.wentBack = true
		// Browsers skip an entry that is added without a gesture, so the old one is used again.
		h.entries.Call("forward")
	}
}

// takeBack reports whether the player has pressed Back since it was last asked.
func (h *history) takeBack() bool {
	went := h.wentBack
	h.wentBack = false
	return went
}

// follow lets Back leave the page, or keeps it from that.
func (h *history) follow(mayLeave bool) {
	switch {
	case h.moving:
	case mayLeave && h.inside:
		h.moving = true
		h.entries.Call("back")
	case !mayLeave && !h.inside:
		h.inside = true
		h.entries.Call("replaceState", outerEntry, "")
		h.entries.Call("pushState", innerEntry, "")
	}
}
