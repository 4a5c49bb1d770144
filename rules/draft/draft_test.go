package draft

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	catalogue = sync.OnceValue(func() *mission.Catalogue { return must(mission.ReadCatalogue(assets.Data)) })
	bothGames = []mission.Game{mission.Dogfight, mission.Pursuit}
)

// everyMission gives the file of each mission in the repository, and one of each generated task.
var everyMission = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	for _, folder := range []string{
		"assets/campaign/missions", "assets/data/scenarios", "assets/data/plates", "docs/missions",
		"game/store/testdata/releases/*/missions",
	} {
		names := must(filepath.Glob("../../" + folder + "/*.toml"))
		if len(names) == 0 {
			panic("no missions in " + folder)
		}
		for _, name := range names {
			files[name] = must(os.ReadFile(name))
		}
	}
	g := must(generator.Read(assets.Data, catalogue()))
	for _, game := range bothGames {
		for _, even := range []bool{false, true} {
			for _, task := range g.Tasks(game, even) {
				made := must(g.Generate(generator.Request{Game: game, Seed: 5, Danger: 3, Task: task, Even: even}))
				files[string(task)] = must(made.Mission.Write())
			}
		}
	}
	return files
})

func blank(game mission.Game) *Draft { return must(New(game, catalogue(), 7)) }

func opened(name string) *Draft {
	return must(Open("my.toml", must(os.ReadFile("../../docs/missions/"+name+".toml")), catalogue()))
}

func fieldAt(t testing.TB, d *Draft, thing Path, key string) Field {
	t.Helper()
	d.Picked = thing
	for _, f := range d.Form() {
		if f.Key == key {
			return f
		}
	}
	t.Fatalf("%q has no field %s", thing, key)
	return Field{}
}

func choose(t testing.TB, d *Draft, thing Path, key, word string) {
	t.Helper()
	if err := d.Choose(fieldAt(t, d, thing, key), word); err != nil {
		t.Fatalf("%s.%s = %s: %v", thing, key, word, err)
	}
}

func playable(t *testing.T, d *Draft) *mission.Mission {
	t.Helper()
	m, err := mission.Read("draft", d.File(), catalogue())
	if err != nil || d.Now().Playable == nil {
		t.Fatalf("%v, %v", err, d.Now().Mistakes)
	}
	return m
}

func TestEveryMissionIsOpenedAndSavedAndLosesNothing(t *testing.T) {
	for name, file := range everyMission() {
		d := must(Open(name, file, catalogue()))
		if !bytes.Equal(d.File(), file) || d.Unsaved() {
			t.Errorf("%s changes by being opened", name)
		}
		// After an edit, all of it is written anew.
		want := must(mission.Read(name, file, catalogue()))
		want.Seed = 987654
		d.Reseed(want.Seed)
		kept := must(Read("draft", must(d.Document(time.Now()))))
		for _, d := range []*Draft{d, must(kept.Resume(catalogue()))} {
			if got := playable(t, d); !reflect.DeepEqual(copyOf(got), copyOf(want)) {
				t.Errorf("%s comes back as\n%s", name, d.File())
			}
		}
		if d.Now().Ground() == nil {
			t.Errorf("%s has no land", name)
		}
	}
}

// leaves lists the keys of a type's file, as patterns.
func leaves(t reflect.Type, at Path) (paths []Path) {
	switch t.Kind() {
	case reflect.Pointer:
		return leaves(t.Elem(), at)
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Struct {
			return leaves(t.Elem(), at.Item(0))
		}
	case reflect.Struct:
		for _, f := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(f.Tag.Get("toml"), ","); key != "" && key != "-" {
				paths = append(paths, leaves(f.Type, at.To(key))...)
			}
		}
		return paths
	default:
	}
	return []Path{at}
}

func TestEveryKeyOfAMissionFileCanBeEdited(t *testing.T) {
	// These are set on the map, or by the editor itself.
	elsewhere := []string{"version", "game", "seed", "id", "at", "route", "front", "branch", "segment", "from", "to"}
	for _, p := range leaves(reflect.TypeFor[mission.Mission](), "") {
		found := slices.Contains(elsewhere, p.Key()) || p == "road.layout.heading"
		for _, game := range bothGames {
			found = found || slices.ContainsFunc(games.Of(game).forms(p.Thing()), func(e entry) bool {
				return p.Owner().To(e.key).Within(p)
			})
		}
		if !found {
			t.Errorf("no form has %s", p)
		}
	}
}

func TestAFileWrittenByHandIsNotReplacedUnasked(t *testing.T) {
	d := blank(mission.Dogfight)
	own := d.File()
	wide := strings.Join(strings.Split("# Mine.\n"+string(own), ""), "\x00") + "\x00"
	for name, c := range map[string]struct {
		file string
		may  bool
	}{
		"as the editor writes it":    {string(own), true},
		"with a comment at its head": {"# By me.\n" + string(own), true},
		"with a comment inside":      {string(own) + "# Mind the sun.\n", false},
		"with other line ends":       {strings.ReplaceAll(string(own), "\n", "\r\n"), false},
		"in UTF-16":                  {wide, false},
		"with a mark of its order":   {"\ufeff# By me.\r\n" + string(own), false},
	} {
		d := must(Open("my.toml", []byte(c.file), catalogue()))
		d.Reseed(8)
		resumed := must(must(Read("draft", must(d.Document(time.Now())))).Resume(catalogue()))
		if d.MayReplace([]byte(c.file)) != c.may || resumed.MayReplace([]byte(c.file)) != c.may || !resumed.Unsaved() {
			t.Errorf("%s: want %v", name, c.may)
		}
		playable(t, resumed)
		if strings.Contains(c.file, "By me") && !bytes.HasPrefix(resumed.File(), []byte("# By me.\nversion")) {
			t.Errorf("%s: the head of the file is lost", name)
		}
	}
	d.Saved("my.toml")
	d.Reseed(8)
	if changed := bytes.Replace(own, []byte("rounds = 30"), []byte("rounds = 31"), 1); d.MayReplace(changed) {
		t.Error("a figure that was changed by hand since the last save would be lost")
	}
}

func TestAStoredDraftOpens(t *testing.T) {
	const name = "testdata/draft-1.sabre"
	data := must(os.ReadFile(name))
	d := must(must(Read(name, data)).Resume(catalogue()))
	if title := must(ReadSummary(name, data)).Title["en"]; title != playable(t, d).Title["en"] || d.Name != "my.toml" {
		t.Errorf("it is %q in %s", title, d.Name)
	}
}

func TestAFileWithMistakesOpensToBeMended(t *testing.T) {
	file := string(must(fs.ReadFile(os.DirFS("../../docs/missions"), "balloons.toml")))
	d := must(Open("my.toml", []byte(strings.Replace(file, `"kestrel"`, `"kestrle"`, 1)), catalogue()))
	if m := d.Now().Mistakes; len(m) != 1 || m[0].Path.Thing() != Aircraft || d.Now().Ground() == nil {
		t.Fatalf("its mistakes are %v", m)
	}
	choose(t, d, d.Now().Mistakes[0].Path.Owner(), "type", "kestrel")
	playable(t, d)
	for _, bad := range []string{
		"version = 1\ngame = 'dogfight'", "version = 9", "[[",
		file + strings.Repeat("[[trigger]]\nround = 1\n", 300),
		"version = 1\ngame = 'pursuit'\n[road]\ncourse = 'moon'\nvehicle = []",
		"version = 1\ngame = 'pursuit'\n[road]\nlayout.road = []\nvehicle = []",
	} {
		_, err := Open("bad.toml", []byte(bad), catalogue())
		if err == nil || !strings.HasPrefix(err.Error(), "bad.toml:") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestFormsOfferOnlyWhatIsValid(t *testing.T) {
	var d *Draft
	check := func(thing Path, key string, offered, withheld string) {
		t.Helper()
		got := d.Now().Choices(fieldAt(t, d, thing, key), func() {})
		if !slices.Contains(got, offered) || slices.Contains(got, withheld) {
			t.Errorf("%s.%s offers %q", thing, key, got)
		}
	}
	d = blank(mission.Dogfight)
	must(0, d.AddObjective(mission.Destroy))
	check("objective.0", "units", "red1", "blue1")
	check("objective.0", "kind", "photograph", "capture")
	check("objective.0", "round", "30", "35")
	check("sky.aircraft.0", "talents", "follow_me", "skid")
	d = blank(mission.Pursuit)
	must(0, d.AddObjective(mission.PickUp))
	must(0, d.AddTrigger())
	check("objective.0", "place", "place1", "goal")
	check("objective.0", "after", "trigger1", "objective1")
	check("trigger.0", "met", "objective1", "trigger1")
	check("trigger.0", "arrive", "blue1", "red1")
	check("road.vehicle.0", "type", "scout", "gunboat")
}

func TestEveryKindOfObjectiveCanBeAddedToANewMission(t *testing.T) {
	for game, want := range map[mission.Game]int{mission.Dogfight: 6, mission.Pursuit: 5} {
		kinds := must(blank(game).Goals())
		if len(kinds) != want {
			t.Errorf("%s offers %v", game, kinds)
		}
		for _, kind := range kinds {
			d := blank(game)
			must(0, d.AddObjective(kind))
			playable(t, d)
			for _, other := range kinds {
				choose(t, d, "objective.0", "kind", string(other))
				playable(t, d)
			}
		}
	}
}

func TestWhatAnEditSpoilsFollowsIt(t *testing.T) {
	d := blank(mission.Pursuit)
	for _, theatre := range catalogue().Theatres() {
		choose(t, d, "", "road.theatre", theatre.ID)
		playable(t, d)
	}
	d = blank(mission.Dogfight)
	choose(t, d, "sky.aircraft.0", "type", "heron")
	choose(t, d, "sky.aircraft.0", "gunner", "tarn")
	choose(t, d, "sky.aircraft.0", "type", "kestrel")
	choose(t, d, "", "sky.size.0", "20")
	if m := playable(t, d); m.Sky.Aircraft[0].Gunner != "" || m.Sky.Aircraft[1].At[0] != 19 {
		t.Errorf("the aircraft are %+v", m.Sky.Aircraft)
	}
	for name, file := range everyMission() {
		d = must(Open(name, file, catalogue()))
		units := d.Units()
		gone := units[len(units)-1]
		d.Picked = gone.Path
		if d.Remove(); d.Now().Playable != nil && slices.Contains(unitIDs(d.Now().Mission), gone.ID) {
			t.Errorf("%s still has %s", name, gone.ID)
		}
		for _, r := range d.Now().Mistakes {
			if strings.Contains(r.Cause.Error(), `"`+gone.ID+`"`) {
				t.Errorf("%s: %s: %v", name, r.Path, r.Cause)
			}
		}
	}
}

func TestAMistakeIsOnTheThingThatItConcerns(t *testing.T) {
	d := blank(mission.Dogfight)
	d.Drag("sky.aircraft.1", centreOf(d.Now().Sky.Aircraft[0].At))
	if m := d.Now().Mistakes; len(m) != 1 || m[0].Path.Owner() != "sky.aircraft.1" || d.Now().Playable != nil {
		t.Errorf("the mistakes are %v", m)
	}
	d.Drag("sky.aircraft.1", Point{30, 10})
	if d.Undo(); d.CanUndo() || d.Unsaved() {
		t.Error("a drag is more than one step")
	}
	choose(t, d, "sky.aircraft.1", "pilot", d.Now().Sky.Aircraft[0].Pilot)
	w := must(d.Now().Review(func(rune) bool { return false })).Warnings()
	if len(w) != 1 || Path(w[0].Path).Owner() != "sky.aircraft.1" {
		t.Errorf("the warnings are %v", w)
	}
}

func handleOf(d *Draft, p Path) Point {
	handles := d.Handles(1)
	return handles[slices.IndexFunc(handles, func(h Handle) bool { return h.Path == p })].At
}

func TestADraggedBendFollowsThePointerAndTheRestStays(t *testing.T) {
	const bend, hazard = Path("road.layout.road.17"), Path("road.layout.hazard.0")
	for angle := 0.0; angle < 6.28; angle += 0.4 {
		d := blank(mission.Pursuit)
		must(0, d.Add(AddHazard, handleAt(d.Now().Course(), "", 23, 25, 0).At))
		to, stays := handleOf(d, bend).plus(toward(angle).times(90)), handleOf(d, hazard)
		d.Drag(bend, to)
		if miss, shift := handleOf(d, d.Picked).from(to), handleOf(d, hazard).from(stays); miss > 30 || shift > 30 {
			t.Errorf("at %.1f the bend is %.0f m from the pointer, and the rest has moved %.0f m", angle, miss, shift)
		}
	}
}

func TestARoadIsDrawnAndFurnished(t *testing.T) {
	d := blank(mission.Pursuit)
	at := func(id pursuit.SegmentID) Point { return handleAt(d.Now().Course(), "", id, 25, 0).At }
	to := at(25).plus(Point{200, 300})
	must(0, d.Add(AddRoad, to))
	if miss := handleOf(d, d.Picked).from(to); miss > 26 {
		t.Errorf("the road ends %.0f m away", miss)
	}
	must(0, d.Add(AddSideRoad, at(10)))
	if d.Add(AddSideRoad, at(1)) == nil {
		t.Error("a side road lies on the main road")
	}
	must(0, d.Add(AddHazard, at(d.Now().Course().Forks[0].First+1)))
	must(0, d.Add(AddSetPiece, at(19)))
	for _, kind := range []string{"drawbridge", "market", "train"} {
		choose(t, d, "road.layout.set_piece.0", "kind", kind)
		playable(t, d)
	}
	d.Drag("road.layout.road.3", at(3).plus(Point{-40, 150}))
	c := playable(t, d).RoadState()
	if len(c.Course.Forks) != 1 || c.Hazards[0].Segment != c.Course.Forks[0].First+1 || len(c.Course.SetPieces) != 1 {
		t.Errorf("the course has %+v and %+v", c.Course.Forks, c.Hazards)
	}
}

func TestADesignedCourseIsNamedUntilItIsChanged(t *testing.T) {
	d := blank(mission.Pursuit)
	choose(t, d, "", "road.course", "valley")
	if m := playable(t, d); m.Road.Course != "valley" || m.Road.Layout != nil {
		t.Errorf("the course is %q", m.Road.Course)
	}
	choose(t, d, "road.layout.road.2", "surface", "ice")
	if m := playable(t, d); m.Road.Course != "" || len(m.Road.Layout.Sides) != 1 {
		t.Errorf("the course is %q", m.Road.Course)
	}
	if catalogue().Courses[0].Road[2].Surface != "" {
		t.Error("the catalogue has changed")
	}
}

// meddle makes any edit that the screen could.
func meddle(t *testing.T, d *Draft, r *rand.Rand) {
	handles := d.Handles(2)
	if len(handles) == 0 {
		d.Undo()
		return
	}
	h, scale := handles[r.IntN(len(handles))], map[mission.Game]float64{mission.Dogfight: 20, mission.Pursuit: 200}
	near := h.At.plus(Point{r.Float64()*2 - 1, r.Float64()*2 - 1}.times(scale[d.Now().Game]))
	paths, _ := script(d.Now().Mission)
	paths = append(paths, "", h.Path.Owner(), h.Path.Owner(), d.Under(near, 20))
	switch d.Picked = paths[r.IntN(len(paths))]; r.IntN(10) {
	case 0, 1:
		_ = d.Add(d.Tools()[r.IntN(len(d.Tools()))], near) // it may be refused
	case 2, 3:
		d.Drag(h.Path, near)
		d.End()
	case 4:
		d.Remove()
	case 5:
		_, _ = d.AddObjective(mission.Goals()[r.IntN(len(mission.Goals()))]), d.AddTrigger() // so may these
	default:
		fillIn(t, d, r)
	}
}

func fillIn(t *testing.T, d *Draft, r *rand.Rand) {
	form, strict := d.Form(), d.Now().Playable != nil && d.Picked.Thing() == Objective
	if len(form) == 0 {
		return
	}
	f := form[r.IntN(len(form))]
	if words := d.Now().nearby(f); f.Input == Line || f.Input == Prose {
		d.Type(f, "ru", `"Ё" \ #`)
		d.End()
	} else if len(words) > 0 && d.Choose(f, words[r.IntN(len(words))]) == nil && strict {
		playable(t, d)
	}
}

func TestAnyEditsCanBeKeptAndUndone(t *testing.T) {
	rounds, edits := uint64(1), 6
	if os.Getenv("SABRE_FULL") != "" {
		rounds, edits = 6, 40
	}
	for name, file := range everyMission() {
		for seed := range rounds {
			d, r := must(Open(name, file, catalogue())), rand.New(rand.NewPCG(seed, uint64(len(file))))
			for range edits {
				meddle(t, d, r)
				again, err := Open(name, d.File(), catalogue())
				if err != nil || !d.Has(d.Picked) || (again.Now().Playable == nil) != (d.Now().Playable == nil) {
					t.Fatalf("%s, seed %d: %v; %s is picked in\n%s", name, seed, err, d.Picked, d.File())
				}
			}
			last := d.File()
			for d.CanUndo() {
				d.Undo()
			}
			first := d.File()
			for d.CanRedo() {
				d.Redo()
			}
			if !bytes.Equal(first, file) || !bytes.Equal(d.File(), last) {
				t.Errorf("%s, seed %d: undoing and redoing lead elsewhere", name, seed)
			}
		}
	}
}

func TestATrialSaysHowHardAMissionIs(t *testing.T) {
	for round, want := range map[string]Hardness{"1": Hopeless, "6": Walkover} {
		d := blank(mission.Dogfight)
		must(0, d.AddObjective(mission.Reach))
		d.Picked = "sky.aircraft.1"
		d.Remove()
		choose(t, d, "objective.0", "round", round)
		trial, steps := NewTrial(playable(t, d)), 1
		for !trial.Step() {
			steps++
		}
		r := trial.Report()
		if r.Hardness() != want || r.Games != TrialGames || r.Met[0] != r.Won || steps < TrialGames {
			t.Errorf("by round %s: %+v in %d steps", round, r, steps)
		}
	}
}

func BenchmarkDraggingABendBesideASideRoad(b *testing.B) {
	d := blank(mission.Pursuit)
	choose(b, d, "", "road.course", "valley")
	from := handleOf(d, "road.layout.road.21")
	for i := 0; b.Loop(); i++ {
		d.Drag("road.layout.road.21", from.plus(toward(float64(i)).times(60)))
	}
}

func BenchmarkChoices(b *testing.B) {
	for name, at := range map[string]Path{
		"raid": "sky.aircraft.0.talents", "balloons": "objective.0.round", "convoy": "road.vehicle.0.type",
		"courier": "road.theatre", "rescue": "road.layout.road.21.turn",
	} {
		b.Run(string(at), func(b *testing.B) {
			d := opened(name)
			d.Picked = at.Owner()
			f := d.Form()[slices.IndexFunc(d.Form(), func(f Field) bool { return f.Path == at })]
			for b.Loop() {
				d.Now().Choices(f, func() {})
			}
		})
	}
}

func BenchmarkATrial(b *testing.B) {
	for _, name := range []string{"balloons", "courier"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for trial := NewTrial(opened(name).Now().Playable); !trial.Step(); {
				}
			}
		})
	}
}
