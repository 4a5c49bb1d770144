package roadmap

import (
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

// staged plays a chase with set pieces.
func staged(t *testing.T, course string) (*Map, []pursuit.Event) {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	setup := c.DefaultRoadSetup(3)
	setup.Course, setup.Options = course, pursuit.AllOptions()
	setup.Commanders = [2]mission.Commander{mission.Rookie, mission.Rookie}
	m, err := c.RoadSkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	b, err := match.New(m)
	if err == nil {
		err = b.PlayOut()
	}
	if err != nil {
		t.Fatal(err)
	}
	return New(m), b.Recap(b.Audience()).Events.Road
}

func TestATrainRunsOnTheLandsRailwayAndIsOverTheRoadOnlyInItsRounds(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	isTrain := func(p pursuit.SetPiece) bool { return p.Kind == pursuit.Train }
	for _, course := range []string{"highway", "pass", "forest"} {
		r, events := staged(t, course)
		train := r.Timetable.pieces[slices.IndexFunc(r.Course.SetPieces, isTrain)]
		rails, over := slices.Concat(r.Scenery.Terrain.Railways()...), map[int]bool{}
		for r.Play(events...); r.Busy() && r.Round <= train.Round+1; r.Update(f, f.Bounds, 4*ui.Tick) {
			for _, wagon := range train.Train(r.Timetable.time() - float64(train.Round)) {
				under := func(p ui.Point) bool { return p.Sub(wagon.At).Len() < wagon.Size/2 }
				if wagon.Size > 0 && !slices.ContainsFunc(rails, under) {
					t.Fatalf("%s, round %d: a wagon is off the rails at %v", course, r.Round, wagon.At)
				}
				if under(train.At) {
					over[r.Round] = true
				}
			}
		}
		if len(over) != 1 || !over[train.Round] {
			t.Errorf("%s: the train of round %d is over the road in %v", course, train.Round, over)
		}
	}
}

func TestAnAsideStaysInItsRoundWhenTheLogIsToldAnew(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	r, events := staged(t, "valley")
	r.Play(events[:slices.IndexFunc(events, func(e pursuit.Event) bool { return e.Round == 2 })]...)
	r.Asides.Say(r.Cars[0], Aside{Words: func(*ui.Frame) string { return "unasked" }})
	r.Retell(events)
	log := ""
	for i := range r.LogLength() {
		log += r.LogLine(f, i).Text + "\n"
	}
	if strings.Count(log, "unasked") != 1 || !strings.Contains(log, "unasked\nRound 2\n") {
		t.Errorf("the log is:\n%s", log)
	}
}
