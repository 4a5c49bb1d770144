package road

import (
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// With each talent the veteran gives other orders somewhere, in the same positions and with the same seed.
func TestTheComputerPlansWithEachTalent(t *testing.T) {
	var views []battle.RoadView
	for seed, weather := range []pursuit.Weather{pursuit.Clear, pursuit.Rain, pursuit.Clear} {
		m := withOptions(t, 3*seed, 1)
		m.Road.Weather = weather
		eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
			if view.Question == nil && view.Vehicles[0].Driving() && view.Vehicles[1].Driving() && id == 0 {
				views = append(views, view)
			}
			return Think(view, id, mission.Veteran, seed).Move()
		})
	}
	// The rest act in contests and shots, which only the ace rehearses.
	planned := []string{
		"foot_down", "slipstream", "starting_handle", "opposite_lock", "wire_and_string", "night_eyes", "mudlark", "apex",
		"daredevil",
	}
	for _, talent := range withOptions(t, 0, 1).Catalogue().DriverTalents {
		level := mission.Ace
		if slices.Contains(planned, talent.ID) {
			level = mission.Veteran
		}
		differs := func(view battle.RoadView) bool { return learning(view, talent, level) }
		if talent.Gift == "" && talent.Riposte == 0 && !slices.ContainsFunc(views, differs) {
			t.Errorf("the %s drives the same with %s", level, talent.ID)
		}
	}
}

func TestTheComputerAnswersAnAttackWithItsElbows(t *testing.T) {
	for seed := range 6 {
		m := withOptions(t, 3*seed, 2)
		for i := range m.Road.Vehicles {
			m.Road.Vehicles[i].Talents = []string{"elbows"}
		}
		b := battle.NewRoad(m)
		for side, id, going := b.Due(); going; side, id, going = b.Due() {
			events, err := b.Play(Think(b.View(side), id, mission.Veteran, b.ThinkingSeed()).Move())
			if err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(events, func(e pursuit.Event) bool { return e.Kind == pursuit.Elbowed }) {
				return
			}
		}
	}
	t.Error("nobody is elbowed in six chases")
}

// learning reports whether a talent changes the orders of either vehicle, if both are armed.
func learning(view battle.RoadView, talent pursuit.Talent, level mission.Commander) bool {
	for id := range pursuit.VehicleID(2) {
		view.Entrants = slices.Clone(view.Entrants)
		view.Entrants[id].Machine.Gun = pursuit.Gun{Force: 2, Arc: pursuit.AllRound, Reach: 3}
		before := Think(view, id, level, 1).Orders().String()
		view.Entrants[id].Learn(talent)
		if Think(view, id, level, 1).Orders().String() != before {
			return true
		}
	}
	return false
}

func TestTheComputerUsesTheDriversGifts(t *testing.T) {
	m, shots := withOptions(t, 0, 1), 0
	m.Road.Vehicles[0].Talents = []string{"poacher", "cabman"}
	eachMove(t, m, func(view battle.RoadView, id pursuit.VehicleID, seed uint64) battle.Move {
		thinker := Think(view, id, mission.Veteran, seed)
		if q := view.Question; id == 0 && q != nil && q.Hazard != nil {
			t.Errorf("he is surprised by %+v", q.Hazard)
		}
		if id == 0 && thinker.Orders().Action.Kind == pursuit.Fire {
			shots++
		}
		return thinker.Move()
	})
	if shots == 0 {
		t.Error("the rifle is never fired")
	}
}
