package battle

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// How a dogfight ends when no objective decides it.
const (
	ShotDown  Ending = "shot_down"  // every aircraft of the loser is down
	FieldLeft Ending = "field_left" // those that are not have withdrawn
	EmptySky  Ending = "empty_sky"  // a draw: nobody is left
)

func (b *Sky) fate(unit string) unitFate {
	return [...]unitFate{
		dogfight.Flying: unitPresent, dogfight.Down: unitLost, dogfight.Withdrawn: unitGone, dogfight.Awaited: unitAwaited,
	}[b.state.Find(dogfight.ID(unit)).Status]
}

func (b *Sky) hurt(unit string) bool {
	return !b.state.Find(dogfight.ID(unit)).Unhurt()
}

func (b *Sky) achieves(goal mission.Goal, unit, place string) bool {
	a := b.state.Find(dogfight.ID(unit))
	where, _ := b.mission.Sky.Place(place)
	shaken := goal == mission.Photograph && a.Crew[dogfight.Pilot].Shaken
	return a.Status == dogfight.Flying && !shaken && where.Serves(goal, b.state.Sky, a.Pose)
}

func (b *Sky) unopposed(side mission.Side) bool {
	beaten := false
	for i := range b.state.Aircraft {
		if a := &b.state.Aircraft[i]; a.Side != side && a.Machine.Harmful() {
			if a.Status == dogfight.Flying || a.Status == dogfight.Awaited {
				return false
			}
			beaten = true
		}
	}
	return beaten
}

// follow brings the objectives and triggers up to date, and carries out what they ask.
func (b *Sky) follow(round int, roundOver bool) (events []SkyEvent) {
	remove := func(unit string, status dogfight.Status, e dogfight.Event) {
		if b.fate(unit) == unitPresent {
			b.state = b.state.Clone()
			a := b.state.Find(dogfight.ID(unit))
			a.Status, a.Hold, a.Prey = status, dogfight.Hold{}, ""
			e.Who, e.After = a.ID, new(a.Condition)
			events = append(append(events, SkyEvent{Event: e}), b.renewMarks()...)
		}
	}
	for {
		notices := b.script.update(b, round, roundOver)
		if len(notices) == 0 {
			return events
		}
		for _, n := range notices {
			events = append(events, noticed(n))
			if n.Kind == ObjectiveAdvanced && b.script.standings[n.Index].Leave {
				remove(n.Unit, dogfight.Withdrawn, dogfight.Event{Kind: dogfight.HasWithdrawn})
			} else if n.Kind == TriggerFired {
				for _, unit := range b.script.triggers[n.Index].Destroy {
					remove(unit, dogfight.Down, dogfight.Event{Kind: dogfight.Crashed, Cause: dogfight.CauseBombs})
				}
			}
		}
	}
}

func (b *Sky) renewMarks() (events []SkyEvent) {
	state, renewed := b.state.RenewMarks()
	b.state = state
	for _, e := range renewed {
		events = append(events, SkyEvent{Event: e})
	}
	return events
}

func noticed(n Notice) SkyEvent { return SkyEvent{Event: dogfight.Event{Kind: Noticed}, Notice: &n} }

// reinforce brings in the units that triggers have called for.
func (b *Sky) reinforce() (events []SkyEvent) {
	for i, a := range b.state.Aircraft {
		if a.Status == dogfight.Awaited && b.script.summoned(string(a.ID)) {
			b.state = b.state.Enter(i)
			events = append(events, SkyEvent{Event: dogfight.Event{Kind: dogfight.Entered, Who: a.ID, After: new(b.state.Aircraft[i].Condition)}})
		}
	}
	return events
}

// judge decides the battle between two turns, or returns nil (A11).
func (b *Sky) judge(roundOver bool) *Outcome {
	timeUp := roundOver && b.state.Round >= b.mission.Sky.Rounds
	if outcome := b.script.outcome(timeUp); outcome != nil {
		return outcome
	}
	var stands, withdrawn [2]bool
	for _, a := range b.state.Aircraft {
		if a.Machine.Piloted() {
			stands[a.Side] = stands[a.Side] || a.Status == dogfight.Flying || a.Status == dogfight.Awaited && b.script.expected(string(a.ID))
			withdrawn[a.Side] = withdrawn[a.Side] || a.Status == dogfight.Withdrawn
		}
	}
	beaten := func(side mission.Side) bool { return !stands[side] && !b.stillAtStake(side) }
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		switch {
		case !beaten(side):
		case beaten(side.Other()) && b.hasErrand(side) == b.hasErrand(side.Other()):
			return &Outcome{Draw: true, Why: EmptySky}
		case b.hasErrand(side.Other()) && !b.hasErrand(side):
		case withdrawn[side]:
			return &Outcome{Winner: side.Other(), Why: FieldLeft}
		default:
			return &Outcome{Winner: side.Other(), Why: ShotDown}
		}
	}
	if timeUp {
		return &Outcome{Draw: true, Why: RoundsRanOut}
	}
	return nil
}

// hasErrand reports whether a side has a main objective left that clearing the sky does not meet.
func (b *Sky) hasErrand(side mission.Side) bool {
	return slices.ContainsFunc(b.script.standings, func(o Standing) bool {
		return o.Side == side && !o.Optional && o.Status != Met && (!o.Kind.Passive() || o.Round > 0 && !b.unopposed(side))
	})
}

// stillAtStake reports whether a side with no aircraft left has a target on its way to a main objective.
func (b *Sky) stillAtStake(side mission.Side) bool {
	underway := func(unit string) bool {
		return b.fate(unit) < unitLost && !b.state.Find(dogfight.ID(unit)).Machine.Piloted()
	}
	return slices.ContainsFunc(b.script.standings, func(o Standing) bool {
		return o.Side == side && !o.Optional && (o.Status == Open || o.Status == Waiting) && o.Kind == mission.Reach && slices.ContainsFunc(o.Units, underway)
	})
}

// Objectives is how the mission's objectives stand.
func (b *Sky) Objectives() Standings { return slices.Clone(b.script.standings) }
