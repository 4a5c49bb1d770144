package game

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes"
)

func inFolder(folder string) Options { return Options{Place: store.Place{Data: folder}} }

func savesIn(t *testing.T, folder string) []string {
	return must(filepath.Glob(filepath.Join(folder, "battles", "*"+document.Extension)))(t)
}

// quit leaves by the title screen, as a player would.
func (p *player) quit() {
	p.Helper()
	if p.can("menu") {
		p.press("menu", "leave")
	}
	p.await("title")
	x, y := middle(seen(p.scrollTo(p.control("quit"))))
	p.guest.PressTouch(1, x, y)
	p.wait(2)
	p.guest.ReleaseTouch(1)
	p.guest.AdvanceTicks(5)
	if p.guest.WaitTicks() {
		p.Fatal("the game goes on after Quit")
	}
	p.check(p.guest.Close())
	defer time.AfterFunc(time.Minute, func() { _ = p.process.Process.Kill() }).Stop()
	p.check(p.process.Wait())
}

// words are the labels of the controls, which tell one moment of a battle from another.
func (p *player) words() (all []string) {
	for _, c := range p.sees.Controls {
		// A remark passes, and is not saved.
		if c.ID != "remark" {
			all = append(all, c.ID+"="+c.Label)
		}
	}
	return all
}

func TestContinueReturnsToTheSameMoment(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	if p.can("continue") {
		t.Fatal("a first launch offers to continue")
	}
	p.press("dogfight", "start")
	p.awaitPlan()
	p.flyTurn()
	p.awaitPlan()
	p.press("log")
	before := p.words()
	p.quit()
	p = launch(t, mouse, options)
	p.look("title")
	p.press("saves")
	p.look("saves")
	p.press("back", "continue")
	p.awaitPlan()
	p.press("log")
	if after := p.words(); !slices.Equal(before, after) || len(savesIn(t, options.Place.Data)) != 1 {
		t.Errorf("before %q\nafter %q", before, after)
	}
}

func TestKilledAtAnyMomentTheGameOpensWhole(t *testing.T) {
	kills := 6
	if os.Getenv("SABRE_FULL") != "" {
		kills = 200
	}
	options, moments, moved := inFolder(t.TempDir()), rand.New(rand.NewPCG(19, 19)), 0
	fastest := "version = 1\nanimation_speed = 1000"
	must(options, os.WriteFile(filepath.Join(options.Place.Data, "settings.toml"), []byte(fastest), 0o644))(t)
	catalogue := must(mission.ReadCatalogue(assets.Data))(t)
	for kill := range kills {
		p := launch(t, mouse, options)
		if p.can("understood") {
			t.Fatalf("after %d kills the game starts with a notice", kill)
		}
		if p.can("continue") {
			p.press("continue")
		} else {
			game := []mission.Game{mission.Dogfight, mission.Pursuit}[len(savesIn(t, options.Place.Data))%2]
			p.press(string(game), "blue.commander.1", "start")
		}
		if p.wait(2); !strings.HasPrefix(p.sees.Status, "sky/") && !strings.HasPrefix(p.sees.Status, "road/") {
			t.Fatalf("after %d kills the battle does not open: the screen is %s", kill, p.sees.Status)
		}
		p.guest.AdvanceTicks(100_000)
		time.Sleep(time.Duration(moments.IntN(400_000)) * time.Microsecond)
		p.kill()
		moves := 0
		for _, path := range savesIn(t, options.Place.Data) {
			moves += len(must(replay.Read(path, must(os.ReadFile(path))(t), catalogue))(t).Steps)
		}
		if moves < moved {
			t.Fatalf("kill %d left %d steps of %d", kill, moves, moved)
		}
		moved = moves
	}
	for _, path := range savesIn(t, options.Place.Data) {
		must(must(replay.Read(path, must(os.ReadFile(path))(t), catalogue))(t).Verify())(t)
	}
	if t.Logf("%d kills in %d steps", kills, moved); moved < kills {
		t.Error("the battles hardly moved between the kills")
	}
}

func TestADamagedSaveIsExplainedAndTheOneBeforeOpens(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	p.startDogfight()
	p.flyTurn()
	p.awaitPlan()
	p.quit()
	p.check(os.Truncate(savesIn(t, options.Place.Data)[0], 40))
	p = launch(t, mouse, options)
	p.look("damaged")
	p.press("accept")
	p.await("sky/")
}

func TestAPanicLeavesAReportAndEndsTheGame(t *testing.T) {
	options := inFolder(t.TempDir())
	options.Mute = true
	g := must(newGame(options))(t)
	g.guard(func() { panic("out of castor oil") })
	if err := g.Update(); err == nil || !strings.Contains(err.Error(), options.Place.Data) {
		t.Fatalf("the game ends with %v", err)
	}
	p := launch(t, mouse, options)
	p.look("crashed")
	p.press("accept")
	reports := must(filepath.Glob(filepath.Join(options.Place.Data, "exports", "*")))(t)
	if len(reports) != 1 || !strings.Contains(string(must(os.ReadFile(reports[0]))(t)), "castor oil") {
		t.Errorf("the exported reports are %v", reports)
	}
}

func TestADroppedReplayOpensAndADroppedLetterIsExplained(t *testing.T) {
	g := must(newGame(Options{Mute: true}))(t)
	drop := func(name string, data []byte) scenes.Description {
		g.director.Drop(readDropped(fstest.MapFS{name: {Data: data}}))
		for range 2 {
			must(g, g.director.Update(image.Pt(1280, 720), 1))(t)
		}
		return g.director.Describe()
	}
	if sees := drop("battle.sabre", must(os.ReadFile(storedReplays(t, mission.Dogfight)[0]))(t)); sees.Status != "replay/playing" {
		t.Errorf("after a replay the screen is %s", sees.Status)
	}
	if sees := drop("letter.txt", []byte("Dear Mother,")); sees.Controls[0].ID != "understood" {
		t.Errorf("after a letter the screen has %v", sees.Controls)
	}
}

func TestSavesAreExportedDeletedAndImportedWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, inFolder(t.TempDir()))
			p.startDogfight()
			p.press("menu", "leave", "saves", "export.0", "understood", "delete.0", "confirm.yes")
			if p.can("continue.0") {
				t.Fatal("the save is still listed")
			}
			p.press("import", "file.0", "understood", "continue.0")
			p.awaitPlan()
			p.press("menu", "leave")
			p.quit()
		})
	}
}
