package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

const (
	iceColour paint.Colour = 0xCFE4EC
	chequer   paint.Colour = 0x3A3C40
)

var boulder = shades{0xD0CBB8, 0xA9A595, 0x75705F}

// pave draws a road's verge, casing and surface on their own layers, so that roads merge where they meet.
func (r *roadside) pave(rd road) {
	type build struct {
		dirt  bool
		lanes int
	}
	p := r.palette
	r.fill(shoulders, rd.band(0.22*r.houseLength), p.verge)
	runs(rd, func(s Stretch) build { return build{s.Dirt, s.Lanes} }, func(b build, w way) {
		colours, casing := p.paved, 3.0
		if b.dirt {
			colours, casing = p.dirt, 2.4
		}
		r.hair(casings, casing, colours.dark, w.edge(-1, 0), w.edge(1, 0))
		r.embolden(2.6, boldInk, w.edge(-1, 0), w.edge(1, 0))
		r.fill(roads, w.band(0), colours.light)
		r.wear(w, colours.main, b.lanes)
	})
	runs(rd, func(s Stretch) Surface { return s.Surface }, r.surface)
	for _, s := range rd.sections[1:] {
		at, half := rd.line.Pose(s.first), rd.half[s.first]
		r.hair(roads, 1.2, p.paved.dark.Alpha(0.45), at.Place(0, -half, 0, half))
		for _, side := range []float64{-1, 1} {
			size := 0.085 * r.houseLength
			r.shape(casings, geom.Pose{At: at.Offset(0, side*(half+0.9*size)), Ahead: at.Ahead}.Box(size, size), paperWhite, sepia)
		}
	}
}

// wear draws the streaks that wheels leave: a lane's worth on each side, or one pair of ruts.
func (r *roadside) wear(w way, colour paint.Colour, lanes int) {
	_, half := w.middle()
	width := 0.13 * half
	if lanes > 1 {
		width = 0.17 * half
		r.hair(roads, 1.1, colour.Mix(sepia, 0.2), w.line.Dashes(2.5, 3.75)...)
	}
	for _, side := range []float64{-0.48, 0.48} {
		track := w.edge(side, 0)
		for _, dash := range track.Part(width, track.Length()-width).Dashes(r.between(22, 36), 4, r.between(9, 16), 3) {
			r.stroke(roads, width, colour, dash)
		}
	}
}

func (r *roadside) surface(surface Surface, w way) {
	scatter := func(perStep, spread float64, place func(at geom.Pose, half float64)) {
		for i := 1; i < len(w.line)-1; i++ {
			if pose := w.line.Pose(i); r.chance(perStep) {
				pose.At = pose.Offset(0, r.between(-spread, spread)*w.half[i])
				place(pose, w.half[i])
			}
		}
	}
	switch surface {
	case Wet:
		r.fill(roads, w.band(0), sepia.Alpha(0.14))
		scatter(0.3, 0.65, func(at geom.Pose, half float64) {
			r.shape(roads, r.blot(at, 0.2*half, 2.2, 20), r.palette.water.main, r.palette.water.dark.Alpha(0.6))
		})
	case Broken:
		r.fill(roads, w.band(0), sepia.Alpha(0.1))
		scatter(0.4, 0.72, r.pothole)
		scatter(0.3, 0.4, r.crack)
	case Rocks:
		r.fill(roads, w.band(0), boulder.main.Alpha(0.35))
		scatter(0.9, 0.95, r.rock)
		scatter(0.6, 0.95, r.rock)
	case Ice:
		r.fill(roads, w.band(0), iceColour.Alpha(0.85))
		scatter(0.45, 0.65, func(at geom.Pose, half float64) {
			r.stroke(roads, 0.06*half, paperWhite, at.Place(-0.3*half, -0.2*half, 0.3*half, 0.2*half))
		})
	}
}

// blot returns an uneven patch, drawn out along the road.
func (r *roadside) blot(at geom.Pose, radius, stretch float64, corners int) geom.Line {
	wave, size := r.wave(), radius*r.between(0.55, 1.15)
	outline := geom.Radial(geom.Point{}, corners, func(angle float64) float64 { return size * (1 + 0.25*wave(angle)) })
	for i, p := range outline {
		outline[i] = at.Offset(stretch*p.X, p.Y)
	}
	return outline
}

func (r *roadside) pothole(at geom.Pose, half float64) {
	hole := r.blot(at, 0.17*half, 1.3, 10)
	r.fill(roads, hole, sepia.Alpha(0.6))
	r.fill(roads, hole.Moved(sunward.Mul(-0.045*half)), r.palette.dirt.light.Alpha(0.8))
}

func (r *roadside) crack(at geom.Pose, half float64) {
	line := make(geom.Line, 5)
	for i := range line {
		line[i] = at.Offset(r.between(-0.16, 0.16)*half, float64(i-2)*0.25*half)
	}
	r.hair(roads, 0.8, sepia.Alpha(0.6), line)
}

func (r *roadside) rock(at geom.Pose, half float64) {
	outline := r.blot(at, 0.14*half, 1.15, 6)
	r.fill(roads, outline.Moved(sunward.Mul(-0.06*half)), boulder.dark.Alpha(0.6))
	r.shape(roads, outline, boulder.light, boulder.dark)
}

func (r *roadside) startLine(at geom.Pose, half float64) {
	r.shape(markings, at.Box(0.22*half, 2*half), paperWhite, sepia)
	r.gateposts(at, half)
}

func (r *roadside) goalLine(at geom.Pose, half float64) {
	const across, deep = 8, 3
	side := 2 * half / across
	r.shape(markings, at.Box(deep*side, 2*half), paperWhite, chequer)
	for i := range across * deep {
		if row, column := i/across, i%across; (row+column)%2 == 0 {
			centre := at.Offset(float64(row-deep/2)*side, (float64(column)+0.5)*side-half)
			r.fill(markings, geom.Pose{At: centre, Ahead: at.Ahead}.Box(side, side), chequer)
		}
	}
	r.gateposts(at, half)
}

// gateposts stands a sentry box on each side of the road, and a guardhouse behind one.
func (r *roadside) gateposts(at geom.Pose, half float64) {
	size := 0.3 * r.houseLength
	for _, side := range []float64{-1, 1} {
		if p := at.Offset(0, side*(half+1.2+size)); r.taken.take(p, size/math.Sqrt2) {
			r.roof(geom.Pose{At: p, Ahead: at.Ahead}, size, size, r.palette.roofs[0])
		}
	}
	r.house(geom.Pose{At: at.Offset(0, half+1.6*r.houseLength), Ahead: at.Ahead}, 1.3*r.houseLength)
}
