//go:build !js && !windows

package input

// SystemReducesMotion reports whether the player has asked the system for less motion, and whether it can tell.
func SystemReducesMotion() (reduces, tells bool) { return false, false }
