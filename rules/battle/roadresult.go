package battle

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// How a pursuit ends.
const (
	QuarryCaught  Ending = "quarry_caught"  // wrecked, stopped or left without a driver
	HeadedOff     Ending = "headed_off"     // a pursuer got to the goal first
	QuarryEscaped Ending = "quarry_escaped" // it reached the goal
	QuarryLate    Ending = "quarry_late"    // the rounds ran out before it did
	FirstHome     Ending = "first_home"     // a race won at the goal
	LeadingAtTime Ending = "leading"        // a race won when the rounds ran out
	LastRunning   Ending = "last_running"   // the loser has no vehicle left
	DeadHeat      Ending = "dead_heat"      // a draw
)

// judge decides a race or a chase at any moment, or returns nil.
func (b *Road) judge(s *pursuit.State) *Outcome {
	if s.Objective.Decides() {
		return nil
	}
	const never = 2 * pursuit.RoundTime
	quarry := b.mission.Road.QuarryID()
	home, running := [2]pursuit.Time{never, never}, [2]bool{}
	for id := range pursuit.VehicleID(len(s.Vehicles)) {
		v, side := &s.Vehicles[id], b.sideOf(id)
		if quarry != pursuit.Nobody && id != quarry && side == b.sideOf(quarry) {
			continue
		}
		// Only a pursuer can head a quarry off: an aircraft overhead cannot.
		if v.Status == pursuit.Finished && (quarry == pursuit.Nobody || id == quarry || s.Entrants[id].Quarry == quarry) {
			home[side] = min(home[side], v.FinishedAt)
		}
		running[side] = running[side] || v.Status == pursuit.Finished || !v.Out() && v.Status != pursuit.Standing || v.Status == pursuit.Awaited && b.script.expected(s.Entrants[id].Name)
	}
	first := mission.Blue
	if home[mission.Red] < home[mission.Blue] {
		first = mission.Red
	}
	if quarry != pursuit.Nobody {
		switch flees := b.sideOf(quarry); {
		case !running[flees]:
			return &Outcome{Winner: flees.Other(), Why: QuarryCaught}
		case home[flees.Other()] < home[flees]:
			return &Outcome{Winner: flees.Other(), Why: HeadedOff}
		case home[flees] != never:
			return &Outcome{Winner: flees, Why: QuarryEscaped}
		}
	}
	switch {
	case home[first] != never && home[first] == home[first.Other()], running == [2]bool{}:
		return &Outcome{Draw: true, Why: DeadHeat}
	case home[first] != never:
		return &Outcome{Winner: first, Why: FirstHome}
	case !running[mission.Blue]:
		return &Outcome{Winner: mission.Red, Why: LastRunning}
	case !running[mission.Red]:
		return &Outcome{Winner: mission.Blue, Why: LastRunning}
	}
	return nil
}

// judgeOnTime decides a pursuit whose rounds have run out.
func (b *Road) judgeOnTime() *Outcome {
	if quarry := b.mission.Road.QuarryID(); quarry != pursuit.Nobody {
		return &Outcome{Winner: b.sideOf(quarry).Other(), Why: QuarryLate}
	}
	toGo := [2]pursuit.Distance{b.state.Course.Length(), b.state.Course.Length()}
	for id := range pursuit.VehicleID(len(b.state.Vehicles)) {
		if side := b.sideOf(id); b.state.Vehicles[id].Status != pursuit.Standing && !b.state.Vehicles[id].Out() {
			toGo[side] = min(toGo[side], b.state.ToGo(id))
		}
	}
	switch {
	case toGo[mission.Blue] < toGo[mission.Red]:
		return &Outcome{Winner: mission.Blue, Why: LeadingAtTime}
	case toGo[mission.Red] < toGo[mission.Blue]:
		return &Outcome{Winner: mission.Red, Why: LeadingAtTime}
	}
	return &Outcome{Draw: true, Why: DeadHeat}
}

// Outcome reports false while the battle goes on.
func (b *Road) Outcome() (Outcome, bool) {
	if b.outcome == nil {
		return Outcome{}, false
	}
	return *b.outcome, true
}

// RoadScore is what one vehicle has done. What became of it, and how far it
// has driven, is in the view.
type RoadScore struct {
	TopSpeed    pursuit.Speed `json:"top_speed"`
	Drifts      int           `json:"drifts"`
	Skids       int           `json:"skids"`
	Crashes     int           `json:"crashes"`
	Overtakes   int           `json:"overtakes"`
	Attacks     int           `json:"attacks"` // shots and blocks included
	AttacksWon  int           `json:"attacks_won"`
	Predictions int           `json:"predictions"`
	Foreseen    int           `json:"foreseen"` // predictions that were right
	LuckSpent   int           `json:"luck_spent"`
	// Kills are the enemies that its shots or rams have put out.
	Kills int `json:"kills,omitempty"`
	// DownedBy is the id of the enemy that wrecked or caught it, if one did.
	DownedBy string `json:"downed_by,omitempty"`
}

type roadRecord struct {
	scores   [pursuit.MaxUnits]RoadScore
	fortunes [2]Fortune
	shown    []pursuit.Maneuver
	// shownIn is the last round that added to shown.
	shownIn int
	// pickedUp are the stops that have been made in this round.
	pickedUp []pursuit.Stop
}

func (b *Road) note(e *pursuit.Event) {
	r := &b.record
	for id, frame := range e.Frames {
		r.scores[id].TopSpeed = max(r.scores[id].TopSpeed, frame.Speed)
	}
	if e.Vehicle == pursuit.Nobody {
		return
	}
	count := func(tries, successes *int) {
		if *tries++; e.Success {
			*successes++
		}
	}
	switch score := &r.scores[e.Vehicle]; e.Kind {
	case pursuit.Drifted:
		score.Drifts++
	case pursuit.Skidded:
		score.Skids++
	case pursuit.CrashedOut:
		score.Crashes++
	case pursuit.Overtook:
		score.Overtakes++
	case pursuit.Hit, pursuit.Collided:
		if e.Other != pursuit.Nobody && e.After.Hull == 0 && !e.After.Out() && b.sideOf(e.Other) != b.sideOf(e.Vehicle) {
			r.scores[e.Other].Kills++
			score.DownedBy = b.state.Entrants[e.Other].Name
		}
	case pursuit.QuarryCaught:
		if e.After.Hull > 0 {
			score.DownedBy = b.state.Entrants[e.Other].Name
		}
	case pursuit.PickedUp:
		r.pickedUp = append(slices.Clip(r.pickedUp), pursuit.Stop{Unit: e.Vehicle, Segment: pursuit.SegmentID(e.Amount)})
	case pursuit.LuckSpent:
		score.LuckSpent++
	case pursuit.Attacked, pursuit.Fired, pursuit.Blocked:
		count(&score.Attacks, &score.AttacksWon)
	case pursuit.Predicted:
		count(&score.Predictions, &score.Foreseen)
		if e.Turn && r.shownIn != e.Round {
			r.shown, r.shownIn = append(slices.Clip(r.shown), e.Actual), e.Round
		}
	case pursuit.Tested:
		r.fortunes[b.sideOf(e.Vehicle)].countRoadTest(e.Test)
	default:
	}
}

// countRoadTest counts first rolls only: a roll that serves again, or is the
// better of two, does not have the chance that its test shows.
func (f *Fortune) countRoadTest(t *pursuit.Test) {
	switch {
	case !t.Fresh || t.Reroll:
	case t.Kind == pursuit.GunneryTest:
		f.Shots.add(t.Chance().Float(), t.Passed())
	default:
		f.Checks.add(t.Chance().Float(), t.Passed())
	}
}

// Score is what a vehicle has done so far.
func (b *Road) Score(id pursuit.VehicleID) RoadScore { return b.record.scores[id] }

// Fortune is how the dice have treated a side so far.
func (b *Road) Fortune(side mission.Side) Fortune { return b.record.fortunes[side] }

// RoadReport is what became of one unit, for a debriefing.
type RoadReport struct {
	RoadScore
	ID           string
	Type, Driver string // ids in the catalogue; Driver is "" for somebody ordinary
	Status       pursuit.Status
	Caught       bool
	HullLost     int
	Damage       pursuit.Damage
	// Wounds are as a person's sheet counts them: one for two wound levels, rounded up (P1.2).
	Wounds int
}

// Reports has an entry for each of the mission's units, in their order.
func (b *Road) Reports() []RoadReport {
	reports := make([]RoadReport, len(b.state.Vehicles))
	for id, u := range b.mission.Road.Vehicles {
		v := &b.state.Vehicles[id]
		reports[id] = RoadReport{
			RoadScore: b.record.scores[id], ID: u.ID, Type: u.Type, Driver: u.Driver, Status: v.Status, Caught: v.Caught,
			HullLost: b.state.Entrants[id].Machine.Hull - v.Hull, Damage: v.Damage, Wounds: (v.Wounds + 1) / 2,
		}
	}
	return reports
}
