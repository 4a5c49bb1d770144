package game

import (
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// keepSettings leaves out a language that came only from the command line.
func (g *game) keepSettings() {
	settings := g.settings
	if settings.Language == g.options.Language {
		settings.Language = g.store.Settings().Language
	} else {
		g.options.Language = ""
	}
	g.store.KeepSettings(settings)
}

func (g *game) openNamedFile() error {
	path, open := g.options.Replay, g.director.OpenReplay
	if path == "" {
		path, open = g.options.Mission, g.director.OpenMission
	}
	if path == "" {
		return nil
	}
	data, err := document.ReadFile(path)
	if err == nil {
		err = open(path, data)
	}
	if err == nil {
		return nil
	}
	words, unread := lang.Read(g.options.content(), g.settings.Language)
	if unread != nil {
		// The language is a pack's.
		return err
	}
	return refusal{err, words.Reason(err)}
}

// refusal is an error in the player's language.
type refusal struct {
	cause  error
	worded string
}

func (r refusal) Error() string { return r.worded }

func (r refusal) Unwrap() error { return r.cause }

// takeDrops reads dropped files aside from the loop, which a browser would keep waiting.
func (g *game) takeDrops() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { g.drops <- readDropped(dropped) }()
	}
	select {
	case files := <-g.drops:
		g.director.Drop(files)
		g.wake()
	default:
	}
}

// takeClosing makes the closing of the window a Quit, which asks if something is unsaved.
func (g *game) takeClosing() {
	// macOS marks such a window as having unsaved changes, so there it must be true.
	if handled := runtime.GOOS != "darwin" || g.store.Unsaved() != nil; handled != ebiten.IsWindowClosingHandled() {
		ebiten.SetWindowClosingHandled(handled)
	}
	if ebiten.IsWindowBeingClosed() {
		g.director.Quit()
		g.wake()
	}
}

func readDropped(dropped fs.FS) (files []store.File) {
	const most = 100
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return []store.File{{Err: err}}
	}
	if len(entries) > most {
		return []store.File{{Err: reason.Errorf("drop at most %d files at once, not %d", most, len(entries))}}
	}
	for _, entry := range entries {
		if entry.IsDir() {
			files = append(files, droppedPack(dropped, entry.Name()))
			continue
		}
		files = append(files, store.ReadFile(entry.Name(), func() (fs.File, error) { return dropped.Open(entry.Name()) }))
	}
	return files
}

// droppedPack takes a folder for a pack.
func droppedPack(dropped fs.FS, name string) store.File {
	return store.ZipFolder(name, func() ([]archive.File, error) {
		within, err := fs.Sub(dropped, name)
		if err != nil {
			return nil, err
		}
		return archive.FromFolder(name, within)
	})
}

// guard runs a part of the loop. A panic in it leaves a report, and nothing runs after.
func (g *game) guard(part func()) {
	if g.panicked != nil {
		return
	}
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		report := fmt.Sprintf("Sabre & Bullet %s, %s, %s/%s, %s\n\npanic: %v\n\n%s",
			g.options.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH, time.Now().Format(time.RFC3339), cause, debug.Stack())
		g.director.Settle()
		where, err := g.store.Report(report)
		if err != nil || runtime.GOOS == "js" {
			fmt.Fprintln(os.Stderr, report)
			where = "the lines above"
		}
		g.panicked = fmt.Errorf("the game has stopped on a fault of its own (%v); the report is in %s", cause, where)
	}()
	part()
}
