package lettering

import (
	"image"
	"testing"
)

func TestAHaloGrowsRound(t *testing.T) {
	mask := image.NewAlpha(image.Rect(0, 0, 9, 9))
	overprint(mask, image.Rect(4, 4, 5, 5), &image.Alpha{Pix: []uint8{0, 200}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)}, image.Pt(1, 0))
	halo := whitened(thicken(thicken(mask, true), false))
	for y := range 9 {
		for x := range 9 {
			dx, dy, want := max(x-4, 4-x), max(y-4, 4-y), uint8(0)
			if dx <= 2 && dy <= 2 && dx+dy < 4 {
				want = 200
			}
			if got := halo.RGBAAt(x, y); got.A != want || got.R != want {
				t.Errorf("pixel %d,%d is %v, want %d", x, y, got, want)
			}
		}
	}
}
