package replay

import (
	"encoding/json"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Events has a list for each game. A battle fills in that of its own.
type Events struct {
	Sky  []battle.SkyEvent `json:"sky,omitempty"`
	Road []pursuit.Event   `json:"road,omitempty"`
}

func begin(m *mission.Mission) (battle.Battle, Events) {
	if m.Game == mission.Pursuit {
		b := battle.NewRoad(m)
		return b, Events{Road: b.Opening()}
	}
	b, events := battle.NewSky(m)
	return b, Events{Sky: events}
}

func play(b battle.Battle, move battle.Move) (events Events, err error) {
	if road, ok := b.(*battle.Road); ok {
		events.Road, err = road.Play(move)
	} else {
		events.Sky, err = b.(*battle.Sky).Play(move)
	}
	return events, err
}

func checkpointOf(b battle.Battle) (json.RawMessage, error) {
	if road, ok := b.(*battle.Road); ok {
		return road.Checkpoint()
	}
	return b.(*battle.Sky).Checkpoint()
}

// muster counts each side's units, and names the type of its first.
func muster(m *mission.Mission) (forces [2]int, leaders [2]string) {
	count := func(side mission.Side, machine string) {
		if forces[side]++; forces[side] == 1 {
			leaders[side] = machine
		}
	}
	if m.Game == mission.Pursuit {
		for _, u := range m.Road.Vehicles {
			count(u.Side, u.Type)
		}
		return forces, leaders
	}
	for _, u := range m.Sky.Aircraft {
		count(u.Side, u.Type)
	}
	return forces, leaders
}
