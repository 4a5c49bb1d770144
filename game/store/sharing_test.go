//go:build !js

package store

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/replay"
)

// marked is a battle's file that its mark tells from any other.
func marked(mark int, saved time.Time) []byte {
	head := must(replay.ReadSummary("", saves()[0]))
	return fmt.Appendf(nil, `{"sabre":"battle","version":1,"saved":%q,"rules":%d,"game":"dogfight","seed":%d,`+
		`"commanders":["human","greedy"],"forces":[1,1],"round":1}`+"\n", saved.Format(time.RFC3339), head.Rules, mark)
}

func marksIn(folder string) (marks []int) {
	for _, entry := range openIn(folder).Battles.Entries() {
		marks = append(marks, int(entry.Summary.Seed))
	}
	slices.Sort(marks)
	return marks
}

func lastPlayed(s *Store) ID {
	return slices.MaxFunc(s.Battles.Entries(), func(a, b Entry[replay.Summary]) int {
		return s.Recency(a.ID) - s.Recency(b.ID)
	}).ID
}

func twoWindows(t *testing.T) (folder string, first, second *Store) {
	folder = newFolder(t)
	first = openIn(folder)
	keep(first, "battle", saves()[0])
	second = openIn(folder)
	must(second.Battles.Load("battle"))
	return folder, first, second
}

func TestAStaleWindowIsToldAndBothKeepTheirProgress(t *testing.T) {
	folder, first, stale := twoWindows(t)
	keep(first, "battle", marked(1, time.Now()), saves()[2])
	keep(stale, "battle", saves()[1])
	trouble := onlyTrouble(t, stale, Overtaken)
	if trouble.Copy != "battle" || movesOf(stale, trouble.Copy) != 1 || movesOf(stale, trouble.ID) != 2 {
		t.Errorf("after %+v the stale window lists %+v", trouble, stale.Battles.Entries())
	}
	if before := must(os.ReadFile(filepath.Join(folder, "battles", "battle.sabre.previous"))); before[0] != '{' {
		t.Error("the one before was written over")
	}
	keep(stale, "battle", marked(2, time.Now()))
	if later := openIn(folder); lastPlayed(later) != "battle" || movesOf(later, "battle") != 2 {
		t.Errorf("Continue would take a step back, to %s", lastPlayed(later))
	}
	stale.Choose(trouble.Copy)
	if stale.Flush(); lastPlayed(openIn(folder)) == "battle" {
		t.Error("the copy was chosen, and Continue would not open it")
	}
	keep(first, "battle", marked(3, time.Now()))
	if got := marksIn(folder); len(first.Troubles())+len(stale.Troubles()) > 0 || !slices.Equal(got, []int{2, 3}) {
		t.Errorf("each window should go on in its own file, and the files hold %v", got)
	}
}

func TestOpeningASaveDoesNotOvertakeTheWindowThatPlaysIt(t *testing.T) {
	folder, first, second := twoWindows(t)
	keep(second, "battle", must(must(must(second.Battles.Load("battle")).Resume()).File(time.Now())))
	keep(first, "battle", saves()[1])
	if later := openIn(folder); len(first.Troubles()) > 0 || movesOf(later, "battle") != 1 {
		t.Errorf("the shelf holds %+v", later.Battles.Entries())
	}
}

func TestAStaleWindowDeletesOnlyWhatItHasShown(t *testing.T) {
	folder, first, stale := twoWindows(t)
	keep(first, "battle", saves()[1])
	stale.Battles.Delete("battle")
	stale.Flush()
	if onlyTrouble(t, stale, NotDeleted); !stale.Battles.Has("battle") || movesOf(openIn(folder), "battle") != 1 {
		t.Fatal("the other window's progress was deleted")
	}
	stale.Battles.Delete("battle")
	if stale.Flush(); len(marksIn(folder)) > 0 {
		t.Error("it was not deleted once it had been shown")
	}
	if keep(first, "battle", saves()[2]); movesOf(openIn(folder), "battle") != 2 {
		t.Error("the window that plays on no longer saves")
	}
}

func TestWindowsThatWriteAtOnceEachKeepTheirLastMove(t *testing.T) {
	folder := newFolder(t)
	keep(openIn(folder), "battle", marked(0, time.Now()))
	var playing sync.WaitGroup
	for n, window := range []*Store{openIn(folder), openIn(folder), openIn(folder)} {
		playing.Go(func() {
			for move := range 10 {
				keep(window, "battle", marked(100*(n+1)+move, time.Now()))
			}
		})
	}
	playing.Wait()
	if got := marksIn(folder); !slices.Equal(got, []int{109, 209, 309}) {
		t.Errorf("the files hold %v", got)
	}
}

// memory is a medium that several stores can share, and that can be full.
type memory struct {
	nowhere
	mutex sync.Mutex
	files map[string][]byte
	full  bool
}

func (m *memory) fill(full bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.full = full
}

func (m *memory) list(folder string) (names []string, _ error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for name := range m.files {
		if dir, base := filepath.Split(name); dir == folder+"/" {
			names = append(names, base)
		}
	}
	return names, nil
}

func (m *memory) read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.files[name] == nil {
		return nil, os.ErrNotExist
	}
	return m.files[name], nil
}

func (m *memory) update(name string, decide func([]byte) []edit) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.full {
		return syscall.ENOSPC
	}
	for _, e := range decide(m.files[name]) {
		m.files[e.name] = e.data
	}
	maps.DeleteFunc(m.files, func(_ string, data []byte) bool { return data == nil })
	return nil
}

func newMemory() *memory       { return &memory{files: map[string][]byte{}} }
func (m *memory) open() *Store { return openOn(m, war, lang.All()) }

// A move may be lost only to a later one that went on from it, whatever the windows and the disk do.
func TestNoMoveIsLostBetweenWindows(t *testing.T) {
	type window struct {
		*Store
		id   ID
		mark int
	}
	must(t, flag.Set("rapid.seed", "1919"))
	rapid.Check(t, func(t *rapid.T) {
		m := newMemory()
		keep(m.open(), "battle", marked(0, time.Now()))
		windows := []*window{{m.open(), "battle", 0}, {m.open(), "battle", 0}, {m.open(), "battle", 0}}
		ends, marks := map[int]bool{0: true}, 0
		anyWindow := func(t *rapid.T) *window { return windows[rapid.IntRange(0, 2).Draw(t, "window")] }
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				w := anyWindow(t)
				delete(ends, w.mark)
				marks++
				w.mark, ends[marks] = marks, true
				keep(w.Store, w.id, marked(marks, time.Now()))
			},
			"open": func(t *rapid.T) {
				w := anyWindow(t)
				w.Flush()
				w.Refresh()
				w.id = w.Battles.Entries()[rapid.IntRange(0, len(w.Battles.Entries())-1).Draw(t, "entry")].ID
				w.mark = int(must(replay.ReadSummary("", must(w.files.open(w.Battles.path(w.id))))).Seed)
			},
			"look": func(t *rapid.T) { anyWindow(t).Refresh() },
			"disk": func(t *rapid.T) { m.fill(rapid.Bool().Draw(t, "full")) },
		})
		m.fill(false)
		for _, w := range windows {
			w.Flush()
		}
		for _, entry := range m.open().Battles.Entries() {
			delete(ends, int(entry.Summary.Seed))
		}
		if len(ends) > 0 {
			t.Errorf("lost: %v", ends)
		}
	})
}

func TestAFailedSaveIsTriedAgainUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMemory()
		s := m.open()
		for moves, file := range saves() {
			m.fill(true)
			keep(s, "battle", file)
			time.Sleep(3 * retryEvery)
			if onlyTrouble(t, s, CannotSave); s.Unsaved() == nil || s.Safety() != Failing {
				t.Fatal("the store does not know that it is behind")
			}
			m.fill(false)
			time.Sleep(2 * retryEvery)
			if s.Unsaved() != nil || movesOf(m.open(), "battle") != moves {
				t.Fatalf("move %d was not written once there was room", moves)
			}
		}
	})
}

func TestTheLastPlayedIsKnownWhateverTheClockDid(t *testing.T) {
	folder := newFolder(t)
	must(folder, os.Mkdir(filepath.Join(folder, "battles"), 0o755))
	write(filepath.Join(folder, "battles", "future.sabre"), marked(1, time.Now().AddDate(10, 0, 0)))
	for years, id := range []ID{"now", "future", "past", "now"} {
		s := openIn(folder)
		keep(s, id, marked(10+years, time.Now().AddDate(-years, 0, 0)))
		if lastPlayed(s) != id || lastPlayed(openIn(folder)) != id {
			t.Errorf("%s was played last, and Continue would open %s", id, lastPlayed(openIn(folder)))
		}
	}
}

func TestTheOneBeforeIsOfferedForASaveThatIsGone(t *testing.T) {
	for _, folderInItsPlace := range []bool{true, false} {
		folder := newFolder(t)
		keep(openIn(folder), "battle", saves()[1], saves()[2])
		path := filepath.Join(folder, "battles", "battle.sabre")
		must(path, os.Remove(path))
		if folderInItsPlace {
			must(path, os.Mkdir(path, 0o755))
			write(filepath.Join(path, "letter.txt"), []byte("Dear Mother,"))
		}
		s := openIn(folder)
		if trouble := onlyTrouble(t, s, Recovered); movesOf(s, trouble.ID) != 1 {
			t.Errorf("the trouble is %+v", trouble)
		}
		if keep(s, "battle", saves()[2]); len(s.Troubles()) > 0 || !bytes.Equal(must(os.ReadFile(path)), saves()[2]) {
			t.Error("the battle does not go on")
		}
		if letters := must(filepath.Glob(filepath.Join(path+".*", "letter.txt"))); folderInItsPlace && len(letters) != 1 {
			t.Error("what the folder held is lost")
		}
	}
}

func TestPlayGoesOnBeingSavedBesideADamagedFileThatCouldNotBeMoved(t *testing.T) {
	m := newMemory()
	keep(m.open(), "battle", saves()[0], saves()[1])
	m.files["battles/battle.sabre"] = []byte("torn")
	m.fill(true)
	s := m.open()
	m.fill(false)
	keep(s, "battle", saves()[2])
	if s.Refresh(); len(s.Battles.Entries()) != 1 || string(must(m.read("battles/battle.sabre"))) != "torn" {
		t.Errorf("the shelf holds %+v", s.Battles.Entries())
	}
	if later := m.open(); movesOf(later, lastPlayed(later)) != 2 {
		t.Error("the moves after the damage are lost")
	}
}
