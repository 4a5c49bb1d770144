package stars

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// harm is what a battle has done to the units that the player commands, beyond what they set out with.
// One is battered when it has lost over half of its Hull.
type harm struct{ lost, battered, scratched bool }

// game is how the stars are given in one game.
type game struct {
	harm  func(*mission.Mission, battle.Results) harm
	third func(*mission.Mission) Star
}

var games = mission.PerGame[game]{
	Dogfight: game{skyHarm, func(*mission.Mission) Star { return Unscathed }},
	Pursuit:  game{roadHarm, thirdOnTheRoad},
}

// thirdOnTheRoad asks less under fire, since there the least hit takes some Hull and a course cannot be left.
func thirdOnTheRoad(m *mission.Mission) Star {
	for _, u := range m.Road.Vehicles {
		machine := u.Machine(m.Catalogue())
		if u.Side == mission.Red && (machine.Gun.Reach > 0 || len(machine.Weapons) > 0) {
			return HalfHull
		}
	}
	return Unscathed
}

func skyHarm(m *mission.Mission, results battle.Results) (h harm) {
	for i, u := range m.Sky.Aircraft {
		if r := &results.Sky[i]; m.CommanderOf(u) == mission.Human {
			h.lost = h.lost || r.Status == dogfight.Down
			h.scratched = h.scratched || r.Damage > u.Wounds || r.Crew[dogfight.Pilot].Wounds > u.PilotWounds
		}
	}
	return h
}

func roadHarm(m *mission.Mission, results battle.Results) (h harm) {
	start := m.RoadState()
	for i, u := range m.Road.Vehicles {
		if r, v := &results.Road[i], &start.Vehicles[i]; u.Side == mission.Blue {
			h.lost = h.lost || r.Status == pursuit.Wrecked || r.Caught
			hull := start.Entrants[i].Machine.Hull - r.HullLost
			h.battered = h.battered || 2*hull < v.Hull
			h.scratched = h.scratched || hull < v.Hull || r.Wounds > (v.Wounds+1)/2
		}
	}
	return h
}
