package referee

import (
	"encoding/json"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestCareersKeepSquadronsForMissionsAndWorthsThatGuideTheNextCareers(t *testing.T) {
	squadrons := filepath.Join(t.TempDir(), "squadrons.json")
	whole := jsonOf[careersReport](t, "careers", "--games", "1", "--squadrons", squadrons)
	if len(whole.Missions) < 19 || len(whole.Endings) != 1 || whole.Picks != nil {
		t.Fatalf("got %+v", whole)
	}
	part := func(name string) []string {
		return []string{"careers", "--part", name, "--squadrons", squadrons, "--missions", "duel,envoy", "--games", "2"}
	}
	both := append(part("missions"), "--players", "dutiful,veteran")
	again := jsonOf[careersReport](t, both...)
	if len(again.Missions) != 2 || again.Missions[1].Rates[1].Games != 2 ||
		!reflect.DeepEqual(again, jsonOf[careersReport](t, both...)) {
		t.Errorf("got %+v", again)
	}
	worths := jsonOf[appraisal](t, part("worth")...)
	if worths.Games != 4 || len(worths.Items) < 6 {
		t.Errorf("got %+v", worths)
	}
	worths.Items = map[string]float64{"lamps": 9, "chains": -9}
	text, _ := json.Marshal(worths)
	picks := jsonOf[careersReport](t, "careers", "--games", "1", "--worth", fileWith(t, string(text))).Picks
	if picks["lamps"][0] == 0 || picks["chains"][0] > 0 || picks["chains"][1] == 0 {
		t.Errorf("the picks are %v", picks)
	}
}

func TestTheRegressionFindsWorthsThatWerePlanted(t *testing.T) {
	r := dice.New(1)
	experiments := make([]experiment, 8000)
	for i := range experiments {
		e, chance := &experiments[i], 40
		for _, item := range []struct {
			id    string
			worth int
		}{{"good", 15}, {"idle", 0}, {"bad", -10}} {
			if r.IntN(2) == 0 {
				e.dealt, chance = append(e.dealt, holding{item.id, "tarn"}), chance+item.worth
			}
		}
		e.operation, e.won = "duel", r.IntN(100) < chance
	}
	a := fitWorths(experiments)
	for item, want := range map[string]float64{"good": 15, "idle": 0, "bad": -10} {
		if got := a.of(holding{item, "tarn"}, "duel"); math.Abs(got-want) > 3 {
			t.Errorf("%s is worth %.1f, not %.0f", item, got, want)
		}
	}
}

func TestBadCallsOfCareersSayWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"--part missions": "needs --squadrons", "--players human": "--players", "--missions dual": `did you mean "duel"?`,
		"--games 0": "--games must be", "--worth absent.json": "absent.json", "--data absent": "talents.toml",
		"--part worth --squadrons " + fileWith(t, `["AAAA"]`): "not a saved game",
	} {
		code, _, errs := call(strings.Fields("careers " + args)...)
		if code != exitBad || !strings.Contains(errs, want) {
			t.Errorf("%q: exit %d: %s, want %s", args, code, errs, want)
		}
	}
}
