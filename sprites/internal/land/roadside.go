package land

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// In metres.
const (
	roadsideMargin = 450
	mostPadding    = 1200
	gridStep       = 25
)

// mostSquareUnits bounds the scenery: on a vaster map, fields and woods grow instead of multiplying.
const mostSquareUnits = 40_000

type roadside struct {
	*surveyor
	// houseLength also sizes the other things near the road, which keep in proportion to its drawn width.
	houseLength float64
	roads       []road // the main road first
	approaches  []road // lead from the map's edge to the start, and on from the goal
	router      *router
	rivers      []river
}

type river struct {
	course geom.Line
	width  float64
}

// Roadside lays out the land around roads, one unit to a metre. The first road is the main one.
func Roadside(seed uint64, stretches [][]Stretch, look Look) Map {
	r := newRoadside(seed, stretches, look.palette(), 0)
	if r.roads != nil {
		r.layRoads()
		r.layFeatures()
		r.laySites(r.mere)
	}
	r.layCountry()
	r.farm()
	return r.finish(verges, ruleMetres)
}

// newRoadside starts an empty map round a course. With no houseLength, houses keep in proportion to the road.
func newRoadside(seed uint64, stretches [][]Stretch, p *palette, houseLength float64) *roadside {
	r := &roadside{houseLength: 13}
	extent := geom.Nowhere()
	for _, s := range stretches {
		if road := newRoad(s); road.sections != nil {
			r.roads = append(r.roads, road)
			r.houseLength = max(r.houseLength, 1.8*slices.Max(road.half))
			extent = extent.Union(road.line.Bounds())
		}
	}
	if r.roads == nil {
		extent = geom.Rect{}
	}
	r.houseLength = cmp.Or(houseLength, r.houseLength)
	bounds := padded(extent.Grow(roadsideMargin))
	unit := max(2.1*r.houseLength, math.Sqrt(bounds.Size().X*bounds.Size().Y/mostSquareUnits))
	r.surveyor = newSurveyor(seed, bounds, unit, p)
	return r
}

func ruleMetres(c *paint.Canvas, weight float64) {
	c.Grid(gridStep, 1, gridInk.Alpha(0.11*weight*min(max(gridStep*c.Scale/12-1, 0), 1)))
	c.Grid(4*gridStep, 1, gridInk.Alpha(0.07*weight*min(4*c.Scale, 1)))
}

// padded brings the bounds toward a screen's proportions, so that the whole course can be shown without bare margins.
func padded(bounds geom.Rect) geom.Rect {
	size := bounds.Size()
	pad := func(short float64) float64 { return min(max(short/2, 0), mostPadding) }
	extra := geom.Pt(pad(1.9*size.Y-size.X), pad(size.X/1.7-size.Y))
	return geom.Rect{Min: bounds.Min.Sub(extra), Max: bounds.Max.Add(extra)}
}

// startRouting lets what is laid from now on find its way round the course.
func (r *roadside) startRouting() {
	r.router = newRouter(r.bounds, r.wave(), r.wave())
	for _, road := range r.roads {
		r.router.avoid(road.line)
	}
}

func (r *roadside) layRoads() {
	r.startRouting()
	main := r.roads[0]
	start, goal := main.line.Pose(0), main.line.Pose(len(main.line)-1)
	r.approach(geom.Pose{At: start.At, Ahead: start.Ahead.Mul(-1)}, main.sections[0].Stretch)
	r.approach(goal, main.sections[len(main.sections)-1].Stretch)
	// The main road is laid last, so that side roads disappear under it where they join.
	for _, road := range slices.Backward(slices.Concat(r.roads, r.approaches)) {
		r.pave(road)
		for i := 0; i < len(road.line); i += 2 {
			r.taken.claim(road.line[i], road.half[i]+1)
		}
	}
	r.startLine(start, main.half[0])
	r.goalLine(goal, main.half[len(main.half)-1])
}

func (r *roadside) approach(from geom.Pose, like Stretch) {
	line := r.router.leave(from, 70, likeRoad)
	r.router.avoid(line)
	// It begins a little way back along the road, so that no seam shows.
	line[0] = from.Offset(-0.3, 0)
	if road := newRoad([]Stretch{{Line: line, Width: like.Width, Lanes: like.Lanes, Dirt: like.Dirt}}); road.sections != nil {
		r.approaches = append(r.approaches, road)
	}
}

// each visits every run of a feature, road by road.
func (r *roadside) each(feature Feature, visit func(way)) {
	for _, road := range r.roads {
		runs(road, func(s Stretch) Feature { return s.Feature }, func(f Feature, w way) {
			if f == feature {
				visit(w)
			}
		})
	}
}

func (r *roadside) layFeatures() {
	r.layRivers()
	r.each(Bridge, r.bridge)
	r.each(Ford, r.ford)
	r.each(LevelCrossing, r.levelCrossing)
	r.each(Rise, r.rise)
}

func (r *roadside) layVerges() {
	for _, road := range r.roads {
		runs(road, func(s Stretch) Verge { return s.Verge }, r.verge)
	}
	r.each(Street, r.village)
	for _, river := range r.rivers {
		r.riverside(river.course, river.width)
	}
	for _, road := range slices.Concat(r.roads, r.approaches) {
		r.farmsteads(road.line, slices.Max(road.half)+0.5*r.houseLength, r.houseLength)
	}
	// What comes later stands well back: a tree by the road would look like something to hit.
	for _, road := range r.roads {
		r.taken.claimLine(road.line, slices.Max(road.half)+0.6*r.houseLength)
	}
	for _, road := range r.roads {
		runs(road, func(s Stretch) bool { return s.Verge == Avenue }, r.copses)
		r.tufts(road.way)
	}
}

func (r *roadside) village(w way) {
	centre, half := w.middle()
	r.stroke(relief, 2*half+6*r.houseLength, r.palette.meadow, w.line)
	r.church(centre.At, 2.1*r.houseLength, 0.7)
	r.street(w.line, half+2.5, r.houseLength, func(geom.Point) float64 { return 1 })
	r.taken.claimLine(w.line, half+2.6*r.houseLength)
	r.nameVillage(centre.At)
}

// rise draws a ridge that lies across the road, and chevrons that point up to its crest.
func (r *roadside) rise(w way) {
	crest, half := w.middle()
	reach, wave := w.line.Length()/2+8, r.wave()
	for i := range 5 {
		size := reach * (1 - 0.18*float64(i))
		ring := geom.Radial(geom.Point{}, 64, func(angle float64) float64 { return size * (1 + 0.12*wave(angle+0.1*float64(i))) })
		for k, p := range ring {
			ring[k] = crest.Offset(p.X, 2.3*p.Y)
		}
		r.fill(relief, ring, r.palette.contour.Alpha(0.045))
		r.hair(relief, 1.1, r.palette.contour.Alpha(0.55), ring.Closed())
	}
	var chevrons []geom.Line
	for _, i := range []int{-9, -6, -3, 3, 6, 9} {
		if k := len(w.line)/2 + i; k >= 0 && k < len(w.line) {
			tip := -math.Copysign(0.3*half, float64(i))
			chevrons = append(chevrons, w.line.Pose(k).Place(0, -0.65*half, tip, 0, 0, 0.65*half))
		}
	}
	r.stroke(markings, 0.09*half, r.palette.contour.Alpha(0.7), chevrons...)
}
