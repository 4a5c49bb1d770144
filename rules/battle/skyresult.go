package battle

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// How a dogfight ends.
const (
	ShotDown     Ending = "shot_down"      // every aircraft of the loser is down
	FieldLeft    Ending = "field_left"     // those that are not have withdrawn
	EmptySky     Ending = "empty_sky"      // a draw: nobody is left
	RoundsRanOut Ending = "rounds_ran_out" // a draw
	WardSafe     Ending = "ward_safe"      // the aircraft to protect has lasted
	WardLost     Ending = "ward_lost"
)

// skyOutcome decides a dogfight after a turn, or returns nil (A11).
func skyOutcome(s *dogfight.State, objective mission.SkyObjective, roundOver bool) *Outcome {
	var flying, withdrawn [2]bool
	for _, a := range s.Aircraft {
		flying[a.Side] = flying[a.Side] || a.Status == dogfight.Flying
		withdrawn[a.Side] = withdrawn[a.Side] || a.Status == dogfight.Withdrawn
	}
	ward := s.Find(objective.Unit)
	if ward != nil && ward.Status != dogfight.Flying {
		return &Outcome{Winner: ward.Side.Other(), Why: WardLost}
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		switch {
		case flying[side]:
		case !flying[side.Other()]:
			return &Outcome{Draw: true, Why: EmptySky}
		case withdrawn[side]:
			return &Outcome{Winner: side.Other(), Why: FieldLeft}
		default:
			return &Outcome{Winner: side.Other(), Why: ShotDown}
		}
	}
	switch {
	case !roundOver || s.Round < objective.Rounds:
		return nil
	case ward != nil:
		return &Outcome{Winner: ward.Side, Why: WardSafe}
	}
	return &Outcome{Draw: true, Why: RoundsRanOut}
}

// SkyScore is what one aircraft has done, its gunner included. What became of it
// and its crew is in the view.
type SkyScore struct {
	Shots     int `json:"shots"`
	Hits      int `json:"hits"`
	Kills     int `json:"kills"`
	LuckSpent int `json:"luck_spent"`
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
		if e.Other != "" {
			r.scores[s.Index(e.Other)].Kills++
		}
	case dogfight.LuckSpent:
		r.scores[who].LuckSpent++
	case dogfight.Rolled:
		fortune := &r.fortunes[s.Aircraft[who].Side]
		switch e.Roll.Kind {
		case dogfight.ShotRoll:
			fortune.Shots.Add(e.Roll.Chance, e.Roll.Success)
		case dogfight.PilotingRoll, dogfight.VigorRoll, dogfight.SpiritRoll, dogfight.AgilityRoll:
			fortune.Checks.Add(e.Roll.Chance, e.Roll.Success)
		default:
		}
	default:
	}
}

// Score is what an aircraft of the battle has done so far.
func (b *Sky) Score(id dogfight.ID) SkyScore { return b.record.scores[b.state.Index(id)] }

// Fortune is how the dice have treated a side so far.
func (b *Sky) Fortune(side mission.Side) Fortune { return b.record.fortunes[side] }
