package menu

import (
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui/uitest"
)

func TestTheListMarksABattleThatWasTakenOver(t *testing.T) {
	f, st := uitest.BlindFrame(t, lang.English), &stage.Stage{Store: &store.Store{}}
	for _, takenOver := range []bool{false, true} {
		summary := replay.Summary{Game: mission.Dogfight, Hands: replay.Hands{TakenOver: takenOver}}
		_, who, _ := listBattle(st, store.Entry[replay.Summary]{Summary: summary}).words(f)
		if strings.Contains(who, "Taken over") != takenOver {
			t.Errorf("taken over: %v; the list says %q", takenOver, who)
		}
	}
}
