package road

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai/internal/battletest"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// skirmish is one by the tabletop rules that varies in everything with its seed.
func skirmish(t testing.TB, seed, size int) *mission.Mission {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	setup := c.DefaultRoadSetup(size)
	setup.Options = pursuit.Options{}
	setup.Seed, setup.Kind = int64(seed), []mission.RoadKind{mission.Chase, mission.Race, mission.Escape}[seed%3]
	if setup.Course = mission.GeneratedCourse; seed%7 < len(c.Courses) {
		setup.Course = c.Courses[seed%7].ID
	}
	if seed%4 == 3 {
		setup.Weather = pursuit.Weathers()[seed%5]
	}
	for side, team := range setup.Teams {
		for i := 1; i < len(team); i++ {
			team[i].Type = c.Vehicles[(seed+side+i)%len(c.Vehicles)].ID
		}
	}
	m, err := c.RoadSkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// thought gives the move of the vehicle that is due.
type thought func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move

// eachMove plays a battle out with the moves that think gives.
func eachMove(t testing.TB, m *mission.Mission, think thought) *battle.Road {
	t.Helper()
	b := battle.NewRoad(m)
	for side, id, going := b.Due(); going; side, id, going = b.Due() {
		if _, err := b.Play(think(b.View(side), id, b.ThinkingSeed())); err != nil {
			t.Fatalf("seed %d: %v", m.Seed, err)
		}
		battletest.CheckRestores(t, b, b.Checkpoint)
	}
	return b
}

func TestEveryLevelDrivesLegallyToAnEnd(t *testing.T) {
	levels := []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace, mission.Greedy, mission.Ace}
	motives := map[Motive]bool{}
	for seed := range 20 {
		m := skirmish(t, seed, 1+seed%4)
		b := eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, thinking uint64) battle.Move {
			thinker := Think(view, id, levels[(seed+int(view.Side))%len(levels)], thinking)
			motives[thinker.Reason().Motive] = true
			return thinker.Move()
		})
		if outcome, _ := b.Outcome(); outcome.Why == battle.QuarryLate || outcome.Why == battle.LeadingAtTime {
			t.Errorf("seed %d: nobody made for the goal", seed)
		}
	}
	if len(motives) != 10 {
		t.Errorf("only these motives came up: %v", motives)
	}
}

func TestGreedyDrivesTheFarthestPresetAndNothingElse(t *testing.T) {
	chosen := map[pursuit.Preset]bool{}
	for game := range 6 {
		eachMove(t, skirmish(t, game, 1), func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
			thinker, seat := Think(view, id, mission.Greedy, seed), view.Seat(id)
			if view.Question != nil {
				return thinker.Move()
			}
			o, isPreset := thinker.Orders(), false
			for _, preset := range pursuit.Presets() {
				other := seat.Preset(pursuit.Orders{}, preset)
				if seat.Forecast(other, pursuit.NoGuess).Distance > seat.Forecast(o, pursuit.NoGuess).Distance {
					t.Errorf("game %d: %s goes farther than %v", game, preset, o)
				}
				if !isPreset && other.String() == o.String() {
					isPreset, chosen[preset] = true, true
				}
			}
			if !isPreset {
				t.Errorf("game %d: %v is no preset", game, o)
			}
			return thinker.Move()
		})
	}
	if len(chosen) < 2 {
		t.Errorf("greedy only ever chose %v", chosen)
	}
}

func TestAcesFleeChasePredictBlockAndRam(t *testing.T) {
	seen := map[string]int{}
	wanted := []string{string(battle.QuarryEscaped), string(battle.QuarryCaught), string(pursuit.Predicted), string(pursuit.Blocked), string(pursuit.Ram)}
	unseen := func(want string) bool { return seen[want] == 0 }
	for game := 0; game < 100 && slices.ContainsFunc(wanted, unseen); game++ {
		m := skirmish(t, game, 1)
		if m.Road.Kind() == mission.Chase {
			m.Road.Vehicles[1].At = 40
		}
		b, events := playAs(t, m, mission.Ace)
		outcome, _ := b.Outcome()
		seen[string(outcome.Why)]++
		for _, e := range events {
			if e.Success && (e.Kind == pursuit.Predicted || e.Kind == pursuit.Blocked) {
				seen[string(e.Kind)]++
			} else if e.Success && e.Kind == pursuit.Attacked {
				seen[string(e.Action)]++
			}
		}
	}
	for _, want := range wanted {
		if unseen(want) {
			t.Errorf("no %s among %v", want, seen)
		}
	}
}

func TestRoadThinkingComesInSlicesAndIsBounded(t *testing.T) {
	most := 0
	for game := range 3 {
		eachMove(t, skirmish(t, game, 1+game), func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
			thinker, steps := Think(view, id, mission.Ace, seed), 1
			for !thinker.Step() {
				steps++
			}
			most = max(most, steps)
			return thinker.Move()
		})
	}
	if most < 4 || most > 40 {
		t.Errorf("the longest decision took %d slices", most)
	}
}

func TestPursuedAceMixesItsChoices(t *testing.T) {
	varied := map[mission.Commander]int{}
	for game := range 4 {
		eachMove(t, skirmish(t, 3*game, 1), func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
			for _, level := range []mission.Commander{mission.Ace, mission.Veteran} {
				maneuvers := map[pursuit.Maneuver]bool{}
				for try := uint64(0); try < 6 && id == 1 && view.Question == nil; try++ {
					m, _, _ := view.Seat(id).Maneuver(Think(view, id, level, try).Orders())
					maneuvers[m] = true
				}
				varied[level] += max(len(maneuvers)-1, 0)
			}
			return Think(view, id, mission.Ace, seed).Move()
		})
	}
	if varied[mission.Ace] < 5 || varied[mission.Veteran] != 0 {
		t.Errorf("choices that varied with the seed: %v", varied)
	}
}

func TestTemperamentsShowOnTheRoad(t *testing.T) {
	risk, rams := map[string]pursuit.Chance{}, map[string]int{}
	for game := range 4 {
		m := skirmish(t, 1+3*game, 1)
		m.Road.Sporting = false
		eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
			move := Think(view, id, mission.Greedy, seed).Move()
			for _, temper := range m.Catalogue().Temperaments {
				if view.Temperaments[id] = temper; view.Question == nil {
					o := Think(view, id, mission.Veteran, seed).Orders()
					risk[temper.ID] += view.Seat(id).Forecast(o, pursuit.NoGuess).Crash
					if o.Action.Kind == pursuit.Ram {
						rams[temper.ID]++
					}
				}
			}
			return move
		})
	}
	if risk["reckless"] <= risk["cautious"]*5/4 || rams["rammer"] <= rams["cautious"] {
		t.Errorf("risks taken: %v; rams ordered: %v", risk, rams)
	}
}

// BenchmarkRoadAce reports the ace's slowest decision (target: 100 ms) and its
// slowest slice over whole games. Each is the best of three tries, to leave out
// the machine's own pauses.
func BenchmarkRoadAce(b *testing.B) {
	for _, size := range []int{1, 4} {
		b.Run(fmt.Sprintf("%d-a-side", size), func(b *testing.B) {
			timeTheAce(b, func(game int) *mission.Mission { return skirmish(b, game, size) })
		})
	}
}

func timeTheAce(b *testing.B, missionOf func(game int) *mission.Mission) {
	var slowest, slice, total time.Duration
	decisions, game := 0, 0
	for b.Loop() {
		game++
		eachMove(b, missionOf(game), func(view battle.RoadView, id pursuit.VehicleID, seed uint64) (move battle.Move) {
			whole, longest := time.Hour, time.Hour
			for range 3 {
				thinker := Think(view, id, mission.Ace, seed)
				var sum, most time.Duration
				for done := false; !done; {
					start := time.Now()
					done = thinker.Step()
					took := time.Since(start)
					sum, most = sum+took, max(most, took)
				}
				whole, longest, move = min(whole, sum), min(longest, most), thinker.Move()
			}
			slowest, slice, total, decisions = max(slowest, whole), max(slice, longest), total+whole, decisions+1
			return move
		})
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(slice.Seconds()*1000, "slice-ms")
	b.ReportMetric(total.Seconds()*1000/float64(decisions), "mean-ms")
}
