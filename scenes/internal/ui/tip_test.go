package ui

import "testing"

func TestATipHidesNothingOfWhatItExplainsWhileThereIsRoom(t *testing.T) {
	room, size := R(8, 8, 667, 309), Pt(290, 160)
	for y := room.Y; y+44 <= room.Bottom(); y += 5 {
		for _, x := range []float64{20, 420} {
			anchor := R(x, y, 240, 44)
			place := tipPlace(size, anchor, room)
			if place.Inset(0.1, 0.1).Overlaps(anchor) || place.Within(room) != place {
				t.Errorf("the tip of %v is at %v", anchor, place)
			}
			if y-size.Y >= room.Y && place.Bottom() > y {
				t.Errorf("the tip of %v has room over it, and is at %v", anchor, place)
			}
		}
	}
}

func TestTheTipOfAFigureLeavesItsCardInView(t *testing.T) {
	var tip pendingTip
	card := R(300, 400, 300, 120)
	tip.show(Control{Rect: R(500, 435, 90, 20), Whole: card, Tip: Tip{Title: "Your own risk"}})
	if place := tipPlace(Pt(290, 160), tip.anchor, R(0, 0, 1280, 720)); place.Overlaps(card) {
		t.Errorf("the tip is at %v, on the card at %v", place, card)
	}
}
