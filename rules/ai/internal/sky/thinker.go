package sky

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// Thinker works out the move that is due in a dogfight.
type Thinker struct {
	view  battle.SkyView
	style style
	seed  uint64
	me    *dogfight.Aircraft
	brief

	slices  []func() // the work that is left
	foes    []foe    // the nearest enemies, the nearest first
	mates   []mate
	outlook [8][2]dogfight.Approach
	fleeing bool
	snares  []snare
	choices []dogfight.Choice
	plan    dogfight.Plan
	spends  bool
}

// usualLuck is how everybody is taken to spend Luck.
var usualLuck = dogfight.Luck{Own: dogfight.LuckWhenDeadly, Enemy: dogfight.LuckWhenDeadly}

// ramReluctance keeps all but rammers from trying a ram for a trifling gain.
const ramReluctance = 0.06

// Think starts on the move that a view asks for: a plan, or an answer.
func Think(view battle.SkyView, level mission.Commander, seed uint64) *Thinker {
	style := styleOf(level)
	t := &Thinker{view: view, style: style, seed: seed, me: view.Moving()}
	if view.Question != nil {
		t.spends = t.spendsLuck(view.Question)
		return t
	}
	t.readBrief()
	t.fleeing = style.breaksOff && t.lost() || view.Flinches && t.beaten()
	t.findFoes()
	t.then(t.search)
	return t
}

func (t *Thinker) then(slice func()) { t.slices = append(t.slices, slice) }

// Step does at most a few milliseconds of work on a desktop, and reports whether the move is ready.
func (t *Thinker) Step() bool {
	if len(t.slices) > 0 {
		slice := t.slices[0]
		t.slices = t.slices[1:]
		slice()
	}
	return len(t.slices) == 0
}

func (t *Thinker) finish() {
	for done := false; !done; {
		done = t.Step()
	}
}

// Pausing is for the work that is left.
func (t *Thinker) Pausing(pause func()) { t.view.State = t.view.Pausing(pause) }

// Move is the plan or the answer, for battle.Sky.Play.
func (t *Thinker) Move() battle.Move {
	if t.view.Question != nil {
		return battle.Answer(t.spends)
	}
	return battle.Fly(t.Plan())
}

// Plan is the chosen plan. It is empty when the view asks a question.
func (t *Thinker) Plan() dogfight.Plan {
	t.finish()
	return t.plan
}

// BreaksOff reports whether the plan is meant to leave the battle.
func (t *Thinker) BreaksOff() bool { return t.fleeing }

// Beaten reports whether an aircraft has had enough, if its pilot is one who flinches.
func Beaten(view battle.SkyView, who int) bool {
	view.Mover = who
	t := &Thinker{view: view, me: view.Moving()}
	t.readBrief()
	return t.me.Status == dogfight.Flying && t.me.Machine.Piloted() && t.beaten()
}

func (t *Thinker) armed() bool { return t.me.Crew[dogfight.Pilot].Ammo > 0 }

func (t *Thinker) goal() dogfight.Goal {
	goal := dogfight.Goal{
		Worth: t.worth, Ending: t.ending, Luck: usualLuck,
		Shoots: true, Rams: t.style.rams || !t.armed() || t.view.Temperament.Ramming > 1,
		AmmoCost: t.ammoCost(), EdgeCost: edgeCost, Heedless: t.style.heedless, Thorough: t.style.thorough,
	}
	goal.Rams = goal.Rams || t.me.Skill.Has(dogfight.RamsUnharmed)
	if t.style.ambush > 0 && t.mayHold() {
		goal.Waiting = t.waiting
	}
	if t.fleeing {
		goal.EdgeCost = 0
	}
	if !t.style.killsOnly {
		goal.RamZeal = t.view.Temperament.Ramming - 1
		if goal.RamZeal <= 0 && t.armed() && !t.me.Skill.Has(dogfight.RamsUnharmed) {
			goal.RamBonus = -ramReluctance
		}
	}
	reach := int(t.me.Speed) + t.me.Machine.Gun.Reach(dogfight.Long)
	for _, f := range t.foes {
		if len(goal.Targets) < t.style.targets && t.me.At.Distance(f.At) <= reach {
			goal.Targets = append(goal.Targets, f.index)
		}
	}
	return goal
}

func (t *Thinker) search() {
	if !t.style.heedless {
		t.findSnares()
	}
	t.runSearch(t.shortlist)
}

// runSearch queues a search's slices, and hands its choices on.
func (t *Thinker) runSearch(found func([]dogfight.Choice)) {
	search, _ := t.view.Search(dogfight.Plan{}, t.goal()) // an empty prefix is always legal
	var step func()
	step = func() {
		if search.Step() {
			found(search.Choices())
		} else {
			t.then(step)
		}
	}
	step()
}

// shortlist keeps the choices that are too close to call, and has each forecast exactly.
func (t *Thinker) shortlist(choices []dogfight.Choice) {
	count := min(len(choices), 1)
	for count < min(len(choices), t.style.forecasts) && choices[0].Worth-choices[count].Worth < t.style.doubt {
		count++
	}
	t.choices = choices[:count]
	if count == 1 {
		t.adopt()
		return
	}
	for i := range t.choices {
		t.then(func() { t.forecast(&t.choices[i]) })
	}
	t.then(t.adopt)
}

func (t *Thinker) forecast(c *dogfight.Choice) {
	forecast, _ := t.view.Forecast(c.Plan, usualLuck) // a search's plans are legal
	c.Worth = c.Ending - float64(t.ammoCost()*float64(c.Plan.Shots()))
	if !t.fleeing {
		c.Worth -= float64(leavingCost * forecast[t.view.Mover].OffMap)
	}
	for who, odds := range forecast {
		worth := t.worth(who, odds)
		if !t.style.killsOnly && who == c.Target && rams(c.Plan) {
			worth = float64(worth * t.view.Temperament.Ramming)
		}
		c.Worth += worth
	}
}

func rams(p dogfight.Plan) bool {
	return slices.ContainsFunc(p.Steps, func(s dogfight.Step) bool { return s.Kind == dogfight.Ram })
}

func (t *Thinker) mayHold() bool { return t.armed() && !t.me.Crew[dogfight.Pilot].Shaken }

func (t *Thinker) adopt() {
	slices.SortStableFunc(t.choices, func(a, b dogfight.Choice) int { return cmp.Compare(b.Worth, a.Worth) })
	t.plan = t.withOrders(&t.choices[0])
	if t.mayStake(t.plan) {
		t.then(t.stake)
	}
}
