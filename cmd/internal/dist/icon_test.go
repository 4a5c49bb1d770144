package dist

import (
	"testing"

	"sabreandbullet/sprites"
)

func TestAnIconInFewColoursIsLighterAndLooksTheSame(t *testing.T) {
	const px, unnoticed = 256, 24 << 8
	icon := sprites.AppIcon(px)
	few := inFewColours(icon)
	for i := range px * px {
		if x, y := i%px, i/px; difference(icon.At(x, y), few.At(x, y)) > unnoticed {
			t.Fatalf("pixel %d,%d is %v, and was %v", x, y, few.At(x, y), icon.At(x, y))
		}
	}
	if before, after := len(must(encodePNG(icon))), len(must(encodePNG(few))); after > before/2 {
		t.Errorf("%d bytes have become %d", before, after)
	}
}
