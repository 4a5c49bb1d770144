package sky

import (
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/desk"
)

// skipToTurn plays on, skipping all playback, until nothing is left to show before a player's turn.
func (w *watcher) skipToTurn() {
	for ; !w.holdsPicture(); w.view.Skip(w.f) {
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
	w.skipToTurn()
	w.Pause.Open()
	if w.pass(1); w.Planning() || w.holdsPicture() {
		t.Errorf("in the pause the screen is %s, and its picture stays: %v", w.Status(), w.holdsPicture())
	}
}

func TestAnAircraftThatIsTakenBackFromTheAceGetsItsOffers(t *testing.T) {
	w := watch(t, skirmish(3, 1, mission.Veteran))
	w.awaitChoice(1)
	mover := string(w.seen.Moving().ID)
	for _, entrusted := range []bool{true, false} {
		w.Match.Entrust(mover, entrusted)
		w.Watch()
	}
	if w.pass(1); !w.Planning() || len(w.planner.offers) == 0 {
		t.Errorf("the screen is %s, with no offers", w.Status())
	}
}
