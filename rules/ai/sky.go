package ai

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
)

// SkyThinker works out the move that is due in a dogfight.
type SkyThinker struct {
	view  battle.SkyView
	style skyStyle
	seed  uint64
	me    *dogfight.Aircraft
	luck  dogfight.Luck

	next    func() // the next slice of work; nil when done
	enemies []foe
	search  *dogfight.Search
	plan    dogfight.Plan
	reason  SkyReason
}

// Motive is the chief reason for a plan.
type Motive string

// The motives. Those about an enemy have a Target.
const (
	MakeRun   Motive = "run"        // Target; Chance that it goes down
	RamEnemy  Motive = "ram"        // Target; Chance that it goes down
	SetUpRun  Motive = "set_up"     // Target: placed to attack it next turn
	CloseIn   Motive = "close_in"   // Target: too far to attack yet
	TakeCover Motive = "cloud"      // ends in cloud
	RollAway  Motive = "roll"       // a barrel roll spoils their aim
	Evade     Motive = "evade"      // Target: the enemy with the best reply
	BreakOff  Motive = "break_off"  // the fight is lost
	SpendLuck Motive = "spend_luck" // Chance that the point saves the roll
	SaveLuck  Motive = "save_luck"
)

// SkyReason explains a move in one line.
type SkyReason struct {
	Motive Motive
	Target dogfight.ID
	Chance float64
}

// ThinkSky starts on the move that a view asks for: a plan, or an answer.
func ThinkSky(view battle.SkyView, level Level, seed uint64) *SkyThinker {
	t := &SkyThinker{view: view, style: skyStyleOf(level), seed: seed, me: view.Moving()}
	t.luck = dogfight.Luck{Own: dogfight.LuckWhenDeadly, Enemy: dogfight.LuckWhenDeadly}
	switch q := view.Question; {
	case q == nil:
		t.next = t.survey
	case t.style.spendsLuck(q):
		t.reason = SkyReason{Motive: SpendLuck, Chance: q.Chance}
	default:
		t.reason = SkyReason{Motive: SaveLuck}
	}
	return t
}

// Step does about 2 ms of work on a desktop, and reports whether the move is ready.
func (t *SkyThinker) Step() bool {
	if slice := t.next; slice != nil {
		t.next = nil
		slice()
	}
	return t.next == nil
}

func (t *SkyThinker) finish() {
	for t.next != nil {
		t.Step()
	}
}

// Move is the plan or the answer, for battle.Sky.Play.
func (t *SkyThinker) Move() battle.Move {
	if t.view.Question != nil {
		return battle.Answer(t.reason.Motive == SpendLuck)
	}
	return battle.Fly(t.Plan())
}

// Plan is the chosen plan. It is empty when the view asks a question.
func (t *SkyThinker) Plan() dogfight.Plan {
	t.finish()
	return t.plan
}

// Reason tells why the move was chosen.
func (t *SkyThinker) Reason() SkyReason {
	t.finish()
	return t.reason
}

// survey sizes up one enemy a slice, since its tables may have to be built.
func (t *SkyThinker) survey() {
	from := 0
	if n := len(t.enemies); n > 0 {
		from = t.enemies[n-1].index + 1
	}
	for i := from; i < len(t.view.Aircraft); i++ {
		if t.me.Opposes(&t.view.Aircraft[i]) {
			t.enemies, t.next = append(t.enemies, t.sizeUp(i)), t.survey
			return
		}
	}
	if t.style.breaksOff && t.lost() && t.flee() {
		return
	}
	t.startSearch(t.goal())
}

func (t *SkyThinker) armed() bool { return t.me.Crew[dogfight.Pilot].Ammo > 0 }

func (t *SkyThinker) goal() dogfight.Goal {
	goal := dogfight.Goal{
		Worth: t.worth, Luck: t.luck, Shoots: true, Rams: t.style.rams || !t.armed() || t.view.Temperament.Ramming > 1,
		AmmoCost: t.style.ammoCost, SpeedCost: t.style.speedCost, Heedless: t.style.heedless,
		Rough: true, MaxRisks: 1, MaxTurns: t.style.maxTurns,
	}
	for _, enemy := range t.enemies {
		goal.Targets |= 1 << enemy.index
	}
	if t.style.fixated {
		goal.Targets = 1 << t.nearest(t.me.At).index
	}
	return goal
}

// worth is what odds befalling an aircraft are worth to the thinker.
func (t *SkyThinker) worth(who int, odds dogfight.Odds) float64 {
	a := &t.view.Aircraft[who]
	switch {
	case t.style.killsOnly && a == t.me:
		return -0.001 * odds.Stopped // only breaks ties
	case t.style.killsOnly:
		return odds.Down
	case a == t.me:
		return -t.style.caution * t.loss(a, odds)
	}
	return t.gain(a, odds)
}

func (t *SkyThinker) stake(a *dogfight.Aircraft) float64 {
	if a.ID == t.view.Objective.Unit {
		return wardWorth
	}
	return 1
}

func (t *SkyThinker) loss(a *dogfight.Aircraft, odds dogfight.Odds) float64 {
	return t.view.Temperament.Caution * t.stake(a) * harm(a, odds)
}

func (t *SkyThinker) gain(a *dogfight.Aircraft, odds dogfight.Odds) float64 {
	return t.view.Temperament.Aggression * t.stake(a) * harm(a, odds)
}

// sliceWork is how many ways of flying a search goes through in one slice.
const sliceWork = 20000

func (t *SkyThinker) startSearch(goal dogfight.Goal) {
	t.search, _ = t.view.Search(dogfight.Plan{}, goal) // an empty prefix is always legal
	t.next = func() { t.searchOn(goal) }
}

func (t *SkyThinker) searchOn(goal dogfight.Goal) {
	for until := t.search.Work() + sliceWork; t.search.Work() < until; {
		if t.search.Step() {
			t.next = func() { t.choose(goal) }
			return
		}
	}
	t.next = func() { t.searchOn(goal) }
}

func (t *SkyThinker) choose(goal dogfight.Goal) {
	best, found := t.bestEnd()
	if found {
		t.adopt(best)
	}
	t.search.Release()
	if !found {
		// Hard against an edge, the only ways back lead off the map for a while.
		goal.Rough = false
		t.startSearch(goal)
	}
}

func (t *SkyThinker) adopt(e dogfight.End) {
	t.plan, t.reason = e.Plan(), t.explain(e)
	t.plan.Throttle = min(t.me.Machine.Acceleration, t.me.Machine.TopSpeed-e.Speed)
	if !e.Shoots && t.armed() && !t.me.Crew[dogfight.Pilot].Shaken {
		t.plan.Hold = t.style.hold
	}
}

func (t *SkyThinker) explain(e dogfight.End) SkyReason {
	switch {
	case e.Rams:
		return SkyReason{Motive: RamEnemy, Target: t.view.Aircraft[e.Target].ID}
	case e.Shoots:
		return SkyReason{Motive: MakeRun, Target: t.view.Aircraft[e.Target].ID}
	}
	return SkyReason{Motive: CloseIn, Target: t.nearest(e.At).ID}
}

func (t *SkyThinker) lost() bool { return false }
func (t *SkyThinker) flee() bool { return false }

// BreaksOff reports whether the plan is meant to leave the battle.
func (t *SkyThinker) BreaksOff() bool {
	t.finish()
	return t.reason.Motive == BreakOff
}
