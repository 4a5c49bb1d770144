package view

import (
	"testing"

	"sabreandbullet/scenes/internal/ui"
)

func TestALabelOnASmallMapFindsTheLastFreePlace(t *testing.T) {
	labels, taken := Labels{Room: ui.R(0, 0, 360, 240)}, ui.R(0, 0, 360, 170)
	labels.Reserve(taken)
	if box := labels.Place(ui.Pt(30, 10), ui.Pt(300, 46), 20, 0); box.Overlaps(taken) || box.Within(labels.Room) != box {
		t.Errorf("the label is at %v", box)
	}
	if box, free := labels.Find(ui.Pt(30, 10), ui.Pt(300, 46), 20, 0); free {
		t.Errorf("a second is said to fit at %v", box)
	}
}
