package campaign

import (
	"os"
	"strings"
	"testing"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// takeFirstOffers plays a dogfight as somebody who presses Fly every turn, and spends Luck only to save a life.
func takeFirstOffers(m *mission.Mission) battle.Battle {
	b, _ := battle.NewSky(m)
	for turn, going := b.Next(); going; turn, going = b.Next() {
		switch {
		case turn.Commander != mission.Human:
			must(b.Play(ai.Think(b, turn.Commander).Move()))
		case turn.Luck != nil:
			must(b.Play(battle.Answer(turn.Luck.Deadly)))
		default:
			must(b.Play(battle.Fly(ai.AdviseSky(b.View()).Offers()[0].Plan)))
		}
	}
	return b
}

func TestFirstOffersWinMostOfTheFirstChapter(t *testing.T) {
	games, least := 5, 40
	if os.Getenv("SABRE_FULL") != "" {
		games, least = 100, 60
	}
	for _, id := range []OperationID{"first_flight", "first_blood", "balloons", "dawn_patrol"} {
		wins := 0
		for seed := range games {
			if won(takeFirstOffers(alone(id, 1000+seed))) {
				wins++
			}
		}
		t.Logf("%s: %d%%", id, 100*wins/games)
		if 100*wins/games < least {
			t.Errorf("%s is won %d times in %d", id, wins, games)
		}
	}
}

func TestADogfightBringsInOneOptionAtMostAndSaysSo(t *testing.T) {
	met := map[string]bool{}
	for _, chapter := range war.Chapters {
		for _, step := range chapter.Steps {
			for _, id := range step {
				m := war.Mission(id)
				fresh := 0
				for _, option := range optionsOf(m) {
					if !met[option] {
						met[option] = true
						fresh++
					}
				}
				if fresh > 1 || fresh == 1 && (len(step) > 1 || !strings.Contains(m.Briefing["en"], "New today")) {
					t.Errorf("%s brings in %d options, can be passed by, or does not say so", id, fresh)
				}
			}
		}
	}
	if len(met) != 4 {
		t.Errorf("the campaign has only %v", met)
	}
}

func optionsOf(m *mission.Mission) (options []string) {
	if m.Sky == nil {
		return nil
	}
	champion := find(m.Sky.Aircraft, func(u *mission.SkyUnit) bool { return u.Champion })
	for option, on := range map[string]bool{
		"marks": len(m.Sky.Bound) > 0, "heat": m.Sky.EngineHeat, "luck": m.Sky.PlanLuck, "champions": champion != nil,
	} {
		if on {
			options = append(options, option)
		}
	}
	return options
}
