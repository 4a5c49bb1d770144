package referee

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func roadFigures[T any](t *testing.T, command string) (figures T) {
	t.Helper()
	code, out, errs := call(append(strings.Fields(command), "--json")...)
	if err := json.Unmarshal([]byte(out), &figures); code != exitDone || err != nil {
		t.Fatalf("%s: exit %d: %s%s", command, code, out, errs)
	}
	return figures
}

func needsFullRun(t *testing.T) {
	t.Helper()
	if os.Getenv("SABRE_FULL") != "1" {
		t.Skip("plays thousands of games; set SABRE_FULL=1")
	}
}

func TestBalanceWritesEveryTable(t *testing.T) {
	code, out, errs := call("balance", "--games", "1", "--level", "rookie", "--scenario", "river")
	if tables := strings.Count(out, "\n|---"); code != exitDone || tables != 7 || strings.Contains(out, "NaN") {
		t.Errorf("exit %d, %d tables: %s%s", code, tables, out, errs)
	}
}

func TestBalanceRefusesBadFlags(t *testing.T) {
	for flag, value := range map[string]string{"--games": "0", "--luck": "10", "--part": "trails", "--level": "human", "--scenario": "rivver"} {
		if code, _, errs := call("balance", "--part", "theatres", flag, value); code != exitBad || !strings.Contains(errs, flag) {
			t.Errorf("%s %s: exit %d: %s", flag, value, code, errs)
		}
	}
}

func TestTrialStatistics(t *testing.T) {
	if got := meanTimeOf([]pursuit.Time{10_000, 14_000}); got != (meanTime{12, 2}) {
		t.Errorf("10 s and 14 s give %+v", got)
	}
	if got := shareFaster([]pursuit.Time{1, 3}, []pursuit.Time{4, 3, 2, 1}); got != 0.5 {
		t.Errorf("a tie is no win, but the share is %v", got)
	}
}

func TestRoadAceOutdrivesTheRookie(t *testing.T) {
	if r := roadFigures[simReport](t, "sim --game pursuit --blue ace --red rookie --games 40"); r.Share < 0.7 {
		t.Errorf("%+v", r)
	}
}

func TestRoadLevelsMeetTheirTargets(t *testing.T) {
	needsFullRun(t)
	for pairing, target := range map[string]float64{
		"ace --red rookie": 0.85, "ace --red greedy": 0.7, "ace --red veteran": 0.6,
		"veteran --red greedy": 0.55, "rookie --red greedy": 0.25,
	} {
		if r := roadFigures[simReport](t, "sim --game pursuit --games 1000 --blue "+pairing); r.Share < target || r.Draws*10 >= r.Games {
			t.Errorf("%s should win %v: %+v", pairing, target, r)
		}
	}
}

func TestPlanningBeatsPresetsAndNoPresetIsAlwaysBest(t *testing.T) {
	needsFullRun(t)
	winners := map[pursuit.Preset]bool{}
	for _, row := range roadFigures[balanceReport](t, "balance --part trials --games 500").Trials {
		best := pursuit.Safe
		for preset, time := range row.Presets {
			if time.Seconds < row.Presets[best].Seconds {
				best = preset
			}
			if row.Planner.Seconds >= time.Seconds || row.Beats[preset] <= 0.5 {
				t.Errorf("the planner does not beat %s: %+v", preset, row)
			}
		}
		winners[best] = true
	}
	if len(winners) < 2 {
		t.Errorf("%v is best everywhere", winners)
	}
}

func TestChasesAreEvenAndUseEveryChoice(t *testing.T) {
	needsFullRun(t)
	r := roadFigures[balanceReport](t, "balance --part chases --games 300")
	for _, row := range r.Chases {
		// One course has a sixth of the games, so its share is good to about 5 points.
		slack := 0.05
		if row.Course == "all" {
			slack = 0
		}
		if row.Caught < 0.35-slack || row.Caught > 0.65+slack || row.Rounds < 8 || row.Rounds > 20 {
			t.Errorf("%+v", row)
		}
	}
	for _, choice := range choicesIn(pursuit.Orders{}) {
		if r.Choices.Pursuer[choice.name] == 0 {
			t.Errorf("%s is never the pursuer's best choice", choice.name)
		}
	}
}

func TestNoVehicleIsBestAtEverything(t *testing.T) {
	needsFullRun(t)
	r := roadFigures[balanceReport](t, "balance --part vehicles --games 200 --level veteran")
	for i, races := range r.Races {
		worst := 1.0
		for other, share := range races.Against {
			worst = min(worst, share, r.Pursuits[i].Against[other])
		}
		if worst >= 0.5 {
			t.Errorf("nothing beats the %s", races.Vehicle)
		}
	}
}

func TestScenariosAreEvenAtEveryLevel(t *testing.T) {
	needsFullRun(t)
	files, _ := filepath.Glob("../../../assets/data/scenarios/*.toml")
	if len(files) < 8 {
		t.Fatalf("only %d scenarios", len(files))
	}
	for _, file := range files {
		for _, level := range []string{"rookie", "veteran", "ace"} {
			// So few games are good to about 12 points; docs/road-balance.md has the long run.
			r := roadFigures[simReport](t, fmt.Sprintf("sim --mission %s --blue %s --red %[2]s --no-swap --games 40", file, level))
			if r.Interval[1] < 0.25 || r.Interval[0] > 0.75 || r.Draws > 0 {
				t.Errorf("%s between %ss: %+v", file, level, r)
			}
		}
	}
}

func TestIgnoringATheatresOwnChoiceLoses(t *testing.T) {
	needsFullRun(t)
	for _, id := range []string{"low_run", "jets", "strafing", "anchorage", "space"} {
		for _, o := range roadFigures[balanceReport](t, "balance --part theatres --games 40 --level veteran --scenario "+id).Theatres[0].Oversights {
			if (o.Side == mission.Blue || o.Choice == ai.Telegraph) && o.Without >= o.With {
				t.Errorf("%s: %+v", id, o)
			}
		}
	}
}
