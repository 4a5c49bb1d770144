package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// flight is the squadron in a dogfight.
type flight struct{}

func (flight) travels() bool { return false }

func skyUnit(m *mission.Mission, id string) *mission.SkyUnit {
	return find(m.Sky.Aircraft, func(u *mission.SkyUnit) bool { return string(u.ID) == id })
}

func (flight) seat(m *mission.Mission, post Post, crew crewing) {
	u := skyUnit(m, post.unit)
	u.Pilot, u.Traits, u.Talents, u.PilotWounds = crew.person, crew.training, crew.talents, crew.member.Wounds
	if !post.Issued {
		aircraft, _ := m.Catalogue().AircraftType(crew.machine.Type)
		u.Type, u.Refit, u.Wounds = crew.machine.Type, crew.refit.Refit, crew.machine.Wounds
		u.Speed = min(u.Speed, crew.refit.Apply(aircraft).TopSpeed)
		if !aircraft.TwoSeater() {
			u.Gunner = ""
		}
	}
	u.Refit = u.Refit.Plus(mission.Refit{Toughness: crew.easeAs(Pilot), Size: -crew.easeAs(Pilot)})
}

func (flight) eachPerson(m *mission.Mission, visit func(mission.Side, dogfight.Traits, **int)) {
	for i := range m.Sky.Aircraft {
		u := &m.Sky.Aircraft[i]
		visit(u.Side, u.Traits.Apply(m.Catalogue().Traits(u.Pilot)), &u.Luck)
	}
}

func (flight) reinforce(m *mission.Mission, id string) {
	if skyUnit(m, id) == nil {
		return
	}
	const apart = 3
	wingman := *skyUnit(m, id)
	wingman.ID, wingman.Pilot, wingman.Name, wingman.Champion = wingman.ID+"-wing", "", "", false
	if wingman.At[1] += apart; wingman.At[1] >= m.Sky.Size[1]-apart {
		wingman.At[1] -= 2 * apart
	}
	m.Sky.Aircraft = append(m.Sky.Aircraft, wingman)
	for i, t := range m.Triggers {
		if slices.Contains(t.Arrive, id) {
			m.Triggers[i].Arrive = append(slices.Clip(t.Arrive), string(wingman.ID))
		}
	}
}

func (flight) remove(m *mission.Mission, id string) {
	m.Sky.Aircraft = slices.DeleteFunc(m.Sky.Aircraft, func(u mission.SkyUnit) bool { return string(u.ID) == id })
	m.Sky.Targets = slices.DeleteFunc(m.Sky.Targets, func(t mission.SkyTarget) bool { return string(t.ID) == id })
}

func (flight) service(c *Career, results battle.Results, unit string) Service {
	reports := results.Sky
	r := find(reports, func(r *battle.SkyReport) bool { return string(r.ID) == unit })
	pilot := r.Crew[dogfight.Pilot]
	s := Service{
		Person: r.Pilot, Type: r.Type, Status: Serving, Wounds: pilot.Wounds, Kills: r.Kills,
		MachineLost: r.Status == dogfight.Down, Damage: Machine{Wounds: r.Damage},
	}
	for _, victim := range reports {
		if slices.Contains(r.Victims, victim.ID) && c.war.isAce(victim.Pilot) {
			s.aceKills++
		}
	}
	switch {
	case !s.MachineLost:
	case pilot.Fate != dogfight.BailedOut:
		s.Crash, s.Status = c.crashOf(r), Dead
		if s.Crash == CrashSurvived {
			s.Status, s.Wounds = Serving, mostWounds
		}
	case r.BehindLines:
		s.Status = Missing
	}
	return s
}

func (c *Career) crashOf(r *battle.SkyReport) Crash {
	switch m := c.Member(r.Pilot); {
	case r.BehindLines:
		return CrashBehindLines
	case m == nil:
		return CrashOfStandIn
	case m.Deeds[Crashes] > 0:
		return CrashRepeated
	}
	return CrashSurvived
}
