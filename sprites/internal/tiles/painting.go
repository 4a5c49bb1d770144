package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/internal/geom"
)

// paintMissing paints the most urgent missing tile, and more for as long as there is time.
func (l *Layer) paintMissing(target image.Rectangle, v View, inTime func() bool) {
	if l.overview.level == 0 {
		l.paintOverview()
	}
	wanted := l.wanted(target, v)
	// Looking a tile up also shields it from eviction.
	missing := slices.DeleteFunc(slices.Clone(wanted), func(k key) bool {
		_, held := l.cache.Get(k)
		return held
	})
	for _, k := range missing {
		t, cost := l.paintTile(k), 1
		if t.texture != nil {
			cost = textureCost
		}
		l.cache.Put(k, t, cost)
		l.trim(max(min(l.limit, keptViews*len(wanted)), len(wanted)) * textureCost)
		if t.texture != nil && !inTime() {
			return
		}
	}
}

// wanted lists tiles by urgency: a coarse cover, those in view from the centre outward, then those just out of view.
func (l *Layer) wanted(target image.Rectangle, v View) []key {
	window := v.window(target)
	centre := window.Min.Toward(window.Max, 0.5)
	within := func(at level, margin float64) []key {
		keys := slices.DeleteFunc(at.keys(window.Grow(margin/v.Scale)), func(k key) bool { return !k.bounds().Overlaps(l.picture.Bounds) })
		urgency := func(k key) float64 {
			b := k.bounds()
			distance := b.Min.Toward(b.Max, 0.5).Distance(centre)
			if !b.Overlaps(window) {
				distance += window.Size().Length()
			}
			return distance
		}
		slices.SortFunc(keys, func(a, b key) int { return cmp.Compare(urgency(a), urgency(b)) })
		return keys
	}
	sharp := within(l.levels[0], tileSize/2)
	if coarse := l.coarse(); coarse > 1.5*l.overview.level {
		return append(within(coarse, tileSize), sharp...)
	}
	return sharp
}

func (l *Layer) trim(cost int) {
	for l.cache.Cost() > cost {
		if t := l.cache.Evict(); t.texture != nil {
			if l.spare != nil {
				l.spare.Deallocate()
			}
			l.spare = t.texture
		}
	}
}

func (l *Layer) paintOverview() {
	bounds := l.picture.Bounds
	scale := overviewSize / max(bounds.Size().X, bounds.Size().Y, 1)
	corner := func(p geom.Point) image.Point {
		return image.Pt(int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale)))
	}
	l.overview = l.paint(image.Rectangle{Min: corner(bounds.Min), Max: corner(bounds.Max)}.Inset(-gutter), level(scale))
}

func (l *Layer) paintTile(k key) tile {
	return l.paint(image.Rect(0, 0, tileSize, tileSize).Add(k.at.Mul(tileSize)).Inset(-gutter), k.level)
}

func (l *Layer) paint(area image.Rectangle, at level) tile {
	t := tile{level: at, origin: area.Min}
	inked, marked := l.picture.Inked(View{Scale: float64(at)}.window(area))
	if !marked {
		return t
	}
	l.canvas.Reset(area, float64(at))
	l.picture.Paint(&l.canvas)
	l.pixels = l.canvas.AppendPixels(l.pixels[:0])
	t.inked = inked.Grow(1 / float64(at))
	if t.texture, l.spare = l.spare, nil; t.texture == nil {
		// Tiles come and go all the time, which would fragment Ebitengine's shared atlas.
		t.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: area.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	t.texture.WritePixels(l.pixels)
	return t
}
