package road

import (
	"os"
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func scenarios(t testing.TB) map[string]*mission.Mission {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]*mission.Mission{}
	for _, id := range c.Scenarios {
		if all[id], err = c.ReadScenario(assets.Data, id); err != nil {
			t.Fatal(err)
		}
	}
	for _, id := range []string{"courier", "capture", "rescue", "convoy"} {
		data, _ := os.ReadFile("../../../../docs/missions/" + id + ".toml")
		if all[id], err = mission.Read(id, data, c); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestEveryLevelPlaysEveryTheatreToAnEnd(t *testing.T) {
	for id, m := range scenarios(t) {
		for _, levels := range [][2]mission.Commander{{mission.Ace, mission.Rookie}, {mission.Greedy, mission.Veteran}} {
			b := eachMove(t, m, func(view battle.RoadView, unit pursuit.VehicleID, seed uint64) battle.Move {
				thinker := Think(view, unit, levels[(len(id)+int(view.Side))%2], seed)
				if thinker.Reason().Motive == "" {
					t.Errorf("%s: a move has no reason", id)
				}
				return thinker.Move()
			})
			if b.Round() >= m.Road.Rounds {
				t.Errorf("%s between %v took all %d rounds", id, levels, b.Round())
			}
		}
	}
}

// A player can leave a battle in states that the computer never would.
func TestTheComputerCopesWithAnyLegalOrders(t *testing.T) {
	games := 2
	if os.Getenv("SABRE_FULL") == "1" {
		games = 20
	}
	for _, m := range scenarios(t) {
		for game := range games {
			m.Seed = int64(game)
			eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
				r := dice.New(seed)
				if view.Question != nil || r.IntN(5) == 0 {
					return Think(view, id, levels[r.IntN(len(levels))], seed).Move()
				}
				return view.Drive(id, wildOrders(&r, &view.State, id))
			})
		}
	}
}

func wildOrders(r *dice.Rand, s *pursuit.State, id pursuit.VehicleID) pursuit.Orders {
	for seat := s.Seat(id); ; {
		o := pursuit.Orders{Height: []pursuit.Height{pursuit.Level, pursuit.Climb, pursuit.Dive}[r.IntN(3)], TurnOff: r.IntN(2) == 0, Circle: r.IntN(5) == 0}
		if r.IntN(2) == 0 {
			o.Action = pursuit.Action{Kind: pursuit.ActionKinds()[r.IntN(5)], Target: pursuit.VehicleID(r.IntN(len(s.Vehicles))), Weapon: r.IntN(2)}
		}
		if seat.Check(o) == nil {
			return seat.SetMark(seat.Preset(o, pursuit.Presets()[r.IntN(2)]), 1+r.IntN(6), pursuit.Speed(r.IntN(7)))
		}
	}
}

func TestAcesUseAllSixEchelons(t *testing.T) {
	_, events := playAs(t, scenarios(t)["jets"], mission.Ace)
	flown := map[pursuit.Echelon]bool{}
	for _, e := range events {
		if e.Kind == pursuit.ChangedEchelon {
			flown[e.After.Echelon] = true
		}
	}
	if len(flown) != 6 {
		t.Errorf("they went only to %v", flown)
	}
}

func TestFutureDiceDoNotChangeTheatreDecisions(t *testing.T) {
	for id, m := range scenarios(t) {
		moves := map[battle.Move]bool{}
		for seed := range 3 {
			m.Seed = int64(seed)
			moves[Think(battle.NewRoad(m).View(mission.Blue), 0, mission.Ace, 5).Move()] = true
		}
		if len(moves) != 1 {
			t.Errorf("%s: %v", id, moves)
		}
	}
}

// BenchmarkTheatreAce is BenchmarkRoadAce for each scenario.
func BenchmarkTheatreAce(b *testing.B) {
	for id, m := range scenarios(b) {
		b.Run(id, func(b *testing.B) {
			timeTheAce(b, func(game int) *mission.Mission {
				m.Seed = int64(game)
				return m
			})
		})
	}
}

// Players write missions that nobody has tuned. Any that is accepted has to play to an end.
func TestAnyAcceptedPursuitCanBePlayed(t *testing.T) {
	tries, played := 6, 0
	if os.Getenv("SABRE_FULL") == "1" {
		tries = 60
	}
	for id, original := range scenarios(t) {
		text, _ := original.Write()
		for try := range tries {
			r := dice.New(uint64(try), uint64(len(text)))
			m, _ := mission.Read(id, text, original.Catalogue())
			scramble(&r, m)
			scrambled, _ := m.Write()
			m, err := mission.Read(id, scrambled, original.Catalogue())
			if err != nil {
				continue
			}
			played++
			eachMove(t, m, func(view battle.RoadView, unit pursuit.VehicleID, seed uint64) battle.Move {
				return Think(view, unit, levels[seed%uint64(len(levels))], seed).Move()
			})
		}
	}
	if played < tries {
		t.Errorf("only %d were accepted", played)
	}
}

// scramble changes a mission's units, objectives and triggers at random.
func scramble(r *dice.Rand, m *mission.Mission) {
	units, types := m.Road.Vehicles, slices.Concat(m.Catalogue().Vehicles, m.Catalogue().Craft)
	anyUnit := func() *mission.RoadUnit { return &units[r.IntN(len(units))] }
	m.Seed, m.Road.Rounds = int64(r.IntN(1000)), 16
	for range 3 {
		switch u := anyUnit(); r.IntN(9) {
		case 0:
			u.Type = types[r.IntN(len(types))].ID
		case 1:
			u.At = 25 * r.IntN(70)
		case 2:
			u.Side, u.Pursues = u.Side.Other(), ""
		case 3:
			m.Objectives, m.Triggers = nil, nil
			for i := range units {
				units[i].Pursues = ""
			}
		case 4:
			m.Road.Quarry, m.Road.Sporting = u.ID, r.IntN(4) == 0
		case 5:
			m.Triggers = append(m.Triggers, mission.Trigger{Round: 1 + r.IntN(4), Arrive: []string{u.ID}})
		case 6:
			m.Triggers = append(m.Triggers, mission.Trigger{Round: 1 + r.IntN(2), Destroy: []string{u.ID}})
		case 7:
			m.Road.Weather, u.Load = pursuit.Weathers()[r.IntN(5)], r.IntN(200)
		default:
			kind := []mission.Goal{mission.Destroy, mission.Protect, mission.Capture}[r.IntN(3)]
			m.Objectives = append(m.Objectives, mission.Objective{Side: u.Side, Kind: kind, Optional: r.IntN(2) == 0})
		}
	}
}
