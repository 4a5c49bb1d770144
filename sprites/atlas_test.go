package sprites

import (
	"image"
	"runtime"
	"testing"

	"sabreandbullet/sprites/internal/art"
)

func TestAtlasSizes(t *testing.T) {
	a := NewAtlas()
	for name, c := range map[string]struct {
		img  image.Image
		want image.Point
	}{
		"aircraft": {a.Aircraft("wasp", Red, Ghost, 57), image.Pt(57, 57)},
		"vehicle":  {a.Vehicle("truck", Side(9), Look(9), 90), image.Pt(90, 90)},
		"portrait": {a.Portrait("tarn", Blue, 312), image.Pt(240, 312)},
		"app icon": {AppIcon(32), image.Pt(32, 32)},
		"too tiny": {a.Prop("flame", -5), image.Pt(1, 1)},
		"too huge": {a.Icon("minus", 1<<30), image.Pt(art.MaxSize, art.MaxSize)},
	} {
		if got := c.img.Bounds().Size(); got != c.want {
			t.Errorf("%s is %v, want %v", name, got, c.want)
		}
	}
}

func TestAtlasKeepsWhatIsUsedAndForgetsTheRest(t *testing.T) {
	a := NewAtlas()
	used, unused := a.Icon("star", 24), a.Icon("drop", 24)
	for px := 1000; px < 1012; px++ {
		a.Icon("minus", px)
		if a.Icon("star", 24) != used {
			t.Fatal("an image in use was made again")
		}
		if a.images.Cost() > atlasBytes {
			t.Fatalf("the atlas holds %d bytes", a.images.Cost())
		}
	}
	if a.Icon("drop", 24) == unused {
		t.Error("the stalest image was kept")
	}
}

func TestAUnitComesInANearSizeUntilItsOwnIsReady(t *testing.T) {
	a := NewAtlas()
	small := a.Aircraft("wasp", Red, Painted, 60)
	if a.Aircraft("wasp", Red, Painted, 80) != small {
		t.Error("a near size was rasterized within the call")
	}
	for a.Aircraft("wasp", Red, Painted, 80) == small {
		runtime.Gosched()
	}
	for _, c := range []struct {
		look Look
		size int
	}{{Painted, 80}, {Painted, 300}, {Ghost, 70}} {
		if got := a.Aircraft("wasp", Red, c.look, c.size).Bounds().Dx(); got != c.size {
			t.Errorf("look %d at %d pixels came at %d", c.look, c.size, got)
		}
	}
}
