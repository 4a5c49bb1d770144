package input

import (
	"math"
	"slices"
	"strings"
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

func TestScrollingIsInProportionAndAMousesNotchIsOne(t *testing.T) {
	for name, c := range map[string]struct {
		pixels  []float64
		notches int
		zoom    float64
	}{
		"a nudge on a touchpad":   {slices.Repeat([]float64{1}, 30), 0, 1},
		"a stroke on a touchpad":  {slices.Repeat([]float64{-7}, 30), -2, 1},
		"there and back":          {[]float64{40, 40, -40, -40, -40}, -1, 1},
		"several browsers' mice":  {[]float64{53, 100, 120, 138, macNotchPixels}, 5, 1},
		"two notches in an event": {[]float64{240}, 2, 1},
		"a pinch on a touchpad":   {slices.Repeat([]float64{10 * math.Ln2}, 10), 0, 2},
		"Control and a notch":     {[]float64{120}, 0, notchZoom},
	} {
		var p Pointer
		notches, zoom := 0, 1.0
		for _, pixels := range c.pixels {
			var turned wheel
			turned.scroll(pixels, c.zoom != 1)
			p.roll(turned)
			notches, zoom = notches+p.Notches, zoom*p.Zoom
		}
		if notches != c.notches || math.Abs(zoom-c.zoom) > 1e-9 {
			t.Errorf("%s: %d notches and a zoom of %v, want %d and %v", name, notches, zoom, c.notches, c.zoom)
		}
	}
}

func TestTheFirstBadLineOfMappingsIsNamed(t *testing.T) {
	const sound = "\ufeff# a list\r\n03000000aabb0000ccdd000000010000,Odd pad,a:b0,\r\n"
	if err := AddMappings("pads.txt", sound); err != nil {
		t.Error(err)
	}
	if err := AddMappings("pads.txt", sound+"x,y,a:\nz"); err == nil || !strings.HasPrefix(err.Error(), "pads.txt:3:") {
		t.Errorf("got %v", err)
	}
}

func TestTouchesBetweenTwoTicksAreAllTaken(t *testing.T) {
	var q touchQueue
	at := func(x float64) touch { return touch{fingers: []spot{{x, 0}}} }
	for _, end := range []touch{{}, {cancelled: true}, {}} {
		q.add(at(10), false)
		q.add(end, false)
	}
	q.add(at(100), false)
	for x := range 50 {
		q.add(at(101+float64(x)), true)
	}
	q.add(touch{}, false)

	var p Pointer
	taps, dragged := 0, 0.0
	for range 9 {
		p.follow(q.next().grip(p.X, p.Y), 1)
		if p.Tapped {
			taps++
		}
		dragged += p.DragX
	}
	if taps != 2 || dragged != 50 || p.Down {
		t.Errorf("%d taps and a drag of %v, want 2 and 50; still down: %v", taps, dragged, p.Down)
	}
}
