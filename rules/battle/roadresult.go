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
	TaskDone      Ending = "task_done"      // the side with the objectives has met them
	TaskFoiled    Ending = "task_foiled"    // it no longer can
	TaskLate      Ending = "task_late"      // the rounds ran out before it did
)

// judge decides a pursuit at any moment, or returns nil.
func (b *Road) judge(s *pursuit.State) *Outcome {
	if s.Objective != nil {
		return judgeTask(s)
	}
	const never = 2 * pursuit.RoundTime
	quarry := b.mission.Road.QuarryID()
	home, running := [2]pursuit.Time{never, never}, [2]bool{}
	for id := range pursuit.VehicleID(len(s.Vehicles)) {
		v, side := &s.Vehicles[id], b.SideOf(id)
		if quarry != pursuit.Nobody && id != quarry && side == b.SideOf(quarry) {
			continue
		}
		// Only a pursuer can head a quarry off: an aircraft overhead cannot.
		if v.Status == pursuit.Finished && (quarry == pursuit.Nobody || id == quarry || s.Entrants[id].Quarry == quarry) {
			home[side] = min(home[side], v.FinishedAt)
		}
		running[side] = running[side] || v.Status == pursuit.Finished || !v.Out()
	}
	first := mission.Blue
	if home[mission.Red] < home[mission.Blue] {
		first = mission.Red
	}
	if quarry != pursuit.Nobody {
		switch flees := b.SideOf(quarry); {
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

func judgeTask(s *pursuit.State) *Outcome {
	side := mission.Side(s.Objective.Team)
	switch done, foiled := s.Task(); {
	case done:
		return &Outcome{Winner: side, Why: TaskDone}
	case foiled:
		return &Outcome{Winner: side.Other(), Why: TaskFoiled}
	}
	return nil
}

// judgeOnTime decides a pursuit whose rounds have run out.
func (b *Road) judgeOnTime() *Outcome {
	if o := b.state.Objective; o != nil {
		return &Outcome{Winner: mission.Side(o.Team).Other(), Why: TaskLate}
	}
	if quarry := b.mission.Road.QuarryID(); quarry != pursuit.Nobody {
		return &Outcome{Winner: b.SideOf(quarry).Other(), Why: QuarryLate}
	}
	toGo := [2]pursuit.Distance{b.state.Course.Length(), b.state.Course.Length()}
	for id := range pursuit.VehicleID(len(b.state.Vehicles)) {
		if side := b.SideOf(id); !b.state.Vehicles[id].Out() {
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
}

type roadRecord struct {
	scores   [pursuit.MaxUnits]RoadScore
	fortunes [2]Fortune
	shown    []pursuit.Maneuver
	// shownIn is the last round that added to shown.
	shownIn int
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
		if e.Other != pursuit.Nobody && e.After.Hull == 0 && !e.After.Out() && b.SideOf(e.Other) != b.SideOf(e.Vehicle) {
			r.scores[e.Other].Kills++
		}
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
		r.fortunes[b.SideOf(e.Vehicle)].countRoadTest(e.Test)
	default:
	}
}

// countRoadTest counts first rolls only: a roll that serves again, or is the
// better of two, does not have the chance that its test shows.
func (f *Fortune) countRoadTest(t *pursuit.Test) {
	switch {
	case !t.Fresh || t.Reroll:
	case t.Kind == pursuit.GunneryTest:
		f.Shots.Add(t.Chance().Float(), t.Passed())
	default:
		f.Checks.Add(t.Chance().Float(), t.Passed())
	}
}

// Score is what a vehicle has done so far.
func (b *Road) Score(id pursuit.VehicleID) RoadScore { return b.record.scores[id] }

// Fortune is how the dice have treated a side so far.
func (b *Road) Fortune(side mission.Side) Fortune { return b.record.fortunes[side] }
