package dogfight

import "slices"

// closingStep is the closing speed for each die of a collision (A9.2).
const closingStep = 10

// burst is a shot about to be fired. One with NoBand is not fired.
type burst struct {
	band       Band
	position   modifiers
	held       bool
	pointBlank bool
}

func (r *resolver) aim(by int, seat Seat, target int, band Band) burst {
	if band == NoBand {
		return burst{}
	}
	var skill *Skill
	if seat == Pilot {
		skill = r.Aircraft[by].Skill
	}
	b := burst{band: band, position: r.Sky.position(skill, r.Aircraft[by].At, &r.Aircraft[target], band)}
	b.position.addSupport(r.start, &r.start[by], seat, &r.start[target])
	b.position[forCover] = int8(coverOf(r.start, &r.start[target], r.start[target].At))
	return b
}

// watches reports whether an enemy might fire at a cell, in any world. A turn only
// ever takes held fire away, so the shooter's band at the start decides it.
func (r *resolver) watches(enemy int, seat Seat, at Cell) bool {
	a := &r.start[enemy]
	if !r.start[r.Mover].Opposes(a) {
		return false
	}
	if seat == Gunner {
		// A spin may yet turn the gunner round, so only the range counts.
		return a.gunnerReady() && a.At.Distance(at) <= a.Machine.RearGun.Reach(Medium)
	}
	return r.Sky.heldBand(a, r.Moving().ID, at) != NoBand
}

func (r *resolver) watched(at Cell) bool {
	for peril := range r.Perils {
		if r.awaits(peril, at) {
			return true
		}
	}
	for enemy := range r.Aircraft {
		if r.watches(enemy, Pilot, at) || r.watches(enemy, Gunner, at) {
			return true
		}
	}
	return false
}

// drawFire lets perils, held fire and gunners react to the mover in a cell (A7.8).
func (r *resolver) drawFire(at Cell) {
	r.meetPerils(at)
	for enemy := range r.Aircraft {
		if r.watches(enemy, Pilot, at) {
			r.shoot(enemy, Pilot, r.Mover, func() burst {
				if b := r.heldBurst(enemy); b.band != NoBand && !r.awaitsExchange(enemy, b.band) {
					return b
				}
				return burst{}
			})
		}
		if r.watches(enemy, Gunner, at) {
			r.shoot(enemy, Gunner, r.Mover, func() burst {
				return r.aim(enemy, Gunner, r.Mover, r.Sky.gunnerBand(&r.Aircraft[enemy], at))
			})
		}
	}
}

func (r *resolver) heldBurst(enemy int) burst {
	holder, mover := &r.Aircraft[enemy], r.Moving()
	b := r.aim(enemy, Pilot, r.Mover, r.Sky.heldBand(holder, mover.ID, mover.At))
	b.held, b.pointBlank = true, holder.Hold.PointBlank && b.band == Close
	b.position[forTalent] += int8(holder.Skill.Bonuses().Held)
	return b
}

// awaitsExchange reports whether the mover will shoot head-on at a holder in this band (A7.6).
func (r *resolver) awaitsExchange(enemy int, band Band) bool {
	holder := &r.Aircraft[enemy]
	for _, shot := range r.plan.shots {
		if shot.step > r.step && shot.target == enemy && r.Sky.frontBand(&holder.Machine.Gun, holder.Pose, shot.from) == band {
			return true
		}
	}
	return false
}

// fireOwnShot fires a shot of the plan, and a holder's answer before or after it.
func (r *resolver) fireOwnShot(target int, pointBlank bool) {
	holds := r.start[target].Hold.Any()
	if holds {
		r.chance.each(target, placeParts|pilotPart, placeParts|pilotPart, func() {
			r.holderFirst = r.heldBurst(target).band != NoBand && !r.wins(
				r.traitCheck(r.Mover, Pilot, AgilityRoll, CauseHeadOn),
				r.traitCheck(target, Pilot, AgilityRoll, CauseHeadOn))
		})
		r.shoot(target, Pilot, r.Mover, func() burst {
			if !r.holderFirst {
				return burst{}
			}
			r.holderFirst = false
			return r.heldBurst(target)
		})
	}
	r.shoot(r.Mover, Pilot, target, func() burst {
		mover, enemy := r.Moving(), &r.Aircraft[target]
		if enemy.Status != Flying {
			return burst{}
		}
		b := r.aim(r.Mover, Pilot, target, mover.Machine.Gun.band(mover.At.Distance(enemy.At)))
		b.pointBlank = pointBlank
		return b
	})
	if holds {
		r.shoot(target, Pilot, r.Mover, func() burst { return r.heldBurst(target) })
	}
}

// shoot resolves one shot in the order of A8.4. Either the shooter or the target is the mover.
func (r *resolver) shoot(by int, seat Seat, target int, aim func() burst) {
	if !r.chance.meets(encounter{by: by, seat: seat, target: target, mover: r.pose}) {
		return
	}
	other, others := by+target-r.Mover, placeParts
	if seat == Gunner {
		others |= gunnerPart
	}
	r.attacker, r.attackerSeat, r.bursts = by, seat, r.bursts[:0]
	// Aiming is a beat of its own, so that the dice are thrown once for all targets that are as hard to hit.
	r.chance.each(other, placeParts, others, func() {
		b := aim()
		if b.band == NoBand {
			return
		}
		if !slices.Contains(r.bursts, b) {
			r.bursts = append(r.bursts, b)
		}
		r.due, r.aimed = dueShot, uint8(slices.Index(r.bursts, b))
	})
	r.chance.follow(by, checkParts(seat), topic{}, func() {
		if r.due == dueShot {
			b := r.bursts[r.aimed]
			r.due, r.aimed = 0, 0
			r.fire(by, seat, target, b)
		}
	})
	shooter := &r.start[by]
	r.chance.follow(target, airframePart|woundsPart, topicOf(damageBeat, shooter.gun(seat).Damage, shooter.Joker), func() {
		if r.due&dueDamage != 0 {
			r.due = 0
			count := shooter.gun(seat).Damage
			if !r.Aircraft[target].Machine.Piloted() && r.raises > 0 {
				count, r.raises, r.shotTotal = count+1, 0, 0 // it has no crew to hit (A11)
			}
			r.damage(target, count, shooter.Joker, CauseGunfire)
		}
	})
	pool := r.traitCheck(by, seat, ShotRoll, CauseGunfire).pool
	raises := topicOf(crewBeat, int(pool.Die), pool.Wild)
	r.chance.follow(target, airframePart|pilotPart|gunnerPart, raises, func() { r.hitCrew(target) })
	r.settle(target, CauseGunfire)
}

func (r *resolver) fire(by int, seat Seat, target int, b burst) {
	shooter, victim := &r.Aircraft[by], &r.Aircraft[target]
	if r.recording && seat == Pilot && shooter.Skill != nil {
		r.tellOfShot(by, target, &b)
	}
	t := r.traitCheck(by, seat, ShotRoll, CauseGunfire)
	for kind, value := range b.position {
		t.mods[kind] += value
	}
	if b.pointBlank {
		nerve := r.traitCheck(by, seat, SpiritRoll, CausePointBlank)
		t.mods[forPointBlank] = nerveModifier(r.grades(nerve))
	}
	grade := r.grades(t)
	if grade >= 0 {
		r.due = dueDamage
	}
	if grade > 0 {
		r.raises, r.shotTotal = int8(min(grade, mostDice)), int8(t.mods.sum())
	}
	shooter.Crew[seat].Ammo--
	if seat == Gunner {
		shooter.GunnerFired = true
	} else {
		shooter.Run = RunSoFar{Target: victim.ID, Last: b.band, Held: b.held}
	}
	if r.recording {
		r.changed(by, Event{Kind: Fired, Shot: &Shot{
			By: shooter.ID, Seat: seat, Target: victim.ID, From: shooter.At, To: victim.At, Band: b.band,
			Aspect: aspectOf(shooter.At.Bearing(victim.At), victim.Heading),
			Held:   b.held, PointBlank: b.pointBlank, Hit: grade >= 0, Raises: max(grade, 0),
		}})
		if by == r.Mover && shooter.Scares(victim) && r.uses(by, ScaresHunters) {
			r.losePrey(target)
		}
	}
}

// grades makes a check in which a raise counts.
func (r *resolver) grades(t throw) int {
	return t.grade(r.chance.check(t, borders{t.lowest(0), t.lowest(1)}))
}

func nerveModifier(grade int) int8 {
	return [...]int8{nerveLost, nerveHeld, nerveRaised}[min(grade, 1)+1]
}

// ram settles the target's damage first, then the mover's (A9).
func (r *resolver) ram(target int) {
	r.chance.meets(encounter{by: r.Mover, target: target, mover: r.pose, ram: true})
	r.attacker = r.Mover
	const needs = placeParts | woundsPart | pilotPart
	r.chance.each(target, needs, needs, func() {
		mover, enemy := r.Moving(), &r.Aircraft[target]
		if enemy.Status != Flying {
			return
		}
		hit := r.wins(r.traitCheck(r.Mover, Pilot, PilotingRoll, CauseRam), r.traitCheck(target, Pilot, PilotingRoll, CauseRam))
		r.emit(r.Mover, Event{Kind: Rammed, Other: enemy.ID, Hit: hit})
		if hit {
			r.ramDice = int8(max(divideUp(closingSpeed(mover, enemy), closingStep), 1))
			r.due = dueDamage
		}
	})
	r.chance.follow(target, airframePart|woundsPart, topic{}, func() {
		if r.due == dueDamage {
			r.due = 0
			r.damage(target, int(r.ramDice), false, CauseRam)
		}
	})
	r.settle(target, CauseRam)
	r.chance.collided(target)
	r.attacker = nobody
	r.alone(airframePart|woundsPart, func() {
		if count := int(r.ramDice); count > 0 {
			r.ramDice = 0
			if !r.uses(r.Mover, RamsUnharmed) {
				r.damage(r.Mover, count, false, CauseRam)
			}
		}
	})
	r.settle(r.Mover, CauseRam)
}

// ramAngle is 1 for headings up to 45° apart, 2 for 90°, and 3 beyond.
func ramAngle(a, b Heading) int { return min(max(a.Apart(b), 1), 3) }

func closingSpeed(a, b *Aircraft) int {
	switch ramAngle(a.Heading, b.Heading) {
	case 1:
		return abs(int(a.Speed - b.Speed))
	case 2:
		return int(max(a.Speed, b.Speed))
	}
	return int(a.Speed + b.Speed)
}
