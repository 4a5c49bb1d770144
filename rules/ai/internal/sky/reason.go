package sky

import "sabreandbullet/rules/dogfight"

// Motive is the chief reason for a plan.
type Motive string

// The motives. Those about an enemy have a Target.
const (
	MakeRun   Motive = "run"        // Target; Chance that it goes down
	RamEnemy  Motive = "ram"        // Target; Chance that it goes down
	SetUpRun  Motive = "set_up"     // Target: placed to attack it next turn
	LieInWait Motive = "hold"       // Target: it must fly down the held guns to attack
	CloseIn   Motive = "close_in"   // Target: too far to attack yet
	TakeCover Motive = "cloud"      // ends in cloud
	RollAway  Motive = "roll"       // a barrel roll spoils their aim
	Evade     Motive = "evade"      // Target: the enemy that was the greatest threat
	Errand    Motive = "errand"     // making for the mission's place
	Escort    Motive = "escort"     // Target: the unit to stay near
	Patrol    Motive = "patrol"     // there is no enemy in sight
	BreakOff  Motive = "break_off"  // the fight is lost
	SpendLuck Motive = "spend_luck" // Chance that the point saves the roll
	SaveLuck  Motive = "save_luck"
)

// Reason explains a move in one line.
type Reason struct {
	Motive Motive
	Target dogfight.ID
	Chance float64
}

// Reason tells why the move was chosen.
func (t *Thinker) Reason() Reason {
	switch q := t.view.Question; {
	case q != nil && t.spends:
		return Reason{Motive: SpendLuck, Chance: q.Chance}
	case q != nil:
		return Reason{Motive: SaveLuck}
	case t.fleeing:
		return Reason{Motive: BreakOff}
	}
	plan := t.Plan()
	choice := &t.choices[0]
	if choice.Target < 0 {
		return t.whyThere(&choice.Stance)
	}
	forecast, _ := t.view.Forecast(plan, usualLuck) // the plan is legal
	reason := Reason{MakeRun, plan.Target(), forecast[choice.Target].Down}
	if rams(plan) {
		reason.Motive = RamEnemy
	}
	return reason
}

// whyThere explains a turn with no attack by what counts most in its end.
func (t *Thinker) whyThere(s *dogfight.Stance) Reason {
	reason := Reason{Motive: Patrol}
	switch {
	case t.errand != nil:
		return Reason{Motive: Errand}
	case t.quarry != nil:
		reason = Reason{Motive: CloseIn, Target: t.quarry.ID}
	case t.ward != nil:
		reason = Reason{Motive: Escort, Target: t.ward.ID}
	case len(t.foes) > 0:
		reason = Reason{Motive: CloseIn, Target: t.foes[0].ID}
	}
	if t.style.wariness == 0 {
		return reason
	}
	most := 0.02 // anything less is not worth a mention
	consider := func(motive Motive, worth float64, f *foe) {
		if worth > most && f != nil {
			reason, most = Reason{Motive: motive, Target: f.ID}, worth
		}
	}
	before, worst := t.threat(stanceOf(t.me))
	after, _ := t.threat(s)
	consider(Evade, t.style.wariness*(before-after), worst)
	if t.style.foresight > 0 {
		prospect, f := t.prospect(s)
		consider(SetUpRun, prospect, f)
	}
	if t.plan.Hold.Any() {
		ambush, f := t.ambush(s)
		consider(LieInWait, ambush, f)
	}
	switch {
	case s.Rolling:
		return Reason{Motive: RollAway}
	case t.view.Sky.InCloud(s.At) && reason.Motive != SetUpRun:
		return Reason{Motive: TakeCover}
	}
	return reason
}
