package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestRebindingSwapsSoThatEveryActionKeepsAKeyOfItsOwn(t *testing.T) {
	b := Bindings{}.With(Commit, ebiten.KeyQ).With(Undo, ebiten.KeyJ).With(Advice, ebiten.KeySpace)
	if b.Key(Commit) != ebiten.KeyQ || b.Key(Undo) != ebiten.KeyJ || b.Key(TurnLeft) != ebiten.KeyH {
		t.Errorf("got %v", b)
	}
	owner := map[Key]Action{}
	for _, a := range Actions() {
		if other, taken := owner[b.Key(a)]; taken {
			t.Errorf("%s and %s share %v", a, other, b.Key(a))
		}
		owner[b.Key(a)] = a
	}
	if back := (Bindings{}).With(Commit, ebiten.KeyQ).With(Commit, ebiten.KeySpace); len(back) != 0 {
		t.Errorf("swapping back leaves %v", back)
	}
}

func TestASpareKeyYieldsToABinding(t *testing.T) {
	undo := control{action: Undo, spare: ebiten.KeyBackspace}
	if got := (Bindings{}).With(Commit, ebiten.KeyBackspace).spare(undo); got != noKey {
		t.Errorf("Backspace still undoes: %v", got)
	}
}

func TestPromptsShowWhatTheLayoutPrints(t *testing.T) {
	for _, c := range []struct {
		key           Key
		printed, want string
	}{
		{ebiten.KeyQ, "й", "Й"}, {ebiten.KeyQ, "a", "A"}, {ebiten.KeyDigit1, "&", "1"},
		{ebiten.KeySpace, " ", "Space"}, {ebiten.KeyQ, "", "Q"}, {ebiten.KeyEqual, "", "="},
	} {
		if got := keyName(c.key, c.printed); got != c.want {
			t.Errorf("%v printed %q: got %q, want %q", c.key, c.printed, got, c.want)
		}
	}
}

func TestPointerTellsTapsDragsAndPinchesApart(t *testing.T) {
	play := func(grips ...grip) (taps int, dragged, zoom float64) {
		var p Pointer
		zoom = 1
		for _, g := range grips {
			p.follow(g, 1)
			if p.Tapped {
				taps++
			}
			dragged, zoom = dragged+p.DragX, zoom*p.Zoom
		}
		return taps, dragged, zoom
	}
	one := func(x float64) grip { return grip{x: x, main: true, fingers: 1} }
	two := func(x, spread float64) grip { return grip{x: x, main: true, fingers: 2, spread: spread} }
	if taps, dragged, _ := play(one(100), one(104), grip{x: 104}); taps != 1 || dragged != 0 {
		t.Errorf("a shaky tap gave %d taps and a drag of %v", taps, dragged)
	}
	if taps, dragged, _ := play(one(100), one(105), one(130), one(150), grip{x: 150}); taps != 0 || dragged != 50 {
		t.Errorf("a drag gave %d taps and a drag of %v", taps, dragged)
	}
	if taps, dragged, zoom := play(one(100), two(150, 100), two(150, 200), one(50), grip{x: 50}); taps != 0 || dragged != 0 || zoom != 2 {
		t.Errorf("a pinch gave %d taps, a drag of %v and a zoom of %v", taps, dragged, zoom)
	}
}

func TestWheelCountsWholeNotches(t *testing.T) {
	var p Pointer
	total := 0
	for _, wheel := range []float64{0.25, 0.25, 0.25, 0.25, 120} {
		p.roll(wheel, false)
		total += p.Notches
	}
	if total != 2 {
		t.Errorf("got %d notches, want 2", total)
	}
}
