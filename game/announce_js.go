package game

import (
	"syscall/js"

	"sabreandbullet/scenes"
)

var announced string

// announce writes the screen's status on the page's body, where the page and its tests can read it.
func announce(director *scenes.Director) {
	if status := director.Status(); status != announced {
		announced = status
		js.Global().Get("document").Get("body").Call("setAttribute", "data-screen", status)
	}
}
