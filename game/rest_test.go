package game

import (
	"image"
	"testing"
)

func TestTheGameRestsOnlyWithoutFocusAndUndisturbed(t *testing.T) {
	var r rest
	restsAfterAWhile := func(now surroundings) bool {
		if r.observe(now); r.resting() {
			t.Errorf("%+v did not wake the game", now)
		}
		for range lingerTicks {
			r.observe(now)
		}
		return r.resting()
	}
	if restsAfterAWhile(surroundings{focused: true}) {
		t.Error("the game rests while it has the focus")
	}
	for _, away := range []surroundings{{}, {cursor: image.Pt(5, 5)}, {cursor: image.Pt(5, 5), size: image.Pt(960, 540)}} {
		if !restsAfterAWhile(away) {
			t.Errorf("the game runs on in %+v", away)
		}
	}
	if restsAfterAWhile(surroundings{focused: true}) {
		t.Error("the game rests although the focus is back")
	}
}
