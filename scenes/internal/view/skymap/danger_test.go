package skymap

import (
	"image/color"
	"testing"

	"sabreandbullet/scenes/internal/ui"
)

func TestLevelsOfDangerAreDistinctInGreyscale(t *testing.T) {
	const samples = 50
	last := 0.0
	for level, mark := range dangerMarks {
		inked := 0.0
		for i := range samples * samples {
			at := ui.Pt(float64(i%samples)+0.5, float64(i/samples)+0.5).Mul(1.0 / samples).Sub(ui.Pt(0.5, 0.5))
			inked += float64(covering([][]ui.Point{mark}, at)) / (samples * samples)
		}
		t.Logf("level %d inks %.0f%% of its cell", level+1, 100*inked)
		if inked < max(2*last, 0.05) {
			t.Errorf("level %d inks %.2f of its cell, and the one before %.2f", level+1, inked, last)
		}
		last = inked
	}
	grey := func(c ui.Colour) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	// Reach, even if opaque, is the darkest that lies under a mark.
	for _, under := range []ui.Colour{ui.BlueLight, ui.Amber} {
		if gap := grey(under) - grey(dangerInk); gap < 100 {
			t.Errorf("a mark is %d greys darker than %v", gap, under)
		}
	}
}
