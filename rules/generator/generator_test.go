package generator

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sabreandbullet/assets"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites/typeface"
)

var (
	bothGames = []mission.Game{mission.Dogfight, mission.Pursuit}
	catalogue = must(mission.ReadCatalogue(assets.Data))
	embedded  = must(Read(assets.Data, catalogue))
	full      = os.Getenv("SABRE_FULL") != ""
)

func TestMain(m *testing.M) {
	dogfight.ExpectManyBattles()
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func generate(t testing.TB, r Request) *Result {
	t.Helper()
	result, err := embedded.Generate(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return result
}

// playOut has the veteran take every player's side, with other dice.
func playOut(t testing.TB, m *mission.Mission, seed int64) *match.Match {
	t.Helper()
	m = m.Clone()
	m.Seed = seed
	b, _ := match.Simulate(m)
	for turn, going := b.Due(); going; turn, going = b.Due() {
		if !turn.Computer {
			turn.Commander = mission.Veteran
		}
		_, err := b.Play(b.ThinkAs(turn.Commander).Move())
		check(t, err)
	}
	return b
}

func veteranWins(t testing.TB, m *mission.Mission, seed int64) (won bool, rounds int) {
	t.Helper()
	b := playOut(t, m, seed)
	outcome, _ := b.Outcome()
	return !outcome.Draw && outcome.Winner == mission.Blue, b.Round()
}

// everyKind asks for each task so many times, at every danger and with any seats, and now and then with an ace.
func everyKind(times int) (requests []Request) {
	for _, game := range bothGames {
		for _, even := range []bool{false, true} {
			for _, task := range embedded.Tasks(game, even) {
				for i := range times {
					r := Request{Game: game, Seed: int64(len(requests)), Danger: 1 + Danger(i)%MaxDanger, Task: task, Even: even}
					r.Seats, r.Stock = i%(embedded.MostSeats(game)+1), i%2 == 1
					if i%7 == 6 && !even {
						r.Ace = embedded.texts.Aces[i%len(embedded.texts.Aces)].ID
					}
					requests = append(requests, r)
				}
			}
		}
	}
	return requests
}

func TestEveryMissionIsSoundWithNoWarningAndFullyWorded(t *testing.T) {
	fonts, times := must(typeface.Load(assets.Fonts)), 7
	if full {
		times = 200
	}
	for _, request := range everyKind(times) {
		result := generate(t, request)
		file := must(datafile.Parse("generated.toml", must(result.Mission.Write())))
		m, err := mission.Decode(file, catalogue)
		check(t, err)
		for _, warning := range m.Review(file, fonts.Lack).Warnings() {
			t.Errorf("%+v: %v", request, warning.Cause)
		}
		for _, text := range textsOf(m) {
			if text["en"] == "" || text["ru"] == "" || strings.ContainsAny(text["en"]+text["ru"], "{}") {
				t.Errorf("%+v says %q", request, text)
			}
		}
		onTheSide := slices.ContainsFunc(m.Objectives, func(o mission.Objective) bool { return o.Optional })
		if !onTheSide || m.Season == "" || m.Hour == "" {
			t.Errorf("%+v lacks a side objective, a season or an hour", request)
		}
		checkResult(t, request, result)
	}
}

func textsOf(m *mission.Mission) []mission.Text {
	texts := []mission.Text{m.Title, m.Briefing}
	for _, o := range m.Objectives {
		texts = append(texts, o.Text)
	}
	for _, trigger := range m.Triggers {
		if len(trigger.Destroy) == 0 {
			texts = append(texts, trigger.Message)
		}
	}
	if m.Road != nil {
		for _, p := range m.Road.Places {
			texts = append(texts, p.Name)
		}
		return texts
	}
	for _, p := range m.Sky.Places {
		texts = append(texts, p.Name)
	}
	return texts
}

func checkResult(t *testing.T, request Request, result *Result) {
	t.Helper()
	units := map[string]mission.Unit{}
	for _, u := range result.Mission.Units() {
		units[u.ID] = u
	}
	seats := result.Seats[mission.Blue]
	if result.Task != request.Task || len(seats) == 0 || request.Seats > 0 && len(seats) != request.Seats {
		t.Errorf("%+v gave %s with the seats %v", request, result.Task, seats)
	}
	if request.Ace != "" && units[result.Ace].Person != request.Ace {
		t.Errorf("%+v is led by %+v", request, units[result.Ace])
	}
	for _, id := range result.spares {
		if units[id].Side != mission.Red || id == result.Ace {
			t.Errorf("%+v can spare %q", request, id)
		}
	}
	for i, id := range result.Seats[mission.Red] {
		blue, red := units[seats[i]], units[id]
		if blue.Type != red.Type || catalogue.Traits(blue.Person) != catalogue.Traits(red.Person) {
			t.Errorf("%+v sets %+v against %+v", request, blue, red)
		}
	}
	if request.Even != (result.Mission.Red == mission.Human) || request.Even != (len(result.Seats[mission.Red]) > 0) {
		t.Errorf("%+v gives red to %s", request, result.Mission.Red)
	}
}

func TestSeedsAloneGiveEveryTaskComplicationAndSeason(t *testing.T) {
	seen := map[string]bool{}
	for seed := range int64(240) {
		result := generate(t, Request{Game: bothGames[seed%2], Seed: seed, Danger: MaxDanger, Stock: true})
		seen[string(result.Task)], seen[string(result.Mission.Season)] = true, true
		for _, c := range result.Complications {
			seen[string(c)] = true
		}
		if len(result.Complications) < 2 {
			t.Errorf("seed %d has only %v", seed, result.Complications)
		}
	}
	const tasks, complications, seasons = 16, 11, 4
	if len(seen) != tasks+complications+seasons {
		t.Errorf("saw only %v", seen)
	}
}

func TestAnAceAloneMakesAFinale(t *testing.T) {
	for game, want := range map[mission.Game]Task{mission.Dogfight: "showdown", mission.Pursuit: "manhunt"} {
		result := generate(t, Request{Game: game, Seed: 5, Danger: 3, Ace: "raven"})
		if named := result.Mission.Objectives[0].Units; result.Task != want || !slices.Equal(named, []string{result.Ace}) {
			t.Errorf("%s: %s against %v, and the ace is %q", game, result.Task, named, result.Ace)
		}
	}
}

func TestABadRequestIsRefused(t *testing.T) {
	for want, r := range map[string]Request{
		"danger is from 1 to 3, not 0": {},
		"from 1 to 3 seats, not 4":     {Game: mission.Pursuit, Danger: 1, Seats: 4},
		`did you mean "patrol"`:        {Danger: 1, Task: "petrol"},
		`unknown value "melee"`:        {Danger: 1, Task: "melee"},
		`unknown value "marosh"`:       {Danger: 1, Ace: "marosh"},
		"no enemy ace":                 {Danger: 1, Ace: "raven", Even: true},
	} {
		if _, err := embedded.Generate(r); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: got %v, want %q", r, err, want)
		}
	}
}

func TestDataWithNothingToDrawIsRefusedWithItsLine(t *testing.T) {
	for _, change := range [][3]string{
		{`seats = [2, 2, 3]`, `seats = []`, "dogfight.task.0.seats has too few entries"},
		{`id = "patrol"`, `id = "convoy"`, `unknown value "convoy"`},
	} {
		files := fstest.MapFS{}
		for _, name := range must(fs.Glob(assets.Data, "data/generator/*")) {
			text := strings.Replace(string(must(fs.ReadFile(assets.Data, name))), change[0], change[1], 1)
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		_, err := Read(files, catalogue)
		got := fmt.Sprint(err)
		if !strings.HasPrefix(got, "data/generator/tasks.toml:") || !strings.Contains(got, change[2]) {
			t.Errorf("%s: %v", change[1], err)
		}
	}
}

// BenchmarkGenerate reads the generator's files each time, as the referee must.
func BenchmarkGenerate(b *testing.B) {
	for _, game := range bothGames {
		b.Run(string(game), func(b *testing.B) {
			seed := int64(0)
			for b.Loop() {
				seed++
				must(must(Read(assets.Data, catalogue)).Generate(Request{Game: game, Seed: seed, Danger: 1 + Danger(seed%3)}))
			}
		})
	}
}
