package draft

import (
	"slices"

	"sabreandbullet/rules/mission"
)

// What the forms of both games have in common.

var (
	sideEntry = entry{key: "side", words: "side.*", among: fixed(mission.Blue.String(), mission.Red.String())}
	levels    = fixed(mission.Rookie, mission.Veteran, mission.Ace)
	dice      = fixed("", "4", "6", "8", "10", "12")
)

func commanders(m *mission.Mission) []string {
	return append([]string{string(mission.Human)}, levels(m)...)
}

func people(m *mission.Mission) []string {
	return append([]string{""}, each(m.Catalogue().People, func(p mission.Person) string { return p.ID })...)
}

func temperaments(m *mission.Mission) []string {
	return each(m.Catalogue().Temperaments, func(t mission.Temperament) string { return t.ID })
}

// wholeForm is the form of the mission itself, with a game's own land and rules.
func wholeForm(land, rules []entry) []entry {
	return slices.Concat(
		keys("", "title", "briefing"),
		grouped(Sides,
			entry{key: "blue", words: "commander.*", among: commanders},
			entry{key: "red", words: "commander.*", among: commanders}),
		grouped(Land, append(land,
			usually("season", "editor.season.*", mission.Summer, mission.Seasons()),
			usually("hour", "editor.hour.*", mission.Noon, mission.Hours()))...),
		grouped(Rules, rules...))
}

// crewForm is what a pilot and a driver share.
func crewForm(own ...entry) []entry {
	entries := append(own,
		entry{key: "temperament", words: "editor.temperament.*", among: orNone(temperaments)},
		entry{key: "traits.ace", words: "editor.ace.*", among: fixed("", "true", "false")},
		entry{key: "luck"})
	for _, trait := range []string{"piloting", "shooting", "vigor", "spirit", "agility", "smarts"} {
		entries = append(entries, entry{key: "traits." + trait, words: "editor.die.*", among: dice})
	}
	return grouped(Crew, entries...)
}

func objectiveIs(test func(o *mission.Objective) bool) func(*mission.Mission, Path) bool {
	return func(m *mission.Mission, thing Path) bool { return test(&m.Objectives[thing.Index()]) }
}

func hasPlaces(m *mission.Mission, _ Path) bool     { return len(placeIDs(m)) > 0 }
func hasObjectives(m *mission.Mission, _ Path) bool { return len(m.Objectives) > 0 }

func sharedForm(thing Thing) []entry {
	units := func(key string) entry { return entry{key: key, words: UnitNames, among: unitIDs} }
	switch thing {
	case Objective:
		return []entry{
			{key: "kind", words: "editor.goal.*", among: fixed(mission.Goals()...)}, sideEntry, units("units"),
			{key: "count", when: objectiveIs(func(o *mission.Objective) bool { return len(o.Units) != 1 })},
			{
				key: "place", words: PlaceNames, among: orNone(placeIDs),
				when: objectiveIs(func(o *mission.Objective) bool { return o.Kind.Placed() }),
			},
			{key: "round", likely: "6"}, {key: "optional"},
			{key: "leave", when: objectiveIs(func(o *mission.Objective) bool { return o.Kind == mission.Reach })},
			{
				key: "after", words: ScriptNames, among: orNone(scriptIDs),
				when: func(m *mission.Mission, p Path) bool { return p.Index()+len(m.Triggers) > 0 },
			},
			{key: "text"},
		}
	case Trigger:
		there := units("units")
		there.when = func(m *mission.Mission, p Path) bool { return m.Triggers[p.Index()].Place != "" }
		return slices.Concat(
			grouped(When, entry{key: "round"}, units("lost"), units("hurt"),
				entry{key: "met", words: ScriptNames, among: orNone(scriptIDs), when: hasObjectives},
				entry{key: "failed", words: ScriptNames, among: orNone(scriptIDs), when: hasObjectives},
				entry{key: "place", words: PlaceNames, among: orNone(placeIDs), when: hasPlaces}, there),
			grouped(Then, entry{key: "message"}, entry{key: "speaker", words: People, among: people},
				units("arrive"), units("destroy")))
	case Place:
		kinds := orNone(fixed(mission.PlaceKinds()...))
		return []entry{{key: "name"}, {key: "kind", words: "editor.site.*", among: kinds}}
	default:
		return nil
	}
}
