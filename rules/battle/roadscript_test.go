package battle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// straightMission is a mission on a kilometre of straight road. Nobody on it can fail a test at 100 or less.
func straightMission(t *testing.T, script, road string, units ...string) *mission.Mission {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf("version = 1\ngame = 'pursuit'\n%s\n[road]\n%s\nplace = [{id = 'farm', at = 325}]\nvehicle = [{%s}]\nlayout.road = [%s]",
		script, road, strings.Join(units, "}, {"), strings.Repeat("{turn = 0},", 20))
	m, err := mission.Read("straight.toml", []byte(text), c)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

const (
	ourCar   = "id = 'car', side = 'blue', type = 'tourer', at = 0, speed = 100"
	theirCar = "id = 'foe', side = 'red', type = 'tourer', at = 100, speed = 0"
)

// storyOf plays a battle to its end, takes it up from its checkpoint after every round, and tells its story.
func storyOf(t *testing.T, m *mission.Mission, orders func(v *RoadView, id pursuit.VehicleID) pursuit.Orders) (*Road, string) {
	t.Helper()
	b := NewRoad(m)
	events := b.Opening()
	for side, id, going := b.Due(); going; side, id, going = b.Due() {
		view := b.View(side)
		move := view.Drive(id, orders(&view, id))
		if view.Question != nil {
			move = RoadAnswer(view.Question.Default())
		}
		more, err := b.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more...)
		if encoded, _ := b.Checkpoint(); encoded != nil {
			restored, err := Restore(m, b.Moves(), encoded)
			if err != nil || restored.Hash() != b.Hash() {
				t.Fatalf("round %d is not restored: %v", b.Round(), err)
			}
			b = restored.(*Road)
		}
	}
	var story []string
	for _, e := range events {
		if n, told := NoticeOf(e); told && n.Kind != ObjectiveAdvanced {
			story = append(story, fmt.Sprintf("%d:%s%d", e.Round, n.Kind, n.Index))
		} else if slices.Contains([]pursuit.EventKind{pursuit.Entered, pursuit.PickedUp, pursuit.KnockedOut}, e.Kind) {
			story = append(story, fmt.Sprintf("%d:%s", e.Round, e.Kind))
		}
	}
	outcome, _ := b.Outcome()
	return b, fmt.Sprintf("%s %v %s", strings.Join(story, " "), outcome.Winner, outcome.Why)
}

// holdSpeed covers exactly its speed in a round.
func holdSpeed(*RoadView, pursuit.VehicleID) pursuit.Orders { return pursuit.Orders{Precise: true} }

func TestRoadObjectivesAndTriggers(t *testing.T) {
	const (
		home   = "{kind = 'reach', place = 'goal'}"
		depot  = "id = 'depot', side = 'red', type = 'depot', at = 250"
		gunCar = "id = 'car', side = 'blue', type = 'tender', at = 0, speed = 100"
	)
	for _, c := range []struct {
		name, script, road string
		units              []string
		want               string
	}{
		{"a lesson with no enemy", "objective = [" + home + "]", "", []string{ourCar}, "10:met0 blue objective_met"},
		{"a deadline", "objective = [{kind = 'reach', place = 'farm', round = 3}]", "", []string{ourCar}, "3:failed0 red objective_failed"},
		{"the last round", "objective = [" + home + "]", "rounds = 5", []string{ourCar}, "5:failed0 red objective_failed"},
		{"leaving", "objective = [{kind = 'reach', place = 'farm', leave = true}, {kind = 'protect'}]", "", []string{ourCar}, "4:met0 4:met1 blue objective_met"},
		{"a side objective in a race", "objective = [{kind = 'reach', place = 'farm', optional = true}]", "", []string{ourCar, theirCar}, "4:met0 blue first_home"},
		{"a target left behind", "objective = [{kind = 'destroy', units = ['depot']}]", "", []string{gunCar, depot}, "3:failed0 red objective_failed"},
		{
			"a charge that a trigger sets off", "objective = [{kind = 'destroy', units = ['depot']}]\ntrigger = [{place = 'farm', destroy = ['depot']}]", "",
			[]string{ourCar, depot}, "4:fired0 4:knocked_out 4:met0 blue objective_met",
		},
		{
			"reinforcements", "objective = [" + home + "]\ntrigger = [{round = 1, message = {en = 'Go'}}, {round = 3, arrive = ['foe']}]", "",
			[]string{ourCar, theirCar}, "1:fired0 2:fired1 2:entered 10:met0 blue objective_met",
		},
		{
			"reinforcements wait for room", "objective = [" + home + "]\ntrigger = [{round = 2, arrive = ['foe']}]", "",
			[]string{ourCar, theirCar}, "1:fired0 2:entered 10:met0 blue objective_met",
		},
		{"a passenger left behind", "objective = [{kind = 'pick_up', place = 'farm'}]", "", []string{ourCar}, "4:failed0 red objective_failed"},
		{
			"a rescue", "objective = [{id = 'found', kind = 'pick_up', place = 'farm'}, {kind = 'reach', place = 'goal', after = 'found'}]", "",
			[]string{strings.Replace(ourCar, "100", "50", 1)}, "7:picked_up 7:met0 7:opened1 20:met1 blue objective_met",
		},
		{"a capture", "objective = [{kind = 'capture'}]", "quarry = 'foe'", []string{ourCar, theirCar}, "1:met0 blue objective_met"},
		{
			"a wreck is no capture", "objective = [{kind = 'capture'}]\ntrigger = [{round = 1, destroy = ['foe']}]", "quarry = 'foe'",
			[]string{ourCar, theirCar}, "1:fired0 1:knocked_out 1:failed0 red objective_failed",
		},
	} {
		if _, story := storyOf(t, straightMission(t, c.script, c.road, c.units...), holdSpeed); story != c.want {
			t.Errorf("%s: %s", c.name, story)
		}
	}
}

func TestRoadReportsTellWhatBecameOfEachUnit(t *testing.T) {
	m := straightMission(t, "objective = [{kind = 'destroy'}]", "",
		"id = 'car', side = 'blue', type = 'armoured', driver = 'halka', at = 75, speed = 0", theirCar)
	b, story := storyOf(t, m, func(v *RoadView, id pursuit.VehicleID) (o pursuit.Orders) {
		if id == 0 {
			o.Action = pursuit.Action{Kind: pursuit.Fire, Target: 1}
		}
		return o
	})
	b.state.Vehicles[0].Wounds = 3
	ours, theirs := b.Reports()[0], b.Reports()[1]
	if ours.Driver != "halka" || ours.Kills != 1 || ours.HullLost != 0 || ours.Wounds != 2 ||
		theirs.Status != pursuit.Wrecked || theirs.HullLost != 20 || theirs.DownedBy != "car" || !strings.HasSuffix(story, "blue objective_met") {
		t.Errorf("%s\n%+v\n%+v", story, ours, theirs)
	}
}

func TestAnAircraftCannotHeadAQuarryOff(t *testing.T) {
	m := straightMission(t, "", "quarry = 'car'", ourCar, theirCar, "id = 'bird', side = 'red', type = 'scout', at = 0, speed = 100, echelon = 2")
	if b, story := storyOf(t, m, holdSpeed); story != " blue quarry_escaped" || b.Reports()[2].Status != pursuit.Finished {
		t.Error(story)
	}
}
