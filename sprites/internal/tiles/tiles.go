// Package tiles shows a picture through a moving, zooming view. It paints square
// tiles at the view's own scale, a few each frame, and stretches tiles of other
// scales over whatever is not ready.
package tiles

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/lru"
	"sabreandbullet/sprites/internal/paint"
)

const (
	textureSize = 256
	// gutter repeats the neighbours' pixels around a tile, so that filtering leaves no seam.
	gutter   = 2
	tileSize = textureSize - 2*gutter

	// A texture costs this many times as much as a record of an empty tile.
	textureCost  = 256
	overviewSize = 640
	keptViews    = 1.5 // screenfuls of tiles
	keptLevels   = 6
	// settleFrames is how long a zoom must rest before tiles are painted at exactly its scale.
	settleFrames = 5

	// asideBudget is how long a batch of tiles may take.
	asideBudget = 6 * time.Millisecond
	batchSize   = 8
	batchPixels = 1 << 20
	mostBatches = 6
)

// View places the world on a target: Origin is at pixel (0, 0), with Scale pixels to a unit.
type View struct {
	Origin geom.Point
	Scale  float64
}

func (v View) valid() bool {
	return v.Scale > 1e-6 && v.Scale < 1e6 && math.Abs(v.Origin.X)+math.Abs(v.Origin.Y) < 1e9
}

func (v View) window(pixels image.Rectangle) geom.Rect {
	at := func(p image.Point) geom.Point {
		return v.Origin.Add(geom.Pt(float64(p.X), float64(p.Y)).Mul(1 / v.Scale))
	}
	return geom.Rect{Min: at(pixels.Min), Max: at(pixels.Max)}
}

// level is the scale that a set of tiles is painted at.
type level float64

// same allows for a camera that eases toward its scale without ever reaching it.
func (l level) same(scale float64) bool { return math.Abs(float64(l)/scale-1) < 2e-4 }

// octaves returns how far the level is from a scale.
func (l level) octaves(scale float64) float64 { return math.Abs(math.Log2(float64(l) / scale)) }

type key struct {
	level level
	at    image.Point
}

func (k key) bounds() geom.Rect {
	side := tileSize / float64(k.level)
	corner := func(p image.Point) geom.Point { return geom.Pt(float64(p.X)*side, float64(p.Y)*side) }
	return geom.Rect{Min: corner(k.at), Max: corner(k.at.Add(image.Pt(1, 1)))}
}

// keys lists the level's tiles under a part of the world.
func (l level) keys(window geom.Rect) []key {
	index := func(v float64) int { return int(math.Floor(v * float64(l) / tileSize)) }
	var keys []key
	for y := index(window.Min.Y); y <= index(window.Max.Y); y++ {
		for x := index(window.Min.X); x <= index(window.Max.X); x++ {
			keys = append(keys, key{l, image.Pt(x, y)})
		}
	}
	return keys
}

type tile struct {
	texture *ebiten.Image // nil where the picture is empty
	edition int           // tells apart the tiles that one texture holds in turn
	level   level
	origin  image.Point // of the texture, in the level's pixels
	inked   geom.Rect
}

// Layer caches the tiles of one picture.
type Layer struct {
	picture  *paint.Picture
	limit    int
	cache    *lru.Cache[key, tile]
	overview tile    // the whole picture, coarse: the last resort
	levels   []level // the one in use, then earlier ones

	warmed  *proof                  // the overview, until it is a texture
	warming *background.Job[*proof] // set while that is painted aside

	lastScale float64
	rested    int

	uploads int
	room    int // the cost that the cache may hold
	painter *painter
	coming  *background.Job[[]proof] // set while another core has the painter
	spare   *ebiten.Image            // of the tile evicted last, for the next one painted
}

// NewLayer returns a layer that keeps a view and a half of tiles within so many bytes, and always one view's.
func NewLayer(picture *paint.Picture, bytes int) *Layer {
	return &Layer{picture: picture, limit: bytes / (4 * textureSize * textureSize), cache: lru.New[key, tile](), painter: &painter{picture: picture}}
}

// Release frees every texture. The layer paints them again if it is used again.
func (l *Layer) Release() {
	l.await()
	l.trim(0)
	for _, texture := range []*ebiten.Image{l.overview.texture, l.spare} {
		if texture != nil {
			texture.Deallocate()
		}
	}
	*l = Layer{picture: l.picture, limit: l.limit, cache: l.cache, painter: &painter{picture: l.picture}}
}

// Started reports whether there is anything to draw yet.
func (l *Layer) Started() bool { return l.levels != nil }

// Prepare has the tiles that the view lacks painted outside the frame. Call it once a frame.
func (l *Layer) Prepare(target image.Rectangle, v View) {
	if !v.valid() || target.Empty() {
		return
	}
	l.follow(v.Scale)
	l.paintAside(target, v)
}

// Complete paints all that the view lacks, however long it takes.
func (l *Layer) Complete(target image.Rectangle, v View) {
	if v.valid() {
		l.lastScale, l.rested = v.Scale, settleFrames
		l.follow(v.Scale)
		l.paintMissing(target, v, func() bool { return true })
	}
}

// follow chooses the level: the view's own scale at rest, or a rung of a fixed ladder during a zoom.
func (l *Layer) follow(scale float64) {
	l.rested++
	if !level(l.lastScale).same(scale) {
		l.lastScale, l.rested = scale, 0
	}
	switch {
	case l.levels == nil || l.rested >= settleFrames && !l.levels[0].same(scale):
		l.use(level(scale))
	case l.levels[0].octaves(scale) > 0.55:
		l.use(level(math.Exp2(math.Round(2*math.Log2(scale)) / 2)))
	}
}

func (l *Layer) use(wanted level) {
	if i := slices.IndexFunc(l.levels, func(old level) bool { return old.same(float64(wanted)) }); i >= 0 {
		wanted = l.levels[i]
		l.levels = slices.Delete(l.levels, i, i+1)
	}
	l.levels = slices.Insert(l.levels[:min(len(l.levels), keptLevels-1)], 0, wanted)
}

// coarse returns a level at which a few tiles cover the view and its surroundings.
func (l *Layer) coarse() level {
	return level(math.Exp2(math.Floor(math.Log2(float64(l.levels[0]))) - 2))
}
