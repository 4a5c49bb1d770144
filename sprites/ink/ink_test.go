package ink

import (
	"image/color"
	"math"
	"slices"
	"testing"
)

// coverage is the paint that a mesh lays down, in pixels: each triangle's area times its mean opacity.
func (m *mesh) coverage() float64 {
	total := 0.0
	for triangle := range slices.Chunk(m.indices, 3) {
		var corner [3]Point
		alpha := 0.0
		for i, index := range triangle {
			v := m.vertices[index]
			corner[i] = Pt(float64(v.DstX), float64(v.DstY))
			alpha += float64(v.ColorA) / 3
		}
		total += alpha * math.Abs(corner[1].Sub(corner[0]).cross(corner[2].Sub(corner[0]))) / 2
	}
	return total
}

var opaque = color.NRGBA{A: 255}

func TestFillCoversThePolygonsAreaInEitherWinding(t *testing.T) {
	shapes := map[string]struct {
		outline []Point
		area    float64
	}{
		"square":          {[]Point{{0, 0}, {40, 0}, {40, 40}, {0, 40}}, 1600},
		"repeated points": {[]Point{{0, 0}, {40, 0}, {40, 0}, {40, 40}, {0, 40}, {0, 0}}, 1600},
		"concave":         {[]Point{{0, 0}, {60, 0}, {60, 60}, {40, 60}, {40, 20}, {20, 20}, {20, 60}, {0, 60}}, 2800},
	}
	for name, shape := range shapes {
		for range 2 {
			var m mesh
			m.load(shape.outline, 1, true)
			m.fill(opaque, 1)
			if got := m.coverage(); math.Abs(got-shape.area) > 1 {
				t.Errorf("%s covers %.1f pixels, want %.0f", name, got, shape.area)
			}
			slices.Reverse(shape.outline)
		}
	}
}

func TestStrokeCoversLengthTimesWidth(t *testing.T) {
	for _, width := range []float64{0.4, 1, 7} {
		var m mesh
		m.load([]Point{{0, 0}, {50, 0}, {50, 50}}, 1, false)
		m.stroke(false, opaque, func(float64) (float64, float64) { return width, 1 })
		if got := m.coverage(); math.Abs(got-100*width) > 0.5 {
			t.Errorf("width %v covers %.1f pixels, want %v", width, got, 100*width)
		}
	}
}

func TestDashesFollowCorners(t *testing.T) {
	var got [][]Point
	dashes([]Point{{0, 0}, {10, 0}, {10, 10}}, 6, 2, func(dash []Point) { got = append(got, slices.Clone(dash)) })
	want := [][]Point{{{0, 0}, {6, 0}}, {{8, 0}, {10, 0}, {10, 4}}, {{10, 6}, {10, 10}}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRoundedKeepsTheEndsAndCutsTheCorner(t *testing.T) {
	got := Rounded([]Point{{0, 0}, {10, 0}, {10, 10}}, 3)
	if got[0] != Pt(0, 0) || got[len(got)-1] != Pt(10, 10) || slices.Contains(got, Pt(10, 0)) {
		t.Errorf("got %v", got)
	}
}
