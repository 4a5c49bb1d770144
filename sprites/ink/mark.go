package ink

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type method uint8

const (
	filled method = iota
	outlined
	stroked
	tapered
	stamped
)

// mark is one thing that a pen draws, but for its points. Marks that are equal look the same.
type mark struct {
	method       method
	scale, alpha float64
	// clip, unless empty, confines the mark to those pixels.
	clip image.Rectangle

	points int
	width  float64
	colour color.NRGBA

	image  *ebiten.Image
	place  ebiten.GeoM
	tint   ebiten.ColorScale
	filter ebiten.Filter
}

// style is a line's width in pixels and its opacity, from 0 to 1 along it.
func (k *mark) style(along float64) (width, alpha float64) {
	if k.method == tapered {
		return k.width * k.scale * (0.25 + 0.75*along), k.alpha * along
	}
	return k.width * k.scale, k.alpha
}

// bounds holds every pixel that the mark can touch.
func (k *mark) bounds(points []Point) (all image.Rectangle) {
	// A mitre reaches less than three half-widths from its corner.
	margin := int(3*(k.width*k.scale/2+1)) + 1
	add := func(x, y float64) { all = all.Union(image.Rect(int(x), int(y), int(x), int(y)).Inset(-margin)) }
	for _, p := range points {
		add(p.X*k.scale, p.Y*k.scale)
	}
	if k.method == stamped {
		size := k.image.Bounds().Size()
		for _, corner := range [...]image.Point{{}, {X: size.X}, {Y: size.Y}, size} {
			add(k.place.Apply(float64(corner.X), float64(corner.Y)))
		}
	}
	if !k.clip.Empty() {
		return all.Intersect(k.clip)
	}
	return all
}
