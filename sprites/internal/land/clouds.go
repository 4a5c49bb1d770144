package land

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// cloudOverhang is how far, in cells, a puff may reach past the cells that hold it.
const cloudOverhang = 0.36

const (
	cloudEdge  paint.Colour = 0x858E90
	cloudShade paint.Colour = 0xD8DEDC
	cloudBody  paint.Colour = 0xF5F4EB
	cloudFold  paint.Colour = 0xE0E4DE
	cloudTop   paint.Colour = 0xFFFEF9

	cloudEdgeWidth = 0.04
)

// tier is one storey of a cloud: a core ringed with puffs.
type tier struct {
	inset             float64 // from the edge of the cells; negative reaches past it
	lift              float64 // toward the light
	smallest, largest float64 // radius of a puff
}

var (
	baseTier = tier{inset: -0.25, smallest: 0.27, largest: 0.72}
	bodyTier = tier{inset: -0.12, lift: 0.2, smallest: 0.22, largest: 0.62}
	topTier  = tier{inset: 0.62, lift: 0.33, smallest: 0.26, largest: 0.6}
)

type overcast struct {
	cells  []image.Point
	cloudy map[image.Point]bool
	random *rand.Rand
}

// Clouds heaps puffs over the cells, one unit to a cell, on a transparent ground.
func Clouds(seed uint64, cells []image.Point) *paint.Picture {
	if len(cells) == 0 {
		return &paint.Picture{}
	}
	cells = slices.Clone(cells)
	slices.SortFunc(cells, func(a, b image.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	o := overcast{slices.Compact(cells), map[image.Point]bool{}, rand.New(rand.NewPCG(seed, 0xC10D))}
	picture := &paint.Picture{Bounds: geom.Nowhere()}
	for _, cell := range o.cells {
		o.cloudy[cell] = true
		picture.Bounds = picture.Bounds.Union(geom.Around(centreOf(cell), 1))
	}
	add := func(puffs []disc, lift float64, colour paint.Colour) {
		for _, p := range puffs {
			at := p.at.Add(sunward.Mul(lift))
			picture.Add(geom.Around(at, p.radius), func(c *paint.Canvas) { c.Disc(at, p.radius, colour) })
		}
	}
	base, body, top := o.heap(baseTier), o.heap(bodyTier), o.heap(topTier)
	for _, p := range slices.Concat(base, body) {
		picture.Add(geom.Around(p.at, p.radius+2*cloudEdgeWidth), func(c *paint.Canvas) {
			c.Disc(p.at, p.radius+min(c.Hair(cloudEdgeWidth), 2*cloudEdgeWidth), cloudEdge)
		})
	}
	add(base, 0, cloudShade)
	add(body, 0, cloudBody)
	add(top, -0.13, cloudFold)
	add(top, 0, cloudTop)
	return picture
}

func centreOf(cell image.Point) geom.Point { return geom.Pt(float64(cell.X)+0.5, float64(cell.Y)+0.5) }

func cellOf(p geom.Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// heap returns a tier's puffs, the largest first so that small ones only fill the gaps between them.
func (o overcast) heap(t tier) []disc {
	var core, candidates []disc
	for _, cell := range o.cells {
		background.Pause()
		shore := o.shoreOf(cell)
		puff := func(p geom.Point) disc {
			at := p.Add(sunward.Mul(t.lift))
			return disc{at, min(shore.roundedDepth(p)-t.inset, shore.depth(at)+cloudOverhang)}
		}
		for _, p := range append(geom.Pose{At: centreOf(cell), Ahead: geom.Pt(1, 0)}.Box(0.5, 0.5), centreOf(cell)) {
			if d := puff(p); d.radius > 0.3 {
				core = append(core, disc{d.at, min(d.radius-0.17, 0.45)})
			}
		}
		for range 7 {
			d := puff(centreOf(cell).Add(geom.Pt(o.random.Float64()-0.5, o.random.Float64()-0.5)))
			if d.radius *= 0.9 + 0.1*o.random.Float64(); d.radius >= t.smallest && d.radius <= t.largest {
				candidates = append(candidates, d)
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b disc) int { return cmp.Compare(b.radius, a.radius) })
	near := map[image.Point][]disc{}
	for _, d := range candidates {
		crowds := func(other disc) bool { return d.at.Distance(other.at) < 1.1*other.radius }
		if slices.ContainsFunc(near[cellOf(d.at)], crowds) {
			continue
		}
		core = append(core, d)
		for i := range 9 {
			cell := cellOf(d.at).Add(image.Pt(i%3-1, i/3-1))
			near[cell] = append(near[cell], d)
		}
	}
	return core
}

// shore is the centres of the clear cells near one cloudy cell.
type shore []geom.Point

func (o overcast) shoreOf(cell image.Point) shore {
	var s shore
	for i := range 25 {
		if other := cell.Add(image.Pt(i%5-2, i/5-2)); !o.cloudy[other] {
			s = append(s, centreOf(other))
		}
	}
	return s
}

// depth returns how far a point is from the nearest clear cell, up to 2; inside one it is negative.
func (s shore) depth(p geom.Point) float64 {
	depth := 2.0
	for _, centre := range s {
		x, y := math.Abs(p.X-centre.X)-0.5, math.Abs(p.Y-centre.Y)-0.5
		if x > 0 && y > 0 {
			depth = min(depth, geom.Pt(x, y).Length())
		} else {
			depth = min(depth, max(x, y))
		}
	}
	return depth
}

// roundedDepth wears the steps off the cells' outline.
func (s shore) roundedDepth(p geom.Point) float64 {
	const reach = 0.3
	return (s.depth(p) + s.depth(p.Add(geom.Pt(reach, 0))) + s.depth(p.Add(geom.Pt(-reach, 0))) +
		s.depth(p.Add(geom.Pt(0, reach))) + s.depth(p.Add(geom.Pt(0, -reach)))) / 5
}
