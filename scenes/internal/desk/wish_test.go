package desk

import (
	"testing"

	"sabreandbullet/scenes/internal/ui"
)

func TestAWishIsGrantedOnceAndOnlyForThePlanThatItWasMadeFor(t *testing.T) {
	for revision, want := range map[int]int{1: 1, 2: 0} {
		var w Wish
		ready, granted := false, 0
		w.Make(nil, 1, func() bool { return ready }, func(*ui.Frame) { granted++ })
		for range Lingering {
			w.Grant(nil, 1)
		}
		if granted > 0 || !w.Late() {
			t.Fatalf("before it is ready it is granted %d times, and late is %v", granted, w.Late())
		}
		ready = true
		w.Grant(nil, revision)
		w.Grant(nil, 1)
		if granted != want || w.Late() {
			t.Errorf("at revision %d it is granted %d times, and late is %v", revision, granted, w.Late())
		}
	}
}
