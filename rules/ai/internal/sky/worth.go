package sky

import "sabreandbullet/rules/dogfight"

// What harm short of a kill is worth, in kills.
const (
	woundWorth  = 0.13
	shakenWorth = 0.08
	spinWorth   = 0.08
	luckWorth   = 0.08
	ownSpinCost = 0.05 // beyond that: the rest of the plan is lost
)

// A bound enemy's Run is far surer to come than a free one's, and a hurt is sure to cancel it.
const (
	heeding  = 2.5 // scales wariness
	covering = 2.0 // scales guarding
	// unshaken is the share of a hunter's full Run that is taken to be left after the thinker has tried to get away.
	unshaken = 0.3
)

// strength is what is left of an aircraft, where an unharmed one without Luck is 1.
func (t *Thinker) strength(a *dogfight.Aircraft) float64 {
	pilot := &a.Crew[dogfight.Pilot]
	return max(1-float64(woundWorth*float64(a.Wounds+pilot.Wounds)), 0.3) + float64(luckWorth*float64(pilot.Luck))
}

// harm is what some odds take from an aircraft.
func (t *Thinker) harm(a *dogfight.Aircraft, odds dogfight.Odds) float64 {
	value := t.values[t.view.Index(a.ID)]
	if hull := a.Machine.FatalWounds(); !a.Machine.Piloted() {
		// Each wound is a like step, and on a great hull is worth no less than on a small one.
		return float64(value * (float64(odds.Down*float64(hull-a.Wounds+1)) + odds.Wounds) / float64(min(hull, dogfight.FatalWounds)+1))
	}
	harm := float64(t.strength(a)*odds.Down) + float64(woundWorth*(odds.Wounds+odds.PilotWounds)) +
		float64(shakenWorth*odds.Shaken) + float64(spinWorth*(odds.Stopped-odds.Down)) + float64(luckWorth*odds.LuckSpent)
	return float64(value * harm)
}

// worth is what odds befalling an aircraft in this turn are worth to the thinker.
func (t *Thinker) worth(who int, odds dogfight.Odds) float64 {
	const tieBreak = 0.001
	a, temper := &t.view.Aircraft[who], &t.view.Temperament
	switch {
	case t.style.killsOnly && a == t.me:
		return float64(-tieBreak * odds.Stopped)
	case t.style.dutiful && !a.Machine.Piloted():
		return t.harm(a, odds)
	case t.style.dutiful:
		return float64(t.values[who] * odds.Down)
	case t.style.killsOnly:
		return odds.Down
	case a == t.me:
		return float64(-t.style.caution * temper.Caution * (t.harm(a, odds) + float64(ownSpinCost*odds.Stopped)))
	}
	worth := float64(temper.Aggression * t.harm(a, odds))
	if f := t.foe(who); f != nil && f.Bound {
		worth += float64(t.style.guarding * covering * (f.forPrey + f.forMe) * t.putOff(f, odds))
	} else if f != nil {
		worth += float64(t.style.guarding * f.soon * f.onFriends * odds.Stopped)
	}
	return worth
}

// ammoCost rises as the belts run low.
func (t *Thinker) ammoCost() float64 {
	const plenty = 12
	return t.style.ammoCost * plenty / float64(max(t.me.Crew[dogfight.Pilot].Ammo, plenty/2))
}

// lost reports whether staying would only throw the aircraft away: it has nothing
// left to fight with, or is crippled and alone against much more.
func (t *Thinker) lost() bool {
	const hopelessOdds = 6
	if t.needed || t.ward != nil {
		return false
	}
	friends, theirs := 0, 0.0
	for i := range t.view.Aircraft {
		a := &t.view.Aircraft[i]
		if t.me.Opposes(a) && a.Machine.Piloted() && dangerous(a) {
			theirs += t.strength(a)
		} else if a.Side == t.me.Side && a.Status == dogfight.Flying && a.Machine.Piloted() && dangerous(a) {
			friends++
		}
	}
	if !dangerous(t.me) {
		return friends == 0 && (theirs > 0 || t.quarry != nil && !t.quarry.Machine.Piloted()) && t.view.Temperament.Ramming <= 1
	}
	crippled := t.me.Wounds+t.me.Crew[dogfight.Pilot].Wounds >= dogfight.FatalWounds-1
	return crippled && friends == 1 && theirs*t.view.Temperament.Caution > hopelessOdds*t.strength(t.me)
}

// beaten reports whether a pilot who flinches has had enough: his side has lost an aircraft
// and is outnumbered, and he is hurt or the last.
func (t *Thinker) beaten() bool {
	if t.needed || t.wanted {
		return false
	}
	friends, enemies, losses := 0, 0, 0
	for i := range t.view.Aircraft {
		switch a := &t.view.Aircraft[i]; {
		case !a.Machine.Piloted():
		case t.me.Opposes(a):
			enemies++
		case a.Side != t.me.Side:
		case a.Status == dogfight.Flying || a.Status == dogfight.Awaited:
			friends++
		default:
			losses++
		}
	}
	return losses > 0 && enemies > friends && (friends == 1 || !t.me.Unhurt())
}

func dangerous(a *dogfight.Aircraft) bool {
	gunner := &a.Crew[dogfight.Gunner]
	return a.Crew[dogfight.Pilot].Ammo > 0 || gunner.Ammo > 0 && gunner.Fate == dogfight.Aboard
}

// spendsLuck weighs what a reroll may save against what the point could buy later.
func (t *Thinker) spendsLuck(q *dogfight.Question) bool {
	if q.Deadly {
		return true
	}
	var stake float64
	switch q.Failed.Why {
	case dogfight.CauseGunfire:
		stake = 0.25
	case dogfight.CauseRecover, dogfight.CauseSteepTurn, dogfight.CauseFigure:
		stake = 0.3
	case dogfight.CauseRam:
		stake = 0.2
	case dogfight.CauseControl, dogfight.CauseStall:
		stake = 0.15
	default:
		stake = 0.08
	}
	return stake*q.Chance >= t.luckPrice(q.Luck)
}

func (t *Thinker) luckPrice(inHand int) float64 {
	prices := &t.style.luckPrices
	return prices[min(inHand, len(prices))-1]
}
