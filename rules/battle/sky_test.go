package battle

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// lane is a long map on which blue flies east at 10 cells a round from x = 10. Its
// blanks are the seed, more aircraft, targets, and the objectives and triggers.
const lane = `version = 1
game = "dogfight"
seed = %d
[sky]
size = [200, 60]
rounds = 8
front = 15
place = [{ id = "near", at = [30, 10] }, { id = "far", at = [50, 10] }, { id = "off", at = [50, 50] }]
aircraft = [{ id = "me", side = "blue", type = "kestrel", pilot = "marosh", at = [10, 10], heading = "E", speed = 10 }, %s]
target = [%s]
%s`

const (
	bystander = `{ id = "foe", side = "red", type = "kestrel", at = [10, 50], heading = "E", speed = 10 }`
	deserter  = `{ id = "foe", side = "red", type = "kestrel", at = [15, 50], heading = "W", speed = 10 }`
	depot     = `{ id = "depot", side = "red", type = "depot", at = [100, 30] }`
	bomber    = `{ id = "bomber", side = "red", type = "bomber", at = [20, 50], heading = "E", route = [[50, 50]] }`
)

func laneMission(t *testing.T, seed int, aircraft, targets, script string) *mission.Mission {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	script = strings.NewReplacer("O:", "[[objective]]\n", "T:", "[[trigger]]\n", ";", "\n").Replace(script)
	m, err := mission.Read("lane.toml", fmt.Appendf(nil, lane, seed, aircraft, targets, script), c)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// straightOn flies straight, firing whenever it can, and takes all Luck.
func straightOn(b *Sky) Move {
	view := b.View()
	if view.Question != nil {
		return Answer(true)
	}
	plan := dogfight.Plan{Steps: []dogfight.Step{{Kind: dogfight.Fly, Cells: int(view.Moving().Speed)}}}
	for _, a := range view.Aircraft {
		plan, _ = view.WithShots(plan, a.ID)
	}
	if view.Judge(plan) != nil {
		reach, _ := view.Reach(dogfight.Plan{})
		plan = slices.Collect(reach.Cells())[0].Plan()
	}
	return Fly(plan)
}

func flyOut(t *testing.T, m *mission.Mission) (*Sky, []SkyEvent) {
	t.Helper()
	b, events := NewSky(m)
	for b.outcome == nil {
		more, err := b.Play(straightOn(b))
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more...)
	}
	return b, events
}

func TestObjectivesAndTriggersDecideADogfight(t *testing.T) {
	for _, c := range []struct{ name, aircraft, targets, script, want string }{
		{"no objective", bystander, "", "", "8 draw rounds_ran_out []"},
		{"the enemy leaves", deserter, "", "", "2 blue field_left []"},
		{"reach", bystander, "", "O:kind='reach';place='far'", "4 blue objective_met [met]"},
		{"reach with no enemy at all", "", "", "O:kind='reach';place='far'", "4 blue objective_met [met]"},
		{"reach too late", bystander, "", "O:kind='reach';place='far';round=3", "3 red objective_failed [failed]"},
		{"reach never", bystander, "", "O:kind='reach';place='off'", "8 red objective_failed [failed]"},
		{"reach unopposed", deserter, "", "O:kind='reach';place='off'", "2 blue objective_met [met]"},
		{"in order", "", "", "O:id='a';kind='photograph';place='near';O:kind='reach';place='far';after='a';leave=true", "4 blue objective_met [met met]"},
		{"out of order", "", "", "O:id='a';kind='reach';place='far';O:kind='reach';place='near';after='a'", "8 red objective_failed [met failed]"},
		{"hold out", bystander, "", "O:kind='hold_out';round=3", "3 blue objective_met [met]"},
		{"hold out with no aircraft against it", "", depot, "O:kind='hold_out';round=3", "3 blue objective_met [met]"},
		{"protect", bystander, "", "O:kind='protect'", "8 blue objective_met [met]"},
		{"drive off", deserter, "", "O:kind='drive_off'", "2 blue objective_met [met]"},
		{"a quarry escapes", deserter, "", "O:kind='destroy'", "2 red objective_failed [failed]"},
		{"a target outlasts its guard", deserter, depot, "O:kind='destroy';units=['depot']", "8 red objective_failed [failed]"},
		{"side objectives decide nothing", bystander, "", "O:kind='reach';place='near';optional=true;O:kind='destroy';optional=true", "8 draw rounds_ran_out [met failed]"},
		{"a bomber gets through", "", bomber, "O:side='red';kind='reach';units=['bomber'];place='off'", "4 red objective_met [met]"},
		{"bombs", "", depot, "O:kind='destroy';units=['depot'];T:place='near';destroy=['depot']", "2 blue objective_met [met]"},
		{"a ward is lost", bystander, depot, "O:side='red';kind='protect';units=['depot'];T:round=5;destroy=['depot']", "5 blue objective_failed [failed]"},
		{"a trigger opens an objective", "", "", "O:kind='hold_out';round=6;after='t';T:id='t';round=2", "6 blue objective_met [met]"},
		{"reinforcements are waited for", deserter, "", "O:kind='protect';T:round=4;arrive=['foe']", "5 blue objective_met [met]"},
	} {
		m := laneMission(t, 1, c.aircraft, c.targets, c.script)
		b, events := flyOut(t, m)
		told, statuses := NewStandings(m), []Status{}
		for _, e := range events {
			if e.Notice != nil {
				told.Note(*e.Notice)
			}
		}
		for _, o := range b.Objectives() {
			statuses = append(statuses, o.Status)
		}
		winner := map[bool]string{true: "draw", false: b.outcome.Winner.String()}[b.outcome.Draw]
		if got := fmt.Sprintf("%d %s %s %v", b.Round(), winner, b.outcome.Why, statuses); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
		if !reflect.DeepEqual(told, b.Objectives()) {
			t.Errorf("%s: the events tell %v, not %v", c.name, told, b.Objectives())
		}
	}
}

// skirmishInALane has flak, a head-on fight and a reinforcement.
func skirmishInALane(t *testing.T, seed int) *mission.Mission {
	return laneMission(t, seed,
		`{ id = "foe", side = "red", type = "boar", pilot = "raven", at = [41, 10], heading = "W", speed = 10 },
		{ id = "late", side = "red", type = "owl", at = [60, 10], heading = "W", speed = 10 }`,
		`{ id = "flak", side = "red", type = "flak", at = [40, 14] }`, "O:kind='drive_off';T:hurt=['foe', 'me'];arrive=['late']")
}

func TestASkyIsRebuiltFromItsMovesOrACheckpoint(t *testing.T) {
	for seed := range 10 {
		m := skirmishInALane(t, seed)
		whole, events := flyOut(t, m)
		moves := whole.Moves()
		again, told := NewSky(m)
		for _, move := range moves {
			more, _ := again.Play(move)
			told = append(told, more...)
		}
		if again.Hash() != whole.Hash() || !reflect.DeepEqual(told, events) {
			t.Fatalf("seed %d went another way", seed)
		}
		for cut := range moves {
			part, _ := Resume(m, moves[:cut])
			checkpoint, _ := part.(*Sky).Checkpoint()
			if checkpoint == nil {
				continue
			}
			restored, err := Restore(m, moves[:cut], checkpoint)
			for i := cut; err == nil && i < len(moves); i++ {
				_, err = restored.(*Sky).Play(moves[i])
			}
			if err != nil || restored.Hash() != whole.Hash() || !reflect.DeepEqual(restored.(*Sky).Reports(), whole.Reports()) {
				t.Fatalf("seed %d went another way from move %d: %v", seed, cut, err)
			}
		}
	}
}

func TestReportsTellWhoDownedWhomAndWhere(t *testing.T) {
	bailedOut := 0
	for seed := range 40 {
		b, _ := flyOut(t, skirmishInALane(t, seed))
		reports := b.Reports()
		for _, r := range reports {
			if r.DownedBy != "" && (r.Status != dogfight.Down || !slices.Contains(reports[b.state.Index(r.DownedBy)].Victims, r.ID)) || r.Kills != len(r.Victims) {
				t.Fatalf("seed %d: %+v", seed, reports)
			}
		}
		if me := reports[0]; me.Crew[dogfight.Pilot].Fate == dogfight.BailedOut {
			if bailedOut++; me.BehindLines != (b.state.Aircraft[0].At.X >= 15) || me.Pilot != "marosh" {
				t.Errorf("seed %d: %+v", seed, me)
			}
		}
	}
	if bailedOut == 0 {
		t.Error("nobody bailed out")
	}
}

func TestARefusedSkyMoveChangesNothing(t *testing.T) {
	b, _ := NewSky(skirmishInALane(t, 1))
	before := b.Hash()
	for _, move := range []Move{{Order: "F3"}, {Order: "nonsense"}, Answer(true), {Unit: "flak", Order: "F10"}} {
		if _, err := b.Play(move); err == nil || b.Hash() != before || len(b.Moves()) > 0 {
			t.Errorf("%+v: %v", move, err)
		}
	}
	over, _ := flyOut(t, b.Mission())
	if _, err := over.Play(Move{Order: "F10"}); !errors.Is(err, errOver) {
		t.Errorf("after the end: %v", err)
	}
}
