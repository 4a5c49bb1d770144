package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// levelsByWound is how many of the road's wound levels make a wound (P1.2).
const levelsByWound = 2

// motorSection is the squadron in a pursuit, in which the enemy has no aces and gets no reinforcements.
type motorSection struct{}

func (motorSection) travels() bool { return true }

func (motorSection) reinforce(*mission.Mission, string) {}

func (motorSection) remember(*Career, *mission.Mission) {}

func roadUnit(m *mission.Mission, id string) *mission.RoadUnit {
	return find(m.Road.Vehicles, func(u *mission.RoadUnit) bool { return u.ID == id })
}

func (motorSection) seat(m *mission.Mission, post Post, crew crewing) {
	u := roadUnit(m, post.unit)
	if !post.Issued {
		u.Type, u.Tuning, u.Refit, u.Wear = crew.machine.Type, crew.refit.Tuning, crew.refit.Car, crew.machine.Wear
		u.Speed = min(u.Speed, mission.RoadSpeed(u.Machine(m.Catalogue()).Top.Metres()))
	}
	// A pilot's talents are for dogfights.
	u.Talents = slices.DeleteFunc(slices.Clone(crew.talents), func(id string) bool {
		_, drives := m.Catalogue().DriverTalent(id)
		return !drives
	})
	u.Driver, u.Traits, u.Wounds = crew.person, crew.training, crew.member.Wounds*levelsByWound
	u.Tuning += crew.easeAs(Driver)
}

func (motorSection) eachPerson(m *mission.Mission, visit func(mission.Side, dogfight.Traits, **int)) {
	for i := range m.Road.Vehicles {
		u := &m.Road.Vehicles[i]
		visit(u.Side, u.Traits.Apply(m.Catalogue().Traits(u.Driver)), &u.Luck)
	}
}

func (motorSection) remove(m *mission.Mission, id string) {
	m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool { return u.ID == id })
}

func (motorSection) service(_ *Career, results battle.Results, unit string) Service {
	r := find(results.Road, func(r *battle.RoadReport) bool { return r.ID == unit })
	s := Service{
		Person: r.Driver, Type: r.Type, Status: Serving, Wounds: r.Wounds, Kills: r.Kills,
		MachineLost: r.Status == pursuit.Wrecked || r.Caught,
		Damage:      Machine{Wear: mission.WearOf(r.HullLost, 0, r.Damage)},
	}
	if r.Caught {
		s.Status = Captive
	} else if s.MachineLost {
		s.Wounds = max(s.Wounds, 1)
	}
	return s
}
