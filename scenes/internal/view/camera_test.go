package view

import (
	"testing"

	"sabreandbullet/scenes/internal/ui"
)

func TestTheCameraFramesItsPointsClearOfPanels(t *testing.T) {
	c := Camera{Port: ui.R(0, 0, 1600, 700), Covered: 400, World: ui.R(-500, -500, 1000, 1000), MinZoom: 1, MaxZoom: 64}
	points := []ui.Point{ui.Pt(-40, 3), ui.Pt(55, 30)}
	c.Frame(ui.Pt(100, 100), 32, ui.Pt(0, 0))
	c.Frame(ui.Pt(100, 100), 32, points...)
	for range 300 {
		c.Step(ui.Tick, false)
	}
	for _, p := range points {
		if at := c.ToScreen(p); !ui.R(499, 99, 1002, 502).Contains(at) || c.ToWorld(at).Sub(p).Len() > 1e-9 {
			t.Errorf("%v is shown at %v", p, at)
		}
	}
}

func TestLabelsMakeWayForOneAnother(t *testing.T) {
	labels := Labels{Room: ui.R(0, 0, 800, 600)}
	var placed []ui.Rect
	for range 8 {
		box := labels.Place(ui.Pt(400, 40), ui.Pt(70, 30), 30, 0)
		for _, other := range placed {
			if box.Overlaps(other) || box != box.Within(labels.Room) {
				t.Fatalf("%v is out of the room or over %v", box, other)
			}
		}
		placed = append(placed, box)
	}
}
