package stars

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var catalogue = must(mission.ReadCatalogue(assets.Data))

func operation(id string) *mission.Mission {
	return must(mission.Read(id, must(assets.Data.ReadFile("campaign/missions/"+id+".toml")), catalogue))
}

// decided is the last patrol, in which some go down before anybody has moved.
func decided(change func(*mission.Mission), down ...string) battle.Battle {
	m := operation("last_patrol")
	m.Triggers = []mission.Trigger{{Round: 1, Destroy: down}}
	change(m)
	return must(battle.Resume(m, nil))
}

func TestWhatEachStarIsGivenFor(t *testing.T) {
	aces, asIs := []string{"dravec", "korvin", "raven", "stahl"}, func(*mission.Mission) {}
	worn := func(m *mission.Mission) { m.Sky.Aircraft[0].Wounds, m.Sky.Aircraft[0].PilotWounds = 2, 1 }
	for name, k := range map[string]struct {
		battle battle.Battle
		aided  bool
		want   [3]bool
	}{
		"a clean win":         {decided(asIs, aces...), false, [3]bool{true, true, true}},
		"with old wounds":     {decided(worn, aces...), false, [3]bool{true, true, true}},
		"with advice":         {decided(asIs, aces...), true, [3]bool{true}},
		"with a loss":         {decided(asIs, append(aces, "wing")...), false, [3]bool{true}},
		"a defeat":            {decided(asIs, "lead", "wing", "third", "fourth"), false, [3]bool{}},
		"a battle not over":   {decided(asIs, "raven"), false, [3]bool{}},
		"against a friend":    {decided(func(m *mission.Mission) { m.Red = mission.Human }, aces...), false, [3]bool{}},
		"the computer’s game": {decided(func(m *mission.Mission) { m.Blue = mission.Ace }, aces...), false, [3]bool{}},
	} {
		if got := Rate(k.battle, k.aided); got.Earned != k.want || got.Aided != k.aided {
			t.Errorf("%s gives %+v", name, got)
		}
	}
}

func TestTheThirdStarTellsRecordedWinsApartInBothGames(t *testing.T) {
	var wins []struct {
		Operation string
		Attempt   int64
		Moves     []battle.Move
	}
	must(0, json.Unmarshal(must(os.ReadFile("../campaign/testdata/wins.json")), &wins))
	seen := map[mission.Game]map[bool]bool{mission.Dogfight: {}, mission.Pursuit: {}}
	for _, win := range wins {
		m := operation(win.Operation)
		m.Seed = win.Attempt
		result := Rate(must(battle.Resume(m, win.Moves)), false)
		t.Log(win.Operation, result)
		if !result.Earned[0] {
			t.Errorf("%s gives %+v", win.Operation, result)
		}
		seen[m.Game][result.Earned[2]] = true
	}
	if len(seen[mission.Dogfight]) != 2 || len(seen[mission.Pursuit]) != 2 {
		t.Errorf("the third star goes %v", seen)
	}
}

func TestUnderFireOnTheRoadTheThirdStarAsksForHalfOfTheHull(t *testing.T) {
	for id, want := range map[string]Star{
		"convoy": HalfHull, "depot": HalfHull, "anchorage": HalfHull, "pass": Unscathed, "column": Unscathed,
	} {
		if got := Of(operation(id))[2]; got != want {
			t.Errorf("%s asks for %s", id, got)
		}
	}
	m := operation("depot")
	results, hull := must(battle.Resume(m, nil)).(battle.Engine).Results(), m.RoadState().Vehicles[0].Hull
	for lost, want := range map[int][2]bool{0: {}, 1: {true}, hull / 2: {true}, hull/2 + 1: {true, true}} {
		results.Road[0].HullLost = lost
		if h := roadHarm(m, results); want != [2]bool{h.forfeits(Unscathed), h.forfeits(HalfHull)} {
			t.Errorf("%d of %d gives %+v", lost, hull, h)
		}
	}
}

func TestResultsHaveOneOrder(t *testing.T) {
	one, two, other := [3]bool{true}, [3]bool{true, true}, [3]bool{true, false, true}
	worstFirst := []Result{
		{}, {one, 2, mission.Ace, true}, {one, 9, mission.Rookie, false}, {one, 9, mission.Veteran, false},
		{one, 8, mission.Veteran, false}, {other, 20, mission.Greedy, false}, {two, 20, mission.Greedy, false},
	}
	for i, a := range worstFirst {
		for j, b := range worstFirst {
			if a.Beats(b) != (i > j) {
				t.Errorf("%+v beats %+v: %v", a, b, a.Beats(b))
			}
		}
	}
}

func TestAFingerprintFollowsTheMissionAndNotItsDiceOrPlayers(t *testing.T) {
	for _, id := range []string{"duel", "convoy"} {
		m := operation(id)
		m.Seed, m.Red = 77, mission.Ace
		saved := must(mission.Read("", must(m.Write()), catalogue))
		if Fingerprint(saved) != Fingerprint(operation(id)) {
			t.Errorf("%s is another mission after a save", id)
		}
		if saved.Triggers = nil; Fingerprint(saved) == Fingerprint(m) {
			t.Errorf("%s is the same mission after an edit", id)
		}
	}
}

func TestAFileWithAResultThatCannotBeIsRefused(t *testing.T) {
	record := Record{"duel", Result{[3]bool{true, true}, 5, mission.Ace, false}}
	text := string(must(record.File()))
	if got := must(Read("a.json", []byte(text))); got != record {
		t.Errorf("got %+v", got)
	}
	for old, changed := range map[string]string{
		`[true`: `[false`, `:5`: `:-5`, `"ace"`: `"human"`, `"duel"`: `""`, `"rounds"`: `"aided":true,"rounds"`,
	} {
		_, err := Read("a.json", []byte(strings.Replace(text, old, changed, 1)))
		if !errors.Is(err, document.ErrDamaged) || !strings.Contains(err.Error(), "a.json") {
			t.Errorf("%s gives %v", changed, err)
		}
	}
}
