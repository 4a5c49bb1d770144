package journey

import (
	"slices"
	"time"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// MaxLegs is the length of the longest rally.
const MaxLegs = 5

// RallySetup is what a player chooses for a rally. Its arrays are by side.
type RallySetup struct {
	Commanders [2]mission.Commander `json:"commanders"`
	Motorists  [2]mission.Motorist  `json:"motorists"`
	Legs       int                  `json:"legs"`
	Seed       int64                `json:"seed"`
	// Options are those of its races.
	Options pursuit.Options `json:"options,omitzero"`
}

// Stage is how a leg and its race went.
type Stage struct {
	To      PlaceID        `json:"to"`
	Clocks  [2]Seconds     `json:"clocks"`
	Outcome battle.Outcome `json:"outcome"`
}

// Rally is legs that each end in a race. Cars are repaired between them.
type Rally struct {
	Setup   RallySetup `json:"setup"`
	Stages  []Stage    `json:"stages"`
	Journey *Journey   `json:"journey"`
	// Underway is the file of the race that is being driven, if any.
	Underway []byte `json:"underway,omitempty"`
	// Brought is what its cars and drivers need of packs.
	Brought mission.Sources `json:"brought,omitempty"`

	catalogue *mission.Catalogue
}

const rallyStream = 0x72616c6c

// NewRally starts the first leg.
func NewRally(setup RallySetup, region *Region, c *mission.Catalogue) (*Rally, error) {
	r, pick := &Rally{Setup: setup, catalogue: c}, dice.New(uint64(setup.Seed), rallyStream)
	return r, r.setOut(region, region.Places[pick.IntN(len(region.Places))].ID)
}

// setOut begins a leg to a town three roads away, or as far as any is, that the rally has not yet made for.
func (r *Rally) setOut(region *Region, from PlaceID) error {
	const roadsAway = 3
	pick := dice.New(uint64(r.Setup.Seed), rallyStream, uint64(len(r.Stages)))
	away := region.Costs(from, func(int) int { return 1 })
	var goals []PlaceID
	for want := roadsAway; len(goals) == 0; want-- {
		for _, place := range region.Places {
			if away[place.ID] == want && !slices.ContainsFunc(r.Stages, func(s Stage) bool { return s.To == place.ID }) {
				goals = append(goals, place.ID)
			}
		}
	}
	leg := Leg{From: from, To: goals[pick.IntN(len(goals))], Foul: []pursuit.Weather{pursuit.Rain, pursuit.Fog}[pick.IntN(2)], Share: 35}
	race, err := r.race(region.Place(leg.To))
	if err == nil {
		r.Journey = region.Begin(leg, race, race.Road.Vehicles[0].ID, race.Road.Vehicles[1].ID)
		r.Brought = race.Brought()
	}
	return err
}

func (r *Rally) race(at Place) (*mission.Mission, error) {
	s := r.Setup
	return r.catalogue.RoadSkirmish(mission.RoadSetup{
		Commanders: s.Commanders, Kind: mission.Race, Course: at.Course, Seed: s.Seed*MaxLegs + int64(len(r.Stages)),
		Teams: [2][]mission.Motorist{{s.Motorists[mission.Blue]}, {s.Motorists[mission.Red]}}, Options: s.Options,
	})
}

// Race is the stage at the end of a leg that both parties have finished.
func (r *Rally) Race() (*mission.Mission, error) {
	race, err := r.race(r.Journey.region.Place(r.Journey.To))
	if err != nil {
		return nil, err
	}
	return r.Journey.Arrive(race), nil
}

// Finish takes the outcome of the race, and begins the next leg if there is one.
func (r *Rally) Finish(outcome battle.Outcome) error {
	j := r.Journey
	r.Stages, r.Underway = append(r.Stages, Stage{j.To, [2]Seconds{j.Parties[0].Clock, j.Parties[1].Clock}, outcome}), nil
	if r.Over() {
		return nil
	}
	return r.setOut(j.region, j.To)
}

// Over reports whether every leg has been driven.
func (r *Rally) Over() bool { return len(r.Stages) >= r.Setup.Legs }

// Standing counts each side's races won, and adds up its time on the legs.
func (r *Rally) Standing() (wins [2]int, clocks [2]Seconds) {
	for _, stage := range r.Stages {
		if !stage.Outcome.Draw {
			wins[stage.Outcome.Winner]++
		}
		clocks[0], clocks[1] = clocks[0]+stage.Clocks[0], clocks[1]+stage.Clocks[1]
	}
	return wins, clocks
}

// The ways in which a rally is won.
const (
	MoreRaces battle.Ending = "more_races"
	LessTime  battle.Ending = "less_time"
)

// Outcome is who leads: the side with more races won, or else with less time.
func (r *Rally) Outcome() battle.Outcome {
	wins, clocks := r.Standing()
	o, redLeads := battle.Outcome{Why: MoreRaces}, wins[mission.Red] > wins[mission.Blue]
	if wins[0] == wins[1] {
		o, redLeads = battle.Outcome{Why: LessTime, Draw: clocks[0] == clocks[1]}, clocks[mission.Red] < clocks[mission.Blue]
	}
	if redLeads {
		o.Winner = mission.Red
	}
	return o
}

var rallyFormat = document.Format{Kind: "rally", Version: 1}

// RallySummary is the first line of a rally's file.
type RallySummary struct {
	document.Head
	Setup RallySetup `json:"setup"`
	// Driven counts the stages that are over.
	Driven int `json:"driven"`
}

// File gives the rally's file.
func (r *Rally) File(saved time.Time) ([]byte, error) {
	return document.Write(RallySummary{document.Head{Format: rallyFormat, Saved: saved}, r.Setup, len(r.Stages)}, r)
}

// ReadRallySummary reads only the first line of a file.
func ReadRallySummary(name string, data []byte) (summary RallySummary, err error) {
	_, err = document.Open(name, data, rallyFormat, &summary)
	return summary, err
}

// ReadRally reads a file. Its errors name the file, and wrap one of package document's.
func ReadRally(name string, data []byte, region *Region, c *mission.Catalogue) (*Rally, error) {
	r := &Rally{}
	return r, document.Read(name, data, rallyFormat, r, func() (err error) {
		if r.catalogue, err = c.With(r.Brought); err != nil {
			return err
		}
		if r.Journey == nil || r.Setup.Legs < 1 || r.Setup.Legs > MaxLegs || len(r.Stages) > r.Setup.Legs {
			return reason.Errorf("a rally has 1 to %d legs, and a journey", MaxLegs)
		}
		if err := region.Knows(r.Journey.To); err != nil {
			return err
		}
		for _, stage := range r.Stages {
			if err := region.Knows(stage.To); err != nil {
				return err
			}
		}
		race, err := r.race(region.Place(r.Journey.To))
		sameUnit := func(p Party, u mission.RoadUnit) bool { return p.Unit == u.ID }
		if err != nil {
			return err
		} else if !slices.EqualFunc(r.Journey.Parties, race.Road.Vehicles, sameUnit) {
			return reason.Errorf("the parties are not those of the rally")
		}
		return region.Adopt(r.Journey, race)
	})
}
