package battle

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// NoticeOf is the notice that an event of a pursuit tells, if any.
func NoticeOf(e pursuit.Event) (Notice, bool) {
	if e.Note == nil {
		return Notice{}, false
	}
	return Notice{NoticeKind(e.Note.Kind), e.Note.Index, e.Note.Unit}, true
}

// Objectives is how the mission's objectives stand.
func (b *Road) Objectives() Standings { return slices.Clone(b.script.standings) }

// Opening is what happens before the first round, such as a trigger's message.
func (b *Road) Opening() []pursuit.Event { return slices.Clone(b.opening) }

func (b *Road) unit(id string) *pursuit.Vehicle { return &b.state.Vehicles[b.mission.Road.UnitID(id)] }

func (b *Road) fate(unit string) unitFate {
	switch v := b.unit(unit); {
	case v.Status == pursuit.Awaited:
		return unitAwaited
	case v.Status == pursuit.Finished:
		return unitGone
	case v.Out():
		return unitLost
	}
	return unitPresent
}

func (b *Road) hurt(unit string) bool {
	id := b.mission.Road.UnitID(unit)
	return b.state.Vehicles[id].Hull < b.state.Entrants[id].Machine.Hull
}

func (b *Road) achieves(goal mission.Goal, unit, place string) bool {
	v, id := b.unit(unit), b.mission.Road.UnitID(unit)
	where, named := b.mission.Road.Place(place)
	switch fate := b.fate(unit); {
	case goal == mission.Capture:
		return v.Hull > 0 && (v.Caught || v.Status == pursuit.Disabled)
	case goal == mission.PickUp:
		return slices.Contains(b.record.pickedUp, pursuit.Stop{Unit: id, Segment: where.Segment()})
	case !named:
		return fate == unitGone && b.state.ToGo(id) == 0
	default:
		return (fate == unitPresent || fate == unitGone) && b.state.ToGo(id) <= b.state.Course.Length()-pursuit.Distance(where.At)*pursuit.Metre
	}
}

// unopposed is false while a side has a landing or a pick-up to make, which can
// go wrong with no enemy about, or an enemy to race.
func (b *Road) unopposed(side mission.Side) bool {
	beaten := false
	for id, u := range b.mission.Road.Vehicles {
		if u.Side != side {
			beaten = true
		} else if b.menaced(pursuit.VehicleID(id)) || b.fate(u.ID) == unitPresent && b.state.Course.EndsOnStrip() && b.state.Seat(pursuit.VehicleID(id)).Class().Flies() {
			return false
		}
	}
	return beaten && !slices.ContainsFunc(b.script.standings, func(o Standing) bool {
		if o.Side != side {
			return o.Kind == mission.Reach && !o.Optional && o.Status != Failed
		}
		return o.Kind == mission.PickUp && o.Status == Open
	})
}

// menaced reports whether some enemy may yet harm a unit.
func (b *Road) menaced(target pursuit.VehicleID) bool {
	own := b.mission.Road.Vehicles[target]
	if fate := b.fate(own.ID); fate != unitPresent {
		return fate == unitAwaited
	}
	for id, u := range b.mission.Road.Vehicles {
		if u.Side != own.Side && (b.fate(u.ID) == unitAwaited || b.state.Seat(pursuit.VehicleID(id)).Threatens(target)) {
			return true
		}
	}
	return false
}

// hopeless reports an open objective whose chance has been left behind on the
// course, for nobody can turn back.
func (b *Road) hopeless(o *Standing) bool {
	if o.Status != Open || o.Kind.Passive() || o.Kind == mission.Reach {
		return false
	}
	place, _ := b.mission.Road.Place(o.Place)
	possible := 0
	for _, unit := range o.Units {
		id := b.mission.Road.UnitID(unit)
		beforeStop := b.state.ToGo(id) > b.state.Course.Length()-place.Segment().Middle()
		doomed := slices.ContainsFunc(b.script.triggers, func(t mission.Trigger) bool { return slices.Contains(t.Destroy, unit) })
		if slices.Contains(o.Done, unit) || o.Kind == mission.PickUp && beforeStop || o.Kind != mission.PickUp && (doomed || b.menaced(id)) {
			possible++
		}
	}
	return possible < o.Count
}

// follow brings the objectives and triggers up to date, and carries out what they ask.
func (b *Road) follow(round int, roundOver bool) (events []pursuit.Event) {
	for {
		notices := b.script.update(b, round, roundOver)
		for i := 0; len(notices) == 0 && i < len(b.script.standings); i++ {
			if b.hopeless(&b.script.standings[i]) {
				notices = []Notice{{Kind: ObjectiveLost, Index: i}}
				b.script.note(notices[0])
			}
		}
		if len(notices) == 0 {
			return events
		}
		for _, n := range notices {
			events = append(events, b.carryOut(n)...)
		}
	}
}

func (b *Road) carryOut(n Notice) []pursuit.Event {
	events := []pursuit.Event{b.state.Notice(pursuit.Note{Kind: string(n.Kind), Index: n.Index, Unit: n.Unit})}
	remove := func(unit string, how func(pursuit.VehicleID) pursuit.Event) {
		if b.fate(unit) == unitPresent {
			events = append(events, how(b.mission.Road.UnitID(unit)))
		}
	}
	if n.Kind == ObjectiveAdvanced && b.script.standings[n.Index].Leave {
		remove(n.Unit, b.state.Withdraw)
	} else if n.Kind == TriggerFired {
		for _, unit := range b.script.triggers[n.Index].Destroy {
			remove(unit, b.state.Demolish)
		}
	}
	return events
}

// beginRound fires the triggers of the round that is about to be planned, and
// brings in the units that triggers have called for.
func (b *Road) beginRound() []pursuit.Event {
	events := b.follow(b.state.Round, false)
	for id, u := range b.mission.Road.Vehicles {
		if b.fate(u.ID) == unitAwaited && b.script.summoned(u.ID) {
			if e, entered := b.state.Admit(pursuit.VehicleID(id)); entered {
				events = append(events, e)
			}
		}
	}
	b.brief()
	return events
}

// brief lets the drivers know what is still asked of them.
func (b *Road) brief() {
	var unsettled []mission.Objective
	for _, o := range b.script.standings {
		if o.Status == Open {
			o.After = ""
		}
		if o.Status == Open || o.Status == Waiting {
			unsettled = append(unsettled, o.Objective)
		}
	}
	b.state.Objective = b.mission.RoadObjective(unsettled)
}

// endRound judges the battle after a round and, if it goes on, begins the next.
func (b *Road) endRound() []pursuit.Event {
	events := b.follow(b.state.Round-1, true)
	b.record.pickedUp = nil
	if b.outcome = b.verdict(); b.outcome == nil {
		events = append(events, b.beginRound()...)
		b.outcome = b.verdict()
	}
	if b.outcome != nil {
		events = append(events, b.end()...)
	}
	return events
}

// end closes the objectives of a battle that has its outcome.
func (b *Road) end() (events []pursuit.Event) {
	for _, n := range b.script.close(b.outcome) {
		events = append(events, b.carryOut(n)...)
	}
	return events
}

// verdict decides the battle between two rounds, or returns nil.
func (b *Road) verdict() *Outcome {
	timeUp := b.state.Round > b.mission.Road.Rounds
	if b.mission.HasMainObjective() {
		astir := func(u mission.RoadUnit) bool {
			return b.fate(u.ID) == unitPresent && b.unit(u.ID).Status != pursuit.Standing || b.expected(u.ID)
		}
		return b.script.outcome(timeUp || !slices.ContainsFunc(b.mission.Road.Vehicles, astir))
	}
	if outcome := b.judge(&b.state); outcome != nil || !timeUp {
		return outcome
	}
	return b.judgeOnTime()
}

func (b *Road) expected(unit string) bool {
	return b.fate(unit) == unitAwaited && b.script.expected(unit)
}
