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
	// Rolled is the movement of the wheel or touchpad in notches, positive away from the player.
	Rolled float64
	// Notches is that movement gathered into whole steps.
	Notches int
	// Zoom is the factor asked for by a pinch or by the wheel with Control held; 1 asks for nothing.
	Zoom float64

	cursor         spot
	startX, startY float64
	grip           grip
	dragging       bool
	// gathered is the part of a notch that has not yet made a step.
	gathered float64
	// queued, unless nil, is where a program presses in the next tick.
	queued *spot
}

// grip is what touches the screen or holds a button during one tick.
type grip struct {
	x, y         float64
	main, second bool
	fingers      int
	spread       float64
	cancelled    bool
}

func (g grip) any() bool { return g.main || g.second }

func (p *Pointer) update(from *surface, density float64) (Device, bool) {
	touching, cursor, turned := from.read(density)
	if len(touching.fingers) > 0 || p.grip.fingers > 0 {
		p.follow(touching.grip(p.X, p.Y), density)
		return Touch, true
	}
	now := grip{x: p.X, y: p.Y, main: clicked(ebiten.MouseButtonLeft)}
	now.second = clicked(ebiten.MouseButtonRight) || clicked(ebiten.MouseButtonMiddle)
	if cursor != p.cursor || now.any() {
		now.x, now.y = cursor.x, cursor.y
	}
	if at := p.queued; at != nil {
		now.x, now.y, now.main, p.queued = at.x, at.y, true, nil
	}
	p.cursor = cursor
	p.follow(now, density)
	p.roll(turned)
	return Mouse, p.Moved || now.any() || turned != wheel{}
}

// clicked also catches a button that went down and up again within one tick.
func clicked(b ebiten.MouseButton) bool {
	return ebiten.IsMouseButtonPressed(b) || inpututil.IsMouseButtonJustPressed(b)
}

// follow tells taps, drags and pinches apart.
func (p *Pointer) follow(now grip, density float64) {
	before := p.grip
	p.Moved = now.x != p.X || now.y != p.Y
	p.Pressed, p.Down = now.main && !before.main, now.main
	p.Tapped = before.main && !now.main && !p.dragging && !now.cancelled
	p.Cancelled = before.second && !now.second && !p.dragging
	p.DragX, p.DragY, p.Zoom, p.Rolled, p.Notches = 0, 0, 1, 0, 0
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

// roll gathers a touchpad's small movements into steps. A change of direction starts afresh.
func (p *Pointer) roll(turned wheel) {
	p.Rolled, p.Zoom = turned.rolled, math.Pow(notchZoom, turned.zoomed)
	if p.gathered*p.Rolled < 0 {
		p.gathered = 0
	}
	p.gathered += p.Rolled
	p.Notches = int(p.gathered)
	p.gathered -= float64(p.Notches)
}
