package input

import (
	"math"
	"syscall/js"
)

// CanFullscreen reports whether the player may ask for fullscreen: not on an iPhone, nor in a frame that forbids it.
func CanFullscreen() bool {
	document := js.Global().Get("document")
	offers := func(enabled, request string) bool {
		return document.Get(enabled).Truthy() && document.Get("body").Get(request).Truthy()
	}
	return offers("fullscreenEnabled", "requestFullscreen") ||
		offers("webkitFullscreenEnabled", "webkitRequestFullscreen")
}

// surface reads the fingers, the cursor and the wheel from the page's own events. Ebitengine samples places only
// once a frame, though buttons every tick. It never hears of a cancelled touch, and cannot tell a pinch from a scroll.
type surface struct {
	canvas  js.Value
	editor  *editor
	touches touchQueue
	cursor  spot
	wheel   wheel
	density float64
	// landed is where the only finger came down, for as long as that may turn out to be a tap.
	landed []spot
}

func listen(target js.Value, kind string, hear func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), map[string]any{"passive": true})
}

func newSurface() *surface {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	s := &surface{canvas: canvas, editor: newEditor(canvas), density: 1}
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		listen(canvas, kind, func(event js.Value) {
			fingers := s.fingers(event)
			s.touches.add(touch{fingers, kind == "touchcancel"}, kind == "touchmove")
			s.watchForTap(kind, fingers)
		})
	}
	for _, kind := range []string{"mousemove", "mousedown", "mouseup"} {
		listen(canvas, kind, func(event js.Value) { s.cursor = s.place(event) })
	}
	listen(canvas, "wheel", func(event js.Value) {
		s.wheel.scroll(-event.Get("deltaY").Float(), event.Get("ctrlKey").Bool())
	})
	return s
}

// watchForTap tells the editor of a tap at once, ahead of the pointer.
func (s *surface) watchForTap(kind string, fingers []spot) {
	if kind == "touchstart" {
		s.landed = fingers
	}
	if len(s.landed) != 1 {
		return
	}
	from := s.landed[0]
	if kind == "touchend" {
		s.editor.tap(from)
	}
	if len(fingers) != 1 || math.Hypot(fingers[0].x-from.x, fingers[0].y-from.y) > dragSlop*s.density {
		s.landed = nil
	}
}

func (s *surface) fingers(event js.Value) []spot {
	list := event.Get("targetTouches")
	fingers := make([]spot, list.Length())
	for i := range fingers {
		fingers[i] = s.place(list.Index(i))
	}
	return fingers
}

// place is where an event or a finger is, in device pixels. The canvas has a border where the screen has a notch.
func (s *surface) place(of js.Value) spot {
	along := func(place, border string) float64 {
		return (of.Get(place).Float() - s.canvas.Get(border).Float()) * s.density
	}
	return spot{along("clientX", "clientLeft"), along("clientY", "clientTop")}
}

func (s *surface) read(density float64) (touch, spot, wheel) {
	turned := s.wheel
	s.wheel, s.density = wheel{}, density
	return s.touches.next(), s.cursor, turned
}
