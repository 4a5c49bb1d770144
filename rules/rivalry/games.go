package rivalry

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// arm is one game's part in a rivalry.
type arm interface {
	lot() Lot
	// stock is the types that the pool is drawn from, and their key in the data.
	stock(*Rules) (key string, types []string)
	// has reports whether a type of machine is one for this game.
	has(c *mission.Catalogue, model string) bool
	seat(rules *Rules, m *mission.Mission, unit string, e entrant)
	// carry leaves an entrant with what is kept of a battle's damage.
	carry(rules *Rules, results battle.Results, unit string, e entrant)
}

var (
	games = [...]mission.Game{mission.Dogfight, mission.Pursuit}
	arms  = mission.PerGame[arm]{Dogfight: air{}, Pursuit: road{}}
)

// LotFor is the lot of a game's machines.
func LotFor(game mission.Game) Lot { return arms.Of(game).lot() }

type air struct{}

func (air) lot() Lot { return Aircraft }

func (air) stock(rules *Rules) (string, []string) { return "aircraft", rules.Aircraft }

func (air) has(c *mission.Catalogue, model string) bool {
	_, known := c.AircraftType(model)
	return known
}

func (air) seat(rules *Rules, m *mission.Mission, unit string, e entrant) {
	u := &m.Sky.Aircraft[slices.IndexFunc(m.Sky.Aircraft, func(u mission.SkyUnit) bool { return string(u.ID) == unit })]
	traits, luck := e.Sheet(m.Catalogue(), e.boons)
	u.Pilot, u.Traits.Piloting, u.Luck = e.Person, traits.Piloting, &luck
	u.Talents, u.PilotWounds = []string{e.Flying}, e.Wounds
	u.Type, u.Wounds = e.machine.Type, e.machine.Wounds
	u.Refit = rules.war.Improvement(e.machine).Plus(mission.Refit{Toughness: e.boons.Toughness})
	aircraft, _ := m.Catalogue().AircraftType(u.Type)
	u.Speed = u.Refit.Apply(aircraft).TopSpeed * 3 / 4
}

func (air) carry(rules *Rules, results battle.Results, unit string, e entrant) {
	for _, report := range results.Sky {
		if string(report.ID) != unit {
			continue
		}
		most, pilot := rules.Carried, report.Crew[dogfight.Pilot]
		e.Wounds, e.machine.Wounds = min(pilot.Wounds, most.Wounds), min(report.Damage, most.Aircraft)
		if report.Status == dogfight.Down {
			e.machine.Wounds = most.Aircraft
		}
		if report.Status == dogfight.Down && pilot.Fate != dogfight.BailedOut {
			e.Wounds = most.Wounds
		}
	}
}

type road struct{}

func (road) lot() Lot { return Cars }

func (road) stock(rules *Rules) (string, []string) { return "cars", rules.Cars }

func (road) has(c *mission.Catalogue, model string) bool {
	vehicle, known := c.VehicleType(model)
	return known && vehicle.Class == pursuit.Car
}

func (road) seat(rules *Rules, m *mission.Mission, unit string, e entrant) {
	const levelsByWound = 2 // P1.2
	u := &m.Road.Vehicles[slices.IndexFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool { return u.ID == unit })]
	traits, luck := e.Sheet(m.Catalogue(), e.boons)
	u.Driver, u.Traits.Piloting, u.Luck, u.Talents = e.Person, traits.Piloting, &luck, []string{e.Driving}
	u.Type, u.Wear, u.Tuning = e.machine.Type, e.machine.Wear, e.boons.Maneuverability
	u.Refit, u.Wounds = rules.war.Improvement(e.machine).Car, e.Wounds*levelsByWound
	u.Speed = min(u.Speed, mission.RoadSpeed(u.Machine(m.Catalogue()).Top.Metres()))
}

func (road) carry(rules *Rules, results battle.Results, unit string, e entrant) {
	for _, report := range results.Road {
		if report.ID != unit {
			continue
		}
		vehicle, _ := rules.war.Catalogue.VehicleType(e.machine.Type)
		most, hull := rules.Carried, rules.war.Improvement(e.machine).Car.Apply(vehicle.Machine()).Hull
		wear := mission.WearOf(hull*most.Hull/100, 0, report.Damage)
		if report.Status != pursuit.Wrecked {
			wear.HullLost = min(wear.HullLost, report.HullLost)
		}
		wear.Broken = wear.Broken[:min(len(wear.Broken), most.Systems)]
		e.Wounds, e.machine.Wear = min(report.Wounds, most.Wounds), wear
	}
}
