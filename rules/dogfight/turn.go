package dogfight

// begin makes the checks at the start of the mover's turn (A3.1).
func (r *resolver) begin() {
	r.alone(allParts, func() {
		a := r.Moving()
		boiled := r.openThrottle()
		a.Rolling, a.Hold, a.Run.Held, a.GunnerFired = false, Hold{}, false, false
		if a.Skill.Has(HoldsAfterRun) {
			a.Run = RunSoFar{}
		}
		r.changed(r.Mover, Event{Kind: TurnBegun})
		if boiled {
			r.emit(r.Mover, Event{Kind: EngineBoiled})
		}
		r.shakeOff(Pilot)
		if a.hasGunner() {
			r.shakeOff(Gunner)
		}
		r.stall()
	})
	r.settle(r.Mover, CauseStall)
}

// shakeOff offers Luck to end Shaken outright, which is better than a reroll.
func (r *resolver) shakeOff(seat Seat) {
	crewman := &r.Moving().Crew[seat]
	if !crewman.Shaken {
		return
	}
	t := r.traitCheck(r.Mover, seat, SpiritRoll, CauseRecover)
	shrugs := seat == Pilot && r.uses(r.Mover, ShrugsOff)
	if shrugs || r.roll(&t, borders{t.lowest(0)}, false) >= t.lowest(0) || r.buys(&t, OfferEndShaken, 1) {
		crewman.Shaken = false
		r.changed(r.Mover, Event{Kind: Recovered, Seat: seat})
	}
}

func (r *resolver) stall() {
	a := r.Moving()
	if a.Speed >= StallSpeed {
		return
	}
	a.Speed = StallSpeed
	r.changed(r.Mover, Event{Kind: Stalled})
	if !r.passes(r.traitCheck(r.Mover, Pilot, PilotingRoll, CauseStall)) {
		r.due |= dueSpin
	}
}

// fly resolves steps that have been judged as r.plan.
func (r *resolver) fly(steps []Step) {
	r.pose = r.start[r.Mover].Pose
	open := series(0)
	for i, step := range steps {
		r.step, r.attacker = i, nobody
		switch step.Kind {
		case Fly:
			r.flyStraight(step.Cells)
		case Shoot, PointBlank:
			r.fireOwnShot(r.Index(step.Target), step.Kind == PointBlank)
		case Ram:
			r.ram(r.Index(step.Target))
		default:
			var covered bool
			open, covered = open.after(&maneuvers[step.Kind])
			r.maneuver(step, covered)
			r.pose = r.pose.after(step)
			if maneuvers[step.Kind].Figure {
				r.drawFire(r.pose.At)
			}
		}
	}
}

func (r *resolver) flyStraight(cells int) {
	flown := 0
	for cell := 1; cell <= cells; cell++ {
		r.pose = r.pose.after(Step{Kind: Fly, Cells: 1})
		// Cells that nobody watches make one beat, which keeps forecasts short.
		if flown++; cell < cells && !r.watched(r.pose.At) {
			continue
		}
		r.alone(placeParts, func() {
			for range flown {
				r.travel(Flew, Step{Kind: Fly, Cells: 1})
			}
		})
		flown = 0
		r.drawFire(r.pose.At)
	}
}

func (r *resolver) travel(kind EventKind, step Step) {
	a := r.Moving()
	from := a.Pose
	a.Pose = from.after(step)
	if r.recording {
		r.changed(r.Mover, Event{Kind: kind, Leg: &Leg{Step: step, From: from, To: a.Pose, Cells: from.cells(step)}})
	}
}

// maneuver flies a turn or a figure in the order of A4.3.
func (r *resolver) maneuver(step Step, covered bool) {
	m, kind, why := &maneuvers[step.Kind], Turned, CauseSteepTurn
	if m.Figure {
		kind, why = FlewFigure, CauseFigure
	}
	if m.checked() && !covered {
		r.alone(allParts, func() { r.attempt(step, kind, why) })
		r.settle(r.Mover, why)
	}
	why = CauseStall
	if step.Kind == Loop {
		why = CauseLoop
	} else if m.SpeedChange > 0 {
		why = CauseOverspeed
	}
	if r.alone(allParts, func() { r.complete(step, kind) }) {
		r.settle(r.Mover, why)
	}
}

// attempt makes a maneuver's checks, and leaves a failure at the midpoint (A4.4).
func (r *resolver) attempt(step Step, kind EventKind, why Cause) {
	a, m := r.Moving(), &maneuvers[step.Kind]
	if a.Skill.Flair(step.Kind).Sure {
		r.tell(r.Mover, func(t Talent) bool { return t.Sure && t.Improves(step.Kind) })
		return
	}
	piloting := r.traitCheck(r.Mover, Pilot, PilotingRoll, why)
	piloting.mods[forLoop] = int8(m.pilotingModifier)
	flair := int8(a.Skill.Flair(step.Kind).Checks)
	piloting.mods[forTalent] = flair
	strained := false
	if m.Piloting && !r.passes(piloting) {
		r.due |= dueSpin
	} else if m.Vigor {
		strained = !r.endures(why, flair)
	}
	if r.due == 0 {
		return
	}
	from := a.Pose
	a.At = from.midpoint(step)
	if r.recording {
		r.changed(r.Mover, Event{Kind: kind, Leg: &Leg{Step: step, From: from, To: a.Pose, Cells: line(from.At, a.At), Failed: true}})
	}
	if r.due&dueBlackout != 0 {
		r.emit(r.Mover, Event{Kind: BlackedOut})
	} else if strained {
		a.Crew[Pilot].Shaken = true
		r.changed(r.Mover, Event{Kind: Shaken, Cause: why})
	}
}

// endures makes a maneuver's Vigor check (A4.1).
func (r *resolver) endures(why Cause, flair int8) bool {
	const conscious = 2 // the lowest total at which the pilot does not black out
	t := r.traitCheck(r.Mover, Pilot, VigorRoll, why)
	t.mods[forSpeed], t.mods[forTalent] = int8(strain(r.Moving().Speed)), flair
	awake := max(conscious-t.mods.sum(), 1)
	value := r.chance.check(t, borders{awake, t.lowest(0)})
	if value < awake {
		r.due |= dueBlackout
	}
	if value < t.lowest(0) {
		r.due |= dueSpin
	}
	return r.due == 0
}

func (r *resolver) complete(step Step, kind EventKind) {
	a := r.Moving()
	speed, flair := a.Speed+a.speedChange(step.Kind), a.Skill.Flair(step.Kind)
	if flair.AnySpeed && a.Speed < maneuvers[step.Kind].NeedsSpeed {
		speed = max(speed, StallSpeed)
		r.tell(r.Mover, func(t Talent) bool { return t.AnySpeed && t.Improves(step.Kind) })
	}
	a.Speed = min(speed, a.Machine.TopSpeed)
	a.Rolling, a.Keen = a.Rolling || a.evades(step.Kind), a.Keen || flair.SetsUp
	r.travel(kind, step)
	switch {
	case speed > a.Speed && !flair.Gentle:
		r.damage(r.Mover, divideUp(int(speed-a.Speed), overspeedStep), false, CauseOverspeed)
	case step.Kind == Loop && !flair.Gentle:
		r.damage(r.Mover, 1, false, CauseLoop)
	default:
		r.stall()
	}
}

// end gives the plan's last orders, unless the turn was cut short (A3.4, A2.4).
func (r *resolver) end(p Plan) {
	a := r.Moving()
	if !r.over {
		a.Throttle = p.Throttle
		if p.Hold.Any() {
			a.Hold = p.Hold
		}
		r.holdAfterRun()
	}
	r.rewardKills()
	a.Keen, a.Staked = false, false
	a.passWaypoint()
	if a.Status == Flying && !r.Sky.Contains(a.At) {
		a.Status = Withdrawn
		r.changed(r.Mover, Event{Kind: HasWithdrawn})
	}
	if !r.over {
		r.mark(r.Mover, p.Mark)
	}
	r.renewMarks()
	r.over = true
	r.changed(r.Mover, Event{Kind: TurnEnded})
}
