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

// manned is an operation's mission with this career's people, machines, past and difficulty in it.
func (c *Career) manned(s *Sortie) *mission.Mission {
	o, m := c.war.Operation(s.Operation), c.war.Mission(s.Operation).Clone()
	seeds := dice.New(uint64(c.Seed), uint64(len(c.Logbook)), uint64(s.Attempt))
	m.Seed = 1 + int64(seeds.IntN(999_999))
	m.Season = cmp.Or(m.Season, c.season())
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
		arms.Of(m.Game).seat(m, post, c.crewing(post, s.Crew[i]))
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
	if c.Tour != nil {
		c.Tour.oppose(m)
	}
	addLuck(m, mission.Blue, c.Mess.Luck)
	arms.Of(m.Game).remember(c, m)
	return m
}

// crewing is who takes a seat, and in what.
type crewing struct {
	person   string
	member   *Member
	training mission.Training
	talents  []string
	ease     Ease
	machine  *Machine
	refit    Refit
}

func (c *Career) crewing(post Post, seat Seat) crewing {
	crew := crewing{person: seat.Person, machine: &Machine{Type: post.Type}, refit: wornOut}
	crew.member = cmp.Or(c.Member(seat.Person), &Member{Traits: dogfight.Ordinary()})
	if seat.Machine != Borrowed {
		crew.machine = &c.Machines[seat.Machine]
		crew.refit = c.war.Improvement(crew.machine)
	}
	crew.talents, crew.ease = c.war.talentsOf(crew.member), c.war.Ease(crew.member)
	t := crew.member.Traits
	crew.training = mission.Training{
		Ace: &t.Ace, Piloting: t.Piloting, Shooting: t.Shooting,
		Vigor: t.Vigor, Spirit: t.Spirit, Agility: t.Agility, Smarts: t.Smarts,
	}
	return crew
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
		arms.Of(m.Game).reinforce(m, o.Spare)
	}
	m.Red = levels[min(max(slices.Index(levels, m.Red)+step, 0), len(levels)-1)]
	addLuck(m, favoured, 1)
}

// mostLuck is the most that a mission's file can give anybody.
const mostLuck = 9

// addLuck changes the Luck of a side's aces.
func addLuck(m *mission.Mission, to mission.Side, points int) {
	arms.Of(m.Game).eachPerson(m, func(side mission.Side, traits dogfight.Traits, luck **int) {
		if side == to && traits.Ace && points != 0 {
			changeLuck(luck, m.Luck(side), points)
		}
	})
}

// changeLuck adds to a unit's own Luck or, if it has none, to the usual.
func changeLuck(luck **int, usual, points int) {
	*luck = new(min(max(*cmp.Or(*luck, &usual)+points, 0), mostLuck))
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
	arms.Of(m.Game).remove(m, id)
}
