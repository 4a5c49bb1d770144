package campaign

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// wornOut is what a borrowed machine lacks.
var wornOut = Refit{Refit: mission.Refit{TopSpeed: -2, Toughness: -1}, Tuning: -1}

// levelsByWound is how many of the road's wound levels make a wound (P1.2).
const levelsByWound = 2

func skyUnit(m *mission.Mission, id string) *mission.SkyUnit {
	return find(m.Sky.Aircraft, func(u *mission.SkyUnit) bool { return string(u.ID) == id })
}

func roadUnit(m *mission.Mission, id string) *mission.RoadUnit {
	return find(m.Road.Vehicles, func(u *mission.RoadUnit) bool { return u.ID == id })
}

// manned is an operation's mission with this career's people, machines, past and difficulty in it.
func (c *Career) manned(s *Sortie) *mission.Mission {
	o, m := c.war.Operation(s.Operation), c.war.Mission(s.Operation).Clone()
	seeds := dice.New(uint64(c.Seed), uint64(len(c.Logbook)), uint64(s.Attempt))
	m.Seed = 1 + int64(seeds.IntN(999_999))
	for _, change := range c.Changes(o.ID) {
		for _, unit := range change.Without {
			remove(m, unit)
		}
		for _, unit := range change.Foreseen {
			foresee(m, unit)
		}
	}
	// Whoever takes a seat also takes its lines.
	speakers := map[string]string{}
	for i, post := range c.war.Posts(o.ID) {
		c.seat(m, post, s.Crew[i])
		speakers[post.person] = s.Crew[i].Person
	}
	for i := range m.Triggers {
		if speaker, seated := speakers[m.Triggers[i].Speaker]; seated && m.Triggers[i].Speaker != "" {
			m.Triggers[i].Speaker = speaker
		}
	}
	if o.Lesson == "" {
		c.setDifficulty(m, o)
	}
	c.remember(m)
	return m
}

func (c *Career) seat(m *mission.Mission, post Post, seat Seat) {
	member, machine, refit := cmp.Or(c.Member(seat.Person), &Member{Traits: dogfight.Ordinary()}), &Machine{Type: post.Type}, wornOut
	if seat.Machine != Borrowed {
		machine = &c.Machines[seat.Machine]
		refit = c.war.Improvement(machine)
	}
	t := member.Traits
	training := mission.Training{Ace: &t.Ace, Piloting: t.Piloting, Shooting: t.Shooting, Vigor: t.Vigor, Spirit: t.Spirit, Agility: t.Agility, Smarts: t.Smarts}
	if m.Road == nil {
		u := skyUnit(m, post.unit)
		u.Pilot, u.Traits, u.Talents, u.PilotWounds = seat.Person, training, member.Talents, member.Wounds
		if !post.Issued {
			aircraft, _ := c.war.Catalogue.AircraftType(machine.Type)
			u.Type, u.Refit, u.Wounds, u.Speed = machine.Type, refit.Refit, machine.Wounds, min(u.Speed, refit.Apply(aircraft).TopSpeed)
		}
		return
	}
	u := roadUnit(m, post.unit)
	if !post.Issued {
		vehicle, _ := c.war.Catalogue.VehicleType(machine.Type)
		u.Type, u.Tuning, u.Wear, u.Speed = machine.Type, refit.Tuning, machine.Wear, min(u.Speed, vehicle.TopSpeed)
	}
	u.Driver, u.Traits, u.Wounds = seat.Person, training, member.Wounds*levelsByWound
}

// setDifficulty moves the opponent's level by one, takes away an enemy or adds one, and gives the aces of one side a point of Luck.
func (c *Career) setDifficulty(m *mission.Mission, o *Operation) {
	levels, step, favoured := []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace}, 1, mission.Red
	switch c.Difficulty {
	case Normal:
		return
	case Easy:
		step, favoured = -1, mission.Blue
		remove(m, o.Spare)
	case Hard:
		reinforce(m, o.Spare)
	}
	m.Red = levels[min(max(slices.Index(levels, m.Red)+step, 0), len(levels)-1)]
	luckier := func(side mission.Side, traits dogfight.Traits, luck **int) {
		if side == favoured && traits.Ace {
			*luck = new(*cmp.Or(*luck, new(m.Luck(side))) + 1)
		}
	}
	if m.Road != nil {
		for i := range m.Road.Vehicles {
			u := &m.Road.Vehicles[i]
			luckier(u.Side, u.Traits.Apply(c.war.Catalogue.Traits(u.Driver)), &u.Luck)
		}
		return
	}
	for i := range m.Sky.Aircraft {
		u := &m.Sky.Aircraft[i]
		luckier(u.Side, u.Traits.Apply(c.war.Catalogue.Traits(u.Pilot)), &u.Luck)
	}
}

// reinforce gives an aircraft a wingman, who comes when it does and whom no objective names.
func reinforce(m *mission.Mission, id string) {
	if m.Sky == nil || skyUnit(m, id) == nil {
		return
	}
	const apart = 3
	wingman := *skyUnit(m, id)
	wingman.ID, wingman.Pilot, wingman.Name = wingman.ID+"-wing", "", ""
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

// strike takes a unit off a list, and reports whether that has emptied it.
func strike(list *[]string, id string) (emptied bool) {
	had := len(*list) > 0
	*list = slices.DeleteFunc(slices.Clone(*list), func(unit string) bool { return unit == id })
	return had && len(*list) == 0
}

// foresee has a unit on the map from the start. A trigger that only brought it in is dropped.
func foresee(m *mission.Mission, id string) {
	var kept []mission.Trigger
	for _, t := range m.Triggers {
		if !strike(&t.Arrive, id) {
			kept = append(kept, t)
		}
	}
	m.Triggers = kept
}

// remove takes a unit out of a mission, with the objectives and triggers that were only about it.
func remove(m *mission.Mission, id string) {
	foresee(m, id)
	var triggers []mission.Trigger
	for _, t := range m.Triggers {
		if !strike(&t.Lost, id) && !strike(&t.Hurt, id) && !strike(&t.Units, id) && !strike(&t.Destroy, id) {
			triggers = append(triggers, t)
		}
	}
	var objectives []mission.Objective
	for _, o := range m.Objectives {
		if !strike(&o.Units, id) {
			if len(o.Units) > 0 {
				o.Count = min(o.Count, len(o.Units))
			}
			objectives = append(objectives, o)
		}
	}
	m.Triggers, m.Objectives = triggers, objectives
	if m.Road != nil {
		m.Road.Vehicles = slices.DeleteFunc(m.Road.Vehicles, func(u mission.RoadUnit) bool { return u.ID == id })
		return
	}
	m.Sky.Aircraft = slices.DeleteFunc(m.Sky.Aircraft, func(u mission.SkyUnit) bool { return string(u.ID) == id })
	m.Sky.Targets = slices.DeleteFunc(m.Sky.Targets, func(t mission.SkyTarget) bool { return string(t.ID) == id })
}
