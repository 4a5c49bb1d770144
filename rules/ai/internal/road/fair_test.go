package road

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

var levels = []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace, mission.Greedy}

// playAs has one level drive both sides, and returns all that happened.
func playAs(t *testing.T, m *mission.Mission, level mission.Commander) (*battle.Road, []pursuit.Event) {
	t.Helper()
	played := eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
		return Think(view, id, level, seed).Move()
	})
	b := battle.NewRoad(m)
	events := b.Opening()
	for _, move := range played.Moves() {
		more, err := b.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more...)
	}
	return b, events
}

// Three battles differ in their dice and their hazards. Blue must not notice.
func TestFutureDiceAndHazardsDoNotChangeRoadDecisions(t *testing.T) {
	for _, level := range levels {
		for kind := range 3 {
			var moves []battle.Move
			var hashes []string
			for seed := range 3 {
				m := skirmish(t, kind, 1)
				m.Seed = int64(seed)
				b := battle.NewRoad(m)
				moves, hashes = append(moves, Think(b.View(mission.Blue), 0, level, 5).Move()), append(hashes, b.Hash())
			}
			if len(slices.Compact(moves)) != 1 || len(slices.Compact(hashes)) != 3 {
				t.Errorf("%s decides %v", level, moves)
			}
		}
	}
}

// In every round of a game, red decides the same whatever blue has ordered.
func TestSecretOrdersDoNotChangeRoadDecisions(t *testing.T) {
	for game, level := range append(levels, mission.Ace, mission.Ace) {
		m, compared := skirmish(t, game, 1), 0
		b := battle.NewRoad(m)
		for side, id, going := b.Due(); going; side, id, going = b.Due() {
			view, red := b.View(side), b.View(mission.Red)
			if side == mission.Blue && view.Question == nil && red.Vehicles[1].Driving() {
				want := Think(red, 1, level, 5).Move()
				for _, preset := range []pursuit.Preset{pursuit.Safe, pursuit.FlatOut} {
					other, err := battle.Resume(m, append(b.Moves(), view.Drive(id, view.Seat(id).Preset(pursuit.Orders{}, preset))))
					if err != nil {
						t.Fatal(err)
					}
					if got := Think(other.(*battle.Road).View(mission.Red), 1, level, 5).Move(); got != want {
						t.Errorf("%s, round %d: %v, but %v once blue drives %s", level, b.Round(), want, got, preset)
					}
				}
				compared++
			}
			if _, err := b.Play(Think(view, id, mission.Veteran, b.ThinkingSeed()).Move()); err != nil {
				t.Fatal(err)
			}
		}
		if compared == 0 {
			t.Errorf("%s: no round was compared", level)
		}
	}
}

func TestRoadDiceAreFairAtEveryLevel(t *testing.T) {
	const (
		// Fair dice pass each limit 9,999 times in 10,000 or more.
		chiSquareLimit = 33.7
		sigmas         = 4
	)
	for _, level := range levels {
		var faces [10]float64
		var thrown, surplus, variance float64
		for game := range 14 {
			m := skirmish(t, game, 1)
			m.Blue, m.Red = level, level
			b, events := playAs(t, m, level)
			for _, e := range events {
				if e.Kind == pursuit.Tested && e.Test.Fresh && !e.Test.Reroll {
					faces[e.Test.Roll[0]-1]++
					faces[e.Test.Roll[1]-1]++
					thrown += 2
				}
			}
			for _, side := range []mission.Side{mission.Blue, mission.Red} {
				checks := b.Fortune(side).Checks
				surplus, variance = surplus+float64(checks.Succeeded)-checks.Expected, variance+checks.Variance
			}
		}
		chiSquare := 0.0
		for _, count := range faces {
			chiSquare += (count - thrown/10) * (count - thrown/10) / (thrown / 10)
		}
		if thrown < 1000 || chiSquare > chiSquareLimit || math.Abs(surplus) > sigmas*math.Sqrt(variance) {
			t.Errorf("%s threw %v, and passed %+.1f tests more than expected (variance %.1f)", level, faces, surplus, variance)
		}
	}
}
