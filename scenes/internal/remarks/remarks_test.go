package remarks

import (
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui/uitest"
	"sabreandbullet/scenes/internal/view"
)

func TestEverybodyInTheSquadronHasAVoiceOfTheirOwn(t *testing.T) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	elements := map[campaign.Role]chronicle.Element{campaign.Pilot: chronicle.Air, campaign.Driver: chronicle.Road}
	for _, language := range lang.All() {
		catalog, err := lang.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		speakers := map[string]string{}
		for _, e := range append(war.Members, war.Recruits...) {
			speaker := chronicle.Actor{Person: e.ID, Element: elements[e.Role]}
			for _, topic := range []chronicle.Topic{"start", "hit", "hurt", "kill", "thanks", "loss", "recovered"} {
				lines := script(catalog.Has)(speaker, topic)
				if lines == 0 {
					t.Errorf("%s: %s has nothing to say on %s", language, e.ID, topic)
				}
				for line := range lines {
					text := catalog.T(key(chronicle.Remark{Speaker: speaker, Topic: topic, Line: line + 1}))
					if speakers[text] != "" || len([]rune(text)) > 64 {
						t.Errorf("%s: %s says %q, which is long or also said by %q", language, e.ID, text, speakers[text])
					}
					speakers[text] = e.ID
				}
			}
		}
	}
}

func TestALineIsNotSaidAgainInTheNextBattleNorWhenOneIsTakenUp(t *testing.T) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	f, m := uitest.BlindFrame(t, lang.English), war.Mission("duel")
	speaks := func(s *stage.Stage, resumed bool) bool {
		board := &view.Board{Mission: m, CatchUp: resumed}
		b := Listen(s, board, nil)
		_, opening := battle.Begin(m)
		board.Heard(f, opening)
		b.turn(f.Time)
		return b.shown != nil
	}
	s := &stage.Stage{Settings: &store.Settings{}}
	if resumed, first, second := speaks(s, true), speaks(s, false), speaks(s, false); resumed || !first || second {
		t.Errorf("the opening line is said on resuming: %v, at first: %v, and again: %v", resumed, first, second)
	}
}
