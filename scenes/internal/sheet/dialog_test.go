package sheet

import (
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

func buttons(count int) []ui.Button {
	all := make([]ui.Button, count)
	for i := range all {
		all[i].ID, all[i].Label = "choice."+ui.Number(i), "Think again"
	}
	return all
}

func TestADialogKeepsItsAnswersInAnyWindow(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	d := Dialog{Title: "Orders", Body: strings.Repeat("Hold the bridge until dawn. ", 200), Choices: buttons(3)}
	for _, f.Bounds = range []ui.Rect{ui.R(0, 0, 360, 640), ui.R(0, 0, 640, 360), ui.R(0, 0, 1600, 900)} {
		f.Update(func() { Ask(f, d) })
		shown, _ := f.Controls()
		if len(shown) != len(d.Choices)+2 {
			t.Fatalf("%v: want the answers and a bar's two buttons, got %v", f.Bounds, shown)
		}
		for i, c := range shown {
			small := c.Rect.W < 3*ui.Finger || c.Rect.H < ui.Finger
			if c.Rect.Within(f.Bounds) != c.Rect || strings.HasPrefix(c.ID, "choice.") && small {
				t.Errorf("%v: %s is at %v", f.Bounds, c.ID, c.Rect)
			}
			for _, other := range shown[:i] {
				if c.Rect.Overlaps(other.Rect) {
					t.Errorf("%v: %s overlaps %s", f.Bounds, c.ID, other.ID)
				}
			}
		}
	}
}

func TestAFlyoutScrollsOnlyIfTheWindowIsTooLow(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	for height, controls := range map[float64]int{1200: 21, 360: 21 + 2} {
		f.Bounds.H = height
		f.Update(func() { Flyout(f, ui.R(400, height-60, 80, 50), 400, 2, buttons(21)) })
		shown, _ := f.Controls()
		if len(shown) != controls {
			t.Fatalf("at a height of %v there are %d controls, want %d", height, len(shown), controls)
		}
		if last, before := shown[controls-1].Rect, shown[controls-2].Rect; last.W != before.W {
			t.Errorf("the odd choice is %v wide, and the others %v", last.W, before.W)
		}
	}
}
