package view

import (
	"math"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// A road is drawn wider than it is, as on any map, so that vehicles drawn large fit its lanes.
const (
	laneMetres   = 9.5
	narrowMetres = 13
	// openMetres is added for a course through air or water.
	openMetres = 8
	// farPercent is the scale from which the land is drawn as from a great height.
	farPercent = 400
	// lineStep is the distance between the points of a drawn curve.
	lineStep = 5 * pursuit.Metre / 2
)

var (
	surfaceArt = map[pursuit.Surface]sprites.Surface{
		pursuit.Slippery: sprites.SurfaceWet, pursuit.Broken: sprites.SurfaceBroken, pursuit.Rocks: sprites.SurfaceRocks,
		pursuit.Glazed: sprites.SurfaceIce, pursuit.Ice: sprites.SurfaceIce,
	}
	featureArt = map[pursuit.Feature]sprites.Feature{
		pursuit.Bridge: sprites.FeatureBridge, pursuit.Ford: sprites.FeatureFord, pursuit.Village: sprites.FeatureVillage,
		pursuit.Rise: sprites.FeatureRise, pursuit.Crossing: sprites.FeatureCrossing, pursuit.Strip: sprites.FeatureStrip,
	}
	settings = map[pursuit.MapKind]sprites.Setting{
		pursuit.CountryMap: sprites.OverCountry, pursuit.RiverMap: sprites.OnRiver, pursuit.SeaMap: sprites.AtSea, pursuit.SpaceMap: sprites.InSpace,
	}
	vergeArt = map[pursuit.Obstacle]sprites.Verge{
		pursuit.Hedge: sprites.VergeHedge, pursuit.Ditch: sprites.VergeDitch, pursuit.Tree: sprites.VergeTrees, pursuit.Wall: sprites.VergeWall,
	}
)

// Locate is the point so many metres to the right of a place, and the road's direction there, clockwise from north.
func (r *Road) Locate(p pursuit.Place, right float64) (at ui.Point, heading float64) {
	pose := r.Course.Pose(p, right)
	return ui.Pt(pose.X, pose.Y), pose.Angle + math.Pi/2
}

// OnScreen is where the middle of the road is shown at a place.
func (r *Road) OnScreen(p pursuit.Place) ui.Point {
	at, _ := r.Locate(p, 0)
	return r.Camera.ToScreen(at)
}

// Middle is the place halfway along a segment.
func Middle(id pursuit.SegmentID) pursuit.Place {
	return pursuit.Place{Segment: id, Along: pursuit.MarkSpacing}
}

// SegmentLine is a segment's line from a place to its end, so many metres to the right of the middle.
func (r *Road) SegmentLine(from pursuit.Place, right float64) []ui.Point {
	var line []ui.Point
	for ; from.Along < pursuit.SegmentLength-lineStep/4; from.Along += lineStep {
		at, _ := r.Locate(from, right)
		line = append(line, at)
	}
	from.Along = pursuit.SegmentLength
	end, _ := r.Locate(from, right)
	return append(line, end)
}

// Way is the middle of the road for a distance on from a place, as far as the goal.
func (r *Road) Way(from pursuit.Place, length pursuit.Distance, turnOff bool) []ui.Point {
	var line []ui.Point
	for d := pursuit.Distance(0); d <= length; d += 2 * lineStep {
		if at, _ := r.Locate(r.Course.Ahead(from, d, turnOff), 0); d == 0 || at != line[len(line)-1] {
			line = append(line, at)
		}
	}
	return line
}

// Width is how wide a segment is drawn, in metres.
func (r *Road) Width(id pursuit.SegmentID) float64 {
	width := 2 * laneMetres
	if r.Course.Segments[id].Narrow {
		width = narrowMetres
	}
	if r.Map() != pursuit.RoadMap {
		width += openMetres
	}
	return width
}

// roadside describes the course to whatever draws the land.
func (r *Road) roadside() sprites.Roadside {
	weather := r.start.Conditions.Weather
	spec := sprites.Roadside{Seed: uint64(r.Course.Length()) + uint64(len(r.Course.Segments)), Winter: weather == pursuit.Snow || weather == pursuit.Frost}
	if spec.Setting = settings[r.Map()]; spec.Setting == sprites.OverCountry && r.start.Theatre.Percent >= farPercent {
		spec.Setting = sprites.FarOverCountry
	}
	lay := func(first, last pursuit.SegmentID) {
		var road []sprites.Stretch
		for _, s := range r.Course.Segments[first : last+1] {
			stretch := sprites.Stretch{
				Line: r.SegmentLine(pursuit.Place{Segment: s.ID}, 0), Width: r.Width(s.ID), Lanes: 2, Dirt: s.OffRoad, Hard: s.Hard,
				Surface: surfaceArt[r.start.Conditions.Surface(&s.Ground)], Feature: featureArt[s.Feature], Verge: vergeArt[s.Obstacle],
			}
			if spec.Setting != sprites.OnRoad {
				// Rain and frost lay nothing on water or air.
				stretch.Surface = surfaceArt[s.Surface]
			}
			if s.Narrow {
				stretch.Lanes = 1
			}
			road = append(road, stretch)
		}
		spec.Roads = append(spec.Roads, road)
	}
	lay(0, r.Course.Goal)
	for _, fork := range r.Course.Forks {
		lay(fork.First, fork.Last)
	}
	return spec
}

// roadSign gives the normal speed of a turn. It stands off the turn's middle in the direction way.
type roadSign struct {
	segment pursuit.SegmentID
	way     ui.Point
}

// placeSigns stands each sign where it is farthest from every road and from the signs before it.
func (r *Road) placeSigns() (signs []roadSign) {
	const standOff = 27
	var taken []ui.Point
	for _, s := range r.Course.Segments {
		for along := pursuit.Distance(0); along < pursuit.SegmentLength; along += pursuit.MarkSpacing / 2 {
			at, _ := r.Locate(pursuit.Place{Segment: s.ID, Along: along}, 0)
			taken = append(taken, at)
		}
	}
	for _, s := range r.Course.Segments {
		if !s.IsTurn() {
			continue
		}
		middle, heading := r.Locate(Middle(s.ID), 0)
		outward, most := heading-math.Copysign(math.Pi/2, float64(s.Turn)), -1.0
		sign := roadSign{segment: s.ID}
		for _, offset := range []float64{0, 0.6, -0.6, math.Pi} {
			way, clearance := ink.Polar(outward+offset, 1), float64(standOff)
			for _, p := range taken {
				clearance = min(clearance, p.Sub(middle.Add(way.Mul(standOff))).Len())
			}
			if clearance > most+2 {
				sign.way, most = way, clearance
			}
		}
		signs, taken = append(signs, sign), append(taken, middle.Add(sign.way.Mul(standOff)))
	}
	return signs
}

// drawSigns shows the normal speeds for the hero's machine, or else the first's.
func (r *Road) drawSigns(f *ui.Frame) {
	const leastZoom = 1.3
	machine := &r.Cars[0].Machine
	if r.Hero != nil {
		machine = &r.Hero.Machine
	}
	for _, sign := range r.signs {
		foot := r.OnScreen(Middle(sign.segment)).Add(sign.way.Mul(r.Width(sign.segment) / 2 * r.Camera.Zoom()))
		box := ui.Around(foot.Add(sign.way.Mul(46)), 42, 56)
		if r.Camera.Zoom() < leastZoom || !r.Camera.Port.Overlaps(box) || box.Y < r.Lintel() || box.Right() > r.Labels.Room.Right() {
			continue
		}
		r.Labels.Reserve(box)
		// A sign gives way to the speed of a vehicle that passes it.
		opacity := 1.0
		for _, c := range r.Cars {
			if !c.Out() && !c.Fixed() {
				opacity = min(opacity, max((c.badge.Sub(box.Centre()).Len()-30)/16, 0))
			}
		}
		f.Faded(opacity, func() { r.drawSign(f, sign.segment, machine, foot, box) })
	}
}

func (r *Road) drawSign(f *ui.Frame, id pursuit.SegmentID, machine *pursuit.Machine, foot ui.Point, box ui.Rect) {
	const radius = 19
	disc, plate := box.At(box.W/2, radius), ui.R(box.X, box.Y+28, box.W, 28)
	f.Dashed([]ui.Point{foot, box.Centre()}, 2, 3, 1.5, ui.Ink)
	f.Box(plate, 4, ui.Ink)
	f.Disc(disc, radius+1.5, ui.Ink)
	f.Disc(disc, radius-1, ui.White)
	f.Fit(r.Measures().Speed(r.Course.Normal(id, machine, 0)), ui.Around(disc, 33, 20), ui.Bold(17, ui.Ink).Centred())
	f.Text(ui.Number(r.Course.Segments[id].Angle())+"°", plate.At(plate.W/2, 19), ui.Bold(12, ui.Paper).Centred())
}
