package battle

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// SkyScore is what one aircraft has done, its gunner included.
type SkyScore struct {
	Shots     int           `json:"shots"`
	Hits      int           `json:"hits"`
	Kills     int           `json:"kills"`
	LuckSpent int           `json:"luck_spent"`
	Victims   []dogfight.ID `json:"victims,omitempty"` // aircraft and targets alike
	DownedBy  dogfight.ID   `json:"downed_by,omitempty"`
}

// SkyReport is what a unit has done, and what has become of it and its crew.
type SkyReport struct {
	SkyScore
	ID          dogfight.ID
	Type, Pilot string // ids in the catalogue; Pilot is "" for a target or somebody ordinary
	Status      dogfight.Status
	Damage      int                 // the machine's wounds
	Crew        [2]dogfight.Crewman // by seat: wounds, and whether aboard, bailed out or lost
	BehindLines bool                // it is, went down or left over the enemy's ground
}

type skyRecord struct {
	scores   [dogfight.MaxAircraft]SkyScore
	fortunes [2]Fortune
}

func (r *skyRecord) note(s *dogfight.State, e *dogfight.Event) {
	who := s.Index(e.Who)
	switch e.Kind {
	case dogfight.Fired:
		r.scores[who].Shots++
		if e.Shot.Hit {
			r.scores[who].Hits++
		}
	case dogfight.Crashed:
		if r.scores[who].DownedBy = e.Other; e.Other != "" {
			victor := &r.scores[s.Index(e.Other)]
			victor.Kills, victor.Victims = victor.Kills+1, append(slices.Clip(victor.Victims), e.Who)
		}
	case dogfight.LuckSpent, dogfight.LuckStaked:
		r.scores[who].LuckSpent++
	case dogfight.Rolled:
		fortune := &r.fortunes[s.Aircraft[who].Side]
		switch e.Roll.Kind {
		case dogfight.ShotRoll:
			fortune.Shots.add(e.Roll.Chance, e.Roll.Success)
		case dogfight.PilotingRoll, dogfight.VigorRoll, dogfight.SpiritRoll, dogfight.AgilityRoll:
			fortune.Checks.add(e.Roll.Chance, e.Roll.Success)
		default:
		}
	default:
	}
}

// Score is what an aircraft of the battle has done so far.
func (b *Sky) Score(id dogfight.ID) SkyScore { return b.record.scores[b.state.Index(id)] }

// Reports tells of every unit, in the mission's order: aircraft, then targets.
func (b *Sky) Reports() []SkyReport {
	var reports []SkyReport
	for i, a := range b.now().Aircraft {
		unit, _ := b.mission.Sky.Unit(a.ID)
		reports = append(reports, SkyReport{
			SkyScore: b.record.scores[i], ID: a.ID, Type: unit.Type, Pilot: unit.Pilot,
			Status: a.Status, Damage: a.Wounds, Crew: a.Crew, BehindLines: b.mission.Sky.Holder(a.At) != a.Side,
		})
	}
	return reports
}

// Fortune is how the dice have treated a side so far.
func (b *Sky) Fortune(side mission.Side) Fortune { return b.record.fortunes[side] }
