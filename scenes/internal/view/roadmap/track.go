package roadmap

import (
	"cmp"
	"math"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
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

// Track is a course as it is drawn, in metres.
type Track struct {
	Course *pursuit.Course
	// Kind is what the course is laid on.
	Kind       pursuit.MapKind
	Theatre    pursuit.Theatre
	Conditions pursuit.Conditions
	Bearing    Bearing
}

func newTrack(start *pursuit.State) *Track {
	return &Track{
		Course: start.Course, Kind: cmp.Or(start.Theatre.Map, pursuit.RoadMap),
		Theatre: start.Theatre, Conditions: start.Conditions,
	}
}

// Locate is the point so many metres to the right of a place, and the road's direction there, clockwise from north.
func (t *Track) Locate(p pursuit.Place, right float64) (at ui.Point, heading float64) {
	pose := t.Course.Pose(p, right)
	return t.Bearing.turn(ui.Pt(pose.X, pose.Y)), pose.Angle + math.Pi/2 + t.Bearing.angle()
}

// Middle is the place halfway along a segment.
func Middle(id pursuit.SegmentID) pursuit.Place {
	return pursuit.Place{Segment: id, Along: pursuit.MarkSpacing}
}

// SegmentLine is a segment's line from a place to its end, so many metres to the right of the middle.
func (t *Track) SegmentLine(from pursuit.Place, right float64) []ui.Point {
	var line []ui.Point
	for ; from.Along < pursuit.SegmentLength-lineStep/4; from.Along += lineStep {
		at, _ := t.Locate(from, right)
		line = append(line, at)
	}
	from.Along = pursuit.SegmentLength
	end, _ := t.Locate(from, right)
	return append(line, end)
}

// Way is the middle of the road for a distance on from a place, as far as the goal.
func (t *Track) Way(from pursuit.Place, length pursuit.Distance, turnOff bool) []ui.Point {
	var line []ui.Point
	for d := pursuit.Distance(0); d <= length; d += 2 * lineStep {
		if at, _ := t.Locate(t.Course.Ahead(from, d, turnOff), 0); d == 0 || at != line[len(line)-1] {
			line = append(line, at)
		}
	}
	return line
}

// Width is how wide a segment is drawn, in metres.
func (t *Track) Width(id pursuit.SegmentID) float64 {
	width := 2 * laneMetres
	if t.Course.Segments[id].Narrow {
		width = narrowMetres
	}
	if t.Kind != pursuit.RoadMap {
		width += openMetres
	}
	return width
}

// roadside describes the course alone.
func (t *Track) roadside() sprites.Roadside {
	spec := sprites.Roadside{Seed: uint64(t.Course.Length()) + uint64(len(t.Course.Segments))}
	if spec.Setting = settings[t.Kind]; spec.Setting == sprites.OverCountry && t.Theatre.Percent >= farPercent {
		spec.Setting = sprites.FarOverCountry
	}
	lay := func(first, last pursuit.SegmentID) {
		var road []sprites.Stretch
		for _, s := range t.Course.Segments[first : last+1] {
			stretch := sprites.Stretch{
				Line: t.SegmentLine(pursuit.Place{Segment: s.ID}, 0), Width: t.Width(s.ID), Lanes: 2, Dirt: s.OffRoad, Hard: s.Hard,
				Surface: surfaceArt[t.Conditions.Surface(&s.Ground)], Feature: featureArt[s.Feature], Verge: vergeArt[s.Obstacle],
				Site: landmarkArt[s.Landmark],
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
	lay(0, t.Course.Goal)
	for _, fork := range t.Course.Forks {
		lay(fork.First, fork.Last)
	}
	return spec
}
