package input

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var systemParametersInfo = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")

// SystemReducesMotion reports whether the player has asked the system for less motion, and whether it can tell.
func SystemReducesMotion() (reduces, tells bool) {
	const getClientAreaAnimation = 0x1042
	animates := int32(1)
	answered, _, _ := systemParametersInfo.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animates)), 0)
	return animates == 0, answered != 0
}
