package draft

import (
	"slices"
	"strconv"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func roadForm(thing Thing) []entry {
	switch thing {
	case Whole:
		return pursuitForm()
	case Vehicle:
		return vehicleForm()
	case Stretch:
		return stretchForm()
	case Hazard:
		kinds := fixed(pursuit.Cart, pursuit.Roadblock, pursuit.Gate, pursuit.FallenTree, pursuit.Rockfall,
			pursuit.Mine)
		lanes := fixed("", pursuit.RightOnly, pursuit.LeftOnly, pursuit.BothLanes)
		return append([]entry{
			{key: "kind", words: "road.hazard.*", among: kinds}, {key: "chance", among: strides(0, 100, 10)},
			{key: "lanes", words: "editor.lanes.*", among: lanes},
		}, grouped(Detail, entry{key: "force"}, entry{key: "sight", among: orNone(strides(0, 400, 10))})...)
	case SetPiece:
		is := func(kinds ...pursuit.SetPieceKind) func(*mission.Mission, Path) bool {
			return func(m *mission.Mission, p Path) bool {
				return slices.Contains(kinds, Part[pursuit.SetPiece](m, p).Kind)
			}
		}
		kinds := fixed(pursuit.Train, pursuit.Drawbridge, pursuit.Market)
		return []entry{
			{key: "kind", words: "road.set_piece.*", among: kinds, then: stage},
			{key: "round", among: orNone(strides(1, 60, 1)), when: is(pursuit.Train, pursuit.Drawbridge)},
			{key: "every", among: orNone(strides(2, 30, 1)), when: is(pursuit.Train)},
			{key: "length", among: orNone(strides(2, 8, 1)), when: is(pursuit.Market)},
		}
	case Place:
		return append(sharedForm(thing), entry{key: "at", among: marks})
	default:
		return sharedForm(thing)
	}
}

func strides(least, most, stride int) func(*mission.Mission) []string {
	return func(*mission.Mission) (words []string) {
		for n := least; n <= most; n += stride {
			words = append(words, strconv.Itoa(n))
		}
		return words
	}
}

func marks(m *mission.Mission) []string {
	return strides(0, len(m.Road.Layout.Road)*segmentMetres-1, markMetres)(m)
}

func flies(m *mission.Mission, _ Path) bool {
	return slices.ContainsFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		return u.Machine(m.Catalogue()).Class.Flies()
	})
}

func pursuitForm() []entry {
	theatres := func(m *mission.Mission) []string {
		return each(m.Catalogue().Theatres(), func(t mission.Theatre) string { return t.ID })
	}
	courses := func(m *mission.Mission) []string {
		return each(m.Catalogue().Courses, func(c mission.Course) string { return c.ID })
	}
	takeCourse := func(m *mission.Mission, _ Path) {
		if course := designed(m); course != nil {
			m.Road.Layout = course
		}
		for i := range m.Road.Vehicles {
			m.Road.Vehicles[i].Branch = 0
		}
	}
	entries := wholeForm([]entry{
		{key: "road.theatre", words: "editor.theatre.*", among: theatres, usual: "road"},
		{key: "road.course", words: "road.course.*", among: courses, then: takeCourse},
		usually("road.weather", "road.weather.*", pursuit.Clear, pursuit.Weathers()),
		usually("road.light", "road.light.*", pursuit.Day, pursuit.Lights()),
		{key: "road.crosswind", when: flies}, {key: "road.overcast", when: flies},
	}, keys("road.", "rounds", "sporting", "heat", "daring", "duels", "set_pieces"))
	quarry := entry{key: "road.quarry", words: UnitNames, among: orNone(unitIDs), group: Sides}
	return slices.Insert(entries, slices.IndexFunc(entries, func(e entry) bool { return e.group == Land }), quarry)
}

func vehicleForm() []entry {
	types := func(m *mission.Mission) []string {
		return each(machines(m.Catalogue()), func(v mission.Vehicle) string { return v.ID })
	}
	talents := func(m *mission.Mission) []string {
		return each(m.Catalogue().DriverTalents, func(t pursuit.Talent) string { return t.ID })
	}
	class := func(m *mission.Mission, p Path) pursuit.Class {
		return Part[mission.RoadUnit](m, p).Machine(m.Catalogue()).Class
	}
	refit := keys("refit.", "top_speed", "acceleration", "maneuverability", "stability", "reliability", "hull", "armor",
		"gun", "lamps", "chains", "radiator")
	for i := range refit {
		refit[i].when = func(m *mission.Mission, p Path) bool { return class(m, p) == pursuit.Car }
	}
	var speeds []string
	for speed := range pursuit.MaxSpeed + 1 {
		speeds = append(speeds, strconv.Itoa(speed.Metres()))
	}
	systems := pursuit.Systems()
	return slices.Concat(
		[]entry{
			{key: "type", words: Machines, among: types}, sideEntry, {key: "driver", words: People, among: people},
			{key: "speed", among: fixed(speeds...)}, {key: "at", among: marks}, {key: "left_lane"},
			{key: "echelon", when: func(m *mission.Mission, p Path) bool {
				theatre, _ := m.Catalogue().ChooseTheatre(m.Road.Theatre)
				return class(m, p).Flies() || theatre.Map == pursuit.SpaceMap
			}},
			{
				key: "pursues", words: UnitNames, among: orNone(unitIDs),
				when: func(m *mission.Mission, _ Path) bool { return m.HasMainObjective() },
			},
			{key: "name"},
		},
		crewForm(entry{key: "talents", words: Talents, among: talents},
			entry{key: "rating", among: orNone(strides(1, 20, 1))}),
		grouped(Refit, append(refit, entry{key: "tuning"}, entry{key: "load", among: strides(0, 400, 10)})...),
		grouped(Wear, entry{key: "hull_lost"}, entry{key: "wounds"},
			entry{key: "broken", words: "road.state.*", among: fixed(systems[:]...)}))
}

func stretchForm() []entry {
	surfaces := fixed(pursuit.Paved, pursuit.Slippery, pursuit.Broken, pursuit.Rocks, pursuit.Glazed, pursuit.Ice)
	features := fixed("", pursuit.Bridge, pursuit.Ford, pursuit.Village, pursuit.Rise, pursuit.Crossing, pursuit.Strip)
	obstacles := fixed("", pursuit.Hedge, pursuit.Ditch, pursuit.Tree, pursuit.Wall)
	landmarks := func(m *mission.Mission) []string {
		words := []string{""}
		for _, c := range m.Catalogue().Courses {
			words = append(words, each(c.Road, func(g pursuit.Ground) string { return g.Landmark })...)
		}
		return slices.Compact(slices.Sorted(slices.Values(words)))
	}
	return []entry{
		{key: "turn", among: strides(-180, 180, 5), then: func(m *mission.Mission, p Path) {
			if p.Up() == mainRoad {
				refitAll(m)
			}
		}},
		{key: "surface", words: "editor.surface.*", among: surfaces, usual: string(pursuit.Paved)},
		{key: "offroad"}, {key: "narrow"},
		{key: "obstacle", words: "road.obstacle.*", among: obstacles},
		{key: "feature", words: "editor.feature.*", among: features},
		{key: "landmark", words: "road.landmark.*", among: landmarks},
		{key: "hard", when: flies},
		{key: "short", when: func(m *mission.Mission, p Path) bool {
			return Part[pursuit.Ground](m, p).Feature == pursuit.Strip
		}},
	}
}
