package ink

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

type method uint8

const (
	filled method = iota
	outlined
	stroked
	tapered
	stamped
	// These have four points: two corners on the image, and two on the texture.
	inlaid
	copied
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

	image   *ebiten.Image
	edition int
	place   ebiten.GeoM
	tint    ebiten.ColorScale
	filter  ebiten.Filter
}

// style is a line's width in pixels and its opacity, from 0 to 1 along it.
func (k *mark) style(along float64) (width, alpha float64) {
	if k.method == tapered {
		return k.width * k.scale * (0.25 + 0.75*along), k.alpha * along
	}
	return k.width * k.scale, k.alpha
}

// bounds holds every pixel that the mark can touch.
func (k *mark) bounds(points []Point) image.Rectangle {
	low, high := Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	add := func(x, y float64) { low, high = Pt(min(low.X, x), min(low.Y, y)), Pt(max(high.X, x), max(high.Y, y)) }
	margin := 0.0
	switch k.method {
	case stamped:
		size := k.image.Bounds().Size()
		for _, corner := range [...]image.Point{{}, {X: size.X}, {Y: size.Y}, size} {
			add(k.place.Apply(float64(corner.X), float64(corner.Y)))
		}
	case inlaid, copied:
		low, high = points[0], points[1]
	default:
		// A mitre reaches less than three half-widths from its corner.
		margin = 3 * (k.width*k.scale/2 + 1)
		for _, p := range points {
			add(p.X*k.scale, p.Y*k.scale)
		}
	}
	if !(low.X <= high.X && low.Y <= high.Y) {
		return image.Rectangle{}
	}
	const far = 1 << 24
	down := func(v float64) int { return int(math.Floor(min(max(v, -far), far))) }
	all := image.Rect(down(low.X-margin), down(low.Y-margin), -down(-high.X-margin), -down(-high.Y-margin))
	if !k.clip.Empty() {
		return all.Intersect(k.clip)
	}
	return all
}

// cover is roughly how many pixels a renderer works on for a shape. It takes its edges in blocks.
func (k *mark) cover(points []Point) (pixels float64) {
	const block = 12
	length, twiceArea := 0.0, 0.0
	for i, p := range points {
		next := points[(i+1)%len(points)]
		length += math.Abs(next.X-p.X) + math.Abs(next.Y-p.Y)
		twiceArea += p.cross(next)
	}
	if pixels = length * k.scale * (k.width*k.scale + block); k.method == filled {
		pixels += math.Abs(twiceArea) / 2 * k.scale * k.scale
	}
	return pixels
}

// drawing is marks in their order, and the points of all of them.
type drawing struct {
	marks  []mark
	points []Point
}

func (d *drawing) emptied() drawing { return drawing{d.marks[:0], d.points[:0]} }

func (d *drawing) each(do func(k *mark, points []Point)) {
	rest := d.points
	for i := range d.marks {
		k := &d.marks[i]
		do(k, rest[:k.points])
		rest = rest[k.points:]
	}
}
