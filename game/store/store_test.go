//go:build !js

package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/assets"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var war = must(campaign.Read(assets.Data))

// saves are the files of one battle after no move, one move and two.
var saves = sync.OnceValue(func() (files [3][]byte) {
	r := must(replay.Record(must(war.Catalogue.SkySkirmish(war.Catalogue.DefaultSkySetup(1)))))
	for i := range files {
		files[i] = must(r.File(time.Unix(int64(i), 0)))
		must(r, r.Play(ai.Decide(r.Battle(), func(mission.Side) ai.Level { return mission.Greedy })))
	}
	return files
})

// newFolder is t.TempDir, emptied file by file: Wine lacks the call that os.RemoveAll makes.
func newFolder(t *testing.T) string {
	folder := t.TempDir()
	t.Cleanup(func() {
		var paths []string
		must(folder, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			paths = append(paths, path)
			return err
		}))
		for _, path := range slices.Backward(paths) {
			must(path, os.Remove(path))
		}
	})
	return folder
}

func openIn(folder string) *Store { return Open(Place{Data: folder}, war) }

func keep(s *Store, id ID, files ...[]byte) {
	for _, file := range files {
		s.Battles.Put(id, file)
		s.Flush()
	}
}

func write(path string, data []byte) { must(path, os.WriteFile(path, data, 0o644)) }

func onlyTrouble(t *testing.T, s *Store, want Mishap) Trouble {
	t.Helper()
	troubles := s.Troubles()
	if len(troubles) != 1 || troubles[0].Mishap != want {
		t.Fatalf("the troubles are %+v, want one %s", troubles, want)
	}
	return troubles[0]
}

func movesOf(s *Store, id ID) int { return len(must(s.Battles.Load(id)).Steps) - 1 }

func TestADamagedSaveIsSetAsideAndTheOneBeforeOffered(t *testing.T) {
	whole := saves()[2]
	for name, damaged := range map[string][]byte{"emptied": {}, "zeroed": make([]byte, len(whole)), "cut short": whole[:len(whole)-20]} {
		t.Run(name, func(t *testing.T) {
			folder := newFolder(t)
			s := openIn(folder)
			keep(s, "hurt", saves()[1], whole)
			keep(s, "other", whole)
			write(filepath.Join(folder, "battles", "hurt.sabre"), damaged)
			s = openIn(folder)
			// Damage past the first line shows only when the file is opened.
			if _, err := s.Battles.Load("hurt"); err != nil && !errors.Is(err, ErrSetAside) {
				t.Fatal(err)
			}
			trouble := onlyTrouble(t, s, FellBack)
			if !bytes.Equal(must(os.ReadFile(trouble.Where)), damaged) || !strings.Contains(trouble.Cause.Error(), "hurt.sabre") {
				t.Errorf("the trouble is %+v", trouble)
			}
			if movesOf(s, trouble.ID) != 1 || movesOf(s, "other") != 2 || len(s.Battles.Entries()) != 2 {
				t.Errorf("the shelf holds %+v", s.Battles.Entries())
			}
		})
	}
}

func TestANewerSaveIsRefusedAndLeftUntouched(t *testing.T) {
	folder := newFolder(t)
	keep(openIn(folder), "old", saves()[0])
	path, newer := filepath.Join(folder, "battles", "new.sabre"), []byte(`{"sabre":"battle","version":99}`)
	write(path, newer)
	s := openIn(folder)
	_, err := s.Battles.Load("new")
	if s.Flush(); !errors.Is(err, document.ErrNewer) || len(s.Battles.Entries()) != 2 || !bytes.Equal(must(os.ReadFile(path)), newer) {
		t.Errorf("loading gives %v, and the shelf holds %+v", err, s.Battles.Entries())
	}
}

// cramped is a disk that can be full.
type cramped struct {
	disk
	full atomic.Bool
}

func (c *cramped) update(name string, decide func([]byte) []edit) error {
	if c.full.Load() {
		return syscall.ENOSPC
	}
	return c.disk.update(name, decide)
}

func TestAFullDiskWarnsOnceAndSavingCatchesUp(t *testing.T) {
	folder := newFolder(t)
	medium := &cramped{disk: disk(folder)}
	s := openOn(medium, war, lang.All())
	keep(s, "first", saves()[0])
	medium.full.Store(true)
	keep(s, "first", saves()[1])
	onlyTrouble(t, s, CannotSave)
	keep(s, "first", saves()[2])
	if len(s.Troubles()) > 0 || !s.Battles.Unwritten("first") || movesOf(s, "first") != 2 || movesOf(openIn(folder), "first") != 0 {
		t.Fatal("the game should go on from memory, with the last save whole on the disk")
	}
	medium.full.Store(false)
	if keep(s, "second", saves()[0]); movesOf(openIn(folder), "first") != 2 {
		t.Error("the waiting save was not written once there was room")
	}
}

func TestAFolderThatCannotBeMadeWarnsAndTheGameGoesOn(t *testing.T) {
	file := filepath.Join(newFolder(t), "file")
	write(file, nil)
	s := openIn(filepath.Join(file, "data"))
	keep(s, "battle", saves()[1])
	defer s.files.timer.Stop()
	if onlyTrouble(t, s, CannotSave); movesOf(s, "battle") != 1 {
		t.Error("the battle was not kept in memory")
	}
}

func TestAnExportIsImportedElsewhereOnce(t *testing.T) {
	from, to := openIn(newFolder(t)), openIn(newFolder(t))
	keep(from, "battle", saves()[2])
	file := must(os.ReadFile(must(from.Battles.Export("battle"))))
	for range 2 {
		if _, _, err := to.Battles.Import("battle.sabre", file); err != nil {
			t.Fatal(err)
		}
	}
	if to.Flush(); len(to.Battles.Entries()) != 1 || movesOf(to, to.Battles.Entries()[0].ID) != 2 {
		t.Errorf("the shelf holds %+v", to.Battles.Entries())
	}
}

func TestAReportIsOfferedAtTheNextStartOnly(t *testing.T) {
	folder := newFolder(t)
	must(openIn(folder).Report("panic: out of castor oil"))
	if got := onlyTrouble(t, openIn(folder), Crashed); !bytes.Contains(must(os.ReadFile(got.Where)), []byte("castor oil")) {
		t.Errorf("the report is %+v", got)
	}
	if again := openIn(folder).Troubles(); len(again) > 0 {
		t.Errorf("a later start says %+v", again)
	}
}

var sampleSettings = Settings{
	Language: lang.Russian, Effects: 30, Music: 0, Fullscreen: true, InterfaceScale: 125, AnimationSpeed: 200, ReducedMotion: true,
	LuckOffers: OfferNever, Units: Imperial, Keys: input.Bindings{}.With(input.Menu, ebiten.KeyP),
}

func TestSettingsAreKept(t *testing.T) {
	folder := newFolder(t)
	s := openIn(folder)
	s.KeepSettings(sampleSettings)
	if s.Flush(); !reflect.DeepEqual(openIn(folder).Settings(), sampleSettings) {
		t.Errorf("got %+v", openIn(folder).Settings())
	}
}

func TestHighContrastIsKept(t *testing.T) {
	folder, settings := newFolder(t), sampleSettings
	settings.HighContrast = true
	s := openIn(folder)
	s.KeepSettings(settings)
	if s.Flush(); !openIn(folder).Settings().HighContrast {
		t.Error("the setting was lost")
	}
}

func TestStoredSettingsReadAsPeopleSaveThem(t *testing.T) {
	clean := string(must(os.ReadFile("testdata/settings-1.toml")))
	for _, text := range []string{clean, "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"), strings.ReplaceAll(strings.ToUpper(clean), "TRUE", "true")} {
		var got Settings
		if _, err := got.read([]byte(text), lang.All()); err != nil || !reflect.DeepEqual(got, sampleSettings) {
			t.Errorf("got %+v, %v from\n%s", got, err, text)
		}
	}
}

func TestBadOrNewerSettingsAreNotLost(t *testing.T) {
	for text, mishap := range map[string]Mishap{"version = 1\nmusic = 'loud'": SettingsSetAside, "version = 9\nsmell = 3": SettingsHeld} {
		folder := newFolder(t)
		path := filepath.Join(folder, settingsName)
		write(path, []byte(text))
		s := openIn(folder)
		trouble := onlyTrouble(t, s, mishap)
		s.KeepSettings(sampleSettings)
		if s.Flush(); trouble.Where != "" {
			path = trouble.Where
		}
		if string(must(os.ReadFile(path))) != text || !strings.HasPrefix(trouble.Cause.Error(), settingsName+":") {
			t.Errorf("%q: %+v", text, trouble)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/settings-1.toml")))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, before := defaultSettings(lang.All()), defaultSettings(lang.All())
		if _, err := settings.read(data, lang.All()); err != nil && !reflect.DeepEqual(settings, before) {
			t.Errorf("a refused file changed the settings to %+v", settings)
		}
	})
}
