package mission

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
)

// skySamples are the missions that the manual shows, by name.
func skySamples(t testing.TB) map[string]string {
	samples := map[string]string{}
	paths, _ := filepath.Glob("../../docs/missions/*.toml")
	for _, path := range paths {
		if text, err := os.ReadFile(path); err == nil && strings.Contains(string(text), "[sky]") {
			samples[strings.TrimSuffix(filepath.Base(path), ".toml")] = string(text)
		}
	}
	if len(samples) < 4 {
		t.Fatalf("only %d sample missions", len(samples))
	}
	return samples
}

func survivesItsFile(t *testing.T, m *Mission) {
	t.Helper()
	written, _ := m.Write()
	again, err := Read("again.toml", written, m.catalogue)
	if err != nil {
		t.Fatalf("%v\n%s", err, written)
	}
	if rewritten, _ := again.Write(); string(rewritten) != string(written) || !reflect.DeepEqual(m.SkyState(), again.SkyState()) {
		t.Errorf("the mission changed in its file:\n%s", written)
	}
}

func TestSkyMissionsSurviveTheirFiles(t *testing.T) {
	c := roadCatalogue(t)
	for name, text := range skySamples(t) {
		m, err := Read(name, []byte(text), c)
		if err != nil {
			t.Fatal(err)
		}
		survivesItsFile(t, m)
	}
	for size := 1; size <= MaxFlight; size++ {
		setup := c.DefaultSkySetup(size)
		setup.Seed, setup.Cloud, setup.SteadyAim = int64(size), HeavyCloud, size%2 == 0
		m, err := c.SkySkirmish(setup)
		if err != nil {
			t.Fatal(err)
		}
		survivesItsFile(t, m)
	}
}

func TestAUnitCarriesItsTrainingAndRefit(t *testing.T) {
	text := strings.Replace(skySamples(t)["balloons"], `talents = ["looper", "marksman"]`,
		"talents = ['Lucky_Star']\ntraits = { vigor = 12 }\nrefit = { top_speed = 2, ammo = -6 }\nwounds = 1\npilot_wounds = 2", 1)
	m, err := Read("m.toml", []byte(text), roadCatalogue(t))
	if err != nil {
		t.Fatal(err)
	}
	survivesItsFile(t, m)
	state := m.SkyState()
	lead := state.Find("lead")
	got := fmt.Sprint(lead.Traits[0].Vigor, lead.Traits[0].Piloting, lead.Machine.TopSpeed, lead.Wounds, lead.Crew[0], state.Find("guard").Status)
	if want := fmt.Sprint(12, 8, 22, 1, dogfight.Crewman{Wounds: 2, Luck: 4, Ammo: 12}, dogfight.Awaited); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachMistakeInASkyMissionIsNamedOnceWithItsLine(t *testing.T) {
	c, sample := roadCatalogue(t), skySamples(t)["balloons"]
	for _, slip := range []struct{ old, typed, cause string }{
		{"rounds = 14", "ronds = 14", `did you mean "rounds"?`},
		{"size = [72, 48]", "size = [720, 48]", "from 20 to 400"},
		{"size = [72, 48]", "sise = [72, 48]", `did you mean "size"?`},
		{"front = 26", "front = 90", "off the map"},
		{`game = "dogfight"`, `game = "dogfite"`, `did you mean "dogfight"?`},
		{`type = "kestrel"`, `type = "kestral"`, `did you mean "kestrel"?`},
		{`type = "kestrel"`, `typ = "kestrel"`, `did you mean "type"?`},
		{`type = "kestrel"`, `type = "airship"`, "goes under [[sky.target]]"},
		{`type = "flak"`, `type = "flack"`, `did you mean "flak"?`},
		{`type = "flak"`, `type = "flak", route = [[1, 1]]`, "does not move"},
		{`pilot = "oriel"`, `gunner = "oriel"`, "no seat for a gunner"},
		{`pilot = "oriel"`, `traits = { piloting = 7 }`, "not 7"},
		{`pilot = "oriel"`, `pilot_wounds = 1`, "only an ace"},
		{`"marksman"`, `"marksmen"`, `did you mean "marksman"?`},
		{"at = [20, 27]", "at = [22, 22]", `"lead" is already there`},
		{"at = [20, 27]", "at = [20, 48]", "off the map"},
		{`id = "wing"`, `id = "LEAD"`, "already a unit"},
		{"speed = 14", "speed = 19", "top speed"},
		{`kind = "protect"`, `kind = "protec"`, `did you mean "protect"?`},
		{`units = ["fuel"]`, `units = ["feul"]`, `did you mean "fuel"?`},
		{`units = ["fuel"]`, `units = ["lead"]`, "needs red units"},
		{`units = ["fuel"]`, `count = 2`, "only 1 units"},
		{`units = ["fuel"]`, `after = "baloons"`, `did you mean "balloons"?`},
		{`units = ["fuel"]`, `round = 15`, "ends with round 14"},
		{`units = ["fuel"]`, `place = "home"`, "has no place"},
		{`speaker = "korvin"`, `met = "balloon"`, `did you mean "balloons"?`},
		{`arrive = ["guard"]`, `arrive = ["gaurd"]`, `did you mean "guard"?`},
	} {
		_, err := Read("m.toml", []byte(strings.Replace(sample, slip.old, slip.typed, 1)), c)
		line := 1 + strings.Count(sample[:strings.Index(sample, slip.old)], "\n")
		found, ok := errors.AsType[*datafile.Error](err)
		if !ok {
			t.Errorf("%s: got %v", slip.typed, err)
		} else if len(found.All()) != 1 || found.Line != line || !strings.Contains(found.Cause, slip.cause) {
			t.Errorf("%s: got %v, want only line %d: %s", slip.typed, found.All(), line, slip.cause)
		}
	}
}

func TestSkyMissionsPastALimitAreRefused(t *testing.T) {
	for entry, want := range map[string]string{
		"[[sky.aircraft]]\nid='a'\nside='red'\ntype='wasp'\nat=[1,1]\nheading='N'\nspeed=9\n": "limit of 32",
		"[[objective]]\nkind='protect'\n": "limit of 12", "[[trigger]]\nid='a'\nround=1\n": "limit of 40",
		"[[sky.place]]\nid='a'\nat=[1,1]\n": "limit of 20",
	} {
		text := skySamples(t)["balloons"] + strings.Repeat(entry, 5000)
		if _, err := Read("m.toml", []byte(text), roadCatalogue(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", entry, err, want)
		}
	}
}

func FuzzSkyMission(f *testing.F) {
	c := roadCatalogue(f)
	for _, text := range skySamples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read("m.toml", []byte(text), c)
		if _, located := errors.AsType[*datafile.Error](err); err != nil && !located {
			t.Fatalf("an error with no file: %v", err)
		} else if err == nil && m.Sky != nil {
			survivesItsFile(t, m)
		}
	})
}
