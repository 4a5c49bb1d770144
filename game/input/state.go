package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Device is a kind of input device.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Keyboard
	Gamepad
	Touch
)

// Points reports whether the device has a pointer; the others move a focus.
func (d Device) Points() bool { return d == Mouse || d == Touch }

const (
	repeatDelay     = 20 // ticks
	repeatInterval  = 4
	keyNameLifetime = 120
	stickThreshold  = 0.55
	stickDeadZone   = 0.2
)

// State is what the player asks for during one tick.
type State struct {
	// Device is the one used last.
	Device  Device
	Pointer Pointer
	// PanX and PanY are how hard the player pushes the view, from -1 to 1.
	PanX, PanY float64
	// Typed is the text entered during the tick, and Erased is whether a letter is to be rubbed out.
	Typed  []rune
	Erased bool
	// Keys are the keys that went down during the tick, for rebinding.
	Keys []Key
	// Fullscreen is whether F11 or Alt+Enter was struck. Neither does anything else.
	Fullscreen bool

	surface  *surface
	bindings Bindings
	held     map[Action]int
	fired    map[Action]bool
	queued   []Action
	keyNames map[Key]string
	pads     []ebiten.GamepadID
	reported map[UnmappedPad]bool
	ticks    int
	active   bool
}

// New returns a state in which nothing is pressed.
func New() *State {
	return &State{
		surface: newSurface(), held: map[Action]int{}, fired: map[Action]bool{},
		keyNames: map[Key]string{}, reported: map[UnmappedPad]bool{},
	}
}

// Update reads the devices. density is the number of pixels in a device-independent pixel.
func (s *State) Update(bindings Bindings, density float64) {
	s.bindings = bindings
	if s.ticks++; s.ticks%keyNameLifetime == 0 {
		clear(s.keyNames)
	}
	s.pads = ebiten.AppendGamepadIDs(s.pads[:0])
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	s.Keys = inpututil.AppendJustPressedKeys(s.Keys[:0])
	s.Fullscreen = slices.ContainsFunc(s.Keys, s.togglesFullscreen)
	s.Keys = slices.DeleteFunc(s.Keys, s.togglesFullscreen)
	s.Erased = slices.Contains(s.Keys, ebiten.KeyBackspace) || repeats(inpututil.KeyPressDuration(ebiten.KeyBackspace))
	device, pointed := s.Pointer.update(s.surface, density)
	if pointed {
		s.Device = device
	}
	for _, c := range controls {
		s.read(c)
	}
	for _, a := range s.queued {
		s.fired[a] = true
	}
	s.queued = nil
	if s.fired[Back] && s.surface.editor.close() {
		s.Take(Back)
	}
	s.PanX = s.push(PanLeft, PanRight, ebiten.StandardGamepadAxisRightStickHorizontal)
	s.PanY = s.push(PanUp, PanDown, ebiten.StandardGamepadAxisRightStickVertical)
	s.active = pointed || s.anythingDone()
}

// Active reports whether the player did or held anything during this tick.
func (s *State) Active() bool { return s.active }

func (s *State) anythingDone() bool {
	for _, c := range controls {
		if s.fired[c.action] || s.held[c.action] > 0 {
			return true
		}
	}
	return len(s.Typed)+len(s.Keys) > 0 || s.Erased || s.Fullscreen || s.PanX != 0 || s.PanY != 0 ||
		s.Pointer.Tapped || s.Pointer.Cancelled || slices.ContainsFunc(s.pads, buttonReleased)
}

// togglesFullscreen leaves F11 to an action that has been bound to it.
func (s *State) togglesFullscreen(key Key) bool {
	if key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter {
		return ebiten.IsKeyPressed(ebiten.KeyAlt)
	}
	return key == ebiten.KeyF11 && !s.bindings.binds(key)
}

func (s *State) read(c control) {
	keys := []Key{s.bindings.key(c), s.bindings.spare(c)}
	// A key can go down and up again within one tick.
	struck := slices.Contains(s.Keys, keys[0]) || slices.Contains(s.Keys, keys[1])
	down := slices.ContainsFunc(keys, func(k Key) bool { return k != noKey && ebiten.IsKeyPressed(k) })
	// One that was down before it came to mean this action does not count.
	onKey := struck || down && s.held[c.action] > 0
	onPad := slices.ContainsFunc(s.pads, func(pad ebiten.GamepadID) bool { return padHolds(pad, c) })
	if struck || !onKey && !onPad {
		s.held[c.action] = 0
	}
	if onKey || onPad {
		s.held[c.action]++
	}
	held := s.held[c.action]
	s.fired[c.action] = held == 1 || c.repeats && repeats(held)
	switch {
	case held != 1:
	case onPad:
		s.Device = Gamepad
	case s.Device != Mouse || navigates(c.action):
		// Shortcuts pressed beside the mouse leave the mouse in charge.
		s.Device = Keyboard
	}
}

func navigates(a Action) bool {
	return a == Up || a == Down || a == Left || a == Right || a == Panel || a == Target
}

func repeats(held int) bool {
	return held == 1 || held > repeatDelay && (held-repeatDelay)%repeatInterval == 0
}

func padHolds(pad ebiten.GamepadID, c control) bool {
	if c.button != noButton && ebiten.IsStandardGamepadButtonPressed(pad, c.button) {
		return true
	}
	x := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical)
	return c.action == Left && x < -stickThreshold || c.action == Right && x > stickThreshold ||
		c.action == Up && y < -stickThreshold || c.action == Down && y > stickThreshold
}

func (s *State) push(less, more Action, axis ebiten.StandardGamepadAxis) float64 {
	for _, pad := range s.pads {
		if v := ebiten.StandardGamepadAxisValue(pad, axis); math.Abs(v) > stickDeadZone {
			return v
		}
	}
	return float64(min(s.held[more], 1) - min(s.held[less], 1))
}

// Take reports whether an action was asked for during this tick, and uses it up so that only one thing answers.
func (s *State) Take(a Action) bool {
	fired := s.fired[a]
	delete(s.fired, a)
	return fired
}

// Queue asks for an action in the next tick, on behalf of a program.
func (s *State) Queue(a Action) { s.queued = append(s.queued, a) }

// QueueClick has the mouse pressed on a pixel in the next tick, and let go in the one after.
func (s *State) QueueClick(x, y float64) { s.Pointer.queued = &spot{x: x, y: y} }

// Swallow uses up every action of this tick, while keys are being typed or rebound.
func (s *State) Swallow() {
	clear(s.fired)
	s.PanX, s.PanY = 0, 0
}
