package scenes

import (
	"os"
	"testing"
	"time"

	"sabreandbullet/scenes/internal/stage"
)

func TestNoChangeToAFieldOfATourPanicsItsScreens(t *testing.T) {
	m, sample := mutator{met: map[string]bool{}}, "../rules/campaign/testdata/tour-1.sabre"
	atRest := must(war.ReadTour(sample, must(os.ReadFile(sample))))
	atRest.Sortie = nil
	m.visitLine(linesOf(must(atRest.File(time.Time{}))), 1, "at rest")
	lines := linesOf(must(os.ReadFile(sample)))
	m.visitLine(lines, 0, "summary")
	m.visitLine(lines, 1, "state")
	try(t, m.mutants, func(w window, m mutant) bool {
		shown := goOn(w, m)
		w.stage.Go(stage.Tours{})
		w.show(2)
		w.press("leaf.1")
		return shown
	})
}
