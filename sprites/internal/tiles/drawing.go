package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/geom"
)

// finest is how much sharper than the view a level may be before its gutter is too narrow.
const finest = 2.5

// patch is a part of the target and the tile that fills it.
type patch struct {
	area image.Rectangle
	tile tile
}

// Draw shows the picture with the best tiles at hand, and nothing outside its bounds.
func (l *Layer) Draw(pen *ink.Pen, v View, tint ebiten.ColorScale, opaque bool) {
	if !v.valid() || !l.Started() {
		return
	}
	if sharp := float64(l.levels[0]); l.levels[0].same(v.Scale) {
		// Whole pixels let tiles be copied without filtering.
		v.Origin = geom.Pt(math.Round(v.Origin.X*sharp)/sharp, math.Round(v.Origin.Y*sharp)/sharp)
	}
	for _, p := range l.patches(pen.Reach(), v) {
		area := p.area.Intersect(v.pixels(p.tile.inked))
		if p.tile.texture == nil || area.Empty() {
			continue
		}
		window := v.window(area)
		onTexture := func(at geom.Point) ink.Point {
			return ink.Point(at.Mul(float64(p.tile.level))).Sub(ink.Pt(float64(p.tile.origin.X), float64(p.tile.origin.Y)))
		}
		inlay := ink.Inlay{
			Texture: p.tile.texture, Edition: p.tile.edition, From: onTexture(window.Min), To: onTexture(window.Max),
			Over: area, Tint: tint, Filter: ebiten.FilterLinear, Replaces: opaque,
		}
		if p.tile.level.same(v.Scale) {
			inlay.Filter = ebiten.FilterNearest
		}
		pen.Inlay(inlay)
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
