package roadmap

import (
	"cmp"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// landmarkArt is what stands by those of a course's landmarks that are no feature of its road.
var landmarkArt = map[string]sprites.SiteKind{
	"mill": sprites.SiteMill, "windmill": sprites.SiteMill, "church": sprites.SiteChurch, "chapel": sprites.SiteChurch,
	"farm": sprites.SiteFarm, "inn": sprites.SiteFarm, "lodge": sprites.SiteFarm, "sawmill": sprites.SiteFarm,
	"barracks": sprites.SiteFarm,
}

// Scenery makes a mission's land. It takes tens of milliseconds, on any goroutine.
func Scenery(m *mission.Mission, way Bearing) view.Scenery {
	scenery := view.Scenery{Terrain: sprites.NewRoadside(Roadside(m, way))}
	for _, place := range m.Road.Places {
		scenery.Named = append(scenery.Named, place.Name)
	}
	return scenery
}

// Roadside describes a mission's land to whatever draws it.
func Roadside(m *mission.Mission, way Bearing) sprites.Roadside {
	track := newTrack(new(m.RoadState()))
	track.Bearing = way
	spec := track.roadside()
	spec.Season, spec.Hour = view.SeasonArt[m.Season], view.HourArt[m.Hour]
	weather := track.Conditions.Weather
	spec.Winter = m.Season == "" && (weather == pursuit.Snow || weather == pursuit.Frost)
	// A veil darkens the land for these, so the sun only gives dusk its long shadows.
	switch track.Conditions.Light {
	case pursuit.Dusk:
		spec.Hour = sprites.Evening
	case pursuit.Night:
		spec.Hour = sprites.Noon
	default:
	}
	for _, place := range m.Road.Places {
		if place.Kind != "" {
			settle(spec.Roads[0], int(place.Segment()), view.SiteArt[place.Kind])
		}
	}
	for _, piece := range track.Course.SetPieces {
		for id := piece.Segment; piece.Kind == pursuit.Market && id <= piece.Last(); id++ {
			road, i := track.stretchOf(id)
			settle(spec.Roads[road], i, sprites.SiteMarket)
		}
	}
	return spec
}

// stretchOf finds a segment among the roads of a [sprites.Roadside].
func (t *Track) stretchOf(id pursuit.SegmentID) (road, stretch int) {
	for i, fork := range t.Course.Forks {
		if fork.First <= id && id <= fork.Last {
			return i + 1, int(id - fork.First)
		}
	}
	return 0, int(id)
}

// settle puts a site on a stretch of a road, with the bridge or the street that it needs.
func settle(road []sprites.Stretch, i int, kind sprites.SiteKind) {
	at := &road[i]
	at.Site = kind
	switch kind {
	case sprites.SiteBridge:
		if at.Feature == sprites.FeatureNone || at.Feature == sprites.FeatureVillage {
			at.Feature = sprites.FeatureBridge
		}
	case sprites.SiteTown, sprites.SiteVillage, sprites.SiteMarket:
		for k := max(i-1, 0); k < min(i+2, len(road)); k++ {
			road[k].Feature = cmp.Or(road[k].Feature, sprites.FeatureVillage)
		}
	default:
	}
}
