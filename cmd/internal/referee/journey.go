package referee

import (
	"fmt"
	"io"

	"sabreandbullet/assets"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

const mostStretches = 200

// journeyFile is one vehicle's leg over the region.
type journeyFile struct {
	Game      string           `toml:"game"`
	From      journey.PlaceID  `toml:"from" data:"required,word"`
	To        journey.PlaceID  `toml:"to" data:"required,word"`
	Light     pursuit.Light    `toml:"light"`
	Vehicle   string           `toml:"vehicle" data:"word"`
	Driver    string           `toml:"driver" data:"word"`
	Stretches []journeyStretch `toml:"stretch" data:"required"`
}

// journeyStretch with no town is a halt to take bearings.
type journeyStretch struct {
	To      journey.PlaceID   `toml:"to" data:"word"`
	Speed   mission.RoadSpeed `toml:"speed"`
	Weather pursuit.Weather   `toml:"weather"`
	Rolls   []int             `toml:"rolls"`
}

func readJourney(f *datafile.File) (*journey.Journey, []journeyStretch, error) {
	file := journeyFile{Vehicle: "tourer"}
	if err := f.Decode(&file); err != nil {
		return nil, nil, err
	}
	catalogue, err := readCatalogue()
	if err != nil {
		return nil, nil, err
	}
	region, err := journey.ReadRegion(assets.Data)
	if err != nil {
		return nil, nil, err
	}
	if n := len(file.Stretches); n == 0 || n > mostStretches {
		return nil, nil, f.Errorf("stretch", "a journey has 1 to %d stretches", mostStretches)
	}
	if err := region.Knows(file.From); err != nil {
		return nil, nil, f.Errorf("from", "from: %v", err)
	}
	if err := region.Knows(file.To); err != nil {
		return nil, nil, f.Errorf("to", "to: %v", err)
	}
	if _, known := catalogue.Person(file.Driver); file.Driver != "" && !known {
		return nil, nil, f.Errorf("driver", "driver: there is no person %q", file.Driver)
	}
	team := []mission.Motorist{{Type: file.Vehicle, Driver: file.Driver}}
	m, err := catalogue.RoadSkirmish(mission.RoadSetup{Kind: mission.Race, Course: region.Place(file.To).Course, Teams: [2][]mission.Motorist{team, team}})
	if err != nil {
		return nil, nil, f.Errorf("vehicle", "vehicle: %v", err)
	}
	return region.Begin(journey.Leg{From: file.From, To: file.To, Light: file.Light}, m, m.Road.Vehicles[0].ID), file.Stretches, nil
}

// orderOf lays a stretch's weather on its road, and gives its order if that is legal.
func orderOf(f *datafile.File, j *journey.Journey, i int, s journeyStretch) (journey.Order, error) {
	order := journey.Order{To: s.To, Speed: s.Speed.Class()}
	if err := j.Check(order); err != nil {
		return order, illegalError{f.Errorf(fmt.Sprintf("stretch.%d", i), "stretch %d: %v", i+1, err)}
	}
	if s.To != "" && s.Weather != "" {
		j.Weather[j.Region().Between(j.Due().At(), s.To)] = s.Weather
	}
	return order, nil
}

// journeyReport is where some stretches have left the vehicle.
type journeyReport struct {
	At        journey.PlaceID   `json:"at"`
	Seconds   journey.Seconds   `json:"seconds"`
	Par       journey.Seconds   `json:"par"`
	Bearing   journey.Bearing   `json:"bearing"`
	Wear      mission.Wear      `json:"wear"`
	Stretches []journey.Passage `json:"stretches"`
}

func travel(f *datafile.File, j *journey.Journey, stretches []journeyStretch) (r journeyReport, err error) {
	for i, s := range stretches {
		order, err := orderOf(f, j, i, s)
		if err != nil {
			return r, err
		}
		script := dice.NewScript(s.Rolls...)
		passage, err := j.PlayWith(order, script)
		if err == nil {
			err = script.Finish()
		}
		if err != nil {
			return r, f.Errorf(fmt.Sprintf("stretch.%d.rolls", i), "stretch %d: %v", i+1, err)
		}
		r.Stretches = append(r.Stretches, passage)
	}
	p := &j.Parties[0]
	r.At, r.Seconds, r.Par, r.Bearing, r.Wear = p.At(), p.Clock, j.Par, p.Bearing, p.Wear
	return r, nil
}

func playJourney(f *datafile.File) (report, error) {
	j, stretches, err := readJourney(f)
	if err != nil {
		return nil, err
	}
	return travel(f, j, stretches)
}

func (r journeyReport) writeText(w io.Writer) {
	test := func(t *pursuit.Test) {
		fmt.Fprintf(w, "  %s: %d%+d%+d, margin %d\n", t.Kind, t.Roll.Sum(), t.Skill, t.Modifier, t.Margin())
	}
	for _, p := range r.Stretches {
		fmt.Fprintf(w, "%s to %s, %s: %d m in %d s\n", p.From, p.To, p.Bearing, p.Metres, p.Took)
		if p.Navigation != nil {
			test(p.Navigation)
		}
		for _, e := range p.Events {
			if e.Test != nil {
				test(e.Test)
			} else {
				fmt.Fprintf(w, "  %s\n", e.Kind)
			}
		}
	}
	fmt.Fprintf(w, "At %s after %d s (par %d s for the whole leg), with %d Hull lost.\n", r.At, r.Seconds, r.Par, r.Wear.HullLost)
}

type journeyOdds struct {
	Passes  float64         `json:"passes"`
	Strays  float64         `json:"strays"`
	Crash   float64         `json:"crash"`
	Seconds journey.Seconds `json:"seconds"`
}

func oddsJourney(f *datafile.File) (report, error) {
	j, stretches, err := readJourney(f)
	if err != nil {
		return nil, err
	}
	last := len(stretches) - 1
	if _, err := travel(f, j, stretches[:last]); err != nil {
		return nil, err
	}
	order, err := orderOf(f, j, last, stretches[last])
	if err != nil {
		return nil, err
	}
	o := j.Forecast(order)
	return journeyOdds{o.Passes.Float(), o.Strays.Float(), o.Crash.Float(), o.Time}, nil
}

func (o journeyOdds) writeText(w io.Writer) {
	fmt.Fprintf(w, "Piloting passes %.1f%%, astray or lost %.1f%%, crash %.1f%%; %d s on average.\n", 100*o.Passes, 100*o.Strays, 100*o.Crash, o.Seconds)
}
