package pursuit

import "sabreandbullet/rules/datafile"

// Theatre is what sets road, sea, air and space apart (P9). The engine counts
// at the scale of the road everywhere, so Percent scales only what is shown,
// and a machine whose own scale is greater.
type Theatre struct {
	Percent int  `json:"percent"`
	Jolts   bool `json:"jolts"`
	// Map is empty for a plain road battle, which has cars and nothing else.
	Map MapKind `json:"map,omitempty"`
	// Heights are those of the echelons, in per cent of today's.
	Heights int `json:"heights,omitempty"`
}

// Road is the theatre of a plain road battle.
func Road() Theatre { return Theatre{Percent: 100, Jolts: true} }

// Metres is a distance at the theatre's own scale.
func (t Theatre) Metres(d Distance) int { return (d * Distance(t.Percent) / 100).Metres() }

// Top is the height in metres at which an echelon ends, or 0 for the two that have none.
func (t Theatre) Top(e Echelon) int {
	return map[Echelon]int{VeryLow: 1000, Low: 4000, Medium: 10_000, High: 20_000}[e] * t.Heights / 100
}

// MapKind is what a theatre's course is laid on.
type MapKind string

// The kinds of map.
const (
	RoadMap    MapKind = "road"
	CountryMap MapKind = "country"
	RiverMap   MapKind = "river"
	SeaMap     MapKind = "sea"
	SpaceMap   MapKind = "space"
)

// UnmarshalText reads a kind of map by its name.
func (k *MapKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, RoadMap, CountryMap, RiverMap, SeaMap, SpaceMap)
}

// Class is the sort of thing that a machine is, which settles the rules that it moves by.
type Class string

// The classes. A Ship is a medium ship; capital ships, like guns and buildings, are Fixed.
const (
	Car        Class = ""
	Propeller  Class = "propeller"
	Jet        Class = "jet"
	Spacecraft Class = "spacecraft"
	Boat       Class = "boat"
	Ship       Class = "ship"
	Fixed      Class = "fixed"
)

// String is the class's name in files.
func (c Class) String() string {
	if c == Car {
		return "car"
	}
	return string(c)
}

// UnmarshalText reads a class by its name.
func (c *Class) UnmarshalText(text []byte) error {
	err := datafile.ReadWord(c, text, "car", Propeller, Jet, Spacecraft, Boat, Ship, Fixed)
	if *c == "car" {
		*c = Car
	}
	return err
}

// Flies reports whether the class moves through echelons, and cannot stop.
func (c Class) Flies() bool { return c != Car && (c.isAircraft() || c == Spacecraft) }

func (c Class) isAircraft() bool { return c == Propeller || c == Jet }

// Meets reports whether two classes can contest the way: both move, and both fly or neither does.
func (c Class) Meets(other Class) bool {
	return c != Fixed && other != Fixed && c.Flies() == other.Flies()
}

// Percent is the scale of the class's distances and speeds in a theatre (P9).
func (c Class) Percent(t Theatre) int {
	switch c {
	case Car:
		return 100
	case Boat, Ship:
		return 50
	case Propeller:
		return 200
	case Jet, Spacecraft:
		return 800
	}
	return t.Percent
}

// KMH is a speed in kilometres an hour at the machine's own scale.
func (s Seat) KMH(speed Speed) int {
	return speed.kmh() * s.Class().Percent(s.state.Theatre) / 100
}

// Class is that of the machine.
func (s Seat) Class() Class { return s.entrant.Machine.Class }

// scaled is one of the rules' distances at the vehicle's own scale.
func (v *Vehicle) scaled(d Distance) Distance { return d * Distance(1+v.Overscale) }

// sharesWay reports whether two vehicles can get in each other's way: both on
// the surface, or both flying on in one echelon.
func (s *Seat) sharesWay(other *Seat) bool {
	v, w := s.vehicle, other.vehicle
	if meets := s.Class().Meets(other.Class()); !meets || !s.Class().Flies() {
		return meets
	}
	return v.Echelon == w.Echelon && !v.Out() && !w.Out() && !v.Progress.Circling && !w.Progress.Circling
}
