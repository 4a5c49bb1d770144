package geom

import (
	"reflect"
	"testing"
)

var corner = Line{{0, 0}, {4, 0}, {4, 4}}

func TestMeasuringAlongALine(t *testing.T) {
	for name, c := range map[string]struct{ got, want any }{
		"part":     {corner.Part(2, 5), Line{{2, 0}, {4, 0}, {4, 1}}},
		"dashes":   {corner.Dashes(2, 1), []Line{{{0, 0}, {2, 0}}, {{3, 0}, {4, 0}, {4, 1}}, {{4, 2}, {4, 4}}}},
		"walk":     {corner.Walk(3), []Pose{{Pt(0, 0), Pt(1, 0)}, {Pt(3, 0), Pt(1, 0)}, {Pt(4, 2), Pt(0, 1)}}},
		"beside":   {corner[:2].Beside(1), Line{{0, 1}, {4, 1}}},
		"distance": {corner.Distance(Pt(7, 8)), 5.0},
		"crossing": {corner.Crossings(Line{{1, -1}, {1, 1}}), []Crossing{{Pose{Pt(1, 0), Pt(1, 0)}, 1}}},
		"parallel": {corner.Crossings(Line{{0, 1}, {3, 1}}), []Crossing(nil)},
		"cut":      {corner.Cut(Pt(1, 0), 2), Line{{0, 0}, {2, 0}, {2, 2}}},
		"encloses": {[]bool{corner.Encloses(Pt(3, 1)), corner.Encloses(Pt(1, 3))}, []bool{true, false}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
