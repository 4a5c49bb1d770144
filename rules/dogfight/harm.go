package dogfight

import "sabreandbullet/rules/dice"

// wounds rolls damage and returns -1 below Toughness, or else the number of wounds.
func (r *resolver) wounds(t *throw) int {
	b := borders{t.lowest(0)}
	for i := range b {
		b[i] = b[0] + i*raiseStep
	}
	return t.grade(r.roll(t, b, false))
}

// damage rolls damage against an aircraft (A8.1).
func (r *resolver) damage(who, count int, joker bool, why Cause) {
	a := &r.Aircraft[who]
	t := throw{who: who, kind: DamageRoll, why: why, pool: dice.Damage(count), need: a.Machine.Toughness}
	if joker {
		t.mods[forJoker] = jokerBonus
	}
	wounds := min(r.wounds(&t), FatalWounds, a.Machine.FatalWounds()-a.Wounds)
	if wounds < 0 {
		return
	}
	wounds = r.survivable(who, wounds, a.Wounds)
	a.Wounds += wounds
	r.changed(who, Event{Kind: Damaged, Cause: why, Wounds: wounds})
	if wounds > 0 {
		r.losePrey(who)
	}
	if a.Wounds == a.Machine.FatalWounds() {
		r.crash(who, CauseDestroyed)
	} else if a.Machine.Piloted() && (wounds > 0 || !r.uses(who, ShrugsOff)) {
		r.due |= dueControl
	}
}

// survivable is as many of some new wounds as leave a champion flying, if the turn found him unhurt (A12.7).
func (r *resolver) survivable(who, wounds, had int) int {
	if had+wounds < FatalWounds || !r.start[who].Spared() {
		return wounds
	}
	r.emit(who, Event{Kind: Survived})
	return FatalWounds - 1 - had
}

// hitCrew turns the raises of a shot into damage to the crew (A8.2).
func (r *resolver) hitCrew(who int) {
	if r.raises == 0 {
		return
	}
	a, seat := &r.Aircraft[who], Pilot
	if a.hasGunner() {
		pick := throw{who: who, kind: CrewRoll, why: CauseGunfire, pool: dice.Plain(1, dice.D2)}
		seat = Seat(r.roll(&pick, borders{2}, false) - 1)
	}
	crewman, traits := &a.Crew[seat], &a.Traits[seat]
	t := throw{who: who, seat: seat, kind: CrewDamageRoll, why: CauseGunfire, pool: dice.Damage(int(r.raises)), need: traits.toughness()}
	if seat == Pilot {
		t.need += a.Skill.Bonuses().Hardiness
	}
	wounds := r.wounds(&t)
	r.raises, r.shotTotal = 0, 0
	if wounds < 0 {
		return
	}
	if crewman.Shaken {
		wounds = max(wounds, 1)
	}
	fatal := 1
	if traits.Ace {
		fatal = FatalWounds
	}
	wounds = min(wounds, fatal-crewman.Wounds)
	if seat == Pilot {
		wounds = r.survivable(who, wounds, crewman.Wounds)
	}
	crewman.Wounds += wounds
	if crewman.Shaken = crewman.Wounds < fatal; !crewman.Shaken {
		crewman.Fate = Lost
	}
	r.changed(who, Event{Kind: CrewHit, Seat: seat, Wounds: wounds})
	if seat == Pilot && crewman.Fate == Lost {
		r.crash(who, CausePilotOut)
	} else if seat == Pilot {
		r.due = dueSpin
	}
}

// settle makes the one Piloting check that is due, and the spin that may follow.
func (r *resolver) settle(who int, why Cause) {
	r.chance.follow(who, checkParts(Pilot), topic{beat: controlBeat}, func() {
		if r.due == dueControl {
			r.due = 0
			if !r.passes(r.traitCheck(who, Pilot, PilotingRoll, CauseControl)) {
				r.due = dueSpin
			}
		}
	})
	r.chance.follow(who, checkParts(Pilot), topic{beat: spinBeat}, func() { r.spin(who, why) })
}

// spin is A6, after the check to come round of A8.3.
func (r *resolver) spin(who int, why Cause) {
	if r.due == 0 {
		return
	}
	a, unconscious := &r.Aircraft[who], r.due&dueBlackout != 0
	r.due, r.spun, r.over = 0, r.spun|1<<who, who == r.Mover
	a.Rolling, a.Hold, a.Run.Held, a.Throttle = false, Hold{}, false, 0
	r.changed(who, Event{Kind: Spun, Cause: why})
	r.losePrey(who)
	if unconscious {
		if !r.escapes(r.traitCheck(who, Pilot, VigorRoll, CauseComeRound)) {
			a.Crew[Pilot].Fate = Lost
			r.crash(who, CauseComeRound)
			return
		}
		a.Crew[Pilot].Shaken = true
		r.changed(who, Event{Kind: Shaken, Cause: CauseComeRound})
	}
	if !r.escapes(r.traitCheck(who, Pilot, PilotingRoll, CausePullOut)) {
		r.crash(who, CausePullOut)
		return
	}
	pick := throw{who: who, kind: HeadingRoll, why: CausePullOut, pool: dice.Plain(1, dice.D8)}
	a.Heading, a.Straight, a.Speed = Heading(r.roll(&pick, borders{}, false)-1), 0, spinSpeed
	if who == r.Mover && r.recording { // a forecast sees to this when it knows who is left in the way
		a.At = r.drift(a.At, a.Heading)
	}
	r.changed(who, Event{Kind: PulledOut})
}

// escapes makes a check that stands between a spin and a crash, unless the pilot is spared it.
func (r *resolver) escapes(t throw) bool {
	if !r.start[t.who].Spared() {
		return t.why == CausePullOut && r.uses(t.who, PullsOut) || r.passes(t)
	}
	r.emit(t.who, Event{Kind: Survived})
	return true
}

// drift is where the mover comes out of a spin: in the first free cell along his heading (A6.4).
func (s *State) drift(from Cell, h Heading) Cell {
	for s.taken(from) {
		from = from.Ahead(h, 1)
	}
	return from
}

// crash downs an aircraft; whoever is still aboard tries to bail out (A6.2).
func (r *resolver) crash(who int, why Cause) {
	a := &r.Aircraft[who]
	a.Status, a.Hold, a.Rolling, a.Throttle = Down, Hold{}, false, 0
	r.due, r.raises, r.shotTotal, r.over = 0, 0, 0, who == r.Mover
	if !r.recording {
		return // no forecast asks what becomes of the crew
	}
	crashed := Event{Kind: Crashed, Cause: why}
	if r.attacker != nobody && r.Aircraft[r.attacker].Side != a.Side {
		crashed.Other, r.victors = r.Aircraft[r.attacker].ID, append(r.victors, r.attacker)
	}
	r.changed(who, crashed)
	for _, seat := range []Seat{Pilot, Gunner} {
		if !a.Machine.Piloted() || a.Crew[seat].Fate != Aboard || seat == Gunner && !a.hasGunner() {
			continue
		}
		fate, kind := Lost, CrewLost
		if r.passes(r.traitCheck(who, seat, AgilityRoll, CauseBailOut)) {
			fate, kind = BailedOut, CrewBailed
		}
		a.Crew[seat].Fate = fate
		r.changed(who, Event{Kind: kind, Seat: seat})
	}
}
