package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const plottingInk paint.Colour = 0x3D4F6B

// Airway lays out the country under a course that is flown, with the course plotted on it.
// The smaller the houses, the higher it looks.
func Airway(seed uint64, stretches [][]Stretch, look Look, houseLength float64) Map {
	r := newRoadside(seed, stretches, look.palette(), houseLength)
	r.startRouting()
	r.each(Airstrip, r.airstrip)
	r.layRivers()
	r.each(LevelCrossing, func(w way) { r.railway(r.through(passOver(w, r.unit), likeRailway, new([]pass))) })
	r.laySites(r.mere)
	r.each(Street, r.hamlets)
	for _, road := range r.roads {
		runs(road, func(s Stretch) bool { return s.Hard }, r.crags)
		r.plot(road, plottingInk, paperWhite.Alpha(0.34))
	}
	r.spotHeights(r.hills(900))
	for range r.quota(700) {
		if at := r.anywhere(); r.taken.free(at, 2*r.unit) {
			r.hamlet(at)
		}
	}
	for _, river := range r.rivers {
		r.riverside(river.course, river.width)
	}
	r.forest(150)
	r.farm()
	return r.finish(verges, ruleMetres)
}

// plot draws a course that nothing on the ground marks: a washed band with broken edges, and a bar at each border.
func (r *roadside) plot(rd road, pen, wash paint.Colour) {
	r.embolden(1, pen, rd.edge(-1, 0), rd.edge(1, 0))
	for _, s := range rd.sections {
		part := rd.part(s.first, s.last)
		r.fill(plotting, part.band(0), wash)
		r.stroke(plotting, 0.5, pen.Alpha(0.7), append(part.edge(-1, 0).Dashes(4, 2.25), part.edge(1, 0).Dashes(4, 2.25)...)...)
		border, half := rd.line.Pose(s.last), rd.half[s.last]
		r.stroke(plotting, 0.6, pen.Alpha(0.8), border.Place(0, -half-2, 0, -half+3), border.Place(0, half-3, 0, half+2))
	}
	if last := len(rd.line) - 1; &rd.line[0] == &r.roads[0].line[0] {
		r.chequers(rd.line.Pose(last), rd.half[last], pen)
	}
}

// chequers marks the goal of a plotted course.
func (r *roadside) chequers(at geom.Pose, half float64, pen paint.Colour) {
	const across = 8
	size := 2 * half / across
	for i := range 2 * across {
		colour := paperWhite
		if (i+i/across)%2 == 0 {
			colour = pen
		}
		centre := at.Offset(size*(float64(i/across)-0.5), size*(float64(i%across)+0.5)-half)
		r.fill(plotting, geom.Pose{At: centre, Ahead: at.Ahead}.Box(size, size), colour)
	}
}

func (r *roadside) airstrip(w way) {
	centre, half := w.middle()
	r.stroke(relief, 2*half+5*r.houseLength, r.palette.meadow, w.line)
	r.shape(roads, w.band(-0.15*half), r.palette.dirt.light, r.palette.dirt.dark)
	r.stroke(markings, 0.08*half, paperWhite, w.line.Dashes(5, 4)...)
	for _, along := range []float64{-1.7, 0, 1.7} {
		hangar := geom.Pose{At: centre.Offset(along*r.houseLength, half+1.3*r.houseLength), Ahead: centre.Ahead.Right()}
		r.roof(hangar, 1.6*r.houseLength, 1.25*r.houseLength, slate)
	}
	r.taken.claimLine(w.line, half+2.5*r.houseLength)
}

func (r *roadside) hamlets(w way) {
	for _, pose := range w.line.Walk(2 * r.unit) {
		r.hamlet(pose.At)
	}
	centre, _ := w.middle()
	r.nameVillage(centre.At)
}

// hamlet is a short street with a church.
func (r *roadside) hamlet(at geom.Point) {
	reach := geom.Polar(1.7*r.unit, r.between(0, math.Pi))
	street := r.meander(at.Sub(reach), at.Add(reach), r.unit, 0.2*r.unit)
	r.stroke(relief, 4.5*r.houseLength, r.palette.meadow, street)
	r.stroke(casings, 0.4*r.houseLength, r.palette.boundary, street)
	r.stroke(roads, 0.26*r.houseLength, r.palette.paved.light, street)
	r.church(at, 1.8*r.houseLength, 0.7)
	r.street(street, 0.25*r.houseLength, r.houseLength, func(geom.Point) float64 { return 0.8 })
	r.taken.claimLine(street, 2*r.houseLength)
}

// crags draws hard country as bare, hachured peaks on both sides of a course and under it.
func (r *roadside) crags(hard bool, w way) {
	const scree, rock paint.Colour = 0xCDB88E, 0x8A7350
	if !hard {
		return
	}
	for _, pose := range w.line.Walk(22) {
		for _, side := range []float64{-58, -22, 22, 58} {
			at, radius, wave := r.jitter(pose.Offset(0, side), 9), r.between(15, 26), r.wave()
			foot := geom.Radial(at, 36, func(a float64) float64 { return radius * (1 + 0.25*wave(a)) })
			r.fill(relief, geom.Radial(at, 24, func(a float64) float64 { return radius * (1.5 + 0.25*wave(a)) }), scree.Mix(r.palette.baulk, 0.6))
			if !r.taken.take(at, 0.6*radius) {
				continue
			}
			var lit, shaded []geom.Line
			for _, p := range foot {
				stroke := geom.Line{at.Toward(p, r.between(0.1, 0.35)), at.Toward(p, r.between(0.7, 1))}
				if p.Sub(at).Dot(sunward) > 0 {
					lit = append(lit, stroke)
				} else {
					shaded = append(shaded, stroke)
				}
			}
			r.stroke(shoulders, 0.35, rock.Alpha(0.35), lit...)
			r.stroke(shoulders, 0.65, rock.Alpha(0.5), shaded...)
		}
	}
	r.taken.claimLine(w.line, 70)
}
