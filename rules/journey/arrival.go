package journey

import "sabreandbullet/rules/mission"

// What time is worth at the start of the next battle, in metres.
const (
	leadByMinute = 8
	mostLead     = 60
)

// Lead is how many metres the first party starts ahead of its usual place, for the time by which it beat
// the other party or else par. It is negative if the party was slower: then the other side starts ahead.
func (j *Journey) Lead() int {
	rival := j.Par
	if len(j.Parties) > 1 {
		rival = j.Parties[1].Clock
	}
	return min(max(int(rival-j.Parties[0].Clock)*leadByMinute/int(Minute), -mostLead), mostLead)
}

// Arrive gives the battle as it starts after the journey. The faster side is moved up the road,
// each party keeps its damage and wounds, and one that is not sure of its bearing starts from a standstill.
func (j *Journey) Arrive(m *mission.Mission) *mission.Mission {
	after := j.withWear(m)
	road := after.Road
	ahead, lead := j.Parties[0].Start.Side, j.Lead()
	if lead < 0 {
		ahead, lead = ahead.Other(), -lead
	}
	start := m.RoadState()
	for i := range road.Vehicles {
		if u := &road.Vehicles[i]; u.Side == ahead && start.Vehicles[i].Driving() {
			u.At += lead
		}
	}
	for _, p := range j.Parties {
		u := &road.Vehicles[road.UnitID(p.Unit)]
		if u.Speed = min(u.Speed, mission.RoadSpeed(p.Vehicle.Top(&p.Entrant.Machine).Metres())); p.Bearing != Sure {
			u.Speed = 0
		}
	}
	return after
}
