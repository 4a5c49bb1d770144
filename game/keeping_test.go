package game

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/assets"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// obstruct makes every write to a shelf fail, as a full disk would, until the function that it returns is called.
func obstruct(t *testing.T, folder, shelf string) (free func()) {
	path := filepath.Join(folder, shelf)
	must(path, os.WriteFile(path, nil, 0o644))(t)
	return func() { must(path, os.Remove(path))(t) }
}

// awaitControl lets ticks pass until the store's writer, which keeps its own time, has caused a control to come up.
func (p *player) awaitControl(id string) {
	p.Helper()
	for start := time.Now(); !p.can(id); p.wait(1) {
		if time.Since(start) > time.Minute {
			p.Fatalf("no control %q on %s", id, p.sees.Status)
		}
	}
}

// ends reports whether pressing a control ends the game.
func (p *player) ends(id string) bool {
	x, y := middle(seen(p.scrollTo(p.control(id))))
	p.guest.PressTouch(1, x, y)
	p.wait(2)
	p.guest.ReleaseTouch(1)
	p.guest.AdvanceTicks(5)
	return !p.guest.WaitTicks()
}

// keepingLooks runs a tour that launches its own games, with a data folder.
func keepingLooks(t *testing.T, tour func(t *testing.T, options Options)) {
	everyLook(t, func(p *player) {
		p.kill()
		options := p.options
		options.Place = shortFolder(p.T)
		tour(p.T, options)
	})
}

// shortFolder is for a tour: the test's own folder has too long a name for the screens.
func shortFolder(t *testing.T) store.Place {
	folder := must(os.MkdirTemp("", "sabre"))(t) //nolint:usetesting // see above
	t.Cleanup(func() { must(folder, os.RemoveAll(folder))(t) })
	return store.Place{Data: folder}
}

func TestScreensOfAFailedSave(t *testing.T) {
	keepingLooks(t, func(t *testing.T, options Options) {
		free := obstruct(t, options.Place.Data, "careers")
		p := launch(t, mouse, options)
		p.press("campaign", "start")
		p.awaitControl("understood")
		p.press("understood", "go_on", "menu", "leave")
		p.await("title")
		p.study("alarm")
		p.press("saves")
		p.study("failing")
		p.press("back", "quit", "again")
		p.study("unsaved")
		p.press("back_up")
		p.study("backed-up")
		p.press("understood", "quit")
		free()
		if !p.ends("again") || len(must(filepath.Glob(filepath.Join(options.Place.Data, "careers", "*")))(t)) == 0 {
			t.Error("with room on the disk, the career should be written and the game end")
		}
	})
}

func TestQuittingAnywayWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			options := inFolder(t.TempDir())
			obstruct(t, options.Place.Data, "careers")
			p := launch(t, with, options)
			p.press("campaign", "start")
			p.awaitControl("understood")
			p.press("understood", "go_on", "menu", "leave", "back_up", "understood", "quit", "stay", "quit")
			if !p.ends("quit_anyway") {
				t.Error("the game goes on")
			}
		})
	}
}

func TestClosingTheWindowSavesOrAsks(t *testing.T) {
	options := inFolder(t.TempDir())
	options.Mute = true
	free := obstruct(t, options.Place.Data, "battles")
	g := must(newGame(options))(t)
	g.store.Battles.Put("battle", must(os.ReadFile(storedReplays(t, mission.Dogfight)[0]))(t))
	closeWindow := func() error {
		g.director.Quit()
		return g.director.Update(image.Pt(1280, 720), 1)
	}
	if err := errors.Join(closeWindow(), closeWindow()); err != nil || g.director.Describe().Controls[0].ID != "again" {
		t.Fatalf("closing gives %v, and the screen has %v", err, g.director.Describe().Controls)
	}
	free()
	if err := closeWindow(); !errors.Is(err, ebiten.Termination) || len(savesIn(t, options.Place.Data)) != 1 {
		t.Errorf("with room on the disk, closing gives %v", err)
	}
}

func movesIn(t *testing.T, path string) int {
	return must(replay.ReadSummary(path, must(os.ReadFile(path))(t)))(t).Moves
}

func TestScreensOfTwoWindows(t *testing.T) {
	keepingLooks(t, func(t *testing.T, options Options) {
		first := launch(t, mouse, options)
		first.startDogfight()
		for len(savesIn(t, options.Place.Data)) == 0 {
			first.wait(1)
		}
		path := savesIn(t, options.Place.Data)[0]
		stale := launch(t, mouse, options)
		stale.press("continue")
		stale.awaitPlan()
		for range 2 {
			first.flyTurn()
			first.awaitPlan()
		}
		first.press("log")
		ahead := first.words()
		first.quit()
		moves := movesIn(t, path)
		stale.flyTurn()
		stale.awaitControl("other")
		stale.study("overtaken")
		stale.press("other")
		stale.awaitPlan()
		if stale.press("log"); !slices.Equal(stale.words(), ahead) {
			t.Errorf("the other save opens at %q, want %q", stale.words(), ahead)
		}
		if stale.quit(); movesIn(t, path) != moves || len(savesIn(t, options.Place.Data)) != 2 {
			t.Errorf("%d moves are left of %d, in %v", movesIn(t, path), moves, savesIn(t, options.Place.Data))
		}
	})
}

func TestContinueOpensTheOnePlayedLastWhateverTheClockDid(t *testing.T) {
	options := inFolder(t.TempDir())
	catalogue := must(mission.ReadCatalogue(assets.Data))(t)
	chase := must(replay.Record(must(catalogue.RoadSkirmish(catalogue.DefaultRoadSetup(1)))(t)))(t)
	future := filepath.Join(options.Place.Data, "battles", "future.sabre")
	must(future, os.Mkdir(filepath.Dir(future), 0o755))(t)
	must(future, os.WriteFile(future, must(chase.File(time.Now().AddDate(10, 0, 0)))(t), 0o644))(t)
	p := launch(t, mouse, options)
	p.startDogfight()
	p.quit()
	p = launch(t, mouse, options)
	if p.press("continue"); !strings.HasPrefix(p.sees.Status, "sky/") {
		t.Errorf("Continue leads to %s", p.sees.Status)
	}
}

// offer puts a copy of a file where the game's picker looks.
func offer(t *testing.T, options Options, path string) {
	copied := filepath.Join(options.Place.Data, "exports", filepath.Base(path))
	must(copied, os.MkdirAll(filepath.Dir(copied), 0o755))(t)
	must(copied, os.WriteFile(copied, must(os.ReadFile(path))(t), 0o644))(t)
}

func TestScreensOfABackup(t *testing.T) {
	keepingLooks(t, func(t *testing.T, options Options) {
		exports := filepath.Join(options.Place.Data, "exports")
		must(exports, os.Symlink("exports", exports))(t)
		p := launch(t, mouse, options)
		p.press("saves")
		p.press("restore")
		p.study("refused-folder")
		must(exports, os.Remove(exports))(t)
		p.press("back", "restore")
		p.study("no-backups")
		offer(t, options, "store/testdata/backup-1.sabre-backup")
		p.press("back", "restore", "file.0")
		p.study("restored")
	})
}

func TestEverythingIsBackedUpAndRestoredWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			from, to := inFolder(t.TempDir()), inFolder(t.TempDir())
			p := launch(t, with, from)
			p.startDogfight()
			p.press("menu", "leave", "saves", "back_up", "understood")
			offer(t, to, must(filepath.Glob(filepath.Join(from.Place.Data, "exports", "*")))(t)[0])
			p = launch(t, with, to)
			p.press("saves", "restore", "file.0", "understood", "continue.0")
			p.awaitPlan()
		})
	}
}

func TestAnImportIsShownInItsOwnList(t *testing.T) {
	options := inFolder(t.TempDir())
	offer(t, options, storedReplays(t, mission.Dogfight)[0])
	p := launch(t, mouse, options)
	p.startDogfight()
	p.press("menu", "leave", "saves", "import", "file.0", "understood")
	if p.can("continue.0") || !p.can("watch.0") {
		t.Errorf("after a finished battle is imported the page has %q", p.words())
	}
}

func TestMissionsAreImportedAndDeletedWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			options := inFolder(t.TempDir())
			offer(t, options, "../docs/missions/airship.toml")
			p := launch(t, with, options)
			if p.press("missions"); p.can("delete") {
				t.Error("a mission of the campaign can be deleted")
			}
			p.press("import", "file.0", "delete", "confirm.no", "delete", "confirm.yes")
			if p.can("delete") {
				t.Error("the mission is still listed")
			}
			p.press("back")
			p.quit()
			if left := must(filepath.Glob(filepath.Join(options.Place.Data, "missions", "*")))(t); len(left) > 0 {
				t.Errorf("the folder holds %v", left)
			}
		})
	}
}
