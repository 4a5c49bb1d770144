package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"testing"
	"testing/fstest"

	"sabreandbullet/assets"
)

// withSquare has the game's frames and scorch marks, and a square of one colour as PNG and as plain SVG.
func withSquare(t *testing.T, c color.NRGBA) *Library {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(img, image.Rect(100, 50, 200, 150), image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"art/aircraft/square.png": {Data: file.Bytes()}, "art/portraits/square.png": {Data: file.Bytes()},
		"art/aircraft/plain.svg": {Data: []byte(`<svg viewBox="0 0 9 9"><path d="M3 3H6V6H3Z" fill="#2364AA"/></svg>`)},
	}
	for _, name := range []string{"backdrop", "frame", "scorch"} {
		data, err := fs.ReadFile(assets.Art, fileOf(part, name))
		if err != nil {
			t.Fatal(err)
		}
		files[fileOf(part, name)] = &fstest.MapFile{Data: data}
	}
	return NewLibrary(files)
}

func TestAPictureWithoutOutlinesHasEveryLookAndBothSides(t *testing.T) {
	l := withSquare(t, blueLivery.main)
	for _, name := range []string{"square", "plain"} {
		seen := map[string]bool{}
		for look := range Belly + 1 {
			img := l.Render(Request{Kind: Aircraft, Name: name, Look: look, Size: 90})
			if img.RGBAAt(45, 45).A+img.RGBAAt(35, 52).A == 0 || img.RGBAAt(20, 45).A > 0 || seen[string(img.Pix)] {
				t.Errorf("%s, look %d: it is not a square in the middle, or is like another look", name, look)
			}
			seen[string(img.Pix)] = true
		}
		if c := l.Render(Request{Kind: Aircraft, Name: name, Side: Red, Size: 90}).RGBAAt(45, 45); c.R < 2*c.B {
			t.Errorf("%s is %v on the red side", name, c)
		}
	}
}

func TestAPNGWithNoBlueIsEdgedInItsSidesColourAndFramedAsAPortrait(t *testing.T) {
	green := color.NRGBA{G: 160, A: 255}
	l := withSquare(t, green)
	unit := l.Render(Request{Kind: Aircraft, Name: "square", Side: Red, Size: 120})
	if unit.RGBAAt(60, 60) != color.RGBA(green) || unit.RGBAAt(38, 60) != color.RGBA(redLivery.main) {
		t.Errorf("its middle is %v, and its edge %v", unit.RGBAAt(60, 60), unit.RGBAAt(38, 60))
	}
	portrait := l.Render(Request{Kind: Portrait, Name: "square", Size: 156})
	if portrait.Rect.Dx() != 120 || portrait.RGBAAt(60, 78) != color.RGBA(green) || portrait.RGBAAt(60, 30).A != 255 {
		t.Errorf("the portrait is %v, with %v in the middle", portrait.Rect, portrait.RGBAAt(60, 78))
	}
}
