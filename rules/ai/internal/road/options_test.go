package road

import (
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func withOptions(t testing.TB, seed, size int) *mission.Mission {
	m := skirmish(t, seed, size)
	m.Road.Options = pursuit.AllOptions()
	return m
}

func TestEveryLevelUsesTheOptionsLegally(t *testing.T) {
	for i, level := range []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace, mission.Greedy} {
		var pushes, dares int
		for game := range 2 {
			m := withOptions(t, 2*i+game, 1+game)
			eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
				thinker := Think(view, id, level, seed)
				if thinker.Orders().Push {
					pushes++
				}
				if thinker.Orders().Dare {
					dares++
				}
				return thinker.Move()
			})
		}
		if pushes == 0 || dares == 0 {
			t.Errorf("%s pushes %d times and dares %d", level, pushes, dares)
		}
	}
}

func TestEveryDesignedCourseHasASetPieceThatWaitsToBeAskedFor(t *testing.T) {
	m := withOptions(t, 0, 1)
	for _, course := range m.Catalogue().Courses {
		for _, m.Road.SetPieces = range []bool{true, false} {
			m.Road.Course = course.ID
			if n := len(m.RoadState().Course.SetPieces); (n > 0) != m.Road.SetPieces {
				t.Errorf("%s has %d set pieces, with the option %v", course.ID, n, m.Road.SetPieces)
			}
		}
	}
}

func TestTemperamentsShowInHeatAndContests(t *testing.T) {
	heat, daring, contests := map[string]int{}, map[string]int{}, map[string]map[pursuit.ActionKind]int{}
	m := withOptions(t, 1, 2)
	m.Road.Sporting = false
	eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
		move := Think(view, id, mission.Veteran, seed).Move()
		for _, temper := range m.Catalogue().Temperaments {
			view.Temperaments[id] = temper
			o := Think(view, id, mission.Veteran, seed).Orders()
			heat[temper.ID] += view.Seat(id).Gauge(o).After
			if o.Dare {
				daring[temper.ID]++
			}
			if contests[temper.ID] == nil {
				contests[temper.ID] = map[pursuit.ActionKind]int{}
			}
			contests[temper.ID][o.Action.Kind]++
		}
		return move
	})
	if heat["reckless"] <= heat["cautious"] || daring["reckless"] <= daring["cautious"] {
		t.Errorf("Heat: %v; daring: %v", heat, daring)
	}
	for _, temper := range m.Catalogue().Temperaments {
		own := contests[temper.ID]
		for _, kind := range pursuit.Contests() {
			if own[kind] > own[temper.Favourite()] {
				t.Errorf("the %s orders %v", temper.ID, own)
			}
		}
	}
}

func TestTheAceMixesItsContestsAndAnswersAHabit(t *testing.T) {
	// Each row beats the next column.
	cycle := payoffs{{0, 100, -100}, {-100, 0, 100}, {100, -100, 0}}
	for _, weight := range cycle.mix([]int{0, 0, 0}) {
		if weight < 8 {
			t.Errorf("against a stranger: %v", cycle.mix([]int{0, 0, 0}))
		}
	}
	r := dice.New(1)
	if weights := cycle.mix([]int{0, 12, 0}); weights[0] < 35 || draw(&r, []int{0, 0, 1}) != 2 {
		t.Errorf("against a habit: %v", weights)
	}
}

func TestASideObjectiveDrawsTheFireThatCostsNothing(t *testing.T) {
	m := scenarios(t)["strafing"].Clone()
	state := m.RoadState()
	var aimedAt [2]int
	for i, wanted := range []bool{false, true} {
		m := m.Clone()
		prize := pursuit.Nobody
		for id, e := range state.Entrants {
			if e.Machine.ID == "armoured" {
				prize = pursuit.VehicleID(id)
			}
		}
		if wanted {
			units := []string{state.Entrants[prize].Name}
			m.Objectives = append(m.Objectives, mission.Objective{Kind: mission.Destroy, Optional: true, Units: units})
		}
		for m.Seed = 1; m.Seed <= 4; m.Seed++ {
			eachMove(t, m.Clone(), func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
				thinker := Think(view, id, mission.Veteran, seed)
				if a := thinker.Orders().Action; a.Kind == pursuit.Fire && a.Target == prize {
					aimedAt[i]++
				}
				return thinker.Move()
			})
		}
	}
	if aimedAt[1] <= aimedAt[0] {
		t.Errorf("the escort is aimed at %d times, and %d when it is a side objective", aimedAt[0], aimedAt[1])
	}
}
