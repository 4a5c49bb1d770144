package generator

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// An even mission is laid out for blue alone. Red's half is that turned half round.

func opposite(c cell) cell { return cell{X: skyWidth - 1 - c.X, Y: skyHeight - 1 - c.Y} }

func oppositePair(at [2]int) [2]int { return pair(opposite(cell{X: at[0], Y: at[1]})) }

// twin is the id of what faces a unit, a place or an objective.
func (s *sky) twin(id string) string {
	for i, seat := range s.result.Seats[mission.Blue] {
		if seat == id {
			return s.result.Seats[mission.Red][i]
		}
	}
	if id == "" {
		return ""
	}
	return id + "_twin"
}

func (s *sky) mirror() {
	s.field.Front, s.field.Bound = skyWidth/2, []mission.Side{mission.Blue, mission.Red}
	for _, u := range s.field.Aircraft {
		u.ID, u.Side, u.Pilot = dogfight.ID(s.seat(mission.Red)), mission.Red, s.rival(u.Pilot)
		u.At, u.Heading = oppositePair(u.At), u.Heading.Reversed()
		s.field.Aircraft = append(s.field.Aircraft, u)
	}
	for _, t := range s.field.Targets {
		s.mirrorTarget(t)
	}
	for _, p := range s.field.Places {
		p.ID, p.At = s.twin(p.ID), oppositePair(p.At)
		p.Name = s.say(p.ID)
		s.field.Places = append(s.field.Places, p)
	}
	for _, o := range s.mission.Objectives {
		s.mirrorObjective(o)
	}
}

func (s *sky) mirrorTarget(t mission.SkyTarget) {
	t.ID, t.Side, t.At = dogfight.ID(s.twin(string(t.ID))), t.Side.Other(), oppositePair(t.At)
	s.field.Targets = append(s.field.Targets, t)
}

func (s *sky) mirrorObjective(o mission.Objective) {
	twin := o
	twin.Side, twin.Units = mission.Red, nil
	twin.ID, twin.Place, twin.After = s.twin(o.ID), s.twin(o.Place), s.twin(o.After)
	for _, unit := range o.Units {
		twin.Units = append(twin.Units, s.twin(unit))
	}
	s.mission.Objectives = append(s.mission.Objectives, twin)
}
