//go:build !js

package store

import (
	"os"
	"testing"
	"time"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
)

func TestADuelPlayedOnInTwoWindowsIsKeptTwiceAndBackedUp(t *testing.T) {
	folder := newFolder(t)
	first := openIn(folder)
	if !first.Empty() {
		t.Error("a new store is not empty")
	}
	first.Rivalries.Put("duel", must(os.ReadFile("../../rules/rivalry/testdata/rivalry-1.sabre")))
	first.Flush()
	second := openIn(folder)
	windows := []*Store{first, second}
	duels := []*rivalry.Rivalry{must(first.Rivalries.Load("duel")), must(second.Rivalries.Load("duel"))}
	for side, duel := range duels {
		duel.Underway = nil
		must(duel, duel.Swap(mission.Side(side), rivalry.Pilots))
		windows[side].Rivalries.Put("duel", must(duel.File(time.Now())))
		windows[side].Flush()
	}
	onlyTrouble(t, second, Overtaken)
	elsewhere := openIn(newFolder(t))
	if restored := restore(elsewhere, backUp(second)); restored.Added != 2 || elsewhere.Empty() {
		t.Fatalf("the backup restores %+v", restored)
	}
	entries := elsewhere.Rivalries.Entries()
	a, b := must(elsewhere.Rivalries.Load(entries[0].ID)), must(elsewhere.Rivalries.Load(entries[1].ID))
	if a.Picks[0] == b.Picks[0] {
		t.Errorf("one window's swap is lost: %v and %v", a.Picks, b.Picks)
	}
}
