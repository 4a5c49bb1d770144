package input

import (
	"sync"
	"syscall/js"
)

var reducedMotion = sync.OnceValue(func() js.Value {
	return js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)")
})

// SystemReducesMotion reports whether the player has asked the system for less motion, and whether it can tell.
func SystemReducesMotion() (reduces, tells bool) { return reducedMotion().Get("matches").Bool(), true }
