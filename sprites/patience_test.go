package sprites

import (
	"bytes"
	"image/color"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
)

// easel is a patient screen with a picture on it.
type easel struct {
	ink.Screen
	pen   *ink.Pen
	image *ebiten.Image
}

func newEasel() *easel {
	e := &easel{Screen: ink.Screen{Patient: true}, pen: ink.NewPen(1), image: ebiten.NewImage(screenWidth, screenHeight)}
	e.frame(func() {})
	return e
}

func (e *easel) frame(draw func()) []byte {
	e.pen.Retouch(&e.Screen, e.image, func() {
		e.pen.Disc(ink.Pt(0, 0), 9*screenWidth, color.NRGBA{G: 99, A: 255})
		draw()
	})
	pixels := make([]byte, 4*e.image.Bounds().Dx()*e.image.Bounds().Dy())
	e.image.ReadPixels(pixels)
	return pixels
}

func TestAFrameThatIsPutOffKeepsTheLastPictureAndThenShowsAll(t *testing.T) {
	scene := func(pen *ink.Pen, atlas *Atlas) func() {
		var decal ink.Decal
		return func() {
			pen.Still(&decal, func() {
				for i, size := range []int{20, largeArt, 40, 2 * largeArt} {
					var place ebiten.DrawImageOptions
					place.GeoM.Translate(float64(50*i), 0)
					pen.Image(atlas.Portrait("stranger", Blue, size), &place)
				}
			})
		}
	}
	hasty := newEasel()
	want := hasty.frame(scene(hasty.pen, NewAtlas()))

	e, atlas := newEasel(), NewAtlas()
	atlas.Pen = e.pen
	before, draw := e.frame(func() {}), scene(e.pen, atlas)
	got := e.frame(draw)
	if !e.Behind() {
		t.Fatal("large portraits were rasterized in the frame")
	}
	for ; e.Behind(); got = e.frame(draw) {
		if !bytes.Equal(got, before) {
			t.Fatal("a frame that was put off changed the picture")
		}
	}
	if bytes.Equal(want, before) || !bytes.Equal(got, want) {
		t.Error("the frame that came in the end lacks something")
	}
}

func TestLandThatIsNotWarmPutsItsFrameOff(t *testing.T) {
	e, land := newEasel(), NewCountry(1, 20, 20, 0)
	defer land.Release()
	before, draw := e.frame(func() {}), func() { land.Show(e.pen, View{Scale: 10}) }
	got := e.frame(draw)
	if !e.Behind() {
		t.Fatal("the overview was painted in the frame")
	}
	for e.Behind() {
		got = e.frame(draw)
	}
	if bytes.Equal(got, before) {
		t.Error("no land came")
	}
}

func TestWorkIsSharedAmongFramesAndNoneIsLost(t *testing.T) {
	e, left, frames := newEasel(), 4, 0
	for ; frames == 0 || e.Behind(); frames++ {
		e.frame(func() {
			// Each piece is more than a frame can afford.
			for left > 0 && e.pen.Afford(func() { time.Sleep(20 * time.Millisecond) }) {
				left--
			}
		})
	}
	if left != 0 || frames != 4 {
		t.Errorf("%d pieces of 4 are left after %d frames", left, frames)
	}
}

func TestAPictureIsNotPutOffForEverNorInAWindowOfANewSize(t *testing.T) {
	e, frames := newEasel(), 0
	for ; frames == 0 || e.Behind(); frames++ {
		if e.frame(func() { e.pen.PutOff() }); frames > 60 {
			t.Fatal("no picture for a second")
		}
	}
	if frames == 1 {
		t.Error("no frame was put off")
	}
	e.image = ebiten.NewImage(screenWidth/2, screenHeight)
	if e.frame(func() { e.pen.PutOff() }); e.Behind() {
		t.Error("a window of a new size was left blank")
	}
}
