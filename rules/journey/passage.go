package journey

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Passage is what came of one order.
type Passage struct {
	Unit string  `json:"unit"`
	From PlaceID `json:"from"`
	To   PlaceID `json:"to"`
	// Navigation is nil unless it had to be tested, and Bearing is how the party then went.
	Navigation *pursuit.Test `json:"navigation,omitempty"`
	Bearing    Bearing       `json:"bearing"`
	Metres     int           `json:"metres"`
	// Events are the Piloting test and whatever emergency followed.
	Events  []pursuit.Event `json:"events,omitempty"`
	Crashed bool            `json:"crashed,omitempty"`
	Towed   bool            `json:"towed,omitempty"`
	Took    Seconds         `json:"took"`
}

// How a bearing changes the length of a road, in per cent.
const (
	savedByPoint = 2
	mostSaved    = 20
	astrayDetour = 25
	lostDetour   = 60
)

func metres(road Road, bearing Bearing, margin int) int {
	percent := 100
	switch bearing {
	case Sure:
		percent -= min(margin*savedByPoint, mostSaved)
	case Astray:
		percent += astrayDetour
	case Lost:
		percent += lostDetour
	case Unsure:
	}
	return road.KM * 10 * percent
}

// stretch is a road as a party finds it. One that is astray takes a dangerous course, and one that is lost a deadly one.
func (j *Journey) stretch(p *Party, road int, bearing Bearing) pursuit.Stretch {
	ground := j.region.Kinds[j.region.Roads[road].Kind]
	switch bearing {
	case Astray:
		ground.Surface = pursuit.Broken
	case Lost:
		ground.Surface, ground.Feature, ground.Obstacle = pursuit.Rocks, pursuit.Rise, pursuit.Wall
	case Sure, Unsure:
	}
	return pursuit.Stretch{Ground: ground, Conditions: pursuit.Conditions{Weather: j.WeatherOn(road), Light: j.Light}, Entrant: p.Entrant, Vehicle: &p.Vehicle}
}

// mustNavigate reports whether a road calls for a test: the first, the first after a long halt, and each in a storm or fog.
func (j *Journey) mustNavigate(p *Party, road int) bool {
	return p.Bearing == Unsure || j.WeatherOn(road) != pursuit.Clear && j.WeatherOn(road) != pursuit.Frost
}

func bearingOf(test pursuit.Test) (Bearing, int) {
	switch {
	case test.Passed():
		return Sure, test.Margin()
	case test.Botched():
		return Lost, 0
	}
	return Astray, 0
}

// Play carries out an order of the party that is due, with the journey's own dice.
func (j *Journey) Play(o Order) (Passage, error) { return j.PlayWith(o, &j.Dice) }

// PlayWith is Play with other dice.
func (j *Journey) PlayWith(o Order, roller dice.Roller) (Passage, error) {
	if err := j.Check(o); err != nil {
		return Passage{}, err
	}
	p := j.Due()
	passage := Passage{Unit: p.Unit, From: p.At(), To: p.At()}
	if o.To == "" {
		passage.navigate(p, j.inTown(p), roller)
		passage.Took = BearingsHalt
	} else {
		j.drive(p, o, &passage, roller)
	}
	p.Clock, p.Wear = p.Clock+passage.Took, mission.WearOf(p.Entrant.Machine.Hull-p.Vehicle.Hull, p.Vehicle.Wounds, p.Vehicle.Damage)
	if p.Bearing == Lost && p.At() != j.To {
		// In a town even the lost learn roughly where they are.
		p.Bearing = Astray
	}
	return passage, nil
}

// inTown is where bearings are taken: under a roof, by whatever light there is.
func (j *Journey) inTown(p *Party) pursuit.Stretch {
	return pursuit.Stretch{Conditions: pursuit.Conditions{Light: j.Light}, Entrant: p.Entrant, Vehicle: &p.Vehicle}
}

func (passage *Passage) navigate(p *Party, s pursuit.Stretch, roller dice.Roller) {
	test := s.Navigate(roller)
	p.Bearing, p.Margin = bearingOf(test)
	passage.Navigation, passage.Bearing = &test, p.Bearing
}

func (j *Journey) drive(p *Party, o Order, passage *Passage, roller dice.Roller) {
	road := j.region.Between(p.At(), o.To)
	if j.mustNavigate(p, road) {
		passage.navigate(p, j.stretch(p, road, Sure), roller)
	}
	s := j.stretch(p, road, p.Bearing)
	passage.To, passage.Bearing, passage.Metres = o.To, p.Bearing, metres(j.region.Roads[road], p.Bearing, p.Margin)
	// What the emergency breaks does not slow the stretch on which it happens.
	speed, margin := min(s.Normal(), o.Speed), 0
	events, status := s.Drive(o.Speed, roller)
	if test := events[0].Test; test.Passed() {
		speed, margin = o.Speed, test.Margin()
	}
	passage.Events, passage.Took, passage.Crashed = events, Seconds(pursuit.Seconds(passage.Metres, speed, margin)), status != pursuit.Running
	p.Route = append(p.Route, o.To)
	if !passage.Crashed {
		return
	}
	if passage.Took += CrashHalt; o.To != j.To {
		p.Bearing = Unsure
	}
	if passage.Towed = status != pursuit.Crashed; passage.Towed {
		const walkingWounded = 3
		passage.Took += towingHalt
		p.Vehicle.Hull, p.Vehicle.Wounds = max(p.Vehicle.Hull, p.Entrant.Machine.Hull/3), min(p.Vehicle.Wounds, walkingWounded)
	}
}
