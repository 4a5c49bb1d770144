package pursuit

import (
	"math"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestForecastOfOneCorner(t *testing.T) {
	// One class too fast needs a 9 (72%), and so does the emergency after it.
	l := turns(90)
	l.Road[0].Obstacle = Wall
	s := alone(t, l, 5)
	s.Vehicles[0].Hull = 12
	f := s.Seat(0).Forecast(Orders{Speeds: []Speed{5, 4}}, NoGuess)
	for name, pair := range map[string][2]float64{
		"clean": {f.Clean.Float(), 0.72}, "skid": {f.Skid.Float(), 0.28 * 0.72}, "wreck": {f.Wreck.Float(), 0.28 * 0.28},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-4 {
			t.Errorf("%s: %.5f, want %.5f", name, pair[0], pair[1])
		}
	}
}

func TestForecastAgreesWithRealRounds(t *testing.T) {
	const rounds = 1500
	for seed := range sample(40) {
		r := dice.New(uint64(seed), 1)
		s := crowd(t, &r, 1)
		gifted := seed%5 >= 3
		if gifted {
			s.Options = Options{Heat: true, Daring: true}
			s.Entrants[0].Knack, s.Entrants[0].Machine.Fittings = anyKnack(&r), anyFittings(&r)
		}
		s.Vehicles[0].Luck = 0
		for i := range s.Hazards {
			s.Hazards[i].Seen.Add(0)
		}
		for range 1 + seed%6 {
			result := mustResolve(t, s, Round{Orders: everyonesOrders(&r, s), Dice: []dice.Roller{&r}, Policy: defaultAnswer})
			s = &result.State
		}
		o := anyOrders(&r, s.Seat(0))
		if gifted && s.Vehicles[0].Driving() {
			o.Push, o.Dare = r.IntN(3) > 0, r.IntN(2) == 0
		}
		policy := func(*State, *Question) Answer {
			if o.EmergencyAction {
				return Answer{Choice: PullUp}
			}
			return Answer{Choice: KeepGoing}
		}
		var clean, stopped, metres, squares float64
		for range rounds {
			result := mustResolve(t, s, Round{Orders: []Orders{o}, Dice: []dice.Roller{&r}, Policy: policy})
			v, failed, crashed := result.State.Vehicles[0], false, s.Vehicles[0].Status != Running
			for _, e := range result.Events {
				failed = failed || e.Kind == Skidded
				crashed = crashed || e.Kind == CrashedOut
			}
			if crashed {
				stopped++
			} else if !failed {
				clean++
			}
			m := float64(v.Driven-s.Vehicles[0].Driven) / float64(Metre)
			metres, squares = metres+m, squares+m*m
		}
		f := s.Seat(0).Forecast(o, NoGuess)
		agree := func(what string, forecast, mean, variance float64) {
			if math.Abs(forecast-mean) > 4.5*math.Sqrt(max(variance, 0)/rounds)+0.003*max(mean, 1) {
				t.Errorf("seed %d: %s is forecast as %.3f and came out as %.3f", seed, what, forecast, mean)
			}
		}
		p, q := f.Clean.Float(), (f.Crash + f.Wreck).Float()
		agree("a clean run", p, clean/rounds, p*(1-p))
		agree("a crash", q, stopped/rounds, q*(1-q))
		agree("the distance", float64(f.Distance)/float64(Metre), metres/rounds, squares/rounds-metres*metres/rounds/rounds)
	}
}

func TestOutlookShowsBothPredictions(t *testing.T) {
	s := NewState(mustLay(t, turns(0, 0, 0, 45, 0, 0, 0, 0, 0, 0)), Conditions{}, nil)
	pursuer := ReferenceEntrant()
	pursuer.Quarry, pursuer.Team = 1, 1
	s.Enter(pursuer, 0, 5)
	s.Enter(ReferenceEntrant(), 100*Metre, 5)
	out := s.Seat(0).Outlook(Orders{Predict: AtNormal})
	if first := out.Segments[0]; first.Chance != percent(99) || first.WrongChance != percent(72) {
		t.Errorf("the first segment has %+v", first)
	}
	// 150 m, 24 more by the mean margin and 25 by the cut, less a rare failure.
	// A wrong guess loses the cut, and some of the margin too.
	if m := out.Right.Distance.Metres(); m < 190 || m > 200 || out.Wrong.Distance > out.Right.Distance-MarkSpacing {
		t.Errorf("right: %d m, wrong: %d m", m, out.Wrong.Distance.Metres())
	}
	possible, at, _ := s.Seat(0).Predictions()
	if len(possible) != 4 || at != 3 {
		t.Errorf("the quarry can do %v at segment %d", possible, at)
	}
}
