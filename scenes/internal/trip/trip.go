// Package trip is the screen of a journey, which a rally and a career both show. It offers the orders that the rules
// allow with their forecasts, and plays each passage back on the map of the region.
package trip

import (
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// passageSeconds is how long a stretch takes to watch, and readingSeconds how long the computer's dice then stay.
const passageSeconds, readingSeconds = 1.8, 1.2

// Trip is the screen of a journey, for a rally or a career to show.
type Trip struct {
	Stage      *stage.Stage
	Journey    *journey.Journey
	Map        *region.Map
	Commanders [2]mission.Commander
	// Keep is called after every order.
	Keep func()
	// OpenStandings is nil unless the journey is a leg of a rally, whose races won are the Score.
	OpenStandings func()
	Score         [2]int

	// options are the orders open to the player, and order the one chosen.
	options []tripOption
	order   journey.Order
	// pressed is the town that was last pressed on the map, which a second press drives to.
	pressed journey.PlaceID
	// near are the towns that a small map keeps in view: those that the player was last offered.
	near []journey.PlaceID
	// last is the passage being shown or last shown, for elapsed seconds.
	last    *journey.Passage
	elapsed float64
}

type tripOption struct {
	journey.Order
	journey.Forecast
}

func (t *Trip) moving() bool { return t.last != nil && t.elapsed < passageSeconds }

func (t *Trip) planning() bool { return len(t.options) > 0 }

// Status is what the journey waits for.
func (t *Trip) Status() string {
	switch {
	case t.planning():
		return "journey/plan"
	case t.arrived():
		return "journey/arrived"
	}
	return "journey/playback"
}

func (t *Trip) arrived() bool {
	return t.Journey.Due() == nil && (t.last == nil || t.elapsed > passageSeconds+readingSeconds)
}

// Update plays a passage back, and then finds out who must decide.
func (t *Trip) Update(f *ui.Frame) {
	f.Sound.Music(audio.Road)
	wasMoving := t.moving()
	if t.elapsed += t.Stage.Pace(); wasMoving && !t.moving() && t.last.Crashed {
		f.Sound.Play(audio.Crash, 0)
	}
	switch due := t.Journey.Due(); {
	case due == nil || t.moving() || t.planning():
	case t.Commanders[due.Start.Side] == mission.Human:
		t.offer(due)
	case t.last == nil || t.elapsed > passageSeconds+readingSeconds:
		t.play(f, ai.Travel(t.Journey, t.Commanders[due.Start.Side]))
	}
}

func (t *Trip) offer(due *journey.Party) {
	j := t.Journey
	t.near, t.pressed = around(j, due), ""
	for _, to := range j.Region().Neighbours(due.At()) {
		for _, speed := range j.Speeds(to) {
			order := journey.Order{To: to, Speed: speed}
			t.options = append(t.options, tripOption{order, j.Forecast(order)})
		}
	}
	if j.Check(journey.Order{}) == nil {
		t.options = append(t.options, tripOption{Forecast: j.Forecast(journey.Order{})})
	}
	t.order = ai.Travel(j, mission.Rookie)
}

// around is a party's town and its neighbours.
func around(j *journey.Journey, p *journey.Party) []journey.PlaceID {
	return append([]journey.PlaceID{p.At()}, j.Region().Neighbours(p.At())...)
}

// option is the forecast of an order that is open.
func (t *Trip) option(order journey.Order) journey.Forecast {
	return t.options[slices.IndexFunc(t.options, func(o tripOption) bool { return o.Order == order })].Forecast
}

func (t *Trip) play(f *ui.Frame, order journey.Order) {
	passage, err := t.Journey.Play(order)
	if err != nil {
		panic("trip: the rules refused an order that they had offered: " + err.Error())
	}
	t.last, t.elapsed, t.options = &passage, 0, nil
	f.Sound.Play(audio.Dice, 0)
	t.Keep()
}

func (t *Trip) party(unit string) *journey.Party {
	return &t.Journey.Parties[slices.IndexFunc(t.Journey.Parties, func(p journey.Party) bool { return p.Unit == unit })]
}

// featured is the party on the card.
func (t *Trip) featured() *journey.Party {
	if due := t.Journey.Due(); due != nil && (t.planning() || t.last == nil) {
		return due
	} else if t.last != nil {
		return t.party(t.last.Unit)
	}
	return &t.Journey.Parties[0]
}

// clock is a party's time as far as playback has got.
func (t *Trip) clock(p *journey.Party) journey.Seconds {
	if t.moving() && t.last.Unit == p.Unit {
		return p.Clock - journey.Seconds(float64(t.last.Took)*(1-t.elapsed/passageSeconds))
	}
	return p.Clock
}

func (t *Trip) measures() roadmap.Measures {
	return roadmap.Measures{Units: t.Stage.Settings.Units, Theatre: pursuit.Road()}
}

func driverOf(p *journey.Party) view.Person {
	return view.Person{ID: p.Start.Driver, Typed: p.Start.Name}
}
