package referee

import (
	"encoding/json"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/campaign"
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

func TestWholeCareersRefuseAChoiceOfMissions(t *testing.T) {
	var said strings.Builder
	code := Run([]string{"careers", "--games", "1", "--missions", "duel"}, io.Discard, &said)
	if code != 2 || !strings.Contains(said.String(), "--missions needs --part") {
		t.Errorf("exit code %d: %s", code, &said)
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
				e.dealt, chance = append(e.dealt, holding{item.id, "tarn", 1, refitDoubts}), chance+item.worth
			}
		}
		e.operation, e.won = "duel", r.IntN(100) < chance
	}
	a := fitWorths(experiments)
	for item, want := range map[string]float64{"good": 15, "idle": 0, "bad": -10} {
		if got := a.of(holding{item: item, holder: "tarn", amount: 1}, "duel"); math.Abs(got-want) > 3 {
			t.Errorf("%s is worth %.1f, not %.0f", item, got, want)
		}
	}
}

func TestAPromotionIsValuedWithTheEaseThatItWouldChange(t *testing.T) {
	war, err := readWar("")
	if err != nil {
		t.Fatal(err)
	}
	a := &appraisal{Items: map[string]float64{"cats_eyes": 4, "kind_gunnery": 1, "pilots_ease": 10}}
	value := func(person string, had ...string) (sum float64) {
		m := &campaign.Member{Talents: had, Promotions: len(had)}
		m.ID, m.Role = person, campaign.Pilot
		for _, h := range talentHoldings(war, m, "cats_eyes", "duel") {
			sum += a.of(h, "duel")
		}
		return sum
	}
	got := []float64{value("oriel"), value("oriel", "marksman", "hawk_eye"), value("vesely"), value("tarn")}
	if !slices.Equal(got, []float64{15, 5, 5, -5}) {
		t.Errorf("got %v", got)
	}
}

func TestBadCallsOfCareersSayWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"--part missions": "needs --squadrons", "--players human": "--players",
		"--part missions --squadrons any.json --missions dual": `did you mean "duel"?`,
		"--games 0": "--games must be", "--worth absent.json": "absent.json", "--data absent": "talents.toml",
		"--part worth --squadrons " + fileWith(t, `["AAAA"]`): "not a saved game",
	} {
		code, _, errs := call(strings.Fields("careers " + args)...)
		if code != exitBad || !strings.Contains(errs, want) {
			t.Errorf("%q: exit %d: %s, want %s", args, code, errs, want)
		}
	}
}

// TestCareersMeetTheirTargets plays the figures of docs/campaign.md again, and holds them to each of its targets.
func TestCareersMeetTheirTargets(t *testing.T) {
	if os.Getenv("SABRE_FULL") != "1" {
		t.Skip("plays thousands of games; set SABRE_FULL=1")
	}
	squadrons := filepath.Join(t.TempDir(), "squadrons.json")
	play := func(args string) careersReport { return jsonOf[careersReport](t, strings.Fields("careers "+args)...) }
	random := play("--games 60 --seed 6 --squadrons " + squadrons)
	for i, want := range []float64{90, 75, 58, 50} {
		if got := random.Chapters[i].Rates[0].Won; math.Abs(got-want) > 8 {
			t.Errorf("chapter %d is won %.0f%% of the time, want about %.0f%%", i+1, got, want)
		}
	}
	chosen := play("--games 100 --seed 6 --worth testdata/worth.json")
	if lead := chosen.Chapters[3].Rates[0].Won - random.Chapters[3].Rates[0].Won; lead < 10 {
		t.Errorf("choosing by worth is %.0f points better in the last chapter", lead)
	}
	checkPicks(t, chosen.Picks, play("--games 150 --seed 9 --worth testdata/worth.json").Picks)
	checkAcesLead(t, func(args string) careersReport {
		return play("--part missions --seed 7 --players ace,dutiful --squadrons " + squadrons + " " + args)
	})
}

// checkPicks adds up the picks of two runs.
func checkPicks(t *testing.T, picks, more map[string][2]int) {
	war, err := readWar("")
	if err != nil {
		t.Fatal(err)
	}
	items := slices.Concat(war.TalentsFor(campaign.Pilot), war.TalentsFor(campaign.Driver))
	for _, r := range slices.Concat(war.RefitsFor("kestrel"), war.RefitsFor("tourer")) {
		items = append(items, r.ID)
	}
	for _, item := range items {
		best, offers := picks[item][0]+more[item][0], picks[item][1]+more[item][1]
		if offers == 0 || 100*best > 70*offers {
			t.Errorf("%s is best in %d of %d offers", item, best, offers)
		}
	}
}

// checkAcesLead plays a mission five times as often if the first games leave it in doubt.
func checkAcesLead(t *testing.T, play func(args string) careersReport) {
	lead := func(row winRow) float64 { return row.Rates[0].Won - row.Rates[1].Won }
	levels := play("--games 20")
	for _, row := range levels.Chapters[1:] {
		if lead(row) < 20 {
			t.Errorf("the ace is %.0f points ahead in %s", lead(row), row.Name)
		}
	}
	for _, row := range levels.Missions {
		if lead(row) < 5 && row.Rates[0].Won < 100 {
			row = play("--games 100 --missions " + row.Name).Missions[0]
		}
		if lead(row) < 0 {
			t.Errorf("the ace is %.0f points behind in %s", -lead(row), row.Name)
		}
	}
}
