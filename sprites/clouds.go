package sprites

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/land"
	"sabreandbullet/sprites/internal/tiles"
)

const (
	cloudBytes = 24 << 20
	// How far a cloud's shadow falls from it, in cells.
	shadowX, shadowY = 0.6, 0.85
)

// Clouds is the cloud over a dogfight, one world unit to a cell. It is for one view and one goroutine.
type Clouds struct{ layer *tiles.Layer }

// NewClouds returns clouds that cover the cells, and reach less than half a cell past them.
func NewClouds(seed uint64, cells []image.Point) *Clouds {
	return &Clouds{tiles.NewLayer(land.Clouds(seed, cells), cloudBytes)}
}

// Warm is as [Terrain.Warm].
func (c *Clouds) Warm() { c.layer.Warm() }

// Show draws the clouds with an opacity from 0 to 1. Call it, or ShowShadowed, once a frame.
func (c *Clouds) Show(pen *ink.Pen, v View, alpha float32) {
	if c.layer.Ready(pen) {
		c.layer.Prepare(pen.Reach(), v.tiled())
		c.cloud(pen, v, alpha)
	}
}

// ShowShadowed is [Clouds.Show] over their shadow, which falls below and to the right.
func (c *Clouds) ShowShadowed(pen *ink.Pen, v View, alpha float32) {
	if c.layer.Ready(pen) {
		c.layer.Prepare(pen.Reach(), v.tiled())
		c.shadow(pen, v)
		c.cloud(pen, v, alpha)
	}
}

// Draw is [Clouds.Show] on an image.
func (c *Clouds) Draw(dst *ebiten.Image, v View, alpha float32) {
	penOn(dst, func(pen *ink.Pen) { c.Show(pen, v, alpha) })
}

// DrawShadow draws the shadow alone on an image. It takes the same view as Draw.
func (c *Clouds) DrawShadow(dst *ebiten.Image, v View) {
	if !c.layer.Started() {
		c.layer.Prepare(dst.Bounds(), v.tiled())
	}
	penOn(dst, func(pen *ink.Pen) { c.shadow(pen, v) })
}

func (c *Clouds) cloud(pen *ink.Pen, v View, alpha float32) {
	var tint ebiten.ColorScale
	tint.ScaleAlpha(alpha)
	c.layer.Draw(pen, v.tiled(), tint, false)
}

func (c *Clouds) shadow(pen *ink.Pen, v View) {
	var tint ebiten.ColorScale
	tint.Scale(0.25, 0.29, 0.34, 1)
	tint.ScaleAlpha(0.17)
	v.X, v.Y = v.X-shadowX, v.Y-shadowY
	c.layer.Draw(pen, v.tiled(), tint, false)
}

// Release frees the clouds' textures. Drawing them again makes them anew.
func (c *Clouds) Release() { c.layer.Release() }
