package roadmap

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

// eachPursuit plays a rough chase on every course, and every scenario.
func eachPursuit(t *testing.T, check func(name string, b *match.Match, events []pursuit.Event)) {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	play := func(name string, m *mission.Mission, err error) {
		if err != nil {
			t.Fatal(err)
		}
		m.Blue, m.Red = mission.Rookie, mission.Rookie
		b, err := match.New(m)
		if err == nil {
			err = b.PlayOut()
		}
		if err != nil {
			t.Fatal(err)
		}
		events := b.Recap(b.Audience()).Events.Road
		check(name, b, events)
	}
	for i, course := range c.Courses {
		setup := c.DefaultRoadSetup(3)
		setup.Course, setup.Teams[mission.Blue][1].Type, setup.Teams[mission.Red][1].Type = course.ID, c.Vehicles[i+1].ID, "armoured"
		setup.Options = pursuit.AllOptions()
		m, err := c.RoadSkirmish(setup)
		play(course.ID, m, err)
	}
	for _, id := range c.Scenarios {
		m, err := c.ReadScenario(assets.Data, id)
		play(id, m, err)
	}
}

func TestRoadPlaybackNeverJumpsAndEndsWhereTheRulesDo(t *testing.T) {
	const longestStep = 4 // metres a tick; the fastest aircraft covers 3
	f := uitest.BlindFrame(t, lang.English)
	eachPursuit(t, func(name string, b *match.Match, events []pursuit.Event) {
		r := New(b.Mission())
		r.Play(events...)
		before := make([]ui.Point, len(r.Cars))
		for r.Busy() {
			for i, c := range r.Cars {
				before[i] = c.at
			}
			r.Update(f, f.Bounds, ui.Tick)
			for i, c := range r.Cars {
				if step := c.at.Sub(before[i]).Len(); !(step <= longestStep) {
					t.Errorf("%s, round %d: %s jumps %.1f m", name, r.Round, c.Name, step)
					return
				}
			}
		}
		end := b.View(mission.Blue).Road
		for i, c := range r.Cars {
			if v := end.Vehicles[i]; c.shown.Place != v.Place || c.Hull != v.Hull || c.Status != v.Status || c.Echelon != v.Echelon {
				t.Errorf("%s: %s is shown at %v as %+v, and is %+v", name, c.Name, c.shown.Place, c.Vehicle, v)
			}
		}
		if r.State().Plane != end.Plane {
			t.Errorf("%s: the plane is shown at %d, and is at %d", name, r.State().Plane, end.Plane)
		}
	})
}

func TestAircraftOverOneAnotherAreDrawnApart(t *testing.T) {
	flyer := pursuit.Entrant{Machine: pursuit.Machine{Class: pursuit.Propeller}}
	low := &Car{Entrant: flyer, Vehicle: pursuit.Vehicle{Status: pursuit.Running}}
	high := &Car{ID: 1, Entrant: flyer, Vehicle: low.Vehicle, carMotion: carMotion{height: 2}}
	r := Map{Cars: []*Car{low, high}}
	for range 120 {
		r.partWings(ui.Tick)
	}
	if gap := high.at.X - low.at.X; gap < largestLength*0.7 || gap > largestLength {
		t.Errorf("the higher is %.1f m to the right of the lower", gap)
	}
}

func TestTheRoadLogIsWordedInEveryLanguageAndCanBeRetold(t *testing.T) {
	var frames []*ui.Frame
	for _, language := range lang.All() {
		frames = append(frames, uitest.BlindFrame(t, language))
	}
	hidden := 0
	eachPursuit(t, func(name string, b *match.Match, events []pursuit.Event) {
		r := New(b.Mission())
		r.Play(events...)
		r.Skip(frames[0])
		for _, f := range frames {
			for i := range r.LogLength() {
				if line := r.LogLine(f, i); strings.Contains(line.Text, "{") {
					t.Errorf("%s: %q has a blank", name, line.Text)
				}
			}
		}
		played, hazards := r.logged, r.hazards
		r.Retell(b.Recap(battle.Audience{mission.Blue: true}).Events.Road)
		hidden += len(played) - r.LogLength()
		r.Retell(events)
		if !reflect.DeepEqual(r.logged, played) || !slices.Equal(r.hazards, hazards) {
			t.Errorf("%s: retold, the log or the hazards are not as they were when played", name)
		}
	})
	for _, f := range frames {
		if missing := f.Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %v", f.Language(), missing)
		}
	}
	if hidden == 0 {
		t.Error("red never had a secret")
	}
}

func TestAReinforcementEntersFacingAlongTheRoad(t *testing.T) {
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	m, err := c.RoadSkirmish(c.DefaultRoadSetup(1))
	if err != nil {
		t.Fatal(err)
	}
	r := New(m)
	late := r.Cars[1]
	late.Status = pursuit.Awaited
	if r.steer(late, 10); late.slip != 0 || len(r.Present()) != 1 {
		t.Errorf("it has turned by %.1f while it waits, and %d vehicles are shown", late.slip, len(r.Present()))
	}
}

func TestEveryMachineCourseAndLandmarkHasAName(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range c.Vehicles {
		f.T("vehicle." + v.ID + ".role")
	}
	for _, v := range append(c.Craft, c.Vehicles...) {
		f.T("vehicle." + v.ID + ".name")
		for _, w := range v.Weapons {
			f.T("road.weapon." + string(w.Kind) + ".name")
		}
	}
	for _, course := range c.Courses {
		f.T("road.course." + course.ID)
		f.T("road.about." + course.ID)
		for _, s := range course.Laid().Segments {
			if s.Landmark != "" {
				f.T("road.landmark." + s.Landmark)
			}
		}
	}
	if missing := f.Missing(); len(missing) > 0 {
		t.Errorf("no words for %v", missing)
	}
}

// BenchmarkNewRoad is the wait as a scenario opens, most of which lays out its map.
func BenchmarkNewRoad(b *testing.B) {
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		b.Fatal(err)
	}
	for _, id := range c.Scenarios {
		m, err := c.ReadScenario(assets.Data, id)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				New(m)
			}
		})
	}
}
