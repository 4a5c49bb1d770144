package sprites

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
)

func TestADecalLooksLikeItsMarksAndFollowsEveryChange(t *testing.T) {
	needDisplay(t)
	icon, screen := NewAtlas().Icon("star", 24), ebiten.NewImage(120, 90)
	pen := ink.NewPen(1.5)
	type panel struct {
		x, width, stamp float64
		shade           uint8
		clip            int
	}
	draw := func(p panel) {
		pen.Outline([]ink.Point{{X: p.x, Y: 20}, {X: 60, Y: 24}, {X: 30, Y: 40}}, p.width, color.NRGBA{R: p.shade, A: 160})
		pen.Within(image.Rect(0, 0, p.clip, 90), func() { pen.Disc(ink.Pt(40, 30), 14, color.NRGBA{B: 255, A: 128}) })
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(p.stamp, 60)
		pen.Image(icon, &options)
	}
	shot := func(draw func()) []byte {
		screen.Fill(color.Gray{Y: 200})
		pen.On(screen, draw)
		pixels := make([]byte, 4*120*90)
		screen.ReadPixels(pixels)
		return pixels
	}
	var decal ink.Decal
	defer decal.Release()
	for _, p := range []panel{{12, 6, 90, 0, 60}, {16, 6, 90, 0, 60}, {16, 2, 90, 0, 60}, {16, 2, 4, 0, 60}, {16, 2, 4, 255, 60}, {16, 2, 4, 255, 70}, {16, 2, 4, 255, 0}} {
		want := shot(func() { draw(p) })
		for frame := range 3 {
			for i, got := range shot(func() { pen.Still(&decal, func() { draw(p) }) }) {
				if max(got, want[i])-min(got, want[i]) > 3 {
					t.Fatalf("%+v, frame %d: pixel %d is %d, want %d", p, frame, i/4, got, want[i])
				}
			}
		}
	}
}
