// Package loop is the yardstick of the benchmark: the least that an Ebitengine game does.
package loop

import (
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// Window is the size of every measured window.
var Window = image.Pt(1280, 720)

// Bare draws one full-screen image.
type Bare struct{ picture *ebiten.Image }

// Update does nothing.
func (*Bare) Update() error { return nil }

// Draw covers the screen with the image.
func (b *Bare) Draw(screen *ebiten.Image) {
	if b.picture == nil {
		b.picture = ebiten.NewImage(screen.Bounds().Dx(), screen.Bounds().Dy())
		b.picture.Fill(color.RGBA{R: 0xDA, G: 0xD4, B: 0xA8, A: 0xFF})
	}
	screen.DrawImage(b.picture, nil)
}

// Layout keeps the window's size.
func (*Bare) Layout(width, height int) (int, int) { return width, height }

// Announcing prints a line once its game's first frame has been rendered, and then runs on.
type Announcing struct {
	ebiten.Game
	// Blank, unless nil, reports whether the last Draw had no picture yet.
	Blank     func() bool
	announced bool
}

// Draw draws the game.
func (a *Announcing) Draw(screen *ebiten.Image) {
	if a.Game.Draw(screen); !a.announced && (a.Blank == nil || !a.Blank()) {
		// Reading a pixel back waits for the renderer.
		a.announced = screen.At(0, 0) != nil
		fmt.Println("shown")
	}
}
