package journey

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// Forecast is the exact outlook of one order.
type Forecast struct {
	// Navigation is nil unless it will be tested. Piloting is the test on the party's bearing, or on a sure one if that is to be tested.
	Navigation *pursuit.Test
	Piloting   pursuit.Test
	// Strays is the chance to go astray or be lost, and Passes that of passing the Piloting test.
	Strays, Passes, Crash pursuit.Chance
	// Time is the mean, halts after a crash included and towing left out.
	Time Seconds
}

// Forecast is for an order that Check allows.
func (j *Journey) Forecast(o Order) Forecast {
	p := j.Due()
	if o.To != "" {
		return j.forecast(p, j.region.Between(p.At(), o.To), o.Speed)
	}
	test := j.inTown(p).Navigation()
	return Forecast{Navigation: &test, Strays: pursuit.Certain - test.Chance(), Time: BearingsHalt}
}

// heading is one way in which navigation can turn out, and in how many of 100 throws.
type heading struct {
	bearing Bearing
	margin  int
	throws  pursuit.Chance
}

func headings(test pursuit.Test) (all []heading) {
	for first := 1; first <= 10; first++ {
		for second := 1; second <= 10; second++ {
			test.Roll = pursuit.Roll{first, second}
			bearing, margin := bearingOf(test)
			if i := slices.IndexFunc(all, func(h heading) bool { return h.bearing == bearing && h.margin == margin }); i >= 0 {
				all[i].throws++
			} else {
				all = append(all, heading{bearing, margin, 1})
			}
		}
	}
	return all
}

func (j *Journey) forecast(p *Party, road int, speed pursuit.Speed) (f Forecast) {
	ways, shown := []heading{{p.Bearing, p.Margin, 100}}, p.Bearing
	if j.mustNavigate(p, road) {
		test := j.stretch(p, road, Sure).Navigation()
		f.Navigation, ways, shown = &test, headings(test), Sure
	}
	odds := map[Bearing]pursuit.StretchOdds{}
	for _, bearing := range []Bearing{Sure, Astray, Lost} {
		odds[bearing] = j.stretch(p, road, bearing).Odds(speed)
	}
	f.Piloting = odds[shown].Test
	var time pursuit.Chance
	slowed := min(j.stretch(p, road, Sure).Normal(), speed)
	for _, way := range ways {
		o, length := odds[way.bearing], metres(j.region.Roads[road], way.bearing, way.margin)
		mean := (o.Recovered+o.Crash)*pursuit.Chance(pursuit.Seconds(length, slowed, 0)) + o.Crash*pursuit.Chance(CrashHalt)
		for margin, chance := range o.Margins {
			mean += chance * pursuit.Chance(pursuit.Seconds(length, speed, margin))
		}
		time += mean * way.throws / 100
		f.Passes += o.Test.Chance() * way.throws / 100
		f.Crash += o.Crash * way.throws / 100
		if way.bearing != Sure {
			f.Strays += pursuit.Certain * way.throws / 100
		}
	}
	f.Time = Seconds((time + pursuit.Certain/2) / pursuit.Certain)
	return f
}

// Onward is the least cost from every town to the journey's end for the party that is due, if it
// has the bearing given and takes each road at the speed for which cost is least.
func (j *Journey) Onward(bearing Bearing, cost func(Forecast) Seconds) map[PlaceID]int {
	p := *j.Due()
	p.Bearing = bearing
	return j.region.Costs(j.To, func(road int) int {
		least := Seconds(unreachable)
		for _, speed := range speeds(j.stretch(&p, road, Sure)) {
			least = min(least, cost(j.forecast(&p, road, speed)))
		}
		return int(least)
	})
}

// par is the mean time of the first party by its best route at normal speeds.
func (j *Journey) par() Seconds {
	p := j.Parties[0]
	p.Bearing = Sure
	return Seconds(j.region.Costs(j.To, func(road int) int {
		return int(j.forecast(&p, road, j.stretch(&p, road, Sure).Normal()).Time)
	})[j.From])
}

// Normal is the normal speed of the road to a town, for the party that is due.
func (j *Journey) Normal(to PlaceID) pursuit.Speed {
	p := j.Due()
	return j.stretch(p, j.region.Between(p.At(), to), Sure).Normal()
}
