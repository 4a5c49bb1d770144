package battle_test

import (
	"reflect"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// eachDecision has rookies play skirmishes of both games, and shows every decision with the move that will be made.
func eachDecision(t *testing.T, visit func(b battle.Engine, turn battle.Turn, move battle.Move)) {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range int64(4) {
		skySetup, roadSetup := c.DefaultSkySetup(2), c.DefaultRoadSetup(2)
		skySetup.Seed, roadSetup.Seed = seed, seed
		sky, _ := c.SkySkirmish(skySetup)
		road, _ := c.RoadSkirmish(roadSetup)
		for _, m := range []*mission.Mission{sky, road} {
			b, _ := battle.Begin(m)
			for turn, going := b.Next(); going; turn, going = b.Next() {
				move := ai.Think(b, mission.Rookie).Move()
				visit(b, turn, move)
				if _, err := b.Make(move); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestASupposedBattleHasThePastButNotTheDiceToCome(t *testing.T) {
	varied := map[mission.Game]int{}
	eachDecision(t, func(b battle.Engine, turn battle.Turn, move battle.Move) {
		hash, views := b.Hash(), map[string]bool{}
		for seed := range uint64(3) {
			twin := b.Suppose(battle.Audience{true, true}, seed)
			// A resolution runs again from its start, so other rolls before the question would show in what follows it.
			if _, err := twin.Make(move); err != nil {
				t.Fatalf("%s, round %d: %v", b.Mission().Game, b.Round(), err)
			}
			if turn.Interrupts {
				sameRollsSoFar(t, b, twin)
			}
			views[twin.Hash()] = true
		}
		if varied[b.Mission().Game] += len(views) - 1; b.Hash() != hash {
			t.Fatalf("%s: trying a move has changed the battle", b.Mission().Game)
		}
	})
	if varied[mission.Dogfight] == 0 || varied[mission.Pursuit] == 0 {
		t.Errorf("other seeds gave other battles so often: %v", varied)
	}
}

// sameRollsSoFar relies on harm being for good: what the rolls before a question have done cannot be undone after it.
func sameRollsSoFar(t *testing.T, b, twin battle.Engine) {
	t.Helper()
	was, is := b.Shared(), twin.Shared()
	for i := 0; was.Sky != nil && i < len(was.Sky.Aircraft); i++ {
		a, z := was.Sky.Aircraft[i], is.Sky.Aircraft[i]
		if z.Wounds < a.Wounds || z.Crew[0].Luck > a.Crew[0].Luck || z.Crew[0].Ammo > a.Crew[0].Ammo {
			t.Errorf("%+v has become %+v", a.Condition, z.Condition)
		}
	}
	for i := 0; was.Road != nil && i < len(was.Road.Vehicles); i++ {
		if a, z := was.Road.Vehicles[i], is.Road.Vehicles[i]; z.Hull > a.Hull || z.Driven < a.Driven || z.Luck > a.Luck {
			t.Errorf("%+v has become %+v", a, z)
		}
	}
}

func TestFreshDiceChangeNothingElseAndCannotUndoARoll(t *testing.T) {
	eachDecision(t, func(b battle.Engine, turn battle.Turn, _ battle.Move) {
		twin := b.Suppose(battle.Audience{true, true}, 1)
		hash, view := twin.Hash(), twin.Shared()
		for _, bad := range []battle.Move{{Answer: "fresh_dice"}, {Answer: "fresh_dice", Order: "1", Unit: turn.Unit}} {
			if _, err := twin.Make(bad); err == nil {
				t.Fatalf("%+v was taken", bad)
			}
		}
		events, err := twin.Make(battle.FreshDice(9))
		if (err != nil) != turn.Interrupts || (twin.Hash() == hash) != turn.Interrupts {
			t.Fatalf("%s, at %+v: %v", b.Mission().Game, turn, err)
		}
		if events.Any() || !reflect.DeepEqual(view, twin.Shared()) {
			t.Fatalf("%s: more than the dice have changed", b.Mission().Game)
		}
	})
}
