package game

import (
	"image"
	"time"
)

// restingFrame slows the empty loop of a resting game on a desktop.
const restingFrame = 60 * time.Millisecond

// lingerTicks is how long a window without the focus runs on after it was last disturbed: enough for a new screen to come up.
const lingerTicks = 60

// rest stops the game while the player is in another window. The pointer, a change of size or a dropped file wakes it for a moment.
type rest struct {
	last  surroundings
	quiet int
}

// surroundings are what can change for a window that has no focus.
type surroundings struct {
	focused      bool
	cursor, size image.Point
}

func (r *rest) observe(now surroundings) {
	if now.focused || now != r.last {
		r.wake()
	}
	r.last, r.quiet = now, min(r.quiet+1, lingerTicks)
}

func (r *rest) wake() { r.quiet = 0 }

func (r *rest) resting() bool { return r.quiet == lingerTicks }
