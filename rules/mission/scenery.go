package mission

import "sabreandbullet/rules/datafile"

// Season is the time of year. Like the Hour and a PlaceKind it is only drawn: no rule reads it.
type Season string

// The seasons. A mission that names none is in summer, or in winter if there is snow or ice on its road.
const (
	Spring Season = "spring"
	Summer Season = "summer"
	Autumn Season = "autumn"
	Winter Season = "winter"
)

// Seasons lists the seasons in their order.
func Seasons() []Season { return []Season{Spring, Summer, Autumn, Winter} }

// UnmarshalText reads a season in any letter case.
func (s *Season) UnmarshalText(text []byte) error { return datafile.ReadWord(s, text, Seasons()...) }

// Hour is where the sun stands. A pursuit's own light, which is a rule, overrides it at dusk and at night.
type Hour string

// The hours. A mission that names none is at noon.
const (
	Dawn    Hour = "dawn"
	Morning Hour = "morning"
	Noon    Hour = "noon"
	Evening Hour = "evening"
	Dusk    Hour = "dusk"
)

// Hours lists the hours in their order.
func Hours() []Hour { return []Hour{Dawn, Morning, Noon, Evening, Dusk} }

// UnmarshalText reads an hour in any letter case.
func (h *Hour) UnmarshalText(text []byte) error { return datafile.ReadWord(h, text, Hours()...) }

// PlaceKind is what is drawn at a place. A place of no kind is open country.
type PlaceKind string

// The kinds of place.
const (
	Town      PlaceKind = "town"
	Village   PlaceKind = "village"
	Church    PlaceKind = "church"
	Mill      PlaceKind = "mill"
	Farm      PlaceKind = "farm"
	Bridge    PlaceKind = "bridge"
	Landing   PlaceKind = "landing"
	Aerodrome PlaceKind = "aerodrome"
	Battery   PlaceKind = "battery"
	Wood      PlaceKind = "wood"
	Hill      PlaceKind = "hill"
)

// PlaceKinds lists every kind of place.
func PlaceKinds() []PlaceKind {
	return []PlaceKind{Town, Village, Church, Mill, Farm, Bridge, Landing, Aerodrome, Battery, Wood, Hill}
}

// UnmarshalText reads a kind of place in any letter case.
func (k *PlaceKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, PlaceKinds()...)
}
