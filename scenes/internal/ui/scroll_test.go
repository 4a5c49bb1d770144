package ui_test

import (
	"slices"
	"testing"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

const items = 20

var view = ui.R(100, 100, 300, 200)

// list is a screen with a scrolling column of buttons, and one more button under that.
type list struct {
	*ui.Frame
	subject         string
	hasMap, covered bool
	offset          float64
	chosen          int
}

func newList(t *testing.T) *list {
	s := &list{Frame: uitest.BlindFrame(t, lang.English)}
	s.tick(input.Pointer{})
	return s
}

// tick runs the screen with the pointer as given.
func (s *list) tick(pointer input.Pointer) {
	s.In.Pointer = pointer
	s.Update(func() {
		if s.hasMap {
			s.Map()
		}
		l := s.Layout()
		column := l.Column()
		for i := range items {
			column.Add(button(l, ui.Number(i)).Height(50))
		}
		l.Scroll("list", s.subject, column).Show(view)
		button(l, "foot").Show(ui.R(view.X, view.Bottom()+60, 200, 50))
		s.offset, s.chosen = view.Y-column.Rect().Y, column.Chosen()
		if s.covered {
			s.Modal()
		}
	})
}

func (s *list) push(actions ...input.Action) {
	for _, a := range actions {
		s.In.Queue(a)
		s.In.Update(nil, 1)
		s.In.Device = input.Gamepad
		s.tick(input.Pointer{})
		s.tick(input.Pointer{})
	}
}

func (s *list) tap(x, y float64) {
	s.tick(input.Pointer{X: x, Y: y, Pressed: true, Down: true})
	s.tick(input.Pointer{X: x, Y: y, Tapped: true})
}

func (s *list) drag(x, y, dy float64) {
	s.tick(input.Pointer{X: x, Y: y, Pressed: true, Down: true})
	s.tick(input.Pointer{X: x, Y: y + dy, Down: true, DragY: dy})
	for range 10 {
		s.tick(input.Pointer{X: x, Y: y + dy, Down: true})
	}
	s.tick(input.Pointer{X: x, Y: y + dy})
}

func (s *list) roll(notches float64) { s.tick(input.Pointer{X: 200, Y: 200, Rolled: notches}) }

func (s *list) focused() ui.Control {
	shown, focus := s.Controls()
	return shown[slices.IndexFunc(shown, func(c ui.Control) bool { return c.ID == focus })]
}

func TestWhatMovesAScrollingArea(t *testing.T) {
	const end = items*50 - 200
	for name, c := range map[string]struct {
		do   func(*list)
		want float64
	}{
		"half a notch":            {func(s *list) { s.roll(-0.5) }, 24},
		"the wheel, past the end": {func(s *list) { s.roll(-99) }, end},
		"the wheel, past the top": {func(s *list) { s.roll(5) }, 0},
		"the wheel elsewhere":     {func(s *list) { s.tick(input.Pointer{Rolled: -1}) }, 0},
		"a drag":                  {func(s *list) { s.drag(200, 250, -120) }, 120},
		"a drag from elsewhere":   {func(s *list) { s.drag(200, 320, -120) }, 0},
		"the thumb":               {func(s *list) { s.drag(386, 140, 60) }, end / 2},
		"the lower button":        {func(s *list) { s.tap(386, 290) }, 140},
		"two pages on, one back":  {func(s *list) { s.push(input.ZoomOut, input.ZoomOut, input.ZoomIn) }, 140},
		"the stick":               {func(s *list) { s.In.PanY = 0.5; s.tick(input.Pointer{}) }, 6},
		"a map's own keys":        {func(s *list) { s.hasMap = true; s.roll(0); s.push(input.ZoomOut) }, 0},
		"under a dialog":          {func(s *list) { s.covered = true; s.roll(0); s.roll(-1); s.push(input.ZoomOut) }, 0},
		"a new subject":           {func(s *list) { s.roll(-1); s.subject = "next"; s.roll(0) }, 0},
		"going and coming back":   {func(s *list) { s.roll(-1); s.Update(func() {}); s.roll(0) }, 0},
	} {
		s := newList(t)
		c.do(s)
		if s.offset != c.want || s.chosen != ui.NoChoice {
			t.Errorf("%s: moved by %v, want %v; pressed %d", name, s.offset, c.want, s.chosen)
		}
	}
}

func TestAFlickGlidesOnUntilATapStopsItAndPressesNothing(t *testing.T) {
	s := newList(t)
	s.In.Device = input.Touch
	s.tick(input.Pointer{X: 200, Y: 250, Pressed: true, Down: true})
	s.tick(input.Pointer{X: 200, Y: 220, Down: true, DragY: -30})
	for range 5 {
		s.tick(input.Pointer{X: 200, Y: 220})
	}
	glided := s.offset
	s.tap(200, 200)
	if glided < 60 || s.chosen != ui.NoChoice {
		t.Errorf("a flick of 30 moved by %v; pressed %d", glided, s.chosen)
	}
	s.tick(input.Pointer{X: 200, Y: 200})
	if s.offset != glided {
		t.Errorf("the list went on from %v to %v", glided, s.offset)
	}
}

func TestOnlyWhatShowsCanBePressed(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Touch} {
		s := newList(t)
		s.In.Device = device
		s.drag(200, 250, -125)
		for y, want := range map[float64]int{60: ui.NoChoice, 80: ui.NoChoice, 105: 2, 295: 6, 315: ui.NoChoice} {
			s.tap(200, y)
			if s.chosen != want {
				t.Errorf("device %d: a tap at %v pressed %d, want %d", device, y, s.chosen, want)
			}
		}
	}
}

func TestTheFocusVisitsEveryControlAndStaysInView(t *testing.T) {
	s := newList(t)
	visit := func(way input.Action, want int) {
		t.Helper()
		s.push(way)
		if c := s.focused(); c.ID != ui.Number(want) || c.Rect.Within(view) != c.Rect {
			t.Fatalf("the focus is on %s at %v, want %d in %v", c.ID, c.Rect, want, view)
		}
	}
	for i := 1; i < items; i++ {
		visit(input.Down, i)
	}
	s.push(input.Down)
	if got := s.focused().ID; got != "foot" {
		t.Fatalf("after the list the focus is on %s", got)
	}
	for i := items - 1; i >= 0; i-- {
		visit(input.Up, i)
	}
	s.push(input.ZoomOut)
	if s.offset == 0 {
		t.Error("the focus holds the list fast")
	}
}

func TestTheFocusEntersAnAreaWhereItShows(t *testing.T) {
	s := newList(t)
	s.Focus("foot")
	s.push(input.Up)
	if got := s.focused().ID; got != "3" {
		t.Errorf("the focus is on %s", got)
	}
}
