//go:build !js

package store

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
)

func starred(count int) stars.Result {
	return stars.Result{Earned: [3]bool{true, count > 1, count > 2}, Rounds: 7, Enemy: mission.Veteran}
}

func earn(s *Store, key stars.Key, count int) {
	s.KeepResult(stars.Record{Mission: key, Result: starred(count)})
	s.Flush()
}

func TestNeitherAnotherWindowNorABackupTakesAStarAway(t *testing.T) {
	folder := newFolder(t)
	first, stale, elsewhere := openIn(folder), openIn(folder), openIn(newFolder(t))
	earn(first, "duel", 3)
	earn(first, "whale", 1)
	earn(stale, "duel", 1)
	earn(stale, "gold", 2)
	earn(elsewhere, "duel", 2)
	earn(elsewhere, "whale", 2)
	restore(first, backUp(elsewhere))
	restore(elsewhere, backUp(stale))
	want := map[stars.Key]stars.Result{"duel": starred(3), "whale": starred(2), "gold": starred(2)}
	for name, s := range map[string]*Store{"first": first, "stale": stale, "new": openIn(folder), "other": elsewhere} {
		if got := s.BestResults(); !maps.Equal(got, want) || len(s.Troubles()) > 0 {
			t.Errorf("the %s window has %v", name, got)
		}
	}
}

func TestDamagedStarsAreSetAsideAndThoseBeforeStand(t *testing.T) {
	folder := newFolder(t)
	s := openIn(folder)
	earn(s, "duel", 1)
	earn(s, "duel", 3)
	write(filepath.Join(folder, starsFile(stars.Record{Mission: "duel", Result: starred(3)}).Name), []byte("{"))
	newer := filepath.Join(folder, starsFolder, "newer.json")
	write(newer, []byte(`{"sabre":"stars","version":2}`))
	s = openIn(folder)
	if got := s.BestResults()["duel"]; got != starred(1) {
		t.Errorf("the duel has %+v", got)
	}
	must(os.Stat(onlyTrouble(t, s, StarsSetAside).Where))
	must(os.Stat(newer))
}
