package draft

import (
	"math"
	"slices"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// The greatest sizes that a file may give, in cells.
const largestCloud, largestRadius = 24, 40

func blankSky(c *mission.Catalogue, seed int64) (*mission.Mission, error) {
	setup := c.DefaultSkySetup(1)
	setup.Cloud, setup.Seed = mission.NoCloud, seed
	return c.SkySkirmish(setup)
}

func skyUnits(m *mission.Mission) (units []Unit) {
	for i, u := range m.Sky.Aircraft {
		units = append(units, Unit{aircraftList.Item(i), string(u.ID), u.Type, u.Pilot, u.Name, u.Side})
	}
	for i, t := range m.Sky.Targets {
		units = append(units, Unit{targetList.Item(i), string(t.ID), t.Type, "", t.Name, t.Side})
	}
	return units
}

func skySites(m *mission.Mission) (sites []Site) {
	for i, p := range m.Sky.Places {
		sites = append(sites, Site{skyPlaceList.Item(i), p.ID, p.Name})
	}
	return sites
}

func farSide(v *Version) Point {
	return Point{float64(v.Sky.Size[0]) * 0.85, float64(v.Sky.Size[1]) * 0.25}
}

// skyGround needs no check: a sky can be drawn whatever is wrong, once all is on its map.
func skyGround(v *Version) *mission.Mission {
	m := copyOf(v.Mission)
	gather(m, "")
	return m
}

// gather brings onto the map whatever lies off it.
func gather(m *mission.Mission, _ Path) {
	s := m.Sky
	bring := func(at *[2]int) { *at = cellAt(s, centreOf(*at)) }
	for i := range s.Aircraft {
		bring(&s.Aircraft[i].At)
	}
	for i := range s.Targets {
		bring(&s.Targets[i].At)
		for k := range s.Targets[i].Route {
			bring(&s.Targets[i].Route[k])
		}
	}
	for i := range s.Clouds {
		bring(&s.Clouds[i].At)
	}
	for i := range s.Places {
		bring(&s.Places[i].At)
	}
	s.Front = min(s.Front, s.Size[0]-1)
}

func pointOf(at [2]int) Point  { return Point{float64(at[0]), float64(at[1])} }
func centreOf(at [2]int) Point { return pointOf(at).plus(Point{0.5, 0.5}) }

func cellAt(s *mission.Sky, p Point) [2]int {
	return [2]int{clamp(int(math.Floor(p.X)), 0, s.Size[0]-1), clamp(int(math.Floor(p.Y)), 0, s.Size[1]-1)}
}

const eighth = math.Pi / 4

func skyHandles(v *Version, picked Path, arm float64) (handles []Handle) {
	s := v.Sky
	add := func(p Path, at Point) { handles = append(handles, Handle{Path: p, At: at}) }
	var grip Handle
	addWithGrip := func(p Path, at Point, key string, offset Point) {
		if add(p, at); p == picked {
			grip = Handle{Path: p.To(key), At: at.plus(offset)}
		}
	}
	nose := func(h dogfight.Heading) Point { return toward(float64(h)*eighth - math.Pi/2).times(arm) }
	if s.Front > 0 {
		add(frontLine, Point{float64(s.Front), 2})
	}
	for i, c := range s.Clouds {
		half := pointOf(c.Size).times(0.5)
		addWithGrip(cloudList.Item(i), pointOf(c.At).plus(half), "size", half)
	}
	for i, p := range s.Places {
		addWithGrip(skyPlaceList.Item(i), centreOf(p.At), "radius", centreOf([2]int{p.Radius, p.Radius}))
	}
	for i, t := range s.Targets {
		for k, waypoint := range t.Route {
			add(targetList.Item(i).To("route").Item(k), centreOf(waypoint))
		}
		addWithGrip(targetList.Item(i), centreOf(t.At), "heading", nose(t.Heading))
	}
	for i, u := range s.Aircraft {
		addWithGrip(aircraftList.Item(i), centreOf(u.At), "heading", nose(u.Heading))
	}
	if grip.Path != "" {
		handles = append(handles, grip)
	}
	return handles
}

func underSky(v *Version, at Point, reach float64) Path {
	s, cell := v.Sky, cellAt(v.Sky, at)
	for i, p := range s.Places {
		if p.Distance(dogfight.Cell{X: cell[0], Y: cell[1]}) == 0 {
			return skyPlaceList.Item(i)
		}
	}
	for i, c := range s.Clouds {
		if x, y := cell[0]-c.At[0], cell[1]-c.At[1]; min(x, y) >= 0 && x < c.Size[0] && y < c.Size[1] {
			return cloudList.Item(i)
		}
	}
	if s.Front > 0 && math.Abs(at.X-float64(s.Front)) < reach {
		return frontLine
	}
	return ""
}

// newcomer is the first of a side's people who has no unit yet, or else nobody.
func newcomer(m *mission.Mission, side mission.Side) string {
	units := games.Of(m.Game).units(m)
	for _, p := range m.Catalogue().LineUp(side) {
		if !slices.ContainsFunc(units, func(u Unit) bool { return u.Person == p.ID }) {
			return p.ID
		}
	}
	return ""
}

// inwards is the heading from a point towards the far half of the map.
func inwards(s *mission.Sky, at Point) dogfight.Heading {
	if at.X < float64(s.Size[0])/2 {
		return dogfight.East
	}
	return dogfight.West
}

// newAircraft is of the type that its side got last.
func newAircraft(m *mission.Mission, side mission.Side, at Point) mission.SkyUnit {
	c := m.Catalogue()
	machine := c.Aircraft[0]
	for _, u := range m.Sky.Aircraft {
		if last, known := c.AircraftType(u.Type); known && u.Side == side {
			machine = last
		}
	}
	return mission.SkyUnit{
		ID: dogfight.ID(freshID(Thing(side.String()), 1, unitIDs(m))), Side: side, Type: machine.Type,
		Pilot: newcomer(m, side), Heading: inwards(m.Sky, at), Speed: machine.TopSpeed * 3 / 4,
	}
}

// newTarget is like the last, or else Red's and of a type that stands still.
func newTarget(m *mission.Mission, at Point) mission.SkyTarget {
	types := m.Catalogue().Targets()
	still := max(slices.IndexFunc(types, func(t dogfight.Machine) bool { return !t.Moves() }), 0)
	t := mission.SkyTarget{Side: mission.Red, Type: types[still].Type, Heading: inwards(m.Sky, at)}
	if n := len(m.Sky.Targets); n > 0 {
		t.Side, t.Type = m.Sky.Targets[n-1].Side, m.Sky.Targets[n-1].Type
	}
	t.ID = dogfight.ID(freshID(Target, 1, unitIDs(m)))
	return t
}

// push appends an entry to the list at a path, and returns the entry's.
func push[T any](m *mission.Mission, list Path, entry T) Path {
	entries := Part[[]T](m, list)
	*entries = append(*entries, entry)
	return list.Item(len(*entries) - 1)
}

func addToSky(v *Version, m *mission.Mission, tool Tool, at Point, picked Path) (made Path, _ error) {
	switch tool {
	case AddTarget:
		made = push(m, targetList, newTarget(m, at))
	case AddWaypoint:
		made = push(m, routeOwner(picked).To("route"), [2]int{})
	case AddCloud:
		made = push(m, cloudList, contact.Cloud{Size: [2]int{8, 5}})
	case AddPlace:
		place := mission.SkyPlace{ID: freshID(Place, 1, placeIDs(m))}
		place.SetDefaults()
		made = push(m, skyPlaceList, place)
	case AddFront:
		made = frontLine
	default:
		made = push(m, aircraftList, newAircraft(m, tool.side(), at))
	}
	return moveInSky(v, m, made, at), nil
}

func routeOwner(picked Path) Path {
	if picked.Thing() == Waypoint {
		return picked.Up().Owner()
	}
	return picked
}

// Routed reports whether the picked thing is a target that moves, or a waypoint, and so takes [AddWaypoint].
func (d *Draft) Routed() bool {
	owner := routeOwner(d.Picked)
	return owner.Thing() == Target && slices.ContainsFunc(d.now.Catalogue().Targets(), func(t dogfight.Machine) bool {
		return t.Moves() && t.Type == d.now.Sky.Targets[owner.Index()].Type
	})
}

func moveInSky(_ *Version, m *mission.Mission, handle Path, to Point) Path {
	s, owner := m.Sky, handle.Owner()
	whole := func(x float64, least, most int) int { return clamp(int(math.Round(x)), least, most) }
	offset := func() Point { return to.minus(pointOf(*Part[[2]int](m, owner.To("at")))) }
	switch key := handle.Key(); {
	case handle == frontLine:
		s.Front = whole(to.X, 1, s.Size[0]-1)
	case key == "heading":
		way := offset().minus(Point{0.5, 0.5})
		*Part[dogfight.Heading](m, handle) = dogfight.Heading((whole(math.Atan2(way.X, -way.Y)/eighth, -4, 4) + 8) % 8)
	case key == "size":
		*Part[[2]int](m, handle) = [2]int{whole(offset().X, 1, largestCloud), whole(offset().Y, 1, largestCloud)}
	case key == "radius":
		*Part[int](m, handle) = whole(max(offset().X, offset().Y)-1, 1, largestRadius)
	case handle.Thing() == Waypoint:
		*Part[[2]int](m, handle) = cellAt(s, to)
	case handle.Thing() == Cloud:
		c := &s.Clouds[handle.Index()]
		c.At = cellAt(s, to.minus(pointOf(c.Size).times(0.5)).plus(Point{0.5, 0.5}))
	default:
		*Part[[2]int](m, handle.To("at")) = cellAt(s, to)
	}
	return handle
}

func typeOf(m dogfight.Machine) string { return m.Type }

func skyForm(thing Thing) []entry {
	heading := entry{key: "heading", words: "heading.*", among: fixed("N", "NE", "E", "SE", "S", "SW", "W", "NW")}
	switch thing {
	case Whole:
		bound := sideEntry
		bound.key = "sky.bound"
		return wholeForm([]entry{{key: "sky.size.0", then: gather}, {key: "sky.size.1", then: gather}},
			append(keys("sky.", "rounds", "steady_aim", "engine_heat", "plan_luck", "signatures"), bound))
	case Aircraft:
		return aircraftForm(heading)
	case Target:
		types := func(m *mission.Mission) []string { return each(m.Catalogue().Targets(), typeOf) }
		return []entry{{key: "type", words: Aeroplanes, among: types}, sideEntry, heading, {key: "name"}}
	case Cloud:
		return keys("size.", "0", "1")
	case Place:
		return append(sharedForm(thing), entry{key: "radius"})
	default:
		return sharedForm(thing)
	}
}

func aircraftForm(heading entry) []entry {
	types := func(m *mission.Mission) []string { return each(m.Catalogue().Aircraft, typeOf) }
	talents := func(m *mission.Mission) []string {
		return each(m.Catalogue().Talents, func(t dogfight.Talent) string { return t.ID })
	}
	twoSeater := func(m *mission.Mission, p Path) bool {
		machine, _ := m.Catalogue().AircraftType(m.Sky.Aircraft[p.Index()].Type)
		return machine.TwoSeater()
	}
	return slices.Concat(
		[]entry{
			{key: "type", words: Aeroplanes, among: types}, sideEntry, {key: "pilot", words: People, among: people},
			{key: "gunner", words: People, among: people, when: twoSeater}, heading, {key: "speed"}, {key: "name"},
		},
		crewForm(entry{key: "talents", words: Talents, among: talents},
			entry{key: "commander", words: "commander.*", among: orNone(commanders)}, entry{key: "champion"}),
		grouped(Refit,
			keys("refit.", "top_speed", "acceleration", "toughness", "handling", "ammo", "damage", "reach", "size")...),
		grouped(Wear, keys("", "wounds", "pilot_wounds")...))
}
