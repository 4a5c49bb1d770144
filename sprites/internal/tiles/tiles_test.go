package tiles

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

var screen = image.Rect(10, 20, 810, 620)

// counted returns a layer over 100 by 60 units, and how many textures it has painted.
func counted(bytes int) (*Layer, *int) {
	picture, painted := &paint.Picture{Bounds: geom.Rect{Max: geom.Pt(100, 60)}}, new(int)
	picture.Add(picture.Bounds, func(*paint.Canvas) { *painted++ })
	return NewLayer(picture, bytes), painted
}

// frame is Prepare on a machine so slow that it manages one tile.
func (l *Layer) frame(v View) {
	l.follow(v.Scale)
	l.paintMissing(screen, v, func() bool { return false })
}

func TestAWanderingViewIsCoveredExactlyOnceWithinTheMemoryLimit(t *testing.T) {
	const limit = 64
	l, painted := counted(limit * 4 * textureSize * textureSize)
	random := rand.New(rand.NewPCG(1, 1))
	v := View{Scale: 30}
	for i := range 300 {
		if i%20 < 10 {
			v.Scale = min(max(v.Scale*math.Exp(0.3*random.NormFloat64()), 3), 200)
		}
		v.Origin = geom.Pt(45+50*math.Sin(float64(i)/30), 25+30*math.Cos(float64(i)/17))
		l.frame(v)
		checkCover(t, l, v)
		if held := l.cache.Cost() / textureCost; held > limit {
			t.Fatalf("frame %d: %d tiles held", i, held)
		}
	}
	if *painted < 2*limit {
		t.Errorf("%d tiles painted are too few to try the limit", *painted)
	}
}

func checkCover(t *testing.T, l *Layer, v View) {
	t.Helper()
	land := screen.Intersect(v.pixels(l.picture.Bounds))
	left := land.Dx() * land.Dy()
	patches := l.patches(screen, v)
	for i, p := range patches {
		left -= p.area.Dx() * p.area.Dy()
		for _, other := range patches[:i] {
			if p.area.Overlaps(other.area) {
				t.Fatalf("%v overlaps %v", p.area, other.area)
			}
		}
		texture := View{Scale: float64(p.tile.level)}.window(p.tile.texture.Bounds().Add(p.tile.origin))
		if read := v.window(p.area).Grow(0.5 / float64(p.tile.level)); !p.area.In(land) || !texture.Contains(read.Min) || !texture.Contains(read.Max) {
			t.Fatalf("%v lies off the land, or reads past its texture", p.area)
		}
	}
	if left != 0 {
		t.Fatalf("%d pixels are left bare", left)
	}
}

func TestARestingViewTurnsSharpAndThenCostsNothing(t *testing.T) {
	l, painted := counted(1) // even with no allowance, one view's tiles are kept
	l.Complete(screen, View{Scale: 20})
	v := View{geom.Pt(12.3, 4.5), 23.7}
	for range 60 {
		l.frame(v)
	}
	for _, p := range l.patches(screen, v) {
		if float64(p.tile.level) != v.Scale {
			t.Errorf("%v is stretched from scale %v", p.area, p.tile.level)
		}
	}
	before := *painted
	v.Scale *= 1.00001
	for range 20 {
		l.frame(v)
	}
	if *painted != before {
		t.Errorf("%d more tiles were painted", *painted-before)
	}
}

func TestPaintingAsideEndsWithTheSameTiles(t *testing.T) {
	l, painted := counted(1 << 26)
	l.Complete(screen, View{Scale: 20})
	before, v := *painted, View{geom.Pt(40, 20), 31}
	for range settleFrames + 1 {
		l.follow(v.Scale)
	}
	lacking := len(l.missing(screen, v))
	for len(l.missing(screen, v)) > 0 {
		l.paintAside(screen, v)
		checkCover(t, l, v)
	}
	if l.await(); lacking == 0 || *painted-before != lacking {
		t.Errorf("%d tiles were painted for %d that were missing", *painted-before, lacking)
	}
}

func TestReleaseFreesAllAndTheLayerStillWorks(t *testing.T) {
	l, _ := counted(1 << 26)
	v := View{Scale: 20}
	l.Complete(screen, v)
	l.Release()
	if l.cache.Cost() != 0 || l.overview.texture != nil {
		t.Error("textures are still held")
	}
	l.frame(v)
	checkCover(t, l, v)
}

func TestSenselessViewsPaintNothing(t *testing.T) {
	l, painted := counted(1 << 26)
	for _, v := range []View{{}, {Scale: -1}, {Scale: math.NaN()}, {Scale: math.Inf(1)}, {geom.Pt(math.NaN(), 0), 1}} {
		l.Prepare(screen, v)
	}
	if *painted != 0 {
		t.Errorf("%d tiles were painted", *painted)
	}
}

func BenchmarkSettledFrame(b *testing.B) {
	l, _ := counted(1 << 26)
	target, v := image.Rect(0, 0, 1600, 900), View{geom.Pt(10, 10), 32}
	l.Complete(target, v)
	for b.Loop() {
		l.Prepare(target, v)
		l.patches(target, v)
	}
}
