package land

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// Surface is the state that a stretch is in.
type Surface uint8

// The surfaces.
const (
	Sound Surface = iota
	Wet
	Broken
	Rocks
	Ice
)

// Feature is what a stretch passes over or through.
type Feature uint8

// The features.
const (
	OpenCountry Feature = iota
	Bridge
	Ford
	Street
	Rise
	LevelCrossing
	Airstrip
)

// Verge is what lines a stretch.
type Verge uint8

// The verges.
const (
	Open Verge = iota
	Hedge
	Ditch
	Avenue
	Wall
)

// Stretch is a length of road that is the same throughout, in metres.
type Stretch struct {
	Line    geom.Line
	Width   float64
	Lanes   int
	Dirt    bool
	Surface Surface
	Feature Feature
	Verge   Verge
	// Hard is rough country under an airway.
	Hard bool
	// Site stands by the stretch. Neighbours with the same site share one.
	Site SiteKind
}

// In metres.
const (
	roadStep         = 1.5
	narrowest        = 2
	widest           = 30
	farthest         = 2e5
	taperSteps       = 5
	shortestDrawable = 2 * roadStep
)

// way is a piece of road: evenly spaced points, with half the width at each.
type way struct {
	line geom.Line
	half []float64
}

// edge returns the line a share of the way from the centre to the right edge, and then a margin farther out.
func (w way) edge(share, margin float64) geom.Line {
	return w.line.Swerving(func(i int) float64 { return share*w.half[i] + math.Copysign(margin, share) })
}

func (w way) band(margin float64) geom.Line {
	return geom.Between(w.edge(-1, margin), w.edge(1, margin))
}

func (w way) part(first, last int) way { return way{w.line[first : last+1], w.half[first : last+1]} }

// middle returns the pose halfway along, and half the width there.
func (w way) middle() (geom.Pose, float64) {
	return w.line.Pose(len(w.line) / 2), w.half[len(w.line)/2]
}

// central returns about so many metres around the middle.
func (w way) central(length float64) way {
	middle, reach := len(w.line)/2, max(int(length/2/roadStep), 1)
	return w.part(max(middle-reach, 0), min(middle+reach, len(w.line)-1))
}

// section is where one or more stretches lie on their road.
type section struct {
	Stretch
	first, last int
}

type road struct {
	way
	sections []section
}

// newRoad joins the stretches that can be drawn, and eases each change of width.
func newRoad(stretches []Stretch) road {
	var r road
	var halves []float64
	for _, s := range stretches {
		length := s.Line.Length()
		if !(length >= shortestDrawable && length < farthest && s.Line[0].Length() < farthest) || math.IsNaN(s.Width) {
			continue
		}
		s.Width = min(max(s.Width, narrowest), widest)
		steps, first := int(length/roadStep+0.5), len(r.line)
		for _, pose := range s.Line.Walk(length / float64(steps))[:steps] {
			r.line, halves = append(r.line, pose.At), append(halves, s.Width/2)
		}
		r.sections = append(r.sections, section{s, first, len(r.line)})
	}
	if r.sections == nil {
		return r
	}
	end := r.sections[len(r.sections)-1]
	r.line, halves = append(r.line, end.Line[len(end.Line)-1]), append(halves, end.Width/2)
	for i := range halves {
		near, sum := halves[max(i-taperSteps, 0):min(i+taperSteps+1, len(halves))], 0.0
		for _, half := range near {
			sum += half
		}
		r.half = append(r.half, sum/float64(len(near)))
	}
	return r
}

// runs calls visit for each row of neighbouring sections that agree on a trait.
func runs[T comparable](r road, trait func(Stretch) T, visit func(T, way)) {
	start := 0
	for i, s := range r.sections {
		if i+1 == len(r.sections) || trait(r.sections[i+1].Stretch) != trait(s.Stretch) {
			visit(trait(s.Stretch), r.part(r.sections[start].first, s.last))
			start = i + 1
		}
	}
}
