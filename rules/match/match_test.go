package match

import (
	"errors"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

var catalogue = must(mission.ReadCatalogue(assets.Data))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func chase(seed int64, blue, red mission.Commander) *mission.Mission {
	setup := catalogue.DefaultRoadSetup(2)
	setup.Commanders, setup.Seed = [2]mission.Commander{blue, red}, seed
	setup.Course = catalogue.Courses[int(seed)%len(catalogue.Courses)].ID
	return must(catalogue.RoadSkirmish(setup))
}

func dogfight(seed int64, blue, red mission.Commander) *mission.Mission {
	setup := catalogue.DefaultSkySetup(2)
	setup.Commanders, setup.Seed = [2]mission.Commander{blue, red}, seed
	return must(catalogue.SkySkirmish(setup))
}

func bothGames(t *testing.T, blue, red mission.Commander, check func(t *testing.T, m *mission.Mission)) {
	for _, m := range []*mission.Mission{dogfight(3, blue, red), chase(3, blue, red)} {
		t.Run(string(m.Game), func(t *testing.T) { check(t, m) })
	}
}

// advance makes up to so many moves as the rookie would.
func advance(m *Match, moves int) {
	for _, going := m.Due(); going && moves > 0; _, going = m.Due() {
		must(m.Play(m.ThinkAs(mission.Rookie).Move()))
		moves--
	}
}

func reopened(m *Match) *Match {
	return must(Resume(must(replay.Read("saved", must(m.Saving(time.Time{})()), catalogue))))
}

func TestARecordedMatchASimulationAndTheRulesAgree(t *testing.T) {
	bothGames(t, mission.Rookie, mission.Greedy, func(t *testing.T, m *mission.Mission) {
		recorded := must(New(m))
		simulated, _ := Simulate(m)
		if recorded.Finished() != nil {
			t.Error("the battle itself is handed out before it is over")
		}
		if err := errors.Join(recorded.PlayOut(), simulated.PlayOut()); err != nil {
			t.Fatal(err)
		}
		verified := must(reopened(recorded).Record().Verify())
		if hash := verified.Hash(); hash != recorded.Finished().Hash() || hash != simulated.Finished().Hash() {
			t.Error("they end differently")
		}
	})
}

func TestASaveIsOfTheMomentItWasAskedFor(t *testing.T) {
	bothGames(t, mission.Human, mission.Rookie, func(t *testing.T, m *mission.Mission) {
		match := must(New(m))
		advance(match, 2)
		pack := match.Saving(time.Time{})
		advance(match, 3)
		if steps := len(must(replay.Read("saved", must(pack()), catalogue)).Steps); steps != 3 {
			t.Errorf("the save after two moves has %d steps", steps)
		}
	})
}

func TestAWingmanStaysHandedOverInASaveButNotWhenTakenOver(t *testing.T) {
	bothGames(t, mission.Human, mission.Human, func(t *testing.T, m *mission.Mission) {
		match := must(New(m))
		first, _ := match.Due()
		match.Entrust(first.Unit, true)
		match = reopened(match)
		if turn, _ := match.Due(); first.Computer || !turn.Computer || turn.HandOver || match.TakenOver() {
			t.Errorf("before: %+v; handed over and reopened: %+v", first, turn)
		}
		if taken := reopened(must(TakeOver(match.Record()))); taken.AnyEntrusted() || !taken.TakenOver() {
			t.Errorf("taken over, its hands are %+v", taken.hands)
		}
		if match.Entrust(first.Unit, false); reopened(match).AnyEntrusted() {
			t.Error("he cannot be taken back")
		}
	})
}

func TestAPlayerCanGiveUpAtAnyDecisionButNeverInTheMiddleOfARoll(t *testing.T) {
	bothGames(t, mission.Rookie, mission.Human, func(t *testing.T, m *mission.Mission) {
		whole, refused := must(New(m)), 0
		advance(whole, 40)
		for moves := range len(whole.Record().Steps) - 1 {
			match := must(Resume(whole.Record().Until(moves)))
			side, may := match.Quitter()
			round := match.Round()
			if _, err := match.Play(battle.GiveUp(side)); may != (err == nil) {
				t.Fatalf("after %d moves it is offered: %v, and the rules say %v", moves, may, err)
			} else if !may {
				refused++
				continue
			}
			outcome, _ := must(reopened(match).Record().Verify()).Outcome()
			if outcome != (battle.Outcome{Winner: mission.Blue, Why: battle.GaveUp}) || match.Round() != round {
				t.Fatalf("given up in round %d, it ends in round %d with %+v", round, match.Round(), outcome)
			}
		}
		if refused == 0 {
			t.Error("no question came up")
		}
	})
}
