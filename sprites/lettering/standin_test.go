package lettering

import (
	"slices"
	"testing"
)

func TestEveryCharacterThatIsMeantToBeSeenLeavesInk(t *testing.T) {
	press, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for _, face := range []Typeface{Plain, Bold, Heading, MapItalic} {
		drawn := func(text string) []uint8 {
			mask, _ := press.rasterize(Line{Text: text, Face: face, Size: 14})
			return mask.Pix
		}
		box := drawn("能")
		if slices.Max(box) == 0 || !slices.Equal(drawn("🛩"), box) || !slices.Equal(drawn("\x01"), box) {
			t.Errorf("face %d: what no font has is not a box", face)
		}
		// Only the map's face has these.
		for _, letter := range []string{"Ω", "ѣ"} {
			if ink := drawn(letter); slices.Max(ink) == 0 || slices.Equal(ink, box) {
				t.Errorf("face %d: %s is not borrowed", face, letter)
			}
		}
		if !slices.Equal(drawn("A\u200dV\ufe0f\tW"), drawn("AV W")) {
			t.Errorf("face %d: a joiner, a selector or a tab shows", face)
		}
	}
}
