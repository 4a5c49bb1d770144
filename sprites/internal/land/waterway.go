package land

import (
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const chartInk paint.Colour = 0x3F6670

// Waterway lays out a river with its backwaters, and the country on its banks.
func Waterway(seed uint64, stretches [][]Stretch, look Look) Map {
	r := newRoadside(seed, stretches, look.palette(), 17)
	if r.roads != nil {
		r.startRouting()
		main := r.roads[0]
		start := main.line.Pose(0)
		for _, end := range []geom.Pose{{At: start.At, Ahead: start.Ahead.Mul(-1)}, main.line.Pose(len(main.line) - 1)} {
			r.approach(end, main.sections[0].Stretch)
		}
		r.chequers(main.line.Pose(len(main.line)-1), main.half[len(main.half)-1], chartInk)
	}
	for _, road := range slices.Concat(r.roads, r.approaches) {
		r.channel(road.way)
	}
	r.each(Bridge, r.footbridge)
	r.laySites(r.quay)
	r.each(Street, r.village)
	for _, road := range r.roads {
		r.buoys(road)
		runs(road, shallow, r.shoal)
		runs(road, func(s Stretch) Verge { return s.Verge }, r.bank)
		r.farmsteads(road.line, slices.Max(road.half)+r.houseLength, r.houseLength)
		r.riverside(road.line, 2*slices.Max(road.half))
	}
	r.spotHeights(r.hills(500))
	r.forest(90)
	r.farm()
	return r.finish(verges, ruleMetres)
}

func (r *roadside) channel(w way) {
	p := r.palette
	r.fill(shoulders, w.band(15), p.meadow)
	r.fill(banks, w.band(5.5), p.shore)
	r.stroke(banks, 1.4, p.water.dark, w.edge(-1, 3), w.edge(1, 3))
	r.fill(water, w.band(3), p.water.main)
	r.embolden(1.2, boldInk, w.edge(-1, 3), w.edge(1, 3))
	r.fill(casings, w.band(-4), p.water.main.Mix(p.water.light, 0.6))
	for _, share := range []float64{-0.6, 0.1, 0.65} {
		r.stroke(roads, 0.35, p.water.dark.Alpha(0.6), w.edge(share, 0).Dashes(r.between(8, 16), 11, 5, r.between(9, 20))...)
	}
	for i := 0; i < len(w.line); i += 2 {
		r.taken.claim(w.line[i], w.half[i]+5)
	}
}

// buoys mark the borders of segments on water.
func (r *roadside) buoys(rd road) {
	for _, s := range rd.sections {
		for side, colour := range []paint.Colour{0xB5654A, 0x5E8468} {
			at := rd.line.Pose(s.last).Offset(0, rd.half[s.last]*float64(2*side-1))
			r.layers[plotting].Add(geom.Around(at, 3), func(c *paint.Canvas) {
				c.Disc(at, 2.3, paperWhite.Alpha(0.7))
				c.Disc(at, 1.4, colour)
			})
		}
	}
}

func shallow(s Stretch) bool { return s.Dirt || s.Surface != Sound || s.Feature == Ford }

// shoal stipples bad water with sand and breaks it with ripples.
func (r *roadside) shoal(isShallow bool, w way) {
	if !isShallow {
		return
	}
	for i := 0; i < len(w.line); i += 2 {
		pose := w.line.Pose(i)
		at, radius := pose.Offset(0, w.half[i]*r.between(-1, 1)), r.between(1.5, 4)
		sand := r.palette.shore.Alpha(0.65)
		r.layers[roads].Add(geom.Around(at, radius), func(c *paint.Canvas) { c.Disc(at, radius, sand) })
		pose.At = pose.Offset(0, w.half[i]*r.between(-0.85, 0.85))
		r.stroke(markings, 0.45, paperWhite, pose.Place(-1, -1.8, 0, 0, -1, 1.8))
	}
}

// bank shows what a boat would run into: a quay, or trees and reeds.
func (r *roadside) bank(verge Verge, w way) {
	for _, side := range []float64{-1, 1} {
		switch verge {
		case Open:
		case Wall:
			r.wall(w.edge(side, 4), 2)
		case Avenue:
			r.row(w.edge(side, 12), 5, 9, 0.9)
		default:
			for _, pose := range w.edge(side, 2).Walk(4) {
				at := geom.Pose{At: r.jitter(pose.At, 1.5), Ahead: geom.Pt(0, -2.4)}
				r.stroke(structures, 0.35, r.palette.trees[0].dark, at.Place(0, 0, 1.5, 0), at.Place(0, -0.3, 1.1, -0.8), at.Place(0, 0.3, 1.1, 0.8))
			}
		}
	}
}

// footbridge crosses high over a channel, so that only its piers' shadows touch the water.
func (r *roadside) footbridge(w way) {
	centre, half := w.middle()
	across := geom.Pose{At: centre.At, Ahead: centre.Ahead.Right()}
	deck := across.Box(2*half+22, 7)
	r.fill(markings, deck.Moved(sunward.Mul(-3)), r.palette.shadow.Alpha(0.22))
	r.fill(structures, deck, stone.light)
	r.stroke(structures, 0.8, stone.dark, parapets(across, 2*half+22, 7, 2.5)...)
	r.taken.claimLine(across.Place(-half-14, 0, half+14, 0), 6)
}

// Sea lays out a chart: open water with islands, and the fairways buoyed.
func Sea(seed uint64, stretches [][]Stretch, look Look) Map {
	chart := look.palette()
	chart.baulk, chart.blank = chart.sea, 0xDDE9EC
	r := newRoadside(seed, stretches, chart, 12)
	for _, road := range r.roads {
		r.plot(road, chartInk, paint.Colour(0xD5E4DE).Alpha(0.45))
		r.buoys(road)
		runs(road, shallow, r.shoal)
		r.taken.claimLine(road.line, slices.Max(road.half)+6)
	}
	for _, road := range r.roads {
		runs(road, func(s Stretch) bool { return s.Verge != Open }, func(rocky bool, w way) {
			if rocky {
				r.flank(w, 11, func(at geom.Point) { r.island(at, r.between(3, 6)) })
			}
		})
	}
	r.alongside(r.island)
	for range r.quota(45) {
		if at, radius := r.anywhere(), 12+90*math.Pow(r.random.Float64(), 2.5); r.taken.free(at, 1.5*radius+45) {
			r.island(at, radius)
		}
	}
	for range r.quota(4) {
		if at := (geom.Pose{At: r.anywhere(), Ahead: geom.Pt(2.2, 0)}); r.taken.free(at.At, 7) {
			r.stroke(farmland, 0.4, chartInk.Alpha(0.28), at.Place(-3, 0, -2, 0.5, -1, -0.2, 0, 0.5, 1, -0.2, 2, 0.5, 3, 0).Smooth(3))
		}
	}
	return r.finish(verges, ruleMetres)
}

// flank visits places a margin off both sides of a way.
func (r *roadside) flank(w way, margin float64, visit func(geom.Point)) {
	for _, side := range []float64{-1, 1} {
		for _, pose := range w.edge(side, margin).Walk(13) {
			visit(r.jitter(pose.At, 3))
		}
	}
}

// alongside finds room for landmarks near enough to the course to be seen from it.
func (r *roadside) alongside(place func(at geom.Point, radius float64)) {
	for _, road := range r.roads {
		for i, pose := range road.line.Walk(150) {
			radius := r.between(14, 30)
			if at := pose.Offset(0, (2*radius+r.between(28, 50))*float64(i%2*2-1)); r.taken.take(at, 1.6*radius) {
				place(at, radius)
			}
		}
	}
}

// island is land in rings of shoaling water. A small one is bare rock.
func (r *roadside) island(at geom.Point, radius float64) {
	const smallestGreen = 12
	wave, ripple, p := r.wave(), r.wave(), r.palette
	coast := func(out float64) geom.Line {
		return geom.Radial(at, 72, func(a float64) float64 { return out + radius*(1+0.3*wave(a)+0.07*ripple(3*a)) })
	}
	shelf := min(radius, 26)
	r.shape(farmland, coast(1.2*shelf), 0xC0D5D0, chartInk.Alpha(0.14))
	r.fill(relief, coast(0.5*shelf), 0xD0E0D6)
	if radius < smallestGreen {
		r.shape(banks, coast(0), stone.main, stone.dark)
		return
	}
	r.shape(banks, coast(0), p.shore, sepia)
	r.fill(water, coast(-0.16*radius), p.meadow)
	r.hair(water, 0.9, p.contour.Alpha(0.5), coast(-0.35*radius).Closed(), coast(-0.52*radius).Closed())
	if radius > 35 {
		r.house(geom.Pose{At: r.jitter(at, 0.2*radius), Ahead: geom.Polar(1, r.between(0, 7))}, r.houseLength)
	}
	r.row(coast(-0.38*radius), 3.2, 6, 0.5)
	r.taken.claim(at, 1.3*radius)
}
