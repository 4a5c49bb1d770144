package input

import "syscall/js"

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
	touches touchQueue
	cursor  spot
	wheel   wheel
	density float64
}

func newSurface() *surface {
	s := &surface{density: 1}
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	listen := func(kind string, hear func(event js.Value)) {
		canvas.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
			hear(args[0])
			return nil
		}), map[string]any{"passive": true})
	}
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		listen(kind, func(event js.Value) {
			s.touches.add(touch{s.fingers(event), kind == "touchcancel"}, kind == "touchmove")
		})
	}
	for _, kind := range []string{"mousemove", "mousedown", "mouseup"} {
		listen(kind, func(event js.Value) { s.cursor = s.place(event) })
	}
	listen("wheel", func(event js.Value) { s.wheel.scroll(-event.Get("deltaY").Float(), event.Get("ctrlKey").Bool()) })
	return s
}

func (s *surface) fingers(event js.Value) []spot {
	list := event.Get("targetTouches")
	fingers := make([]spot, list.Length())
	for i := range fingers {
		fingers[i] = s.place(list.Index(i))
	}
	return fingers
}

// place is where an event or a finger is, in device pixels.
func (s *surface) place(of js.Value) spot {
	return spot{of.Get("clientX").Float() * s.density, of.Get("clientY").Float() * s.density}
}

func (s *surface) read(density float64) (touch, spot, wheel) {
	turned := s.wheel
	s.wheel, s.density = wheel{}, density
	return s.touches.next(), s.cursor, turned
}
