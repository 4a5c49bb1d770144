package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/internal/geom"
)

// finest is how much sharper than the view a level may be before its gutter is too narrow.
const finest = 2.5

var quad = []uint16{0, 1, 2, 1, 2, 3}

// patch is a part of the target and the tile that fills it.
type patch struct {
	area image.Rectangle
	tile tile
}

// Draw shows the picture with the best tiles at hand, and nothing outside its bounds.
func (l *Layer) Draw(dst *ebiten.Image, v View, tint ebiten.ColorScale, blend ebiten.Blend) {
	if !v.valid() || !l.Started() {
		return
	}
	if sharp := float64(l.levels[0]); l.levels[0].same(v.Scale) {
		// Whole pixels let tiles be copied without filtering.
		v.Origin = geom.Pt(math.Round(v.Origin.X*sharp)/sharp, math.Round(v.Origin.Y*sharp)/sharp)
	}
	for _, p := range l.patches(dst.Bounds(), v) {
		area := p.area.Intersect(v.pixels(p.tile.inked))
		if p.tile.texture == nil || area.Empty() {
			continue
		}
		var corners [4]ebiten.Vertex
		window := v.window(area)
		for i := range corners {
			x, y, at := area.Min.X, area.Min.Y, window.Min
			if i&1 != 0 {
				x, at.X = area.Max.X, window.Max.X
			}
			if i&2 != 0 {
				y, at.Y = area.Max.Y, window.Max.Y
			}
			at = at.Mul(float64(p.tile.level))
			corners[i] = ebiten.Vertex{
				DstX: float32(x), DstY: float32(y),
				SrcX: float32(at.X - float64(p.tile.origin.X)), SrcY: float32(at.Y - float64(p.tile.origin.Y)),
				ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
			}
		}
		options := ebiten.DrawTrianglesOptions{Blend: blend, Filter: ebiten.FilterLinear, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		if p.tile.level.same(v.Scale) {
			options.Filter = ebiten.FilterNearest
		}
		dst.DrawTriangles(corners[:], quad, p.tile.texture, &options)
	}
}

// pixels returns the target's pixels over a part of the world. Parts that share an edge get rectangles that do.
func (v View) pixels(r geom.Rect) image.Rectangle {
	at := func(p geom.Point) image.Point {
		p = p.Sub(v.Origin).Mul(v.Scale)
		round := func(v float64) int { return int(math.Round(min(max(v, -1e9), 1e9))) }
		return image.Pt(round(p.X), round(p.Y))
	}
	return image.Rectangle{Min: at(r.Min), Max: at(r.Max)}
}

// patches covers the picture's part of the target exactly once.
func (l *Layer) patches(target image.Rectangle, v View) []patch {
	coarse := l.coarse()
	levels := append(slices.Clone(l.levels), coarse, coarse*2, coarse/2)
	slices.SortStableFunc(levels[1:], func(a, b level) int { return cmp.Compare(a.octaves(v.Scale), b.octaves(v.Scale)) })
	levels = slices.DeleteFunc(levels, func(at level) bool {
		return float64(at) > finest*v.Scale || at < l.overview.level && at != l.levels[0]
	})
	return l.cover(nil, target.Intersect(v.pixels(l.picture.Bounds)), v, levels)
}

// cover fills the area from the first level, and each of its gaps from the rest.
func (l *Layer) cover(patches []patch, area image.Rectangle, v View, levels []level) []patch {
	if area.Empty() {
		return patches
	}
	if len(levels) == 0 {
		return append(patches, patch{area, l.overview})
	}
	for _, k := range levels[0].keys(v.window(area)) {
		part := area.Intersect(v.pixels(k.bounds()))
		if t, held := l.cache.Get(k); held && !part.Empty() {
			patches = append(patches, patch{part, t})
		} else {
			patches = l.cover(patches, part, v, levels[1:])
		}
	}
	return patches
}
