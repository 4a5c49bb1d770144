package land

import "sabreandbullet/sprites/internal/geom"

// hills scatters hills that keep apart and off the ground that is already taken.
func (s *surveyor) hills(areaEach float64) (summits []geom.Point) {
	var placed []disc
	wanted := s.quota(areaEach)
	for tries := 20 * wanted; tries > 0 && len(placed) < wanted; tries-- {
		hill := disc{s.anywhere(), s.unit * s.between(2.2, 4.6)}
		free := s.taken.free(hill.at, 1.05*hill.radius)
		for _, other := range placed {
			free = free && other.at.Distance(hill.at) > 1.15*(other.radius+hill.radius)
		}
		if free {
			placed = append(placed, hill)
			summits = append(summits, s.contours(hill))
		}
	}
	return summits
}

// contours draws a hill and returns its summit.
func (s *surveyor) contours(hill disc) geom.Point {
	const rings = 6
	foot, crest := s.wave(), s.wave()
	lean := geom.Polar(0.22*hill.radius, s.between(0, 7))
	for i := range rings {
		height := float64(i) / rings
		ring := geom.Radial(hill.at.Add(lean.Mul(height)), 72, func(angle float64) float64 {
			return hill.radius * (1 - 0.93*height) * (1 + 0.24*(foot(angle)*(1-height)+crest(angle)*height))
		})
		weight := 0.9
		if i%3 == 1 {
			weight = 1.25
		}
		if i%2 == 1 {
			s.fill(relief, ring, s.palette.contour.Alpha(0.035))
		}
		s.hair(relief, weight, s.palette.contour.Alpha(0.42), ring.Closed())
	}
	return hill.at.Add(lean.Mul(0.85))
}

// spotHeights keeps room for the height of each summit that nothing was built on.
func (s *surveyor) spotHeights(summits []geom.Point) {
	for _, at := range summits {
		if s.bounds.Grow(-s.unit).Contains(at) && s.taken.take(at, 0.6*s.unit) {
			s.places = append(s.places, Place{Kind: Hill, At: at, Number: 120 + s.random.IntN(280)})
		}
	}
}
