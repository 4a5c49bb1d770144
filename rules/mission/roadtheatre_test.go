package mission

import (
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/pursuit"
)

func scenarioText(t testing.TB, id string) string {
	t.Helper()
	data, err := fs.ReadFile(assets.Data, "data/scenarios/"+id+".toml")
	if err != nil {
		data, err = os.ReadFile("../../docs/missions/" + id + ".toml")
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestScenariosCoverEveryTheatreAndSurviveTheirFiles(t *testing.T) {
	c, theatres := roadCatalogue(t), map[pursuit.Theatre]bool{}
	for _, id := range c.Scenarios {
		m, err := c.ReadScenario(assets.Data, id)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := m.Write()
		again, err := Read(id, data, c)
		if err != nil || !reflect.DeepEqual(again.RoadState(), m.RoadState()) {
			t.Errorf("%s reads back otherwise: %v", id, err)
		}
		if m.Title["en"] == "" || m.Title["ru"] == "" || m.Briefing["en"] == "" || m.Briefing["ru"] == "" {
			t.Errorf("%s lacks words", id)
		}
		theatres[m.RoadState().Theatre] = true
	}
	if len(theatres) != len(c.theatres) {
		t.Errorf("scenarios only for %v", theatres)
	}
}

func TestFixedUnitsMayBeListedFirst(t *testing.T) {
	text := strings.Replace(scenarioText(t, "rescue"), "[[road.vehicle]]", "[[road.vehicle]]\nid = 'post'\nside = 'red'\ntype = 'infantry'\nat = 500\nrating = 2\n[[road.vehicle]]", 1)
	m, err := Read("rescue.toml", []byte(text), roadCatalogue(t))
	if err != nil {
		t.Fatal(err)
	}
	if s := m.RoadState(); s.Entrants[2].Name != "post" || s.Entrants[2].Skills.Gunnery != 2 || s.Entrants[1].Quarry != 0 || s.Entrants[2].Quarry != pursuit.Nobody ||
		s.Vehicles[1].Status != pursuit.Awaited || s.Entrants[0].Skills.Command != 5 || !reflect.DeepEqual(s.Objective.Stops, []pursuit.Stop{{Unit: 0, Segment: 6}}) {
		t.Errorf("it starts as %+v", s)
	}
}

func TestBadTheatreMissionsNameTheirCause(t *testing.T) {
	c := roadCatalogue(t)
	for _, bad := range []struct{ file, old, new, want string }{
		{"raid", `"air"`, `"aire"`, `"air"`},
		{"raid", `"bomber"`, `"launch"`, `no place for the class "boat"`},
		{"raid", "at = 0\n", "at = 400\n", "nothing flies at less than 75"},
		{"raid", "at = 0\n", "at = 0\nechelon = 4\n", "its echelons are 0 to 3"},
		{"raid", "at = 700", "at = 710", "a multiple of 25"},
		{"raid", "at = 700", "at = 700\nbranch = 1", "has 0 side roads"},
		{"raid", `pursues = "red1"`, `pursues = "bridge"`, "only an enemy that moves as it does"},
		{"raid", `kind = "destroy"`, `kind = "capture"`, `of the class "fixed"`},
		{"raid", `kind = "destroy"`, `kind = "drive_off"`, "only for a dogfight"},
		{"river", "turn = 15", "turn = 61", "a medium ship turns by at most 60"},
		{"river", "at = 600", "at = 600\nbranch = 1", "only 350 m long"},
		{"cover", `type = "tourer"`, "type = \"tourer\"\npursues = \"blue1\"", "only a mission with objectives"},
		{"capture", `quarry = "colonel"`, "", "make it the quarry"},
		{"rescue", `place = "clearing"`, `place = "clering"`, `"clearing"`},
		{"rescue", `place = "clearing"`, `place = "goal"`, "nobody can be picked up at the goal"},
		{"rescue", "at = 0\n", "at = 400\n", "starts beyond it"},
		{"rescue", "at = 325", "at = 99999", "the course is only"},
		{"rescue", `arrive = ["patrol"]`, `arrive = ["car"]`, "is there from the start"},
		{"courier", "kind = \"reach\"\nunits = [\"courier\"]\nplace = \"village\"", "kind = \"pick_up\"\nplace = \"village\"", "a side road goes round"},
		{"rescue", "place = [{", `place = [{ id = "goal", at = 5 }, {`, `already a place "goal"`},
	} {
		text := scenarioText(t, bad.file)
		if !strings.Contains(text, bad.old) {
			t.Fatalf("%s has no %q", bad.file, bad.old)
		}
		_, err := Read("bad.toml", []byte(strings.Replace(text, bad.old, bad.new, 1)), c)
		if err == nil || !strings.Contains(err.Error(), bad.want) || !strings.HasPrefix(err.Error(), "bad.toml:") {
			t.Errorf("%s with %q: %v", bad.file, bad.new, err)
		}
	}
}
