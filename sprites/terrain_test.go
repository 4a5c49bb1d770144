package sprites

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/internal/looptest"
)

var hasDisplay = os.Getenv("DISPLAY") != ""

func TestMain(m *testing.M) {
	if !hasDisplay {
		m.Run()
		return
	}
	if err := looptest.Run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func needDisplay(tb testing.TB) {
	if !hasDisplay {
		tb.Skip("needs a display: run under xvfb-run")
	}
}

// drawSharp takes as long as full sharpness needs.
func (t *Terrain) drawSharp(dst *ebiten.Image, v View) {
	t.layer.Complete(dst.Bounds(), v.tiled())
	t.Draw(dst, v)
}

func TestTerrainShowsItsPictureExactlyAndNothingElse(t *testing.T) {
	needDisplay(t)
	const scale = 23
	terrain, screen := NewCountry(1, 30, 20, 0), ebiten.NewImage(800, 600)
	defer terrain.Release()
	pane, shift := image.Rect(100, 0, 800, 600), image.Pt(2, 1).Mul(scale)
	terrain.drawSharp(screen.SubImage(pane).(*ebiten.Image), View{-2, -1, scale})
	want := terrain.land.Picture.Image(image.Rect(0, 0, 30*scale, 20*scale), scale)
	for i := range 800 * 600 {
		at := image.Pt(i%800, i/800)
		var wanted color.RGBA
		if at.In(pane) {
			wanted = want.RGBAAt(at.X-shift.X, at.Y-shift.Y)
		}
		if got := screen.At(at.X, at.Y).(color.RGBA); got.A != wanted.A || max(got.G, wanted.G)-min(got.G, wanted.G) > 3 {
			t.Fatalf("pixel %v is %v, want %v", at, got, wanted)
		}
	}
}

func TestTerrainHasNoCracksDuringAZoom(t *testing.T) {
	needDisplay(t)
	terrain, screen := NewCountry(1, 60, 40, 0), ebiten.NewImage(600, 400)
	defer terrain.Release()
	pixels := image.NewRGBA(screen.Bounds())
	for scale := 130.0; scale > 14; scale *= 0.83 {
		screen.Clear()
		terrain.Draw(screen, View{3.37, 2.71, scale})
		if screen.ReadPixels(pixels.Pix); !pixels.Opaque() {
			t.Fatalf("the land is not whole at scale %.1f", scale)
		}
	}
}

func TestCloudsAndTheirShadows(t *testing.T) {
	needDisplay(t)
	clouds, screen, v := NewClouds(1, []image.Point{{1, 1}}), ebiten.NewImage(160, 160), View{Scale: 40}
	defer clouds.Release()
	NewClouds(1, nil).Draw(screen, v, 1)
	clouds.DrawShadow(screen, v)
	clouds.Draw(screen, v, 0.5)
	cloud, shadow, sky := screen.At(58, 56).(color.RGBA), screen.At(88, 98).(color.RGBA), screen.At(140, 20).(color.RGBA)
	if cloud.A < 120 || cloud.A > 135 || cloud.R < 100 || shadow.A < 30 || shadow.R > 20 || sky.A != 0 {
		t.Errorf("the cloud is %v, its shadow %v and the sky %v", cloud, shadow, sky)
	}
}

// BenchmarkFrame compares the land with one full-screen image. Reading a pixel makes the device finish.
func BenchmarkFrame(b *testing.B) {
	needDisplay(b)
	screen, plain, terrain := ebiten.NewImage(1280, 720), ebiten.NewImage(1280, 720), NewCountry(1, 200, 200, 0)
	defer terrain.Release()
	plain.WritePixels(terrain.land.Picture.Image(plain.Bounds(), 32).Pix)
	for _, c := range []struct {
		name string
		draw func(frame float64)
	}{
		{"one-image", func(float64) { screen.DrawImage(plain, nil) }},
		{"settled", func(float64) { terrain.Draw(screen, View{Scale: 32}) }},
		{"panning", func(frame float64) { terrain.Draw(screen, View{X: frame / 4, Scale: 32}) }},
		{"zooming", func(frame float64) { terrain.Draw(screen, View{Scale: 32 + frame/2}) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			terrain.drawSharp(screen, View{Scale: 32})
			for frame := 0; b.Loop(); frame++ {
				c.draw(float64(frame % 200))
				screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).ReadPixels(make([]byte, 4))
			}
		})
	}
}
