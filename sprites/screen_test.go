package sprites

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
)

const screenWidth, screenHeight = 400, 300

// blot is something to draw. Each of its fields changes how it looks.
type blot struct {
	kind, clip  int
	at          ink.Point
	size, width float64
	colour      color.NRGBA
}

func (b *blot) change(r *rand.Rand, field int) {
	switch field {
	case 0:
		b.kind = r.IntN(5)
	case 1:
		b.clip = r.IntN(2 * screenWidth)
	case 2:
		b.at = ink.Pt(r.Float64()*(screenWidth+40)-20, r.Float64()*(screenHeight+40)-20)
	case 3:
		b.size = 3 + 25*r.Float64()
	case 4:
		b.width = 9 * r.Float64()
	default:
		b.colour = color.NRGBA{R: uint8(r.IntN(256)), B: uint8(r.IntN(256)), A: uint8(60 + r.IntN(196))}
	}
}

const blotFields = 6

func (b blot) draw(pen *ink.Pen, icon *ebiten.Image) {
	pen.Within(image.Rect(0, 0, b.clip, screenHeight), func() {
		var options ebiten.DrawImageOptions
		options.ColorScale.ScaleWithColor(b.colour)
		spike := []ink.Point{b.at, b.at.Add(ink.Pt(b.size, 2)), b.at.Add(ink.Pt(0, b.size/2))}
		switch b.kind {
		case 0:
			pen.Disc(b.at, b.size, b.colour)
		case 1:
			pen.Outline(spike, b.width, b.colour)
		case 2:
			pen.Wake(spike, b.width, b.colour)
		case 3:
			over := image.Rect(0, 0, int(b.size), 12).Add(image.Pt(int(b.at.X), int(b.at.Y)))
			pen.Inlay(ink.Inlay{Texture: icon, To: ink.Pt(b.width+9, 20), Over: over, Tint: options.ColorScale})
		default:
			options.GeoM.Rotate(b.width)
			options.GeoM.Translate(b.at.X, b.at.Y)
			pen.Image(icon, &options)
		}
	})
}

func pixelsOf(img *ebiten.Image) []byte {
	pixels := make([]byte, 4*img.Bounds().Dx()*img.Bounds().Dy())
	img.ReadPixels(pixels)
	return pixels
}

func unmanaged() *ebiten.Image {
	bounds := image.Rect(0, 0, screenWidth, screenHeight)
	return ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}

func TestARetouchedScreenHasThePixelsOfOneDrawnWhole(t *testing.T) {
	needDisplay(t)
	icon, pen, r := NewAtlas().Icon("star", 24), ink.NewPen(1), rand.New(rand.NewPCG(1919, 0))
	retouched, whole := unmanaged(), unmanaged()
	blots := make([]blot, 60)
	for i := range len(blots) * blotFields {
		blots[i/blotFields].change(r, i%blotFields)
	}
	var screen ink.Screen
	direct := false
	draw := func() {
		pen.Fill([]ink.Point{{X: -9, Y: -9}, {X: 999, Y: -9}, {X: -9, Y: 999}}, color.NRGBA{G: 200, A: 255})
		for i, b := range blots {
			if b.draw(pen, icon); direct && i == 9 {
				pen.Surface().DrawImage(icon, nil)
			}
		}
	}
	painted := 0.0
	const frames = 150
	for frame := range frames {
		for range 1 + frame%50/49*40 {
			i := r.IntN(len(blots))
			if field := r.IntN(blotFields + 1); field < blotFields {
				blots[i].change(r, field)
			} else {
				slices.Reverse(blots[i:min(i+9, len(blots))])
			}
		}
		direct = frame%40 == 20
		painted += pen.Retouch(&screen, retouched, draw)
		if pen.On(whole, draw); !bytes.Equal(pixelsOf(retouched), pixelsOf(whole)) {
			t.Fatalf("frame %d differs", frame)
		}
	}
	if painted > frames/4 {
		t.Errorf("small changes took %.0f whole frames of %d", painted, frames)
	}
	if share := pen.Retouch(&screen, retouched, draw); share != 0 {
		t.Errorf("with no change, %v of the screen is painted", share)
	}
	if screen.Forget(); pen.Retouch(&screen, retouched, draw) != 1 {
		t.Error("a forgotten screen is not painted whole")
	}
}

func TestRetouchedLandFollowsItsTilesAsTheySharpenAndAreReused(t *testing.T) {
	needDisplay(t)
	terrain := Country{Seed: 1, Cols: 60, Rows: 60}.Terrain()
	pen, retouched, whole := ink.NewPen(1), unmanaged(), unmanaged()
	defer terrain.Release()
	var screen ink.Screen
	for frame := range 40 {
		v := View{X: float64(frame / 4 * 4), Y: 9, Scale: float64(30 + frame/10*9)}
		pen.Retouch(&screen, retouched, func() { terrain.Show(pen, v) })
		pen.On(whole, func() { terrain.layer.Draw(pen, v.tiled(), ebiten.ColorScale{}, true) })
		if !bytes.Equal(pixelsOf(retouched), pixelsOf(whole)) {
			t.Fatalf("frame %d differs", frame)
		}
	}
}
