package mission

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
)

func reviewOf(t testing.TB, text string) *Review {
	t.Helper()
	f, err := datafile.Parse("m.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	m, err := Decode(f, roadCatalogue(t))
	if err != nil {
		t.Fatal(err)
	}
	return m.Review(f, func(r rune) bool { return r == '☃' })
}

// warnsAtMarks checks that the lines which end in #! have a warning with some words in it, and no others have any.
func warnsAtMarks(t *testing.T, words, text string) {
	t.Helper()
	var want, got []int
	for i, line := range strings.Split(text, "\n") {
		if strings.HasSuffix(line, "#!") {
			want = append(want, i+1)
		}
	}
	warnings := reviewOf(t, text).Warnings()
	for _, w := range warnings {
		got = append(got, w.Line)
		if !strings.Contains(w.Cause.Error(), words) {
			t.Errorf("line %d: %v", w.Line, w.Cause)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want lines %v of\n%s", warnings, want, text)
	}
}

// dogfightOf has an aircraft for each of the sets of keys. They are blue and red by turns.
func dogfightOf(aircraft ...string) string {
	text := "version = 1\ngame = 'dogfight'\n[sky]\nsize = [60, 40]\n"
	for i, keys := range aircraft {
		text += fmt.Sprintf("[[sky.aircraft]]\nid = 'u%d'\nside = '%v'\ntype = 'kestrel'\n%s\n", i, Side(i%2), keys)
		if !strings.Contains(keys, "heading") {
			text += fmt.Sprintf("at = [20, %d]\nheading = 'E'\nspeed = 12\n", i)
		}
	}
	return text
}

// pursuitOf has a vehicle for each of the sets of keys, on a course with a hairpin at 300 m and a roadblock at 900 m.
func pursuitOf(vehicles ...string) string {
	text := "version = 1\ngame = 'pursuit'\n[road.layout]\nhazard = [{ kind = 'roadblock', segment = 18 }]\n" +
		"road = [{}, {}, {}, {}, {}, {}, { turn = 120, obstacle = 'wall' }" + strings.Repeat(", {}", 40) + "]\n"
	for i, keys := range vehicles {
		text += fmt.Sprintf("[[road.vehicle]]\nid = 'u%d'\nside = '%v'\n%s\n", i, Side(i%2), keys)
		if !strings.Contains(keys, "type") {
			text += fmt.Sprintf("type = 'tourer'\nat = %d\n", 10*i)
		}
	}
	return text
}

func TestEveryTextIsSearchedForCharactersThatTheFontsLack(t *testing.T) {
	const script = `
[title]
en = "Fine"
ru = "☃☃" #!
[briefing]
fr = "a ☃" #!
[[objective]]
kind = "reach"
place = "p"
text = { en = "☃" } #!
[[trigger]]
round = 1
message = { en = "☃" } #!
`
	warnsAtMarks(t, "lack U+2603 '☃';", dogfightOf("name = '☃' #!", "")+`
[[sky.target]]
id = "t"
side = "red"
type = "balloon"
at = [1, 1]
name = "The ☃" #!
[[sky.place]]
id = "p"
at = [3, 3]
name = { en = "☃" } #!
[[sky.place]]
id = "☃" #!
at = [3, 3]`+script)
	// What is fixed comes first in the file, and last in the mission.
	warnsAtMarks(t, "lack U+2603 '☃';", pursuitOf("type = 'depot'\nat = 500\nname = '☃' #!", "", "name = 'A ☃' #!")+`
[[road.place]]
id = "p"
at = 100
name = { en = "☃" } #!`+script)
}

func TestUnitsThatShareANameAreWarnedOfAndNumbered(t *testing.T) {
	for person, missionOf := range map[string]func(...string) string{"pilot": dogfightOf, "driver": pursuitOf} {
		marosh := person + " = 'marosh'"
		text := missionOf(
			"name = 'Hans'", "name = ' hans ' #!", "name = 'Hans 1'", marosh, marosh+" #!", marosh+"\nname = 'Ida'", "", "")
		warnsAtMarks(t, "share the name", text)
		want := map[string]int{"u0": 2, "u1": 3, "u3": 1, "u4": 2, "u6": 1, "u7": 2}
		if got := reviewOf(t, text).mission.Namesakes(); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", person, got, want)
		}
	}
}

func TestAStartWithNoSafeTurnIsWarnedOf(t *testing.T) {
	warnsAtMarks(t, "risks a spin", dogfightOf(
		"at = [0, 0] #!\nheading = 'NW'\nspeed = 12",
		"at = [59, 39]\nheading = 'NW'\nspeed = 12",
		"at = [50, 20]\nheading = 'E'\nspeed = 12", // it must turn, and can
		"at = [59, 20] #!\nheading = 'E'\nspeed = 6"))
}

func TestASafeTurnIsFoundWheneverThePlannerHasOne(t *testing.T) {
	r, verdicts := dice.New(1), map[bool]int{}
	state := reviewOf(t, dogfightOf("", "")).mission.SkyState()
	state.Aircraft = state.Aircraft[:1]
	for range 60 {
		a := state.Moving()
		a.At, a.Heading = dogfight.Cell{X: r.IntN(3), Y: r.IntN(4)}, dogfight.Heading(6+r.IntN(3))%8
		a.Speed = dogfight.Speed(5 + r.IntN(11))
		reach, err := state.Reach(dogfight.Plan{})
		if err != nil {
			t.Fatal(err)
		}
		want := slices.ContainsFunc(slices.Collect(reach.Cells()), func(end dogfight.End) bool {
			return end.Risk == 0 && state.Sky.Contains(end.At)
		})
		reach.Release()
		verdicts[want]++
		if got := hasSafeTurn(state); got != want {
			t.Errorf("from %v at speed %d: got %v", a.Pose, a.Speed, got)
		}
	}
	if min(verdicts[true], verdicts[false]) < 10 {
		t.Errorf("the starts are too much alike: %v", verdicts)
	}
}

func TestAStartThatCannotSlowDownInTimeIsWarnedOf(t *testing.T) {
	warnsAtMarks(t, "risks a crash", pursuitOf(
		"type = 'racer'\nat = 250\nspeed = 300 #!",
		"type = 'tourer'\nat = 290\nspeed = 200", // a deep drift will do
		"type = 'tourer'\nat = 100\nspeed = 200", // it has room to brake
		"type = 'tourer'\nat = 890\nspeed = 200 #!"))
}

func TestSkirmishesRaiseNoWarning(t *testing.T) {
	c := roadCatalogue(t)
	quiet := func(m *Mission, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		text, _ := m.Write()
		warnsAtMarks(t, "", string(text))
	}
	for size := 1; size <= len(c.LineUp(Blue)); size++ {
		quiet(c.SkySkirmish(c.DefaultSkySetup(size)))
	}
	for _, course := range c.Courses {
		for _, weather := range pursuit.Weathers() {
			setup := c.DefaultRoadSetup(4)
			setup.Course, setup.Weather = course.ID, weather
			quiet(c.RoadSkirmish(setup))
		}
	}
}

// BenchmarkSlowestStepOfAReview judges the fastest start that cannot go straight on, in each game.
func BenchmarkSlowestStepOfAReview(b *testing.B) {
	for name, text := range map[string]string{
		"dogfight": strings.Replace(dogfightOf("at = [0, 0]\nheading = 'NW'\nspeed = 26\nrefit = { top_speed = 4 }", ""),
			"kestrel", "lance", 1),
		"pursuit": pursuitOf("type = 'racer'\nat = 290\nspeed = 300", ""),
	} {
		b.Run(name, func(b *testing.B) {
			firstUnit := reviewOf(b, text).steps[2]
			for b.Loop() {
				firstUnit()
			}
		})
	}
}
