package scenes

import (
	"testing"

	"sabreandbullet/game/input"
)

// reviewed goes from a mutant's viewer to its whole review, and on into a second try.
func reviewed(w window, m mutant) bool {
	if w.admit(m) == nil {
		return false
	}
	must(w, w.OpenReplay("mutant.sabre", m.file()))
	w.show(2)
	w.press("review")
	for w.show(1); w.Status() == "review/working"; {
		w.tick(input.Pointer{})
	}
	done := w.Status() == "review/done"
	w.show(1)
	w.press("try.1")
	w.show(2)
	return done
}

func TestNoChangeToAFieldOfAReplayPanicsItsReview(t *testing.T) {
	if !full {
		t.Skip("set SABRE_FULL=1: each review takes a second")
	}
	// Even then there is time for only some.
	const sample = 300
	for game := range eventLists {
		t.Run(string(game), func(t *testing.T) {
			var some []mutant
			all := battleMutants(game)
			for i := range sample {
				some = append(some, all[i*len(all)/sample])
			}
			try(t, some, reviewed)
		})
	}
}
