package sprites

import (
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/land"
)

// Roadside is the plain geometry of a course, in metres, with X east and Y south.
type Roadside struct {
	Seed uint64
	// Roads holds the main road, from the start to the goal, and then each side road.
	// Every stretch begins where the one before it ends.
	Roads   [][]Stretch
	Setting Setting
	// Winter covers the land with snow, whatever the Season.
	Winter bool
	Season Season
	Hour   Hour
}

// Setting is what a course is laid on.
type Setting uint8

// The settings.
const (
	OnRoad         Setting = iota
	OverCountry            // an airway, over land drawn small
	FarOverCountry         // the same, drawn smaller still
	OnRiver
	AtSea
	InSpace
)

// Stretch is a length of road that is the same throughout. Its ends are marked on the map.
type Stretch struct {
	// Line is the centre line, with a point every two metres or so on a bend.
	Line []ink.Point
	// Width is the width to draw, which may be more than the true one.
	Width float64
	Lanes int
	// Dirt makes it a track instead of a paved road.
	Dirt    bool
	Surface Surface
	Feature Feature
	Verge   Verge
	// Hard is rough country under an airway.
	Hard bool
	// Site stands by the stretch, except at sea and in space. Neighbours with the same site share one.
	Site SiteKind
}

// Surface is the state that a stretch is in.
type Surface uint8

// The surfaces.
const (
	SurfaceSound  = Surface(land.Sound)
	SurfaceWet    = Surface(land.Wet)
	SurfaceBroken = Surface(land.Broken)
	SurfaceRocks  = Surface(land.Rocks)
	SurfaceIce    = Surface(land.Ice)
)

// Feature is what a stretch passes over or through. Neighbours with the same feature share one.
type Feature uint8

// The features. Rivers and railways cross at the middle, and find their own way across the map.
const (
	FeatureNone     = Feature(land.OpenCountry)
	FeatureBridge   = Feature(land.Bridge)
	FeatureFord     = Feature(land.Ford)
	FeatureVillage  = Feature(land.Street)
	FeatureRise     = Feature(land.Rise)
	FeatureCrossing = Feature(land.LevelCrossing)
	FeatureStrip    = Feature(land.Airstrip)
)

// Verge is what lines both sides of a stretch.
type Verge uint8

// The verges.
const (
	VergeOpen  = Verge(land.Open)
	VergeHedge = Verge(land.Hedge)
	VergeDitch = Verge(land.Ditch)
	VergeTrees = Verge(land.Avenue)
	VergeWall  = Verge(land.Wall)
)

// NewRoadside returns the roads with the land around them, under a 25 m grid. A world unit is one metre.
func NewRoadside(spec Roadside) *Terrain {
	roads := make([][]land.Stretch, len(spec.Roads))
	for i, road := range spec.Roads {
		for _, s := range road {
			roads[i] = append(roads[i], land.Stretch{
				Line: lineOf(s.Line), Width: s.Width, Lanes: s.Lanes, Dirt: s.Dirt, Hard: s.Hard, Site: land.SiteKind(s.Site),
				Surface: land.Surface(s.Surface), Feature: land.Feature(s.Feature), Verge: land.Verge(s.Verge),
			})
		}
	}
	look := lookOf(spec.Season, spec.Hour)
	if spec.Winter {
		look.Season = land.Winter
	}
	switch spec.Setting {
	case OverCountry:
		return newTerrain(land.Airway(spec.Seed, roads, look, 9))
	case FarOverCountry:
		return newTerrain(land.Airway(spec.Seed, roads, look, 6))
	case OnRiver:
		return newTerrain(land.Waterway(spec.Seed, roads, look))
	case AtSea:
		return newTerrain(land.Sea(spec.Seed, roads, look))
	case InSpace:
		return newTerrain(land.Space(spec.Seed, roads))
	default:
		return newTerrain(land.Roadside(spec.Seed, roads, look))
	}
}
