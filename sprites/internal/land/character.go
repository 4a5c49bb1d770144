package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// character is the kind of country that a road suggests; each trait runs from 0 to 1.
type character struct{ wooded, hilly, marshy float64 }

// character takes trees by the road for forest, sharp bends and rises for hills, and many rivers for marsh.
func (r *roadside) character() character {
	var sections, treeLined, steep float64
	for _, rd := range r.roads {
		for _, s := range rd.sections {
			sections++
			if s.Verge == Avenue {
				treeLined++
			}
			sharp := rd.line.Pose(s.first).Ahead.Dot(rd.line.Pose(s.last).Ahead) < 0.25
			if s.Feature == Rise || sharp && s.Feature != Street {
				steep++
			}
		}
	}
	ramp := func(v, from, to float64) float64 { return min(max((v-from)/(to-from), 0), 1) }
	sections = max(sections, 1)
	return character{ramp(treeLined/sections, 0.1, 0.28), ramp(steep/sections, 0.09, 0.14), ramp(float64(len(r.rivers)), 2, 4)}
}

// layCountry fills what the roads and their features have left.
func (r *roadside) layCountry() {
	c := r.character()
	summits := r.hills(520 - 440*c.hilly)
	r.layVerges()
	r.spotHeights(summits)
	for range int(c.marshy * float64(r.quota(70))) {
		if at, radius := r.anywhere(), r.unit*r.between(0.3, 1); r.taken.free(at, 2*radius) {
			r.pond(at, radius)
			r.reeds(at, radius)
		}
	}
	r.forest(130 - 100*c.wooded + 120*c.marshy)
}

// reeds rings a pond with the map sign for marsh.
func (s *surveyor) reeds(pond geom.Point, radius float64) {
	var strokes []geom.Line
	for range 16 {
		at := geom.Pose{At: pond.Add(geom.Polar(radius*1.4+s.unit*s.between(0, 0.9), s.between(0, 2*math.Pi))), Ahead: geom.Pt(0, -0.09*s.unit)}
		strokes = append(strokes, at.Place(0, -1.6, 0, 1.6), at.Place(0.3, 0, 1.5, 0), at.Place(0.3, -0.5, 1.1, -0.9), at.Place(0.3, 0.5, 1.1, 0.9))
	}
	s.hair(relief, 0.9, s.palette.water.dark, strokes...)
}
