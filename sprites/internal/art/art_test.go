package art

import (
	"bytes"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
)

var library = NewLibrary(assets.Art)

var units = []Kind{Aircraft, Vehicle}

func TestEveryFileParses(t *testing.T) {
	files, _ := fs.Glob(assets.Art, "art/*/*.svg")
	if len(files) == 0 {
		t.Fatal("there are no drawings")
	}
	for _, file := range files {
		if _, err := library.load(file); err != nil {
			t.Error(err)
		}
	}
}

func TestTheCastIsDrawn(t *testing.T) {
	for kind, names := range map[Kind]string{
		Aircraft: "kestrel wasp lance boar heron shrike moth tripod ox owl airship balloon barrage flak nest lorries depot hangar bridge bomber interceptor strike_jet jet_bomber rocket saucer",
		Vehicle:  "tourer racer truck armoured sidecar tender staff tractor",
		Portrait: "marosh tarn oriel vesely brezk halka dravec korvin raven stahl ulmen zorn",
		Prop:     "app-icon cart roadblock barrier fallen-tree rocks",
		part:     "backdrop frame scorch",
	} {
		for _, name := range strings.Fields(names) {
			if !slices.Contains(library.Names(kind), name) {
				t.Errorf("%s has no file", fileOf(kind, name))
			}
		}
	}
}

func TestPicturesAreVisibleAndInsideTheirBox(t *testing.T) {
	for _, kind := range []Kind{Aircraft, Vehicle, Icon, Prop} {
		for _, name := range library.Names(kind) {
			last := Painted
			if slices.Contains(units, kind) {
				last = Belly
			}
			for look := range last + 1 {
				// Drawing into a box a tenth larger shows what the real one would cut off.
				d := library.drawing(kind, name)
				d.Box.X, d.Box.Y, d.Box.Width, d.Box.Height = d.Box.X*1.1, d.Box.Y*1.1, d.Box.Width*1.1, d.Box.Height*1.1
				img := rasterize(d, 132)
				if last == Belly {
					img = library.renderUnit(d, Red, look, 132)
				}
				inside := coverage(img, img.Rect.Inset(6))
				if outside := coverage(img, img.Rect) - inside; inside < 400 || outside > 0.5 {
					t.Errorf("%s, look %d: %.0f pixels inside its box and %.1f outside", fileOf(kind, name), look, inside, outside)
				}
			}
		}
	}
}

func coverage(img *image.RGBA, area image.Rectangle) (pixels float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixels += float64(img.RGBAAt(x, y).A) / 255
		}
	}
	return pixels
}

// differing counts the pixels that differ clearly in one of the channels.
func differing(a, b *image.RGBA, channels ...int) (pixels int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if slices.ContainsFunc(channels, func(c int) bool { return max(a.Pix[i+c], b.Pix[i+c])-min(a.Pix[i+c], b.Pix[i+c]) > 48 }) {
			pixels++
		}
	}
	return pixels
}

func TestDrawingsOfAKindDiffer(t *testing.T) {
	for _, c := range []struct {
		kind     Kind
		channels []int
		least    int
	}{{Aircraft, []int{3}, 250}, {Vehicle, []int{3}, 100}, {Icon, []int{3}, 40}, {Portrait, []int{0, 1, 2}, 600}} {
		names := library.Names(c.kind)
		var pictures []*image.RGBA
		for i, name := range names {
			img := library.Render(Request{Kind: c.kind, Name: name, Look: Shadow, Size: 64})
			for k, other := range pictures {
				if n := differing(img, other, c.channels...); n < c.least {
					t.Errorf("%s and %s differ in only %d pixels", names[i], names[k], n)
				}
			}
			pictures = append(pictures, img)
		}
	}
}

func TestSidesDifferInShapeAndColour(t *testing.T) {
	for _, kind := range units {
		for _, name := range library.Names(kind) {
			blue := library.Render(Request{kind, name, Blue, Painted, 120})
			red := library.Render(Request{kind, name, Red, Painted, 120})
			white := func(img *image.RGBA, i int) bool { return min(img.Pix[i], img.Pix[i+1], img.Pix[i+2]) > 200 }
			moved := 0
			for i := 0; i < len(blue.Pix); i += 4 {
				if white(blue, i) != white(red, i) {
					moved++
				}
			}
			if recoloured := differing(blue, red, 0); moved < 15 || recoloured < 300 {
				t.Errorf("%s: %d pixels of the marking move and %d change colour", name, moved, recoloured)
			}
		}
	}
}

func TestLooksDifferAndLeaveTheDrawingAlone(t *testing.T) {
	for _, kind := range units {
		for _, name := range library.Names(kind) {
			var looks []*image.RGBA
			for look := range Belly + 1 {
				img := library.Render(Request{kind, name, Blue, look, 80})
				for earlier, other := range looks {
					if differing(img, other, 0, 1, 2, 3) < 60 {
						t.Errorf("%s: looks %d and %d are alike", name, earlier, look)
					}
				}
				looks = append(looks, img)
			}
			if !bytes.Equal(library.Render(Request{kind, name, Blue, Painted, 80}).Pix, looks[Painted].Pix) {
				t.Errorf("%s: making the looks changed the drawing", name)
			}
		}
	}
}

func TestIconsAreWhiteWithHoles(t *testing.T) {
	img := library.Render(Request{Kind: Icon, Name: "gear", Size: 48})
	if hub, ring := img.RGBAAt(24, 24), img.RGBAAt(24, 12); hub.A != 0 || ring.A != 255 || ring.R != 255 || ring.B != 255 {
		t.Errorf("the hub is %v and the ring %v", hub, ring)
	}
}

func TestUnknownNamesGetTheStandIn(t *testing.T) {
	for kind, standIn := range standIns {
		want := library.Render(Request{Kind: kind, Name: standIn, Size: 32})
		for _, name := range []string{"", "zeppelin", "../parts/frame"} {
			got := library.Render(Request{Kind: kind, Name: name, Size: 32})
			if !bytes.Equal(got.Pix, want.Pix) || coverage(got, got.Rect) < 50 {
				t.Errorf("%s %q is not a visible %s", kind, name, standIn)
			}
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for name, r := range map[string]Request{
		"aircraft-128": {Kind: Aircraft, Name: "heron", Size: 128},
		"portrait-312": {Kind: Portrait, Name: "marosh", Size: 312},
		"icon-48":      {Kind: Icon, Name: "loop", Size: 48},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				library.Render(r)
			}
		})
	}
}
