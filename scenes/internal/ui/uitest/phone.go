package uitest

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
)

// loop runs the tests within one Update, since pixels can be read only inside the game loop.
type loop struct {
	tests *testing.M
	ran   bool
}

var running loop

func (l *loop) Update() error {
	l.ran = true
	l.tests.Run()
	return ebiten.Termination
}

func (*loop) Draw(*ebiten.Image)         {}
func (*loop) Layout(w, h int) (int, int) { return w, h }

// Main is the TestMain of a package that uses [OnAPhone].
func Main(m *testing.M) {
	running.tests = m
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(&running); err != nil && !running.ran {
		m.Run()
	}
}

// OnAPhone draws panels on an upright phone in each language. It fails on text that is small, clipped or untranslated,
// and on controls that are small, off the screen or over each other. SABRE_SHOTS names a folder for the pictures.
func OnAPhone(t *testing.T, name string, show func(*ui.Frame)) {
	t.Helper()
	const width, height, density, leastText = 360, 640, 2, 12
	if !running.ran && os.Getenv("CI") == "" {
		t.Skip("no display; run the tests with .ci/test")
	}
	for _, language := range lang.All() {
		t.Run(name+"-"+string(language), func(t *testing.T) {
			f := BlindFrame(t, language)
			f.Resize(image.Pt(width*density, height*density), density, 1)
			f.In.Device = input.Touch
			screen := ebiten.NewImage(width*density, height*density)
			screen.Fill(ui.PaperShade)
			f.Update(func() { show(f) })
			f.Draw(screen, func() { show(f) })
			if text, size := f.SmallestText(); size < leastText {
				t.Errorf("%q is drawn at %.1f", text, size)
			}
			if len(f.Overflows())+len(f.Missing()) > 0 {
				t.Errorf("text that does not fit: %q; without a translation: %q", f.Overflows(), f.Missing())
			}
			checkControls(t, f)
			if err := save(screen, strings.ReplaceAll(t.Name(), "/", "-")); err != nil {
				t.Error(err)
			}
		})
	}
}

func checkControls(t *testing.T, f *ui.Frame) {
	const rounding = 0.01
	controls, _ := f.Controls()
	var placed []ui.Control
	for _, c := range controls {
		if c.Passive {
			continue
		}
		inside := c.Rect.Inset(rounding, rounding)
		if min(c.Rect.W, c.Rect.H) < ui.Finger-rounding || inside.Within(f.Bounds) != inside {
			t.Errorf("%s is at %v", c.ID, c.Rect)
		}
		for _, other := range placed {
			if other.Rect.Overlaps(inside) {
				t.Errorf("%s lies over %s", c.ID, other.ID)
			}
		}
		placed = append(placed, c)
	}
}

func save(screen *ebiten.Image, name string) error {
	folder := os.Getenv("SABRE_SHOTS")
	if folder == "" {
		return nil
	}
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
