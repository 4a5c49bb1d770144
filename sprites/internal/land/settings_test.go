package land

import (
	"bytes"
	"image"
	"testing"

	"sabreandbullet/sprites/internal/geom"
)

var settings = map[string]func(seed uint64, course [][]Stretch) Map{
	"air":   func(seed uint64, course [][]Stretch) Map { return Airway(seed, course, Look{}, 9) },
	"river": func(seed uint64, course [][]Stretch) Map { return Waterway(seed, course, Look{}) },
	"sea":   func(seed uint64, course [][]Stretch) Map { return Sea(seed, course, Look{}) },
	"space": Space,
}

// everything is a straight course to the east with every feature, verge and surface.
func everything() [][]Stretch {
	var course []Stretch
	for i := range 14 {
		x := 50 * float64(i)
		course = append(course, Stretch{
			Line: geom.Line{geom.Pt(x, 0), geom.Pt(x+50, 0)}, Width: 27, Lanes: 2,
			Feature: Feature(i) % (Airstrip + 1), Verge: Verge(i) % (Wall + 1), Surface: Surface(i) % (Ice + 1), Hard: i > 10,
		})
	}
	return [][]Stretch{course}
}

func TestEachSettingHasAMapOfItsOwnForEachSeed(t *testing.T) {
	picture := func(m Map) []byte { return m.Picture.Image(image.Rect(0, -60, 350, 60), 0.5).Pix }
	seen := map[string][]byte{"road": picture(Roadside(1, everything(), Look{}))}
	for name, lay := range settings {
		first := picture(lay(1, everything()))
		if !bytes.Equal(first, picture(lay(1, everything()))) || bytes.Equal(first, picture(lay(2, everything()))) {
			t.Errorf("%s does not follow its seed", name)
		}
		for other, pixels := range seen {
			if bytes.Equal(first, pixels) {
				t.Errorf("%s looks like %s", name, other)
			}
		}
		seen[name] = first
	}
}

func TestEachSettingDrawsAnEmptyCourse(t *testing.T) {
	for name, lay := range settings {
		if size := lay(1, [][]Stretch{{{}}}).Picture.Bounds.Size(); !(size.X > 0 && size.Y > 0) {
			t.Errorf("%s has a map of %v", name, size)
		}
	}
}
