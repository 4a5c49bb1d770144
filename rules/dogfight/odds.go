package dogfight

import (
	"hash/maphash"
	"sync"
)

// This file tabulates the forecasts of single shots, rams and maneuvers, which
// searches ask for again and again.

// frailty is everything about an aircraft that decides what harm does to it.
type frailty struct {
	policy                         LuckPolicy
	toughness, handling, wounds    int8
	joker, gunner, piloted         bool
	spared, staked                 bool
	hull                           int8
	control, hardiness, ram, stake int8 // by talents
	knacks                         uint32
	crew                           [2]struct {
		piloting, vigor, wounds, luck int8
		ace, shaken                   bool
	}
}

func frailtyOf(a *Aircraft, policy LuckPolicy) frailty {
	f := frailty{
		policy: policy, toughness: int8(a.Machine.Toughness), handling: int8(a.Machine.Handling),
		wounds: int8(a.Wounds), joker: a.Joker, gunner: a.hasGunner(),
		piloted: a.Machine.Piloted(), hull: int8(a.Machine.Hull),
		spared: a.Spared(), staked: a.Staked,
	}
	if a.Skill != nil {
		b := &a.Skill.bonuses
		f.control, f.hardiness, f.ram, f.stake = int8(b.Control), int8(b.Hardiness), int8(b.Ram), int8(b.Stake)
		f.knacks = a.Skill.knacks & (1<<RamsUnharmed | 1<<ShrugsOff | 1<<PullsOut)
	}
	for seat := range f.crew {
		key, traits, crewman := &f.crew[seat], &a.Traits[seat], &a.Crew[seat]
		key.piloting, key.vigor, key.ace = int8(traits.Piloting), int8(traits.Vigor), traits.Ace
		key.wounds, key.luck, key.shaken = int8(crewman.Wounds), int8(crewman.Luck), crewman.Shaken
	}
	return f
}

type oddsKey struct {
	kind       StepKind
	victim     frailty
	rammer     frailty
	speed, top int8  // of a maneuver; for a ram, the closing speed
	flair      Flair // for a maneuver
	shot       struct {
		die, modifier, damage, luck, spirit, nerve int8
		ace, joker                                 bool
	}
}

// remembered is a table of fixed size, in which a key takes the place of any other with its hash.
var remembered struct {
	sync.RWMutex
	slots [1 << 13]struct {
		key   oddsKey
		odds  [2]Odds
		known bool
	}
}

var oddsSeed = maphash.MakeSeed()

// staged forecasts something between two aircraft alone, unless the key is known.
func staged(key oddsKey, mover, other *Aircraft, luck Luck, run func(w *worlds)) [2]Odds {
	slot := &remembered.slots[maphash.Comparable(oddsSeed, key)%uint64(len(remembered.slots))]
	remembered.RLock()
	odds, known := slot.odds, slot.known && slot.key == key
	remembered.RUnlock()
	if known {
		return odds
	}
	stage := State{Aircraft: []Aircraft{mover.disarmed(), other.disarmed()}}
	w := newWorlds(stage, luck)
	run(w)
	odds = [2]Odds(w.tally())
	remembered.Lock()
	defer remembered.Unlock()
	slot.key, slot.odds, slot.known = key, odds, true
	return odds
}

// disarmed is a copy that fires at nobody unbidden. Its place is forgotten, so that
// a remembered answer is the same to the last bit whoever asked first.
func (a *Aircraft) disarmed() Aircraft {
	c := *a
	c.Pose, c.Hold, c.Run, c.GunnerFired, c.Rolling, c.Throttle = Pose{}, Hold{}, RunSoFar{}, true, false, 0
	c.Speed = MaxSpeed
	return c
}

// ShotOdds is what one shot does to its target. The modifier is that of range,
// deflection, barrel roll, cloud, size, aim and marks; luck.Own is the shooter's.
func ShotOdds(shooter *Aircraft, seat Seat, target *Aircraft, modifier int, pointBlank bool, luck Luck) Odds {
	alone := State{Aircraft: []Aircraft{*shooter}}
	t, key := alone.traitCheck(0, seat, ShotRoll, CauseGunfire), oddsKey{kind: Shoot, victim: frailtyOf(target, luck.Enemy)}
	key.shot.die, key.shot.ace, key.shot.modifier = int8(t.pool.Die), t.pool.Wild, int8(t.mods.sum()+modifier)
	key.shot.damage, key.shot.joker = int8(shooter.gun(seat).Damage), shooter.Joker
	if luck.Own.spends(CauseGunfire) {
		key.shot.luck = int8(shooter.Crew[seat].Luck)
	}
	if pointBlank {
		nerve := alone.traitCheck(0, seat, SpiritRoll, CausePointBlank)
		key.shot.spirit, key.shot.nerve = int8(nerve.pool.Die), int8(nerve.mods.sum())
	}
	return staged(key, shooter, target, luck, func(w *worlds) {
		b := burst{band: Close, pointBlank: pointBlank}
		b.position[forRange] = int8(modifier)
		w.shoot(0, seat, 1, func() burst { return b })
	})[1]
}

// ramOdds is what a ram does to the rammer and to the target.
func ramOdds(rammer, target *Aircraft, luck Luck) [2]Odds {
	closing := closingSpeed(rammer, target)
	key := oddsKey{kind: Ram, victim: frailtyOf(target, luck.Enemy), rammer: frailtyOf(rammer, luck.Own), speed: int8(divideUp(closing, closingStep))}
	return staged(key, rammer, target, luck, func(w *worlds) {
		w.offstage[0].Speed += Speed(closing)
		w.ram(1)
	})
}

// maneuverOdds is what a turn or figure entered at some speed does to the aircraft.
func maneuverOdds(a *Aircraft, kind StepKind, speed Speed, policy LuckPolicy) Odds {
	key := oddsKey{kind: kind, victim: frailtyOf(a, policy), speed: int8(speed), top: int8(a.Machine.TopSpeed)}
	key.flair = a.Skill.Flair(kind)
	return staged(key, a, a, Luck{Own: policy}, func(w *worlds) {
		w.offstage[0].Speed = speed
		w.start[1].Status, w.Aircraft[1].Status = Withdrawn, Withdrawn
		w.maneuver(Step{Kind: kind}, false)
	})[0]
}
