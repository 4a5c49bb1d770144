package battle

import (
	"slices"

	"sabreandbullet/rules/mission"
)

// How a mission's objectives end a battle.
const (
	ObjectiveMet    Ending = "objective_met"    // the winner's
	ObjectiveFailed Ending = "objective_failed" // the loser's
	RoundsRanOut    Ending = "rounds_ran_out"   // a draw
)

// unitFate is where a unit stands, in either game.
type unitFate uint8

const (
	unitPresent unitFate = iota
	unitAwaited
	unitLost
	unitGone // it has left the battle whole
)

// situation is what objectives and triggers ask of a battle.
type situation interface {
	fate(unit string) unitFate
	hurt(unit string) bool
	// achieves reports whether a unit has now done what a goal other than Destroy,
	// DriveOff and the passive ones asks.
	achieves(goal mission.Goal, unit, place string) bool
	// unopposed reports whether a side has beaten all that could stop it.
	unopposed(side mission.Side) bool
}

// Status is how an objective stands.
type Status string

// The statuses. An objective waits until what it comes after has happened.
const (
	Waiting Status = "waiting"
	Open    Status = "open"
	Met     Status = "met"
	Failed  Status = "failed"
)

// Standing is an objective and how far it has got.
type Standing struct {
	mission.Objective
	Status Status
	Done   []string // the units that count towards it so far
}

// NoticeKind says what a Notice tells of.
type NoticeKind string

// The kinds of notice. The Index of TriggerFired is a trigger's, and else an objective's.
const (
	ObjectiveOpened   NoticeKind = "opened"
	ObjectiveAdvanced NoticeKind = "advanced" // Unit
	ObjectiveWon      NoticeKind = "met"
	ObjectiveLost     NoticeKind = "failed"
	TriggerFired      NoticeKind = "fired"
)

// Notice is a step in a mission's story.
type Notice struct {
	Kind  NoticeKind `json:"kind"`
	Index int        `json:"index"`
	Unit  string     `json:"unit,omitempty"`
}

// Standings are a mission's objectives, in its order.
type Standings []Standing

// NewStandings is how a mission's objectives stand at its start.
func NewStandings(m *mission.Mission) Standings {
	var standings Standings
	for _, o := range m.Aims() {
		status := Open
		if o.After != "" {
			status = Waiting
		}
		standings = append(standings, Standing{Objective: o, Status: status})
	}
	return standings
}

// Note changes the standings as a notice tells.
func (s Standings) Note(n Notice) {
	switch n.Kind {
	case ObjectiveOpened:
		s[n.Index].Status = Open
	case ObjectiveAdvanced:
		s[n.Index].Done = append(slices.Clip(s[n.Index].Done), n.Unit)
	case ObjectiveWon:
		s[n.Index].Status = Met
	case ObjectiveLost:
		s[n.Index].Status = Failed
	case TriggerFired:
	}
}

// Fits reports whether a notice speaks of an objective or a trigger that a mission has.
func (n Notice) Fits(m *mission.Mission) bool {
	if n.Kind == TriggerFired {
		return n.Index >= 0 && n.Index < len(m.Triggers)
	}
	return n.Index >= 0 && n.Index < len(m.Objectives)
}

// script follows a mission's objectives and triggers. Its whole state follows from its notices.
type script struct {
	standings Standings
	triggers  []mission.Trigger
	fired     []bool
	notices   []Notice
}

func newScript(m *mission.Mission) script {
	return script{standings: NewStandings(m), triggers: m.Cues(), fired: make([]bool, len(m.Triggers))}
}

func (s *script) note(n Notice) {
	s.notices = append(s.notices, n)
	if s.standings.Note(n); n.Kind == TriggerFired {
		s.fired[n.Index] = true
	}
}

// update returns what is new. The caller carries out the triggers that fired and
// takes away the units that leave, and calls again until there is nothing.
func (s *script) update(now situation, round int, roundOver bool) []Notice {
	told := len(s.notices)
	for i := range s.triggers {
		if !s.fired[i] && s.holds(now, &s.triggers[i], round) {
			s.note(Notice{Kind: TriggerFired, Index: i})
			return s.notices[told:] // what it does comes before any judgement
		}
	}
	for i := range s.standings {
		o := &s.standings[i]
		if o.Status == Waiting && (s.is(o.After, Met) || s.hasFired(o.After)) {
			s.note(Notice{Kind: ObjectiveOpened, Index: i})
		}
		late := o.Round > 0 && (round > o.Round || round == o.Round && roundOver)
		switch {
		case o.Status == Waiting && (late || s.is(o.After, Failed)):
			s.note(Notice{Kind: ObjectiveLost, Index: i})
		case o.Status == Open && o.Kind.Passive():
			s.judgeLasting(now, i, late)
		case o.Status == Open:
			s.judgeDeed(now, i, late)
		}
	}
	return s.notices[told:]
}

func (s *script) is(objective string, status Status) bool {
	return slices.ContainsFunc(s.standings, func(o Standing) bool { return o.ID == objective && o.Status == status })
}

func (s *script) hasFired(trigger string) bool {
	i := slices.IndexFunc(s.triggers, func(t mission.Trigger) bool { return t.ID == trigger })
	return i >= 0 && s.fired[i]
}

func (s *script) holds(now situation, t *mission.Trigger, round int) bool {
	anyOf := func(units []string, is func(string) bool) bool {
		return len(units) == 0 || slices.ContainsFunc(units, is)
	}
	lost := func(unit string) bool { return now.fate(unit) == unitLost }
	return round >= t.Round && anyOf(t.Lost, lost) &&
		anyOf(t.Hurt, func(unit string) bool { return lost(unit) || now.hurt(unit) }) &&
		(t.Met == "" || s.is(t.Met, Met)) && (t.Failed == "" || s.is(t.Failed, Failed)) &&
		anyOf(t.Units, func(unit string) bool { return now.achieves(mission.Reach, unit, t.Place) })
}

func (s *script) judgeLasting(now situation, index int, late bool) {
	o, lasting := &s.standings[index], 0
	for _, unit := range o.Units {
		if fate := now.fate(unit); fate != unitLost && (fate != unitGone || o.Kind == mission.Protect) {
			lasting++
		}
	}
	if lasting < o.Count {
		s.note(Notice{Kind: ObjectiveLost, Index: index})
	} else if late || s.coasts(now, o.Side) {
		s.note(Notice{Kind: ObjectiveWon, Index: index})
	}
}

func (s *script) judgeDeed(now situation, index int, late bool) {
	o, possible := &s.standings[index], 0
	for _, unit := range o.Units {
		switch fate := now.fate(unit); {
		case slices.Contains(o.Done, unit):
		case o.Kind == mission.Destroy && fate == unitLost, o.Kind == mission.DriveOff && fate >= unitLost,
			o.Kind != mission.Destroy && o.Kind != mission.DriveOff && now.achieves(o.Kind, unit, o.Place):
			s.note(Notice{Kind: ObjectiveAdvanced, Index: index, Unit: unit})
		case fate < unitLost:
			possible++
		}
	}
	switch {
	case len(o.Done) >= o.Count:
		s.note(Notice{Kind: ObjectiveWon, Index: index})
	case late || len(o.Done)+possible < o.Count:
		s.note(Notice{Kind: ObjectiveLost, Index: index})
	case o.Round == 0 && s.coasts(now, o.Side):
		s.note(Notice{Kind: ObjectiveWon, Index: index})
	}
}

// coasts reports whether a side has nothing left to fight, so that playing out its
// errands would only be a chore.
func (s *script) coasts(now situation, side mission.Side) bool {
	return now.unopposed(side) && !slices.ContainsFunc(s.standings, func(o Standing) bool {
		return o.Side == side && o.Kind.Hostile() && o.Status == Open
	})
}

// verdict sums up a side's main objectives.
type verdict struct {
	any, failed bool
	met         bool // some is met
	pending     bool // some is still to do; merely protecting is not
}

func (s *script) verdict(side mission.Side) (v verdict) {
	for _, o := range s.standings {
		if o.Side == side && !o.Optional {
			v.any, v.failed, v.met = true, v.failed || o.Status == Failed, v.met || o.Status == Met
			guarding := o.Kind == mission.Protect && o.Status == Open && o.Round == 0
			v.pending = v.pending || o.Status != Met && !guarding
		}
	}
	return v
}

// outcome decides a battle by its main objectives, or returns nil. Once time is
// up, it returns nil only if there are none.
func (s *script) outcome(timeUp bool) *Outcome {
	verdicts := [2]verdict{s.verdict(mission.Blue), s.verdict(mission.Red)}
	wins := func(v verdict) bool { return v.any && !v.pending && (v.met || timeUp) }
	fails := func(v verdict) bool { return v.failed || timeUp && v.pending }
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		if wins(verdicts[side]) && !wins(verdicts[side.Other()]) {
			return &Outcome{Winner: side, Why: ObjectiveMet}
		}
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		if fails(verdicts[side]) && !fails(verdicts[side.Other()]) {
			return &Outcome{Winner: side.Other(), Why: ObjectiveFailed}
		}
	}
	switch {
	case wins(verdicts[mission.Blue]):
		return &Outcome{Draw: true, Why: ObjectiveMet}
	case fails(verdicts[mission.Blue]):
		return &Outcome{Draw: true, Why: ObjectiveFailed}
	}
	return nil
}

// close settles what is still open when the battle ends: what was protected is safe unless it was given up,
// a winner has held out, and the rest has failed.
func (s *script) close(outcome *Outcome) []Notice {
	told := len(s.notices)
	for i, o := range s.standings {
		won := !outcome.Draw && outcome.Winner == o.Side
		safe := o.Kind == mission.Protect && (won || outcome.Why != GaveUp)
		if o.Status == Open && (safe || o.Kind == mission.HoldOut && won) {
			s.note(Notice{Kind: ObjectiveWon, Index: i})
		} else if o.Status == Open {
			s.note(Notice{Kind: ObjectiveLost, Index: i})
		}
	}
	return s.notices[told:]
}

// summoned reports whether a trigger has called for a unit.
func (s *script) summoned(unit string) bool {
	for i, t := range s.triggers {
		if s.fired[i] && slices.Contains(t.Arrive, unit) {
			return true
		}
	}
	return false
}

// expected reports whether a unit that is held back will come whatever happens.
func (s *script) expected(unit string) bool {
	return s.summoned(unit) || slices.ContainsFunc(s.triggers, func(t mission.Trigger) bool {
		return slices.Contains(t.Arrive, unit) && len(t.Lost)+len(t.Hurt) == 0 && t.Met+t.Failed+t.Place == ""
	})
}
