package land

import (
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const (
	ballast paint.Colour = 0xCFC6AE
	sleeper paint.Colour = 0x9A8462
)

// pass is a place where a river or a railway goes across a road.
type pass struct {
	geom.Pose // heading across the road
	clearance float64
	width     float64
}

func passOver(w way, width float64) pass {
	at, half := w.middle()
	return pass{geom.Pose{At: at.At, Ahead: at.Ahead.Right()}, half + 28, width}
}

func (p pass) reversed() pass {
	p.Ahead = p.Ahead.Mul(-1)
	return p
}

func riverWidthAt(w way) float64 { return min(0.38*w.line.Length(), 60) }

// layRivers runs a river through every bridge and ford. Two that are near each other share one.
func (r *roadside) layRivers() {
	var dry []pass
	collect := func(w way) { dry = append(dry, passOver(w, riverWidthAt(w))) }
	r.each(Bridge, collect)
	r.each(Ford, collect)
	for len(dry) > 0 {
		first := dry[0]
		dry = dry[1:]
		course := r.through(first, likeRiver, &dry)
		r.rivers = append(r.rivers, river{course, first.width})
		r.river(course, first.width)
		for _, end := range []geom.Point{course[0], course[len(course)-1]} {
			if r.bounds.Contains(end) {
				r.pond(end, max(0.6*first.width, min(first.width, r.roomAt(end)-r.houseLength)))
			}
		}
	}
}

// through returns a line across the map by way of a pass, and takes from the others those that lie on its way.
func (r *roadside) through(p pass, m manner, others *[]pass) geom.Line {
	back := r.onward(p.reversed(), m, others)
	slices.Reverse(back)
	r.router.avoid(back)
	ahead := r.onward(p, m, others)
	r.router.avoid(ahead)
	return append(back, ahead[1:]...)
}

func (r *roadside) onward(p pass, m manner, others *[]pass) geom.Line {
	const nearest, near = 30, 320
	for i, next := range *others {
		if next.Ahead.Dot(next.At.Sub(p.At)) < 0 {
			next = next.reversed()
		}
		if gap := next.At.Distance(p.At); gap < nearest || gap > near || p.Ahead.Dot(next.At.Sub(p.At).Unit()) < 0.2 {
			continue
		}
		if link := r.router.link(p.Pose, next.Pose, p.clearance, m); !r.cutsRoad(link[2 : len(link)-2]) {
			*others = slices.Delete(*others, i, i+1)
			r.router.avoid(link)
			return append(link, r.onward(next, m, others)[1:]...)
		}
	}
	if line := r.router.leave(p.Pose, p.clearance, m); !r.cutsRoad(line[2:]) {
		return line
	}
	// Roads hem the line in, so it stops where it has the most room.
	line := p.Place(0, 0, 4, 0)
	for d := 8.0; d < 2*p.clearance && r.roomAt(p.Offset(d, 0)) > r.roomAt(line[len(line)-1])+0.5; d += 4 {
		line = append(line, p.Offset(d, 0))
	}
	return line
}

func (r *roadside) cutsRoad(line geom.Line) bool {
	return slices.ContainsFunc(slices.Concat(r.roads, r.approaches), func(rd road) bool { return rd.line.Crossings(line) != nil })
}

// roomAt returns the distance to the centre of the nearest road.
func (r *roadside) roomAt(p geom.Point) float64 {
	room := math.Inf(1)
	for _, rd := range slices.Concat(r.roads, r.approaches) {
		room = min(room, rd.line.Distance(p))
	}
	return room
}

func (r *roadside) bridge(w way) {
	width, size := riverWidthAt(w), 1.3*r.houseLength/13
	deck := w.central(1.75 * width)
	at, half := deck.middle()
	r.fill(verges, deck.band(size).Moved(sunward.Mul(-0.25*r.houseLength)), r.palette.shadow.Alpha(0.22))
	r.fill(markings, deck.band(0.2), stone.light)
	var joints []geom.Line
	for i := range deck.line {
		joints = append(joints, deck.line.Pose(i).Place(0, -deck.half[i], 0, deck.half[i]))
	}
	r.hair(markings, 0.8, stone.main, joints...)
	for _, side := range []float64{-1, 1} {
		for _, pier := range []float64{-0.22 * width, 0.22 * width} {
			r.shape(verges, at.Place(pier-1.4*size, side*half, pier-1.4*size, side*(half+1.5*size), pier, side*(half+4*size),
				pier+1.4*size, side*(half+1.5*size), pier+1.4*size, side*half), stone.main, stone.dark)
		}
		parapet := deck.edge(side, size/2)
		wing := func(i int, ahead float64) geom.Line { return parapet.Pose(i).Place(ahead*2.6*size, side*2*size) }
		r.wall(slices.Concat(wing(0, -1), parapet, wing(len(parapet)-1, 1)), size)
	}
	r.taken.claimLine(deck.line, half+3*size)
}

// ford lets the river run over the road, between depth posts.
func (r *roadside) ford(w way) {
	width, water := riverWidthAt(w), r.palette.water
	at, half := w.middle()
	r.fill(markings, w.central(1.45*width).band(0), sepia.Alpha(0.15))
	r.fill(markings, w.central(1.15*width).band(0.3), water.main.Alpha(0.45))
	wet := w.central(0.9 * width)
	r.fill(markings, wet.band(0.25*r.houseLength), water.main.Alpha(0.72))
	for range 12 {
		x, y := r.between(-0.4, 0.4)*width, r.between(-1, 0.6)*half
		r.hair(markings, 1.1, paperWhite.Alpha(0.8), at.Place(x, y, x+0.05*half, y+0.2*half, x, y+0.4*half).Smooth(3))
	}
	for _, side := range []float64{-1, 1} {
		for _, post := range w.central(1.3*width).edge(side, 0.8).Walk(width / 5) {
			r.shape(structures, geom.Radial(post.At, 10, func(float64) float64 { return 0.05 * r.houseLength }), paperWhite, sepia)
		}
	}
}

func (r *roadside) levelCrossing(w way) {
	gauge := 0.17 * r.houseLength
	p := passOver(w, 2.4*gauge)
	p.clearance += 40
	line := r.through(p, likeRailway, new([]pass))
	for _, river := range r.rivers {
		for _, crossing := range line.Crossings(river.course) {
			r.smallBridge(crossing, river.width, 3*gauge)
		}
	}
	r.track(line, gauge)
	r.rails = append(r.rails, line)
	at, half := w.middle()
	r.shape(markings, at.Box(2.2*gauge, 2*half), ballast.Mix(sleeper, 0.45), sepia)
	r.stroke(markings, 0.14*gauge, stone.dark, p.Place(-half-2, -gauge/2, half+2, -gauge/2), p.Place(-half-2, gauge/2, half+2, gauge/2))
	r.taken.claimLine(line, 1.6*gauge)
	r.house(geom.Pose{At: at.Offset(1.8*gauge+0.55*r.houseLength, half+r.houseLength), Ahead: p.Ahead}, 0.7*r.houseLength)
}

// track draws rails on their sleepers.
func (r *roadside) track(line geom.Line, gauge float64) {
	r.stroke(verges, 2.5*gauge, ballast, line)
	for poses := range slices.Chunk(line.Walk(0.75*gauge), 64) {
		var sleepers []geom.Line
		for _, pose := range poses {
			sleepers = append(sleepers, pose.Place(0, -0.8*gauge, 0, 0.8*gauge))
		}
		r.stroke(verges, 0.25*gauge, sleeper, sleepers...)
	}
	r.stroke(verges, 0.14*gauge, stone.dark, line.Beside(-gauge/2), line.Beside(gauge/2))
}
