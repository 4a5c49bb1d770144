package journey

import (
	"errors"
	"math"
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	region    = must(ReadRegion(assets.Data))
	catalogue = must(mission.ReadCatalogue(assets.Data))
)

// ordinary is a race of two reference cars with ordinary drivers, whose skills are all 5.
func ordinary(seed int64) *mission.Mission {
	car := []mission.Motorist{{Type: "tourer"}}
	return must(catalogue.RoadSkirmish(mission.RoadSetup{Kind: mission.Race, Course: "valley", Teams: [2][]mission.Motorist{car, car}, Seed: seed}))
}

// westward begins with a highway of 16 km to Brodek, and has one of 23 km on to Tessen.
func westward(foul pursuit.Weather, share int) *Journey {
	return region.Begin(Leg{From: "velmira", To: "tessen", Foul: foul, Share: share}, ordinary(1), "blue1")
}

func drive(t *testing.T, j *Journey, to PlaceID, metres int, rolls ...int) Passage {
	t.Helper()
	speed, _ := pursuit.SpeedOf(metres)
	script := dice.NewScript(rolls...)
	passage, err := j.PlayWith(Order{to, speed}, script)
	if err = errors.Join(err, script.Finish()); err != nil {
		t.Fatal(err)
	}
	return passage
}

func TestAStretchIsOneTestWorthTwentyMetresAKilometreForEachPoint(t *testing.T) {
	j := westward("", 0)
	// 16 km at 90 km/h are 640 s. A margin of 5 makes each kilometre's time cover 1,100 m.
	if got := drive(t, j, "brodek", 150, 6, 11); got.Metres != 16000 || got.Took != 640*1000/1100 {
		t.Errorf("got %+v", got)
	}
	// A class above normal is -3, and navigation is not tested again on a steady course.
	if got := drive(t, j, "tessen", 200, 9); got.Navigation != nil || got.Events[0].Test.Margin() != 0 || got.Took != 690 {
		t.Errorf("got %+v", got)
	}
	if j.Due() != nil {
		t.Error("the journey goes on")
	}
}

func TestNavigationSucceedsFailsAndIsBotched(t *testing.T) {
	for _, c := range []struct {
		roll, metres, piloting int
		bearing                Bearing
	}{{20, 13440, -6, Sure}, {15, 15040, -6, Sure}, {12, 16000, -6, Sure}, {11, 20000, -9, Astray}, {7, 20000, -9, Astray}, {6, 25600, -12, Lost}} {
		j := westward(pursuit.Fog, 100)
		// The fog is -6 on both tests, and the driver is too good to crash.
		j.Parties[0].Entrant.Skills.Piloting = 30
		got := drive(t, j, "brodek", 150, c.roll, 20)
		if got.Bearing != c.bearing || got.Metres != c.metres || got.Events[0].Test.Modifier != c.piloting {
			t.Errorf("a roll of %d gives %s, %d m, Piloting %+d", c.roll, got.Bearing, got.Metres, got.Events[0].Test.Modifier)
		}
	}
}

func TestNavigationIsRetestedInStormAndFogAndAfterALongHalt(t *testing.T) {
	for _, weather := range []pursuit.Weather{pursuit.Rain, pursuit.Snow, pursuit.Fog} {
		j := westward(weather, 100)
		if drive(t, j, "brodek", 100, 20, 20); drive(t, j, "tessen", 100, 20, 20).Navigation == nil {
			t.Errorf("no second test in %s", weather)
		}
	}
	j := westward("", 0)
	if crash := drive(t, j, "brodek", 150, 6, 2, 2); !crash.Crashed || crash.Took != 640+CrashHalt {
		t.Fatalf("got %+v", crash)
	}
	if drive(t, j, "tessen", 150, 11, 11).Navigation == nil {
		t.Error("no test after a crash")
	}
}

func TestAnErrorOfPositionIsMendedByTakingBearings(t *testing.T) {
	j := westward("", 0)
	if _, err := j.Play(Order{}); !errors.Is(err, errNotAstray) {
		t.Errorf("bearings at the start give %v", err)
	}
	drive(t, j, "brodek", 100, 2, 20)
	if got := drive(t, j, "", 0, 8); got.Bearing != Sure || got.Took != BearingsHalt || j.Due().At() != "brodek" {
		t.Errorf("got %+v", got)
	}
}

func TestAnIllegalOrderChangesNothing(t *testing.T) {
	j := westward("", 0)
	before := j.Dice
	for want, order := range map[error]Order{errNoRoad: {"karsova", 5}, errSpeed: {"brodek", 7}} {
		if _, err := j.Play(order); !errors.Is(err, want) || j.Dice != before || len(j.Parties[0].Route) != 1 {
			t.Errorf("%+v gives %v", order, err)
		}
	}
}

func TestTheForecastAgreesWithManyJourneys(t *testing.T) {
	const trials = 6000
	order, roller := Order{"oda", 5}, dice.New(5)
	start := westward(pursuit.Rain, 100)
	want := start.Forecast(order)
	var crashes, strays, seconds float64
	for range trials {
		j := *start
		j.Parties = slices.Clone(start.Parties)
		passage := must(j.PlayWith(order, &roller))
		if seconds += float64(passage.Took); passage.Crashed {
			crashes++
		}
		if passage.Bearing != Sure {
			strays++
		}
	}
	if math.Abs(crashes/trials-want.Crash.Float()) > 0.02 || math.Abs(strays/trials-want.Strays.Float()) > 0.02 || math.Abs(seconds/trials/float64(want.Time)-1) > 0.02 {
		t.Errorf("crashes %.3f, strays %.3f, %.0f s; the forecast is %.3f, %.3f, %d s", crashes/trials, strays/trials, seconds/trials, want.Crash.Float(), want.Strays.Float(), want.Time)
	}
}

func TestTheJourneySetsWhereAndHowTheBattleStarts(t *testing.T) {
	race := ordinary(1)
	j := region.Begin(Leg{From: "velmira", To: "oda"}, race, "blue1", "red1")
	drive(t, j, "oda", 100, 6, 6)
	// Red strays, fails, crashes into the hedge and breaks the steering.
	j.Parties[1].Entrant.Machine.Ruggedness = 5
	drive(t, j, "oda", 200, 5, 2, 2, 2)
	start := must(mission.Read("race", must(j.Arrive(race).Write()), catalogue)).RoadState()
	blue, red := &start.Vehicles[0], &start.Vehicles[1]
	if lead := (start.ToGo(1) - start.ToGo(0)).Metres(); lead != mostLead || blue.Stopped() || !red.Stopped() || red.Hull != 14 || red.Wounds != 1 || red.Damage.Steering != 1 {
		t.Errorf("blue leads by %d m; red is %+v", lead, red)
	}
	if race.Road.Vehicles[0].At != 0 {
		t.Error("the mission that was given has changed")
	}
}
