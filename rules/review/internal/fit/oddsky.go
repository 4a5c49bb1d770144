package main

import (
	"slices"
	"strconv"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

var skyOddities = []chanced{
	{50, dropSideObjectives}, {50, addFighter}, {20, addFighter}, {60, schoolPilots}, {40, swapAircraft},
	{25, refitAircraft}, {20, askLess}, {25, retime}, {25, sendLate}, {30, dropTactics},
}

func anyAircraft(m *mission.Mission, r *dice.Rand) *mission.SkyUnit {
	return &m.Sky.Aircraft[r.IntN(len(m.Sky.Aircraft))]
}

// addFighter puts a stranger beside one of the aircraft.
func addFighter(m *mission.Mission, r *dice.Rand) {
	u := *anyAircraft(m, r)
	m.Sky.Aircraft = append(m.Sky.Aircraft, mission.SkyUnit{
		ID: dogfight.ID("extra" + strconv.Itoa(len(m.Sky.Aircraft))), Side: u.Side, Type: u.Type, Heading: u.Heading,
		At: [2]int{u.At[0] + r.IntN(7) - 3, u.At[1] + pick(r, -5, -3, 3, 5)}, Speed: u.Speed,
		Traits: mission.Training{Ace: new(oneIn(r, 2))},
	})
}

// schoolPilots gives both sides what a career would, or takes it away.
func schoolPilots(m *mission.Mission, r *dice.Rand) {
	var talents []string
	for _, t := range m.Catalogue().Talents {
		if t.Gift == "" {
			talents = append(talents, t.ID)
		}
	}
	for i := range m.Sky.Aircraft {
		if u := &m.Sky.Aircraft[i]; !oneIn(r, 3) {
			u.Talents, u.Traits.Piloting = someOf(r, 3, talents), anyDie(r)
			u.Traits.Shooting = pick(r, u.Traits.Shooting, anyDie(r))
			u.Champion = u.Side == mission.Red && u.Pilot != "" && oneIn(r, 2)
		}
	}
}

func swapAircraft(m *mission.Mission, r *dice.Rand) {
	for range 2 {
		if u := anyAircraft(m, r); u.Gunner == "" {
			u.Type, u.Speed = pick(r, m.Catalogue().Aircraft...).Type, min(u.Speed, 14)
		}
	}
}

func refitAircraft(m *mission.Mission, r *dice.Rand) {
	u := anyAircraft(m, r)
	u.Refit = pick(r, mission.Refit{Toughness: pick(r, -2, 1, 2)}, mission.Refit{Damage: 1}, mission.Refit{Reach: 2},
		mission.Refit{TopSpeed: 2, Handling: 1})
	if u.Pilot != "" {
		u.Luck = new(r.IntN(4))
	}
}

// retime moves every deadline.
func retime(m *mission.Mission, r *dice.Rand) {
	by := pick(r, -2, -1, 1, 2)
	m.Sky.Rounds += by
	for i := range m.Objectives {
		if o := &m.Objectives[i]; o.Round > 0 {
			o.Round += by
		}
	}
}

// sendLate holds back some of the enemy's aircraft, but not his first.
func sendLate(m *mission.Mission, r *dice.Rand) {
	trigger := mission.Trigger{Round: 2 + r.IntN(3)}
	first := slices.IndexFunc(m.Sky.Aircraft, func(u mission.SkyUnit) bool { return u.Side == mission.Red })
	for _, u := range m.Sky.Aircraft[first+1:] {
		if u.Side == mission.Red && !m.HeldBack(string(u.ID)) && !oneIn(r, 3) {
			trigger.Arrive = append(trigger.Arrive, string(u.ID))
		}
	}
	if len(trigger.Arrive) > 0 {
		m.Triggers = append(m.Triggers, trigger)
	}
}

func dropTactics(m *mission.Mission, r *dice.Rand) {
	m.Sky.EngineHeat, m.Sky.PlanLuck = false, oneIn(r, 2)
}
