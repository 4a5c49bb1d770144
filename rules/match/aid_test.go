package match

import (
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

func TestHelpMarksABattleForGood(t *testing.T) {
	catalogue := must(mission.ReadCatalogue(assets.Data))
	duel := must(mission.Read("", must(assets.Data.ReadFile("campaign/missions/duel.toml")), catalogue))
	for name, help := range map[string]func(*Match){
		"advice":                 func(m *Match) { m.Advise() },
		"a hand-over taken back": func(m *Match) { m.Entrust("champion", true); m.Entrust("champion", false) },
		"":                       func(m *Match) { m.Think() },
	} {
		m := must(New(duel))
		help(m)
		resumed := must(Resume(must(replay.Read("", must(m.Saving(time.Now())()), catalogue))))
		if m.Aided() != (name != "") || resumed.Aided() != m.Aided() {
			t.Errorf("%q marks a battle: %v, and after a save: %v", name, m.Aided(), resumed.Aided())
		}
	}
	if !must(TakeOver(must(New(duel)).Record())).Aided() {
		t.Error("a battle taken over from a replay is not marked")
	}
}
