package sky

import (
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/desk"
)

// skipToTurn plays on, skipping all playback, until nothing is left to show before a player's turn.
func (w *watcher) skipToTurn() {
	for ; !w.turnIsNext(); w.view.Skip(w.f) {
		switch w.Phase {
		case desk.Over:
			w.t.Fatal("no turn came")
		case desk.Asking:
			w.Play(battle.Answer(false))
		case desk.Planning:
			w.takeOffer(w.f, 0)
			w.commit(w.f)
		}
		w.pass(1)
	}
}

func TestATurnOpensWithItsOffersInTheTickAfterASkip(t *testing.T) {
	w := watch(t, skirmish(3, 1, mission.Veteran))
	for turn := range 4 {
		w.skipToTurn()
		if w.pass(1); !w.Planning() || len(w.planner.offers) == 0 || len(w.planner.reach.dots) == 0 {
			t.Fatalf("turn %d opens as %s, without reach or offers", turn, w.Status())
		}
	}
}

func TestThePictureStaysForOneTickOnlyThoughTheGameIsPaused(t *testing.T) {
	w := watch(t, skirmish(3, 1, mission.Veteran))
	if w.skipToTurn(); !w.owesGrace() {
		t.Fatal("the picture does not stay")
	}
	w.Pause.Open()
	if w.pass(1); w.Planning() || w.owesGrace() {
		t.Errorf("in the pause the screen is %s, and its picture stays: %v", w.Status(), w.owesGrace())
	}
}
