package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// paintMissing paints the most urgent missing tile, and more for as long as there is time.
func (l *Layer) paintMissing(target image.Rectangle, v View, inTime func() bool) {
	l.await()
	l.needOverview()
	for missing := l.missing(target, v); len(missing) > 0; {
		proofs := l.painter.paintTiles(missing, batchSize, inTime)
		l.keep(proofs)
		if missing = missing[len(proofs):]; !inTime() {
			return
		}
	}
}

// paintAside takes in the tiles that have been finished outside the frame, and orders the next. It does not wait.
func (l *Layer) paintAside(target image.Rectangle, v View) {
	l.needOverview()
	if proofs, done := l.coming.Poll(); done {
		l.coming = nil
		l.keep(proofs)
	}
	if missing := l.missing(target, v); l.coming == nil && len(missing) > 0 {
		painter := l.painter
		// A larger screen gets larger batches, and so sharpens as soon.
		batches := min(max(target.Dx()*target.Dy()/batchPixels, 1), mostBatches)
		l.coming = background.Start(func() []proof {
			return painter.paintTiles(missing, batches*batchSize, within(time.Duration(batches)*asideBudget))
		})
	}
}

// await takes the painter back.
func (l *Layer) await() {
	if l.coming != nil {
		l.keep(l.coming.Wait())
		l.coming = nil
	}
}

func within(budget time.Duration) (inTime func() bool) {
	deadline := time.Now().Add(budget)
	return func() bool {
		background.Pause()
		return time.Now().Before(deadline)
	}
}

// missing lists the wanted tiles that are not held, and sizes the cache for the view.
func (l *Layer) missing(target image.Rectangle, v View) []key {
	wanted := l.wanted(target, v)
	l.room = max(min(l.limit, int(keptViews*float64(len(wanted)))), len(wanted)) * textureCost
	// Looking a tile up also shields it from eviction.
	return slices.DeleteFunc(wanted, func(k key) bool {
		_, held := l.cache.Get(k)
		return held
	})
}

func (l *Layer) keep(proofs []proof) {
	for i := range proofs {
		t, cost := l.upload(&proofs[i]), 1
		if t.texture != nil {
			cost = textureCost
		}
		l.cache.Put(proofs[i].key, t, cost)
		l.trim(l.room)
	}
}

// wanted lists tiles by urgency: a coarse cover, those in view from the centre outward, then those just out of view.
func (l *Layer) wanted(target image.Rectangle, v View) []key {
	window := v.window(target)
	centre := window.Min.Toward(window.Max, 0.5)
	near := func(at level, margin float64) []key {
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
	sharp := near(l.levels[0], tileSize/2)
	if coarse := l.coarse(); coarse > 1.5*l.overview.level {
		return append(near(coarse, tileSize), sharp...)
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

// Warm paints the overview, which takes tens of milliseconds. Until the layer is drawn, any goroutine may.
func (l *Layer) Warm() {
	if l.cold() {
		l.warmed = paintOverview(l.picture)
	}
}

func (l *Layer) cold() bool { return l.overview.level == 0 && l.warmed == nil }

// Ready reports whether the layer can be shown in the pen's frame. If that would take long, the frame is put off.
func (l *Layer) Ready(pen *ink.Pen) bool {
	if whole, done := l.warming.Poll(); done && l.cold() {
		l.warmed = whole
	}
	if l.overview.level != 0 {
		return true
	}
	if !l.cold() || !pen.PutOff() {
		l.warming = nil
		return pen.Afford(l.needOverview)
	}
	if picture := l.picture; l.warming == nil {
		l.warming = background.Start(func() *proof { return paintOverview(picture) })
	}
	return false
}

func paintOverview(picture *paint.Picture) *proof {
	bounds := picture.Bounds
	scale := overviewSize / max(bounds.Size().X, bounds.Size().Y, 1)
	corner := func(p geom.Point) image.Point {
		return image.Pt(int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale)))
	}
	whole, p := new(proof), painter{picture: picture}
	p.paint(whole, image.Rectangle{Min: corner(bounds.Min), Max: corner(bounds.Max)}.Inset(-gutter), level(scale))
	return whole
}

func (l *Layer) needOverview() {
	if l.Warm(); l.warmed != nil {
		l.overview, l.warmed = l.upload(l.warmed), nil
	}
}

func (l *Layer) upload(p *proof) tile {
	t := p.tile
	if len(p.pixels) == 0 {
		return t
	}
	l.uploads++
	t.edition = l.uploads
	if t.texture, l.spare = l.spare, nil; t.texture == nil {
		// Tiles come and go all the time, which would fragment Ebitengine's shared atlas.
		t.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: p.size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	// Ebitengine holds on to the buffers of its last writes, so none is larger than half a tile.
	stride := 4 * p.size.X
	for y, rows := 0, textureSize*textureSize/2/p.size.X; y < p.size.Y; y += rows {
		strip := image.Rect(0, y, p.size.X, min(y+rows, p.size.Y))
		t.texture.SubImage(strip).(*ebiten.Image).WritePixels(p.pixels[y*stride : strip.Max.Y*stride])
	}
	return t
}
