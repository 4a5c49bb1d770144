package input

import (
	"testing"

	"golang.org/x/sys/windows"
)

func TestMotionFollowsTheSystemsAnimationEffects(t *testing.T) {
	if windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() != nil {
		t.Skip("outside Wine this would change the user's own setting")
	}
	const setClientAreaAnimation = 0x1043
	for _, animates := range []uintptr{0, 1} {
		if set, _, err := systemParametersInfo.Call(setClientAreaAnimation, 0, animates, 0); set == 0 {
			t.Fatal(err)
		}
		if reduces, tells := SystemReducesMotion(); !tells || reduces != (animates == 0) {
			t.Errorf("with animation at %d the system reduces motion: %v, and tells: %v", animates, reduces, tells)
		}
	}
}
