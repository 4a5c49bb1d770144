package land

import (
	"slices"

	"sabreandbullet/sprites/internal/geom"
)

// stallRoom is the depth of a market on each side of its road, in metres.
const stallRoom = 15

// laySites draws what the stretches name, once the course and its rivers have their ground.
// A village and a bridge are features of the course, and are drawn as those.
func (r *roadside) laySites(landing func(way)) {
	for _, road := range r.roads {
		runs(road, func(s Stretch) SiteKind { return s.Site }, func(kind SiteKind, w way) {
			switch kind {
			case NoSite, SiteVillage, SiteBridge, SiteCrossing:
			case SiteTown:
				centre, _ := w.middle()
				r.taken.claimLine(road.line, slices.Max(road.half)+0.4*r.houseLength)
				r.town(centre.At, 10*r.houseLength, r.houseLength)
				r.taken.claim(centre.At, 9*r.houseLength)
			case SiteMarket:
				r.market(w)
			case SiteLanding:
				landing(w)
			default:
				r.wayside(kind, w)
			}
		})
	}
}

// wayside stands a landmark by a way. A wood takes both sides.
func (r *roadside) wayside(kind SiteKind, w way) {
	radius := 1.9 * r.houseLength
	if kind == SiteAerodrome || kind == SiteWood {
		radius *= 2
	}
	if kind == SiteWood {
		r.landmark(kind, r.lot(w, radius), r.houseLength)
	}
	frame := r.lot(w, radius)
	r.landmark(kind, frame, r.houseLength)
	r.taken.claim(frame.At, 0.95*radius)
}

// lot finds the nearest free ground of a radius beside a way, as a frame that points to the way.
func (r *roadside) lot(w way, radius float64) (frame geom.Pose) {
	centre, half := w.middle()
	for try := range 60 {
		side, along, back := float64(try%2*2-1), float64((try/2+1)%3-1), float64(try/6)
		frame.At = centre.Offset(0.6*radius*along, side*(half+4+radius*(1+0.35*back)))
		frame.Ahead = centre.Ahead.Right().Mul(-side * radius)
		if r.taken.free(frame.At, 0.95*radius) {
			break
		}
	}
	return frame
}

// mere is a landing on still water beside a road.
func (r *roadside) mere(w way) {
	radius := 1.7 * r.houseLength
	frame := r.lot(w, 1.7*radius)
	toward := frame.Ahead.Unit()
	pond := frame.At.Sub(toward.Mul(0.2 * radius))
	r.pond(pond, 1.1*radius)
	r.reeds(pond, radius)
	r.jetty(geom.Pose{At: pond.Add(toward.Mul(0.85 * radius)), Ahead: toward.Mul(-0.8 * r.houseLength)})
}

// quay is a landing on the bank of a channel.
func (r *roadside) quay(w way) {
	centre, half := w.middle()
	length := 0.7 * r.houseLength
	r.jetty(geom.Pose{At: centre.Offset(0, half+0.6*length), Ahead: centre.Ahead.Right().Mul(-length)})
}

// market paves room for stalls along a way, and builds houses round it.
func (r *roadside) market(w way) {
	_, half := w.middle()
	r.shape(shoulders, w.band(stallRoom), stone.light.Mix(r.palette.baulk, 0.4), stone.dark.Alpha(0.5))
	for _, side := range []float64{-1, 1} {
		for margin := 3.0; margin < stallRoom; margin += 3 {
			r.hair(shoulders, 0.7, stone.main, w.edge(side, margin).Dashes(2+margin/6, 1.5)...)
		}
		depth := 0.62 * r.houseLength
		for _, at := range w.edge(side, stallRoom+0.55*depth).Walk(r.houseLength)[1:] {
			if r.taken.take(at.At, 0.6*depth) {
				r.roof(at, 0.97*r.houseLength, depth*r.between(0.9, 1.15), r.anyRoof())
			}
		}
	}
	r.taken.claimLine(w.line, half+stallRoom)
	r.street(w.line, half+stallRoom+0.8*r.houseLength, r.houseLength, func(geom.Point) float64 { return 0.6 })
}
