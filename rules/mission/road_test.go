package mission

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/pursuit"
)

func roadCatalogue(t testing.TB) *Catalogue {
	t.Helper()
	c, err := ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDesignedCoursesAndVehicles(t *testing.T) {
	c := roadCatalogue(t)
	if len(c.Courses) != 6 || len(c.Vehicles) != 8 || !reflect.DeepEqual(c.Vehicles[0].Machine(), pursuit.ReferenceCar()) {
		t.Fatalf("%d courses, and vehicles %+v", len(c.Courses), c.Vehicles)
	}
	features := map[pursuit.Feature]bool{}
	for _, course := range c.Courses {
		laid := course.Laid()
		if m := laid.Length().Metres(); m < 1500 || m > 3000 {
			t.Errorf("%s is %d m long", course.ID, m)
		}
		for _, s := range laid.Segments {
			features[s.Feature] = true
		}
		// A side road that had to be bent would change with the bending.
		for i, fork := range laid.Forks {
			for n, written := range course.Sides[i].Road {
				if turn := laid.Segments[fork.First+pursuit.SegmentID(n)].Turn; turn != written.Turn {
					t.Errorf("%s: side road %d is bent from %d to %d", course.ID, i, written.Turn, turn)
				}
			}
		}
	}
	if len(features) != 6 {
		t.Errorf("the courses have only %v", features)
	}
}

func TestRoadSkirmishesSurviveTheirFiles(t *testing.T) {
	c := roadCatalogue(t)
	for seed := range 42 {
		setup := c.DefaultRoadSetup(7)
		blues := 1 + seed%7
		setup.Teams[Blue], setup.Teams[Red] = setup.Teams[Blue][:blues], setup.Teams[Red][:8-blues]
		setup.Teams[Blue][0].Name, setup.Teams[Red][0].Type = `Ёжик "#1"`, c.Vehicles[seed%6].ID
		setup.Seed, setup.Kind, setup.Weather = int64(seed), []RoadKind{Chase, Escape, Race}[seed%3], pursuit.Weathers()[seed%5]
		if setup.Course = GeneratedCourse; seed/6 < len(c.Courses) {
			setup.Course = c.Courses[seed/6].ID
		}
		m, err := c.RoadSkirmish(setup)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		data, _ := m.Write()
		back, err := Read("skirmish.toml", data, c)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, data)
		}
		if back.Road.Kind() != setup.Kind || !reflect.DeepEqual(back.Road.Vehicles, m.Road.Vehicles) || !reflect.DeepEqual(back.RoadState(), m.RoadState()) {
			t.Errorf("seed %d: the mission came back changed:\n%s", seed, data)
		}
	}
	if _, err := c.RoadSkirmish(c.DefaultRoadSetup(5)); err == nil {
		t.Error("ten vehicles were accepted")
	}
}

func roadSample(t testing.TB) string {
	data, err := os.ReadFile("testdata/road-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRoadMissionOfVersion1(t *testing.T) {
	m, err := Read("courier.toml", []byte(roadSample(t)), roadCatalogue(t))
	if err != nil {
		t.Fatal(err)
	}
	s := m.RoadState()
	if m.Road.Kind() != Chase || s.Entrants[0].Quarry != 1 || s.Entrants[0].Machine.Maneuverability != 1 || s.Entrants[0].Skills.Piloting != 7 ||
		s.Vehicles[0].Luck != 3 || s.Vehicles[1].Luck != 1 || s.ToGo(1) != 550*pursuit.Metre || s.Conditions.Visibility() != -3 ||
		len(s.Hazards) != 1 || s.Course.Forks[0].Saves != 100*pursuit.Metre {
		t.Errorf("it starts as %+v", s)
	}
}

func TestBadRoadMissionsNameLineAndCause(t *testing.T) {
	c, sample := roadCatalogue(t), roadSample(t)
	for _, bad := range []struct{ old, new, want string }{
		{`"truck"`, `"truk"`, `"truck"`},
		{`quarry = "courier"`, `quarry = "curier"`, `"courier"`},
		{`quarry = "courier"`, `course = "valley"`, "either a course"},
		{"at = 150", "at = 3", "is in the way"},
		{"at = 150", "at = 700", "only 700 m long"},
		{"speed = 75", "speed = 200", "top speed of the truck"},
		{"speed = 75", "speed = 80", "a speed is"},
		{`side = "red"`, `side = "blue"`, "the red side has no vehicle"},
		{"to = 12", "to = 20", "must rejoin"},
		{"segment = 3", "segment = 30", "segments 0 to"},
		{"{ turn = 60 }, { turn = 60 }", "{ turn = 160 }, { turn = 60 }", "within 45 m"},
	} {
		if !strings.Contains(sample, bad.old) {
			t.Fatalf("the sample has no %q", bad.old)
		}
		_, err := Read("courier.toml", []byte(strings.Replace(sample, bad.old, bad.new, 1)), c)
		if err == nil || !strings.HasPrefix(err.Error(), "courier.toml:") || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("%s: %v", bad.new, err)
		}
	}
}

func FuzzRoadMission(f *testing.F) {
	c := roadCatalogue(f)
	f.Add(roadSample(f))
	m, _ := c.RoadSkirmish(c.DefaultRoadSetup(2))
	data, _ := m.Write()
	f.Add(string(data))
	for _, id := range c.Scenarios {
		f.Add(scenarioText(f, id))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read("fuzz.toml", []byte(text), c)
		if err != nil || m.Road == nil {
			return
		}
		s := m.RoadState()
		for id := range pursuit.VehicleID(len(s.Vehicles)) {
			if err := s.Seat(id).Check(s.Seat(id).Preset(pursuit.Orders{}, pursuit.Brisk)); err != nil {
				t.Errorf("a preset is illegal at the start: %v", err)
			}
		}
	})
}
