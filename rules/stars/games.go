package stars

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// harm is what a battle has done to the units that the player commands, beyond what they set out with.
type harm struct{ lost, scratched bool }

var harms = mission.PerGame[func(*mission.Mission, battle.Results) harm]{Dogfight: skyHarm, Pursuit: roadHarm}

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
			h.scratched = h.scratched || hull < v.Hull || r.Wounds > (v.Wounds+1)/2
		}
	}
	return h
}
