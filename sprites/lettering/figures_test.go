package lettering

import "testing"

// An old-style 1 is a small capital I. No OpenType feature is applied here, so a font's
// character map must lead straight to its lining figures.
func TestEveryTypefaceHasLiningFigures(t *testing.T) {
	p, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for typeface, ruler := range p.rulers {
		capital, _, _ := ruler.GlyphBounds('H')
		for _, digit := range "0123456789" {
			box, _, _ := ruler.GlyphBounds(digit)
			if -box.Min.Y < -capital.Min.Y*9/10 || box.Max.Y > -capital.Min.Y/10 {
				t.Errorf("face %d: %c stands at %v, and a capital at %v", typeface, digit, box, capital)
			}
		}
	}
}
