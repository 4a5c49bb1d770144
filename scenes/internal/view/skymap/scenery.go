package skymap

import (
	"image"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// bridgeType is the target that needs a river under it.
const bridgeType = "bridge"

// Scenery makes a mission's land and clouds. It takes tens of milliseconds, on any goroutine.
func Scenery(m *mission.Mission) view.Scenery {
	sky := m.SkyState().Sky
	var cloud []image.Point
	for y := range sky.Height {
		for x := range sky.Width {
			if sky.InCloud(dogfight.Cell{X: x, Y: y}) {
				cloud = append(cloud, image.Pt(x, y))
			}
		}
	}
	scenery := view.Scenery{Terrain: Country(m).Terrain(), Clouds: sprites.NewClouds(uint64(m.Seed), cloud)}
	for _, place := range m.Sky.Places {
		scenery.Named = append(scenery.Named, place.Name)
		if place.Kind != "" {
			scenery.Lettered = append(scenery.Lettered, underPlace(place))
		}
	}
	return scenery
}

// Country describes a mission's land to whatever draws it.
func Country(m *mission.Mission) sprites.Country {
	country := sprites.Country{
		Seed: uint64(m.Seed), Cols: m.Sky.Size[0], Rows: m.Sky.Size[1], Front: m.Sky.Front,
		Season: view.SeasonArt[m.Season], Hour: view.HourArt[m.Hour],
	}
	for _, a := range m.SkyState().Aircraft {
		if a.Machine.Type == bridgeType {
			crossing := sprites.Site{Kind: sprites.SiteCrossing, At: CellCentre(a.At), Bearing: HeadingAngle(a.Heading)}
			country.Sites = append(country.Sites, crossing)
		}
		if a.Machine.Class == dogfight.Ground && len(a.Route) > 0 {
			country.Roads = append(country.Roads, roadOf(&a, max(country.Cols, country.Rows)))
		}
	}
	targets := country.Sites
	for _, place := range m.Sky.Places {
		site := sprites.Site{
			Kind: view.SiteArt[place.Kind], At: CellCentre(place.Centre()), Radius: float64(place.Radius) + 0.5,
			Bearing: HeadingAngle(dogfight.East),
		}
		// Where the bridge is a target, the land must not keep one standing when that is gone.
		isTarget := func(t sprites.Site) bool { return place.Distance(CellAt(t.At)) == 0 }
		if place.Kind != "" && (place.Kind != mission.Bridge || !slices.ContainsFunc(targets, isTarget)) {
			country.Sites = append(country.Sites, site)
		}
	}
	return country
}

// roadOf is the way that something drives, from so many cells behind it.
func roadOf(a *dogfight.Aircraft, behind int) []ui.Point {
	way := []ui.Point{CellCentre(a.At.Ahead(a.Heading, -behind)), CellCentre(a.At)}
	for _, waypoint := range a.Route {
		way = append(way, CellCentre(waypoint))
	}
	return way
}

// letterPlaces names each place that is drawn on the land, unless an objective's tab does.
func (s *Map) letterPlaces(f *ui.Frame) {
	for _, place := range s.Mission.Sky.Places {
		if place.Kind != "" && s.sought(place.ID) == nil {
			view.LetterPlace(f, view.Localized(f, place.Name), s.Camera.ToScreen(underPlace(place)), s.Camera.Zoom())
		}
	}
}

// underPlace is where a place's name is written. A town spreads past its square.
func underPlace(place mission.SkyPlace) ui.Point {
	below := 1.2 + float64(place.Radius)
	if place.Kind == mission.Town {
		below *= 1.4
	}
	return CellCentre(place.Centre()).Add(ui.Pt(0, below))
}
