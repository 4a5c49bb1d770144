//go:build !js

package input

import "github.com/hajimehoshi/ebiten/v2"

// CanFullscreen reports whether the player may ask for fullscreen, which only some browsers forbid.
func CanFullscreen() bool { return true }

// surface reads the fingers, the cursor and the wheel from Ebitengine.
type surface struct {
	fingers []ebiten.TouchID
	editor  editor
}

func newSurface() *surface { return &surface{} }

func (s *surface) read(float64) (now touch, cursor spot, turned wheel) {
	s.fingers = ebiten.AppendTouchIDs(s.fingers[:0])
	for _, finger := range s.fingers {
		x, y := ebiten.TouchPositionF(finger)
		now.fingers = append(now.fingers, spot{x, y})
	}
	cursor.x, cursor.y = ebiten.CursorPositionF()
	// macOS speeds a wheel up to many notches a tick.
	_, notches := ebiten.Wheel()
	turned.add(min(max(notches, -1), 1), ebiten.IsKeyPressed(ebiten.KeyControl))
	return now, cursor, turned
}
