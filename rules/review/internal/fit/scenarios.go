package main

import (
	"slices"
	"strconv"

	"sabreandbullet/assets"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// scenario is one of the few that there are, changed at random so that they give many battles.
// A change that makes no sound mission is left out.
func scenario(c *mission.Catalogue, r *dice.Rand) (*mission.Mission, error) {
	m, err := c.ReadScenario(assets.Data, pick(r, c.Scenarios...))
	if err != nil {
		return nil, err
	}
	m.Seed = seedOf(r)
	if oneIn(r, 2) {
		m.Road.Options = pursuit.AllOptions()
	}
	changes := []change{
		thinOut, retrain, swapMachine, swapMachine, addGun, addGun, shift, shift, retask, addStop, holdBack,
	}
	for _, change := range changes {
		if oneIn(r, 2) {
			continue
		}
		changed := m.Clone()
		change(changed, r)
		if sound, err := readBack(changed, c); err == nil {
			m = sound
		}
	}
	return m, nil
}

func anyUnit(m *mission.Mission, r *dice.Rand) *mission.RoadUnit {
	return &m.Road.Vehicles[r.IntN(len(m.Road.Vehicles))]
}

// thinOut leaves out some units, but never a side's first.
func thinOut(m *mission.Mission, r *dice.Rand) {
	var led [2]bool
	m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		names := func(o mission.Objective) bool { return slices.Contains(o.Units, u.ID) }
		spare := led[u.Side] && u.ID != m.Road.Quarry && !slices.ContainsFunc(m.Objectives, names)
		led[u.Side] = true
		return spare && oneIn(r, 3)
	})
	for i := range m.Road.Vehicles {
		if u := &m.Road.Vehicles[i]; m.Road.UnitID(u.Pursues) == pursuit.Nobody {
			u.Pursues = ""
		}
	}
}

// retrain makes each side's crews better or worse.
func retrain(m *mission.Mission, r *dice.Rand) {
	usual := [2]int{3 + r.IntN(5), 2 + r.IntN(6)}
	for i := range m.Road.Vehicles {
		u := &m.Road.Vehicles[i]
		if u.Driver == "" {
			u.Rating = usual[u.Side] + r.IntN(3)
			continue
		}
		u.Traits.Piloting, u.Traits.Shooting = pick(r, dice.D6, dice.D8, dice.D10), pick(r, dice.D6, dice.D8, dice.D10)
		u.Luck = new(r.IntN(4))
	}
}

// swapMachine gives a unit another machine of its class, armed if its own was.
func swapMachine(m *mission.Mission, r *dice.Rand) {
	c, u := m.Catalogue(), anyUnit(m, r)
	own, _ := c.VehicleType(u.Type)
	alike := slices.DeleteFunc(slices.Concat(c.Vehicles, c.Craft), func(v mission.Vehicle) bool {
		return v.Class != own.Class || (len(v.Weapons) == 0) != (len(own.Weapons) == 0) || v.Hull > 2*own.Hull
	})
	u.Type = pick(r, alike...).ID
}

// addGun copies a unit to another place, if it is a small fixed one.
func addGun(m *mission.Mission, r *dice.Rand) {
	gun := *anyUnit(m, r)
	if machine, _ := m.Catalogue().VehicleType(gun.Type); machine.Class == pursuit.Fixed && machine.Hull < 30 {
		gun.ID, gun.At = "gun"+strconv.Itoa(len(m.Road.Vehicles)), 25*(12+r.IntN(60))
		m.Road.Vehicles = append(m.Road.Vehicles, gun)
	}
}

// shift moves a unit along the course.
func shift(m *mission.Mission, r *dice.Rand) {
	u := anyUnit(m, r)
	u.At = max(u.At+25*(r.IntN(25)-10), 0)
}

// retask makes a hunt for one car of an attack on a column, now and then with an aircraft against the hunter.
func retask(m *mission.Mission, r *dice.Rand) {
	i := slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.Kind == mission.Reach && !o.Optional })
	if i < 0 || len(m.Objectives[i].Units) < 2 || m.Objectives[i].Side == mission.Blue {
		return
	}
	o := &m.Objectives[i]
	o.Units, o.Count = []string{pick(r, o.Units...)}, 1
	m.Road.Vehicles[m.Road.UnitID(o.Units[0])].Type = pick(r, m.Catalogue().Vehicles...).ID
	m.Objectives = append(m.Objectives, mission.Objective{Side: mission.Blue, Kind: mission.Destroy, Units: o.Units})
	m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		return u.Side == mission.Red && u.ID != o.Units[0] && oneIn(r, 2)
	})
	if hunter := m.Road.Vehicles[0]; oneIn(r, 2) {
		m.Road.Vehicles[0].Type, hunter.ID, hunter.Side, hunter.Driver = "scout", "cover", mission.Red, ""
		hunter.Type, hunter.At, hunter.Pursues = "scout", hunter.At+25*(4+r.IntN(12)), m.Road.Vehicles[0].ID
		m.Road.Vehicles[1] = hunter
	}
}

// addStop has a unit that must get through pick somebody up on the way.
func addStop(m *mission.Mission, r *dice.Rand) {
	i := slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.Kind == mission.Reach && !o.Optional })
	if i < 0 {
		return
	}
	m.Road.Places = append(slices.Clip(m.Road.Places), mission.RoadPlace{ID: "stop", At: 25 + 50*(6+r.IntN(14))})
	m.Objectives[i].After = "aboard"
	o := m.Objectives[i]
	stop := mission.Objective{ID: "aboard", Side: o.Side, Kind: mission.PickUp, Units: o.Units, Count: 1, Place: "stop"}
	m.Objectives = slices.Insert(m.Objectives, i, stop)
}
