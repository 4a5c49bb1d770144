package scenes

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/assets"
	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/internal/looptest"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/stage"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var hasDisplay, full = os.Getenv("DISPLAY") != "", os.Getenv("SABRE_FULL") != ""

func TestMain(m *testing.M) {
	background.SetLockstep(true)
	if !hasDisplay {
		m.Run()
		return
	}
	must(m, looptest.Run(m))
}

// window is the game in so few pixels that a frame costs little more than its layout.
type window struct {
	*Director
	screen *ebiten.Image
}

var war = must(campaign.Read(assets.Data))

func newWindow(t *testing.T) window {
	if !hasDisplay && os.Getenv("CI") == "" {
		t.Skip("no display; run the tests with .ci/test")
	}
	kept := store.Open(store.Place{}, war)
	settings := kept.Settings()
	settings.AnimationSpeed = 1000
	d := must(New(Setup{Input: input.New(), Sound: audio.Silent(), Settings: &settings, War: war, Store: kept}))
	return window{d, ebiten.NewImage(160, 90)}
}

func (w window) tick(pointer input.Pointer) {
	pointer.Zoom = 1
	w.frame.In.Pointer = pointer
	must(w, w.Update(w.screen.Bounds().Size(), 0.01))
}

// show draws a frame after each tick.
func (w window) show(ticks int) {
	for range ticks {
		w.tick(input.Pointer{})
		w.Draw(w.screen)
	}
	w.screen.At(0, 0) // carries out the drawing
}

// press presses those of the controls that the screen has, and draws what comes of each.
func (w window) press(ids ...string) {
	for _, id := range ids {
		controls := w.Describe().Controls
		if i := slices.IndexFunc(controls, func(c Control) bool { return c.ID == id }); i >= 0 {
			at := controls[i].Box.Min.Add(controls[i].Box.Max)
			x, y := float64(at.X)/2, float64(at.Y)/2
			w.tick(input.Pointer{X: x, Y: y, Moved: true, Pressed: true, Down: true})
			w.tick(input.Pointer{X: x, Y: y, Tapped: true})
			w.show(1)
		}
	}
}

func failOnPanic(t *testing.T) {
	if cause := recover(); cause != nil {
		t.Errorf("%v\n%s", cause, debug.Stack())
	}
}

// try shows every mutant that is not refused, or a sample unless SABRE_FULL is set.
// Open reports whether it got as far as the screens that it is for.
func try(t *testing.T, mutants []mutant, open func(window, mutant) bool) {
	const sample = 25
	stride, shown, w := 1, 0, newWindow(t)
	if !full {
		stride = len(mutants)/sample | 1
	}
	for i := 0; i < len(mutants); i += stride {
		survived := t.Run(mutants[i].change, func(t *testing.T) {
			defer failOnPanic(t)
			w.stage.Store, w.stage.Notices = store.Open(store.Place{}, war), nil
			if open(w, mutants[i]) {
				shown++
			}
			w.Settle()
		})
		if looptest.NextFrame(); !survived {
			w = newWindow(t)
		}
	}
	if t.Logf("%d mutants, %d shown", len(mutants), shown); shown == 0 {
		t.Error("none got to its screens")
	}
}

// admit imports a file. If its summary has changed, it draws the list of saves.
func (w window) admit(m mutant) stage.Route {
	route := w.stage.Import(store.File{Name: "mutant.sabre", Data: m.file()})
	if route != nil && strings.HasPrefix(m.change, "summary") {
		w.stage.Go(stage.Saves{})
		w.show(1)
	}
	return route
}

func watch(w window, m mutant) bool {
	if w.admit(m) == nil {
		return false
	}
	must(w, w.OpenReplay("mutant.sabre", m.file()))
	w.show(1)
	w.press("log")
	for i := 0; i < 30 && w.Status() == "replay/playing"; i++ {
		w.show(1)
	}
	if !strings.HasPrefix(m.change, "event") {
		w.press("log", "end", "take_over")
		w.show(2)
	}
	return true
}

const released = "../game/store/testdata/releases/*/"

func stored(pattern string) (files [][]byte) {
	for _, path := range must(filepath.Glob(pattern)) {
		files = append(files, must(os.ReadFile(path)))
	}
	return files
}

func played(scenario string) []byte {
	r := must(replay.Record(must(war.Catalogue.ReadScenario(assets.Data, scenario))))
	return must(playOn(r, math.MaxInt).File(time.Time{}))
}

func playOn(r *replay.Recorder, moves int) *replay.Recorder {
	for i := 0; i < moves && r.Replay().Outcome == nil; i++ {
		must(r, r.Play(ai.Decide(r.Battle(), func(mission.Side) ai.Level { return mission.Greedy })))
	}
	return r
}

var eventLists = map[mission.Game]string{mission.Dogfight: "sky", mission.Pursuit: "road"}

func battleMutants(game mission.Game) []mutant {
	files := slices.Concat(
		stored(fmt.Sprint(released, "battles/", game, "*.sabre")),
		stored(fmt.Sprint("../rules/replay/testdata/*", game, ".sabre")))
	if game == mission.Pursuit {
		files = append(files, played("space"), played("anchorage"))
	}
	m := mutator{met: map[string]bool{}}
	for _, file := range files {
		m.visitBattle(linesOf(file), eventLists[game])
	}
	return m.mutants
}

func TestNoChangeToAFieldOfAReplayPanicsTheViewer(t *testing.T) {
	for game := range eventLists {
		t.Run(string(game), func(t *testing.T) {
			try(t, battleMutants(game), watch)
		})
	}
}

func TestABattleGoesOnFromAnyCheckpointThatIsNotRefused(t *testing.T) {
	for game := range eventLists {
		for i, m := range battleMutants(game) {
			if !strings.HasPrefix(m.change, "step.state") || !full && i%7 != 0 {
				continue
			}
			t.Run(string(game)+"/"+m.change, func(t *testing.T) {
				defer failOnPanic(t)
				record, err := replay.Read("mutant.sabre", m.file(), war.Catalogue)
				if err != nil {
					return
				}
				if r, err := record.Resume(); err == nil {
					playOn(r, 6).Battle().(battle.Engine).Results()
					must(replay.Read("saved.sabre", must(r.File(time.Time{})), war.Catalogue))
				}
			})
		}
	}
}

func TestNoChangeToAFieldOfACareerOrARallyPanicsItsScreens(t *testing.T) {
	samples := map[string]string{"careers": "campaign/testdata/career", "rallies": "journey/testdata/rally"}
	samples["duels"] = "rivalry/testdata/rivalry"
	for folder, atRest := range samples {
		t.Run(folder, func(t *testing.T) {
			m := mutator{met: map[string]bool{}}
			for _, file := range slices.Concat(stored("../rules/"+atRest+"*.sabre"), stored(released+folder+"/*")) {
				lines := linesOf(file)
				m.visitLine(lines, 0, "summary")
				m.visitLine(lines, 1, "state")
			}
			try(t, m.mutants, goOn)
		})
	}
}

func goOn(w window, m mutant) bool {
	route := w.admit(m)
	if route == nil {
		return false
	}
	w.stage.Go(route)
	w.show(2)
	w.press("go_on", "squadron", "hangar", "logbook", "front", "brief", "launch", "standings")
	return !strings.HasPrefix(w.Status(), "title")
}
