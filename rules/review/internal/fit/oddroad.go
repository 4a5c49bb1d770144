package main

import (
	"slices"
	"strconv"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

var roadOddities = []chanced{
	{70, dropSideObjectives}, {50, moveHouse}, {40, sendHome}, {40, addCar}, {20, addCar},
	{30, changeWeather}, {60, schoolDrivers}, {30, swapMachine}, {25, refitCar}, {12, addAirCover}, {20, addStop},
	{35, layAmbush}, {20, askLess}, {20, setDeadline}, {30, changeOptions},
}

func onRoad(m *mission.Mission) bool { return m.Road.Theatre == "" || m.Road.Theatre == "road" }

// moveHouse takes a battle of cars to a designed course, most of which are longer than the generator's.
func moveHouse(m *mission.Mission, r *dice.Rand) {
	if !onRoad(m) {
		return
	}
	m.Road.Layout, m.Road.Course = nil, pick(r, m.Catalogue().Courses...).ID
	for i := range m.Objectives {
		m.Objectives[i].Round = m.Objectives[i].Round * 3 / 2
	}
}

// sendHome leaves out some units that nothing depends on. It may leave no enemy at all.
func sendHome(m *mission.Mission, r *dice.Rand) {
	leader := slices.IndexFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool { return u.Side == mission.Blue })
	kept := []string{m.Road.Vehicles[leader].ID, m.Road.Quarry}
	for _, o := range m.Objectives {
		kept = append(kept, o.Units...)
	}
	gone := func(id string) bool { return m.Road.UnitID(id) == pursuit.Nobody }
	m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		return !slices.Contains(kept, u.ID) && r.IntN(5) < 2
	})
	for i := range m.Road.Vehicles {
		if u := &m.Road.Vehicles[i]; gone(u.Pursues) {
			u.Pursues = ""
		}
	}
	for i := range m.Triggers {
		m.Triggers[i].Arrive = slices.DeleteFunc(slices.Clone(m.Triggers[i].Arrive), gone)
	}
	dropSideObjectives(m, r)
}

// addCar puts a stranger near one of the units, on either side, and most often an armed one.
func addCar(m *mission.Mission, r *dice.Rand) {
	if !onRoad(m) || m.Road.Sporting {
		return
	}
	near := anyUnit(m, r)
	m.Road.Vehicles = append(m.Road.Vehicles, mission.RoadUnit{
		ID: "extra" + strconv.Itoa(len(m.Road.Vehicles)), Side: pick(r, mission.Blue, mission.Red, mission.Red),
		Type: pick(r, "armoured", "armoured", "tender", "sidecar", pick(r, m.Catalogue().Vehicles...).ID),
		At:   max(near.At+25*pick(r, -6, -4, -3, -2, -1, 1, 2), 0), Speed: min(near.Speed, 100),
	})
}

func changeWeather(m *mission.Mission, r *dice.Rand) {
	if !onRoad(m) {
		m.Road.Overcast = pick[pursuit.Echelon](r, 0, 0, 2, 3)
		return
	}
	m.Road.Weather = pick(r, pursuit.Clear, pursuit.Clear, pursuit.Rain, pursuit.Snow, pursuit.Fog)
	if m.Road.Weather == pursuit.Clear {
		m.Road.Light = pick(r, pursuit.Dusk, pursuit.Dusk, pursuit.Night)
	}
	for i := range m.Road.Vehicles {
		if u := &m.Road.Vehicles[i]; u.Echelon == 0 {
			u.Speed = min(u.Speed, 75)
		}
	}
}

// schoolDrivers gives both sides what a career would, or takes it away.
func schoolDrivers(m *mission.Mission, r *dice.Rand) {
	for i := range m.Road.Vehicles {
		u := &m.Road.Vehicles[i]
		if oneIn(r, 4) {
			continue
		}
		u.Rating, u.Traits.Piloting, u.Traits.Shooting = 0, anyDie(r), pick(r, dice.D6, anyDie(r))
		machine, _ := m.Catalogue().VehicleType(u.Type)
		if machine.Class != pursuit.Fixed && (u.Driver != "" || oneIn(r, 4)) {
			u.Luck = new(pick(r, 0, 1, 2, 3, 3))
		}
		if machine.Class == pursuit.Car {
			u.Talents = someTalents(m.Catalogue(), u.Driver, r)
		}
	}
}

// someTalents may have the driver's gift among them.
func someTalents(c *mission.Catalogue, driver string, r *dice.Rand) []string {
	var gifts, others []string
	for _, t := range c.DriverTalents {
		if t.Gift == "" {
			others = append(others, t.ID)
		} else if t.Gift == driver && !oneIn(r, 3) {
			gifts = append(gifts, t.ID)
		}
	}
	return append(gifts, someOf(r, 2, others)...)
}

func refitCar(m *mission.Mission, r *dice.Rand) {
	if u := anyUnit(m, r); onRoad(m) {
		u.Refit = pick(r, mission.CarRefit{Armor: 2 + r.IntN(3)}, mission.CarRefit{TopSpeed: pick(r, -1, 1)},
			mission.CarRefit{Hull: 6, Stability: 2}, mission.CarRefit{Gun: 4}, mission.CarRefit{Maneuverability: 2})
	}
}

// addAirCover sends an aircraft over the road, for either side.
func addAirCover(m *mission.Mission, r *dice.Rand) {
	if onRoad(m) && !m.Road.Sporting {
		m.Road.Vehicles = append(m.Road.Vehicles, mission.RoadUnit{
			ID: "overhead", Side: pick(r, mission.Blue, mission.Blue, mission.Red), At: 25 * r.IntN(6), Speed: 150,
			Type: pick(r, "scout", "scout", "two_seater"), Posting: mission.Posting{Echelon: 2 + pursuit.Echelon(r.IntN(2))},
		})
	}
}

// layAmbush holds an enemy back until a round, a place or an objective, and has him enter behind or ahead.
func layAmbush(m *mission.Mission, r *dice.Rand) {
	i := slices.IndexFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool {
		machine, _ := m.Catalogue().VehicleType(u.Type)
		return isSpare(m, u.ID, u.Side) && u.ID != m.Road.Quarry && machine.Class != pursuit.Fixed
	})
	if i < 0 {
		return
	}
	u, at := &m.Road.Vehicles[i], 25+50*(6+r.IntN(14))
	trigger := mission.Trigger{Round: 2 + r.IntN(3), Arrive: []string{u.ID}}
	if next := slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.After != "" }); next >= 0 {
		trigger.Round, trigger.Met = 0, m.Objectives[next].After
	} else if oneIn(r, 2) {
		trigger.Round, trigger.Place = 0, "ambush"+strconv.Itoa(len(m.Road.Places))
		m.Road.Places = append(m.Road.Places, mission.RoadPlace{ID: trigger.Place, At: at})
	}
	u.At = max(at+25*(r.IntN(25)-14), 0)
	m.Triggers = append(m.Triggers, trigger)
}

// setDeadline gives blue's errands about the time that they take.
func setDeadline(m *mission.Mission, r *dice.Rand) {
	rounds := 8 + r.IntN(7)
	if m.Road.Layout == nil {
		rounds = 11 + r.IntN(10)
	}
	for i := range m.Objectives {
		if o := &m.Objectives[i]; o.Side == mission.Blue && o.Kind == mission.Reach {
			o.Round = min(rounds, m.Road.Rounds)
		}
	}
}

func changeOptions(m *mission.Mission, r *dice.Rand) {
	m.Road.Options = pursuit.Options{Daring: !oneIn(r, 4), Heat: !oneIn(r, 4), Duels: oneIn(r, 2), SetPieces: oneIn(r, 3)}
}
