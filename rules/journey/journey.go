package journey

import (
	"errors"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// Seconds is time on a journey's clock.
type Seconds int

// The halts of a journey.
const (
	Minute       Seconds = 60
	BearingsHalt         = 2 * Minute
	CrashHalt            = 12 * Minute
	towingHalt           = 45 * Minute
)

// Bearing is how well a party knows where it is (P8).
type Bearing string

// A party is Unsure until its first test, and again after a long halt.
const (
	Unsure Bearing = "unsure"
	Sure   Bearing = "sure"
	Astray Bearing = "astray"
	Lost   Bearing = "lost"
)

// Party is one vehicle on a journey.
type Party struct {
	// Unit is its id in the battle at the journey's end.
	Unit    string       `json:"unit"`
	Wear    mission.Wear `json:"wear"`
	Clock   Seconds      `json:"clock"`
	Bearing Bearing      `json:"bearing"`
	// Margin is that of the navigation which made it Sure.
	Margin int `json:"margin,omitempty"`
	// Route is the towns that it has been through; it is at the last.
	Route []PlaceID `json:"route"`

	// The rest comes from that battle's mission and the Wear.
	Start   mission.RoadUnit `json:"-"`
	Entrant pursuit.Entrant  `json:"-"`
	Vehicle pursuit.Vehicle  `json:"-"`
}

// At is the town that the party has reached.
func (p *Party) At() PlaceID { return p.Route[len(p.Route)-1] }

// Leg is where a journey goes, and what is known of the sky over it.
type Leg struct {
	From  PlaceID       `toml:"from" json:"from" data:"required,word"`
	To    PlaceID       `toml:"to" json:"to" data:"required,word"`
	Light pursuit.Light `toml:"light,omitempty" json:"light,omitempty"`
	// Foul is the bad weather about, and Share the per cent of the roads that have it.
	Foul  pursuit.Weather `toml:"foul,omitempty" json:"foul,omitempty"`
	Share int             `toml:"share,omitempty" json:"share,omitempty" range:"0..100"`
}

// Journey is a leg under way. It can be stored as JSON, and then needs Region.Adopt.
type Journey struct {
	Leg
	// Weather is by road, as far as the region had roads when the journey began.
	Weather []pursuit.Weather `json:"weather"`
	Parties []Party           `json:"parties"`
	Dice    dice.Rand         `json:"dice"`
	// Par is the time to beat for a party that travels alone.
	Par Seconds `json:"par"`

	region *Region
}

const weatherStream, diceStream = 0x77656174, 0x6a6f7572

// Begin sets out with some units of the pursuit that waits at the leg's end.
func (r *Region) Begin(leg Leg, m *mission.Mission, units ...string) *Journey {
	j := &Journey{Leg: leg, Dice: dice.New(uint64(m.Seed), diceStream), region: r}
	skies := dice.New(uint64(m.Seed), weatherStream)
	for range r.Roads {
		weather := pursuit.Clear
		if skies.IntN(100) < leg.Share {
			weather = leg.Foul
		}
		j.Weather = append(j.Weather, weather)
	}
	for _, id := range units {
		j.Parties = append(j.Parties, Party{Unit: id, Wear: m.Road.Vehicles[m.Road.UnitID(id)].Wear, Bearing: Unsure, Route: []PlaceID{leg.From}})
	}
	j.muster(m)
	j.Par = j.par()
	return j
}

// muster gives each party its machine and driver.
func (j *Journey) muster(m *mission.Mission) {
	worn := j.withWear(m)
	start := worn.RoadState()
	for i := range j.Parties {
		p := &j.Parties[i]
		id := m.Road.UnitID(p.Unit)
		p.Start, p.Entrant, p.Vehicle = worn.Road.Vehicles[id], start.Entrants[id], start.Vehicles[id]
	}
}

// withWear is a copy of a mission in which each party's unit has its wear.
func (j *Journey) withWear(m *mission.Mission) *mission.Mission {
	worn := m.Clone()
	for _, p := range j.Parties {
		worn.Road.Vehicles[m.Road.UnitID(p.Unit)].Wear = p.Wear
	}
	return worn
}

// Adopt readies a journey that was stored, unless it does not fit the region and the mission at its end.
func (r *Region) Adopt(j *Journey, m *mission.Mission) error {
	if err := errors.Join(r.Knows(j.From), r.Knows(j.To)); err != nil {
		return err
	}
	if len(j.Parties) > len(m.Road.Vehicles) {
		return reason.Errorf("it has more parties than its battle has vehicles")
	}
	for _, p := range j.Parties {
		offMap := slices.ContainsFunc(p.Route, r.lacks)
		known := slices.Contains([]Bearing{Unsure, Sure, Astray, Lost}, p.Bearing)
		if offMap || !known || len(p.Route) == 0 || m.Road.UnitID(p.Unit) == pursuit.Nobody || !p.Wear.Sound() {
			return reason.Errorf("the party %q cannot be on this journey", p.Unit)
		}
	}
	if len(j.Parties) == 0 {
		return reason.Errorf("nobody is on the journey")
	}
	j.region = r
	j.muster(m)
	return nil
}

func (r *Region) lacks(id PlaceID) bool {
	return !slices.ContainsFunc(r.Places, func(p Place) bool { return p.ID == id })
}

// Region is the journey's map.
func (j *Journey) Region() *Region { return j.region }

// WeatherOn is the weather on a road.
func (j *Journey) WeatherOn(road int) pursuit.Weather {
	if road >= len(j.Weather) {
		return pursuit.Clear
	}
	return j.Weather[road]
}

// Due is the party that is to move: of those still on the way, the one whose clock is least. It is nil when all have arrived.
func (j *Journey) Due() (due *Party) {
	for i := range j.Parties {
		if p := &j.Parties[i]; p.At() != j.To && (due == nil || p.Clock < due.Clock) {
			due = p
		}
	}
	return due
}

// Order is the next town and the speed to it. With no town it is a halt to take bearings.
type Order struct {
	To    PlaceID
	Speed pursuit.Speed
}

// Why an order is refused.
var (
	errArrived   = reason.Errorf("the journey is over")
	errNoRoad    = reason.Errorf("no road leads there from here")
	errSpeed     = reason.Errorf("that road cannot be driven at that speed")
	errNotAstray = reason.Errorf("only a party that is astray can take its bearings")
)

// Speeds are those at which the party that is due may take the road to a town: from a class below normal to two above.
func (j *Journey) Speeds(to PlaceID) []pursuit.Speed {
	p := j.Due()
	return speeds(j.stretch(p, j.region.Between(p.At(), to), Sure))
}

func speeds(s pursuit.Stretch) (all []pursuit.Speed) {
	for speed := max(s.Normal()-1, 1); speed <= min(s.Normal()+2, s.Top()); speed++ {
		all = append(all, speed)
	}
	return all
}

// Check reports why the party that is due cannot obey an order.
func (j *Journey) Check(o Order) error {
	switch p := j.Due(); {
	case p == nil:
		return errArrived
	case o.To == "" && p.Bearing != Astray:
		return errNotAstray
	case o.To == "":
		return nil
	case j.region.Between(p.At(), o.To) < 0:
		return errNoRoad
	case !slices.Contains(j.Speeds(o.To), o.Speed):
		return errSpeed
	}
	return nil
}
