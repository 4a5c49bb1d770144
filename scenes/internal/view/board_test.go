package view

import (
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
	"sabreandbullet/sprites"
)

func TestUnitsUnderAPanelGetArrowsClearOfItOfUnitsAndOfEachOther(t *testing.T) {
	f, room := uitest.BlindFrame(t, lang.English), ui.R(0, 0, 1200, 500)
	b := Board{Camera: Camera{Port: room, centre: room.Centre(), zoom: 1}}
	strip := ui.R(300, 400, 600, 100)
	b.BeginFrame(room)
	b.Hide(strip)
	inView := ui.Pt(30, 200)
	b.PlaceUnit(inView, 56)
	for _, unit := range []ui.Point{{X: 600, Y: 450}, {X: 600, Y: 450}, {X: 610, Y: 900}, {X: -50, Y: 200}, {X: -50, Y: 200}} {
		others := append([]ui.Point{inView}, b.pointers...)
		at := b.DrawPointer(f, sprites.Red, ui.Red, unit)
		if b.Shows(unit) || !b.Shows(at) {
			t.Errorf("the unit at %v shows, or its arrow at %v does not", unit, at)
		}
		for _, other := range others {
			if other.Sub(at).Len() < 36 {
				t.Errorf("the arrow at %v covers what is at %v", at, other)
			}
		}
	}
}

func TestAUnitThatTheScreensEdgeCutsInHalfDoesNotShow(t *testing.T) {
	port := ui.R(0, 0, 360, 400)
	b := Board{Camera: Camera{Port: port, centre: port.Centre(), zoom: 1}}
	b.BeginFrame(port.Inset(6, 6))
	for x, want := range map[float64]bool{340: true, 359: false, 365: false} {
		if b.Shows(ui.Pt(x, 200)) != want {
			t.Errorf("a unit at %v shows: %v", x, !want)
		}
	}
}
