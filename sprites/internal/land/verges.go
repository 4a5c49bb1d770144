package land

import (
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// verge lines both sides of a way, leaving gaps for other roads and for rivers.
func (r *roadside) verge(verge Verge, w way) {
	size := r.houseLength / 13
	for _, side := range []float64{-1, 1} {
		switch verge {
		case Hedge:
			r.row(w.edge(side, 1.3+2.2*size), 1.5*size, 1.5*size, 1)
		case Avenue:
			r.row(w.edge(side, 1.3+4.8*size), 3.4*size, 8.5*size, 1)
		case Ditch:
			for _, line := range r.freeParts(w.edge(side, 1.3+1.9*size), 1.2*size) {
				r.stroke(verges, 2.8*size, r.palette.trees[0].dark.Alpha(0.55), line)
				r.stroke(verges, 1.5*size, r.palette.water.dark, line)
				r.stroke(verges, 0.8*size, r.palette.water.main, line)
			}
		case Wall:
			for _, line := range r.freeParts(w.edge(side, 1.3+0.9*size), 0.6*size) {
				r.wall(line, 1.1*size)
			}
		}
	}
}

// copses plants woods within sight of a way: thickly where trees line it, and here and there elsewhere.
func (r *roadside) copses(treeLined bool, w way) {
	chance, setback := 0.2, r.between(0.8, 2)*r.unit
	if treeLined {
		chance, setback = 0.9, 0.6*r.unit
	}
	for _, pose := range w.line.Walk(1.5 * r.unit) {
		for _, side := range []float64{-1, 1} {
			radius := r.unit * r.between(0.8, 2.1)
			if at := pose.Offset(0, side*(radius+setback)); r.chance(chance) && r.taken.free(at, 0.8*radius) {
				r.namedWood(at, radius)
			}
		}
	}
}

// tufts scatters grass near a way, which shows only from close by.
func (r *roadside) tufts(w way) {
	size, colour := 0.06*r.houseLength, r.palette.trees[0].dark.Alpha(0.6)
	for poses := range slices.Chunk(w.line.Walk(3), 16) {
		var blades []geom.Line
		for _, pose := range poses {
			at := geom.Pose{At: pose.Offset(0, r.between(-3.5, 3.5)*r.houseLength), Ahead: geom.Pt(0, -size)}
			blades = append(blades, at.Place(0, 0, 1.2, 0), at.Place(0, -0.4, 0.8, -0.8), at.Place(0, 0.4, 0.8, 0.8))
		}
		r.layers[relief].Add(boundsOf(blades).Grow(size), func(c *paint.Canvas) {
			if size*c.Scale > 2.5 {
				c.Stroke(0.16*size, colour, blades...)
			}
		})
	}
}

// freeParts returns the stretches of a line that run over free ground.
func (r *roadside) freeParts(line geom.Line, radius float64) []geom.Line {
	var parts []geom.Line
	start := 0
	for i := range len(line) + 1 {
		if i < len(line) && r.taken.free(line[i], radius) {
			continue
		}
		if i-start > 2 {
			parts = append(parts, line[start:i])
		}
		start = i + 1
	}
	return parts
}

// wall draws coping stones with their shadow.
func (s *surveyor) wall(line geom.Line, width float64) {
	var joints []geom.Line
	for _, pose := range line.Walk(2.2 * width) {
		joints = append(joints, pose.Place(0, -width/2, 0, width/2))
	}
	s.stroke(markings, 1.2*width, s.palette.shadow.Alpha(0.25), line.Moved(sunward.Mul(-0.7*width)))
	s.stroke(structures, 1.35*width, stone.dark, line)
	s.stroke(structures, 0.85*width, stone.main, line)
	s.stroke(structures, 0.18*width, stone.dark, joints...)
}
