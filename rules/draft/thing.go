package draft

import (
	"slices"
	"strconv"

	"sabreandbullet/rules/mission"
)

// Thing is a kind of part of a mission that can be picked, and has a form.
type Thing string

// The things. A Stretch is one segment of a road.
const (
	Whole     Thing = "mission"
	Objective Thing = "objective"
	Trigger   Thing = "trigger"
	Aircraft  Thing = "aircraft"
	Target    Thing = "target"
	Waypoint  Thing = "waypoint"
	Cloud     Thing = "cloud"
	Front     Thing = "front"
	Place     Thing = "place"
	Vehicle   Thing = "vehicle"
	Stretch   Thing = "stretch"
	SideRoad  Thing = "side_road"
	Hazard    Thing = "hazard"
	SetPiece  Thing = "set_piece"
)

// The lists of things.
const (
	Objectives Path = "objective"
	Triggers   Path = "trigger"

	aircraftList Path = "sky.aircraft"
	targetList   Path = "sky.target"
	cloudList    Path = "sky.cloud"
	skyPlaceList Path = "sky.place"
	frontLine    Path = "sky.front"

	vehicleList   Path = "road.vehicle"
	roadPlaceList Path = "road.place"
	mainRoad      Path = "road.layout.road"
	sideList      Path = "road.layout.side"
	hazardList    Path = "road.layout.hazard"
	setPieceList  Path = "road.layout.set_piece"
)

var things = map[string]Thing{
	"": Whole, "objective.#": Objective, "trigger.#": Trigger,
	"sky.aircraft.#": Aircraft, "sky.target.#": Target, "sky.target.#.route.#": Waypoint, "sky.cloud.#": Cloud,
	"sky.front": Front, "sky.place.#": Place, "road.place.#": Place, "road.vehicle.#": Vehicle,
	"road.layout.road.#": Stretch, "road.layout.side.#.road.#": Stretch, "road.layout.side.#": SideRoad,
	"road.layout.hazard.#": Hazard, "road.layout.set_piece.#": SetPiece,
}

// Owner is the path of the thing that the part at a path belongs to.
func (p Path) Owner() Path {
	for things[p.pattern()] == "" {
		p = p.Up()
	}
	return p
}

// Thing is the kind of the path's [Path.Owner].
func (p Path) Thing() Thing { return things[p.Owner().pattern()] }

// Unit is an aircraft, a target or a vehicle.
type Unit struct {
	Path                   Path
	ID, Type, Person, Name string
	Side                   mission.Side
}

// Site is a place. The end of a course has no Path.
type Site struct {
	Path Path
	ID   string
	Name mission.Text
}

// Units lists the mission's units.
func (d *Draft) Units() []Unit { return games.Of(d.now.Game).units(d.now.Mission) }

// Sites lists the mission's places.
func (d *Draft) Sites() []Site { return games.Of(d.now.Game).sites(d.now.Mission) }

func each[T any](list []T, word func(T) string) []string {
	words := make([]string, len(list))
	for i, entry := range list {
		words[i] = word(entry)
	}
	return words
}

func unitIDs(m *mission.Mission) []string {
	return each(games.Of(m.Game).units(m), func(u Unit) string { return u.ID })
}

func placeIDs(m *mission.Mission) []string {
	return each(games.Of(m.Game).sites(m), func(s Site) string { return s.ID })
}

// freshID is a thing's kind with the first number, from the one given, that no other has.
func freshID(thing Thing, from int, taken []string) string {
	for n := from; ; n++ {
		if id := string(thing) + strconv.Itoa(n); !slices.Contains(taken, id) {
			return id
		}
	}
}
