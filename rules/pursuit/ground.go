package pursuit

import "sabreandbullet/rules/datafile"

// Ground describes one segment, as a course file gives it.
type Ground struct {
	// Turn is in degrees: positive to the right, negative to the left.
	Turn     int      `toml:"turn" range:"-180..180"`
	Surface  Surface  `toml:"surface,omitempty"`
	OffRoad  bool     `toml:"offroad,omitempty"`
	Narrow   bool     `toml:"narrow,omitempty"` // one lane
	Obstacle Obstacle `toml:"obstacle,omitempty"`
	Feature  Feature  `toml:"feature,omitempty"`
	Landmark string   `toml:"landmark,omitempty" data:"word"`
	// Hard terrain is harder to follow and hides better; a Short strip is harder to use.
	Hard  bool `toml:"hard,omitempty"`
	Short bool `toml:"short,omitempty"`

	// crowded is set in a market (O3).
	crowded bool
}

// Angle is the size of the turn.
func (g *Ground) Angle() int { return abs(g.Turn) }

// IsTurn reports whether the segment bends enough to drift in (P4.1).
func (g *Ground) IsTurn() bool { return g.Angle() > degreesPerClass }

// normal is the segment's normal speed for a machine (P2.2, P2.3).
func (g *Ground) normal(m *Machine) Speed { return g.normalAt(g.Angle(), m) }

const (
	degreesPerClass       = 30
	expressway      Speed = 6
)

func (g *Ground) normalAt(angle int, m *Machine) Speed {
	normal := max(expressway-Speed(max(angle-1, 0)/degreesPerClass), Crawl)
	switch flies := m.Class.Flies(); {
	case flies && g.Feature == Strip:
		return FlyingSpeed
	case !flies && g.OffRoad && !m.OffRoad:
		normal--
	}
	if g.crowded && !m.Class.Flies() {
		return min(normal, marketSpeed)
	}
	return normal
}

// danger is what the road adds to a jolt (P5.4).
func (g *Ground) danger() int {
	switch {
	case g.Surface == Rocks:
		return 6
	case g.Surface == Broken || g.OffRoad:
		return 3
	}
	return 0
}

// Surface is what a segment is covered with (P8).
type Surface string

// The surfaces. Rocks grip like a broken road and jolt harder.
const (
	Paved    Surface = "paved"
	Slippery Surface = "slippery"
	Broken   Surface = "broken"
	Rocks    Surface = "rocks"
	Glazed   Surface = "glazed"
	Ice      Surface = "ice"
)

// UnmarshalText reads a surface by its name.
func (s *Surface) UnmarshalText(text []byte) error {
	return datafile.ReadWord(s, text, Paved, Slippery, Broken, Rocks, Glazed, Ice)
}

func (s Surface) modifier() int {
	switch s {
	case Slippery, Broken, Rocks:
		return -3
	case Glazed:
		return -6
	case Ice:
		return -9
	}
	return 0
}

// Obstacle is what there is to hit beside the road; empty for open ground.
type Obstacle string

// The obstacles of P5.3.
const (
	Hedge Obstacle = "hedge"
	Ditch Obstacle = "ditch"
	Tree  Obstacle = "tree"
	Wall  Obstacle = "wall"
)

// UnmarshalText reads an obstacle by its name.
func (o *Obstacle) UnmarshalText(text []byte) error {
	return datafile.ReadWord(o, text, Hedge, Ditch, Tree, Wall)
}

// force is what the obstacle adds to a collision.
func (o Obstacle) force() int {
	switch o {
	case Hedge:
		return -6
	case Ditch:
		return -3
	case Wall:
		return 3
	}
	return 0
}

// Feature is what a segment passes over or through; empty for open country.
type Feature string

// The features. A village and a rise block lines of sight, a rise hides the
// road, and a bridge freezes first. Aircraft take off from a strip and land on one.
const (
	Bridge   Feature = "bridge"
	Ford     Feature = "ford"
	Village  Feature = "village"
	Rise     Feature = "rise"
	Crossing Feature = "crossing"
	Strip    Feature = "strip"
)

// UnmarshalText reads a feature by its name.
func (f *Feature) UnmarshalText(text []byte) error {
	return datafile.ReadWord(f, text, Bridge, Ford, Village, Rise, Crossing, Strip)
}

// Weather sets visibility and surface for a whole course.
type Weather string

// The kinds of weather.
const (
	Clear Weather = "clear"
	Rain  Weather = "rain"
	Snow  Weather = "snow"
	Frost Weather = "ice"
	Fog   Weather = "fog"
)

// Weathers lists every kind of weather.
func Weathers() []Weather { return []Weather{Clear, Rain, Snow, Frost, Fog} }

// UnmarshalText reads the weather by its name.
func (w *Weather) UnmarshalText(text []byte) error { return datafile.ReadWord(w, text, Weathers()...) }

// Light is the time of day.
type Light string

// The times of day.
const (
	Day   Light = "day"
	Dusk  Light = "dusk"
	Night Light = "night"
)

// Lights lists every time of day.
func Lights() []Light { return []Light{Day, Dusk, Night} }

// UnmarshalText reads the light by its name.
func (l *Light) UnmarshalText(text []byte) error { return datafile.ReadWord(l, text, Lights()...) }

// Conditions are the weather and the light (P8). The zero value is a clear day.
type Conditions struct {
	Weather Weather `toml:"weather,omitempty" json:"weather,omitempty"`
	Light   Light   `toml:"light,omitempty" json:"light,omitempty"`
	// Crosswind blows across every strip. Overcast is the highest echelon under
	// the cloud, or 0 for an open sky.
	Crosswind bool    `toml:"crosswind,omitempty" json:"crosswind,omitempty"`
	Overcast  Echelon `toml:"overcast,omitempty" json:"overcast,omitempty" range:"0..5"`
}

// Visibility is the modifier for driving, shooting and searching: the worse
// of the weather's and the light's.
func (c Conditions) Visibility() int {
	switch {
	case c.Weather == Fog || c.Light == Night:
		return -6
	case c.Weather == Rain || c.Weather == Snow || c.Light == Dusk:
		return -3
	}
	return 0
}

// Surface is the worse of a segment's own surface and what the weather lays on it.
func (c Conditions) Surface(g *Ground) Surface {
	var laid Surface
	switch {
	case c.Weather == Frost, c.Weather == Snow && (g.Feature == Bridge || g.OffRoad):
		laid = Glazed
	case c.Weather == Rain, c.Weather == Snow:
		laid = Slippery
	default:
		return g.Surface
	}
	if laid.modifier() < g.Surface.modifier() {
		return laid
	}
	return g.Surface
}
