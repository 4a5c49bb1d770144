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

func TestAPlacesNameOnASmallMapIsWholeAndKeepsOffUnits(t *testing.T) {
	labels, unit := Labels{Room: ui.R(0, 0, 360, 400)}, ui.R(40, 170, 40, 40)
	labels.Reserve(unit)
	tab, placed := labels.Tab(ui.R(-80, 200, 220, 120), ui.Pt(130, 24))
	if !placed || tab.Overlaps(unit) || tab.Within(labels.Room) != tab {
		t.Errorf("the name is placed: %v, at %v", placed, tab)
	}
	if tab, placed := labels.Tab(ui.R(-300, 200, 220, 120), ui.Pt(130, 24)); placed {
		t.Errorf("a place that is out of sight is named at %v", tab)
	}
}

func TestAPlacesNameOnALargeMapKeepsOutFromUnderTheCards(t *testing.T) {
	labels := Labels{Room: ui.R(18, 104, 1200, 500)}
	if tab, placed := labels.Tab(ui.R(600, 50, 200, 200), ui.Pt(130, 24)); !placed || tab.Within(labels.Room) != tab {
		t.Errorf("the name is placed: %v, at %v", placed, tab)
	}
}

func TestTheLandsOwnNamesGiveWayToAMissions(t *testing.T) {
	s := Scenery{Lettered: []ui.Point{ui.Pt(30, 20)}}
	if !s.taken(ui.Pt(28, 19.5), 20) || s.taken(ui.Pt(28, 24), 20) || s.taken(ui.Pt(18, 20), 20) {
		t.Error("a wood's name is written over a place's, or is left out where there is room")
	}
}
