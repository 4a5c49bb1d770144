package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// townGates is how many streets run from a town's square to its wall. A bastion stands on each side of each gate.
const townGates = 5

// townGate is how far out the streets end, as a share of the radius.
const townGate = 0.8

// town draws a walled town with houses of about a length, round any water or road that is there.
// It returns its main streets, from the square outward.
func (s *surveyor) town(centre geom.Point, radius, house float64) (streets []geom.Line) {
	const half = math.Pi / townGates / 2
	turn, p := s.between(-0.1, 0.1), s.palette // one street runs east, square across any river
	var corners geom.Line
	for i := range 2 * townGates {
		corners = append(corners, centre.Add(geom.Polar(radius*s.between(0.8, 0.85), turn+half*float64(2*i-1))))
	}
	s.ramparts(centre, corners, 0.2*house)
	square := min(3.2*house, 0.4*radius)
	s.fill(banks, circle(centre, square), p.lane.light.Mix(paperWhite, 0.4))
	s.church(centre, 1.1*square, 0)
	for i := range townGates {
		out, next := geom.Polar(1, turn+4*half*float64(i)), geom.Polar(1, turn+4*half*float64(i+1))
		streets = append(streets, geom.Line{centre.Add(out.Mul(square)), centre.Add(out.Mul(townGate * radius))})
		s.stroke(banks, 0.6*house, p.lane.light.Mix(paperWhite, 0.4), streets[i])
		cut := func(ward geom.Line, way geom.Point, from float64) geom.Line {
			return ward.Cut(way.Mul(-1), -way.Dot(centre)-from)
		}
		ward := cut(cut(inset(corners, 0.3*house), out.Right(), 0.15*house), next.Right().Mul(-1), 0.15*house)
		s.ward(cut(ward, out.Add(next).Unit(), 0.8*square), out, house)
	}
	return streets
}

// ramparts draws a wall with a bastion at each corner, in a ditch, and paves all within it.
func (s *surveyor) ramparts(centre geom.Point, corners geom.Line, width float64) {
	var wall geom.Line
	for _, corner := range corners {
		bastion := geom.Pose{At: corner, Ahead: corner.Sub(centre).Mul(0.1)}
		wall = append(wall, bastion.Place(-0.3, -0.9, 0.6, -1.25, 2, 0, 0.6, 1.25, -0.3, 0.9)...)
	}
	p := s.palette
	s.stroke(relief, 9*width, p.meadow, wall.Closed())
	s.stroke(banks, 1.6*width, p.shadow.Alpha(0.25), wall.Moved(p.shade(0.5*width)).Closed())
	s.fill(banks, wall, p.baulk.Mix(stone.light, 0.5))
	s.stroke(banks, 1.5*width, stone.dark.Mix(stone.main, 0.2), wall.Closed())
	s.stroke(banks, 0.75*width, stone.light, wall.Closed())
}

// ward cuts a part of a town into blocks, with alleys between them.
func (s *surveyor) ward(plot geom.Line, along geom.Point, house float64) {
	if len(plot) < 3 {
		return
	}
	_, length := plot.Extent(along)
	_, width := plot.Extent(along.Right())
	if max(length, width) < 4.2*house {
		s.block(inset(plot, 0.17*house), house)
		return
	}
	if length < width {
		along = along.Right()
	}
	along = geom.Polar(1, along.Angle()+s.between(-0.15, 0.15))
	start, extent := plot.Extent(along)
	cut := start + extent*s.between(0.42, 0.58)
	s.ward(plot.Cut(along, cut), along, house)
	s.ward(plot.Cut(along.Mul(-1), -cut), along, house)
}

// block lines a plot with terraced houses, round their yards.
func (s *surveyor) block(plot geom.Line, house float64) {
	depth := 0.62 * house
	fronts := inset(plot, depth/2)
	if len(fronts) < 3 {
		return
	}
	s.fill(banks, plot, s.palette.verge.Mix(stone.main, 0.45))
	for i, from := range fronts {
		to := fronts[(i+1)%len(fronts)]
		count := math.Round(from.Distance(to) / house)
		for k := range int(count) {
			at := geom.Pose{At: from.Toward(to, (float64(k)+0.4)/count), Ahead: to.Sub(from).Unit()}
			if s.taken.take(at.At, 0.42*depth) {
				s.roof(at, from.Distance(to)/count, depth*s.between(0.9, 1.1), s.anyRoof())
			}
		}
	}
	if yard := inset(plot, 1.4*depth); len(yard) > 0 {
		s.plant([]disc{{yard[0].Toward(yard[len(yard)/2], 0.5), 0.3 * house}})
	}
}

// crossroads is a village on two streets, which it returns from the middle outward.
func (s *surveyor) crossroads(centre geom.Point, radius, house float64) (streets []geom.Line) {
	turn, wave := s.between(0, 7), s.wave()
	green := geom.Radial(centre, 40, func(a float64) float64 { return radius * (0.85 + 0.12*wave(a)) })
	s.fill(relief, green, s.palette.meadow)
	for i := range 4 {
		end := centre.Add(geom.Polar(radius, turn+float64(i)*math.Pi/2+s.between(-0.3, 0.3)))
		streets = append(streets, s.meander(centre, end, radius/2, 0.08*radius))
		s.path(streets[i], 0.3*house)
		s.taken.claimLine(streets[i], 0.25*house)
	}
	s.church(centre, 2.6*house, 0.7)
	for _, street := range streets {
		s.street(street, 0.3*house, house, func(geom.Point) float64 { return 1 })
	}
	return streets
}
