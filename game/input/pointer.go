package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// dragSlop is how far a press may wander and still be a tap, in device-independent pixels.
const dragSlop = 9

// Pointer is the mouse or the fingers, in pixels.
type Pointer struct {
	X, Y  float64
	Moved bool
	// Pressed, Down and Tapped follow the main button or a finger. Tapped is a release without a drag.
	Pressed, Down, Tapped bool
	// Cancelled is a click of the second button.
	Cancelled bool
	// DragX and DragY are this tick's movement of a drag with any button or with fingers.
	DragX, DragY float64
	// Notches is the wheel's movement in whole steps, positive away from the player.
	Notches int
	// Zoom is the factor asked for by a pinch or by the wheel with Control held; 1 asks for nothing.
	Zoom float64

	mouseX, mouseY float64
	startX, startY float64
	grip           grip
	dragging       bool
	wheel          float64
	fingers        []ebiten.TouchID
}

// grip is what touches the screen or holds a button during one tick.
type grip struct {
	x, y         float64
	main, second bool
	fingers      int
	spread       float64
}

func (g grip) any() bool { return g.main || g.second }

func (p *Pointer) update(density float64) (Device, bool) {
	p.fingers = ebiten.AppendTouchIDs(p.fingers[:0])
	if len(p.fingers) > 0 || p.grip.fingers > 0 {
		p.follow(p.touchGrip(), density)
		return Touch, true
	}
	x, y := ebiten.CursorPositionF()
	now := grip{x: p.X, y: p.Y, main: clicked(ebiten.MouseButtonLeft), second: clicked(ebiten.MouseButtonRight) || clicked(ebiten.MouseButtonMiddle)}
	if x != p.mouseX || y != p.mouseY || now.any() {
		now.x, now.y = x, y
	}
	p.mouseX, p.mouseY = x, y
	p.follow(now, density)
	_, wheel := ebiten.Wheel()
	p.roll(wheel, ebiten.IsKeyPressed(ebiten.KeyControl))
	return Mouse, p.Moved || now.any() || wheel != 0
}

// clicked also catches a button that went down and up again within one tick.
func clicked(b ebiten.MouseButton) bool {
	return ebiten.IsMouseButtonPressed(b) || inpututil.IsMouseButtonJustPressed(b)
}

func (p *Pointer) touchGrip() grip {
	now := grip{x: p.X, y: p.Y, fingers: len(p.fingers), main: len(p.fingers) > 0}
	if now.fingers > 0 {
		now.x, now.y = ebiten.TouchPositionF(p.fingers[0])
	}
	if now.fingers > 1 {
		x, y := ebiten.TouchPositionF(p.fingers[1])
		now.spread = math.Hypot(x-now.x, y-now.y)
		now.x, now.y = (now.x+x)/2, (now.y+y)/2
	}
	return now
}

// follow tells taps, drags and pinches apart.
func (p *Pointer) follow(now grip, density float64) {
	before := p.grip
	p.Moved = now.x != p.X || now.y != p.Y
	p.Pressed, p.Down = now.main && !before.main, now.main
	p.Tapped = before.main && !now.main && !p.dragging
	p.Cancelled = before.second && !now.second && !p.dragging
	p.DragX, p.DragY, p.Zoom, p.Notches = 0, 0, 1, 0
	switch {
	case !now.any():
		p.dragging = false
	case !before.any():
		p.startX, p.startY, p.dragging = now.x, now.y, now.fingers > 1
	case now.fingers != before.fingers:
		// The centre jumps when a finger comes or goes, which is no movement.
		p.dragging = true
	case p.dragging:
		p.DragX, p.DragY = now.x-p.X, now.y-p.Y
		if now.spread > 0 && before.spread > 0 {
			p.Zoom = now.spread / before.spread
		}
	case math.Hypot(now.x-p.startX, now.y-p.startY) > dragSlop*density:
		p.dragging = true
		p.DragX, p.DragY = now.x-p.startX, now.y-p.startY
	}
	p.X, p.Y, p.grip = now.x, now.y, now
}

// roll gathers a touchpad's small movements into steps, and counts a browser's large ones as one.
func (p *Pointer) roll(wheel float64, zooming bool) {
	wheel = min(max(wheel, -1), 1)
	if zooming {
		p.Zoom = math.Pow(1.15, wheel)
		return
	}
	p.wheel += wheel
	p.Notches = int(p.wheel)
	p.wheel -= float64(p.Notches)
}
