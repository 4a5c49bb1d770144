package estimate

import (
	"math"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// sky is a dogfight being described.
type sky struct {
	*battle.SkyView
	// presence is 1 for a unit that is in the battle, less for one that is awaited, and else 0.
	presence []float64
	// wait is the share of a round until each unit's next turn, and rest that until the round ends.
	wait []float64
	rest float64
	// works is the rounds of Runs that it takes to destroy each unit, or 0 if that has not been asked.
	works []float64
}

func describeSky(e *Estimator, b battle.Engine) (f Figures) {
	s := newSky(e, b.Shared().Sky)
	tasks := [2]skyTask{s.task(mission.Blue), s.task(mission.Red)}
	for _, side := range sides {
		own, theirs := &tasks[side], &tasks[side.Other()]
		f[side] = slices.Concat(s.forces(side), s.threats(side, own), own.figures(theirs),
			s.quality(side), s.formation(side), own.details(theirs))
	}
	return f
}

func newSky(e *Estimator, view *battle.SkyView) *sky {
	count := len(view.Aircraft)
	s := &sky{SkyView: view, presence: make([]float64, count), wait: make([]float64, count), works: make([]float64, count)}
	placeOf := func(id dogfight.ID) int {
		return slices.IndexFunc(s.Order, func(d dogfight.Draw) bool { return d.Who == id })
	}
	now, turns := placeOf(s.Moving().ID), float64(max(len(s.Order), 1))
	s.rest = float64(len(s.Order)-now) / turns
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		s.wait[i] = s.rest + 0.5
		switch place := placeOf(a.ID); {
		case a.Status == dogfight.Awaited:
			delay := e.delay(string(a.ID), s.Round)
			s.presence[i], s.wait[i] = 1/(1+delay/5), s.rest+max(delay-0.5, 0.5)
		case a.Status == dogfight.Flying && place >= now:
			s.presence[i], s.wait[i] = 1, float64(place-now)/turns
		case a.Status == dogfight.Flying:
			s.presence[i] = 1
		}
	}
	// The mover's throttle has had its effect.
	s.Moving().Throttle = 0
	return s
}

// fighters lists a side's aeroplanes that are in the battle, or will be.
func (s *sky) fighters(side mission.Side) []int {
	found := make([]int, 0, len(s.Aircraft))
	for i := range s.Aircraft {
		if a := &s.Aircraft[i]; a.Side == side && a.Machine.Piloted() && s.presence[i] > 0 {
			found = append(found, i)
		}
	}
	return found
}

// until is the time to the end of a round.
func (s *sky) until(round int) float64 { return float64(round-s.Round) + s.rest }

var (
	usualLuck = dogfight.Luck{Own: dogfight.LuckWhenDeadly, Enemy: dogfight.LuckWhenDeadly}
	reference = dogfight.NewAircraft(dogfight.Reference(), dogfight.Cell{}, dogfight.North, dogfight.MaxSpeed)
)

// harm is the share of what is left of a target that one shot takes, on average.
func harm(shooter, target *dogfight.Aircraft, band dogfight.Band, modifier int) float64 {
	modifier += target.Machine.Size + shooter.Skill.Aim(band, 0)
	odds := dogfight.ShotOdds(shooter, dogfight.Pilot, target, modifier, false, usualLuck)
	left := float64(max(target.Machine.FatalWounds()-target.Wounds, 1))
	if !target.Machine.Piloted() {
		return odds.Down + 0.8*odds.Wounds/left
	}
	return odds.Down + 0.5*(odds.Wounds+odds.PilotWounds)/left + 0.15*odds.LuckSpent + 0.05*(odds.Stopped-odds.Down)
}

// usualHarm is the harm of a usual Run, with nothing that will soon pass, such as a Joker.
func usualHarm(shooter, target *dogfight.Aircraft) float64 {
	a, b := *shooter, *target
	a.Joker, b.Joker, a.Crew[dogfight.Pilot].Shaken, b.Crew[dogfight.Pilot].Shaken = false, false, false, false
	const fullBelt = 8
	belt := math.Sqrt(float64(min(a.Crew[dogfight.Pilot].Ammo, fullBelt)) / fullBelt)
	return belt * (harm(&a, &b, dogfight.Medium, dogfight.Medium.Modifier()) +
		harm(&a, &b, dogfight.Close, dogfight.Close.Modifier()))
}

// forces are what a side has to fight with.
func (s *sky) forces(side mission.Side) []float64 {
	var flying, coming, fire, life, might, luck, wounds, shaken, held, bound, speed, cramped, hot, skilled float64
	for _, i := range s.fighters(side) {
		a, weight := &s.Aircraft[i], s.presence[i]
		pilot := &a.Crew[dogfight.Pilot]
		gives, lasts := usualHarm(a, &reference), 1/(0.05+usualHarm(&reference, a))
		fire, life, might = fire+weight*gives, life+weight*lasts, might+weight*math.Sqrt((gives+0.02)*lasts)
		luck, wounds = luck+weight*math.Sqrt(float64(pilot.Luck)), wounds+float64(a.Wounds+pilot.Wounds)
		bound, skilled = bound+weight*flag(a.Bound), skilled+weight*flag(a.Skill != nil)
		if a.Status == dogfight.Awaited {
			coming += weight
			continue
		}
		flying++
		shaken, held = shaken+flag(pilot.Shaken), held+flag(a.Hold.Any())
		speed, hot = speed+float64(a.NextMP())/20, hot+float64(a.Heat)/dogfight.MaxHeat
		cramped += flag(s.Sky.Leeway(a.At) < dogfight.SpinRoom)
	}
	all := max(flying+coming, 1)
	return append(s.guns(side, all),
		math.Log(0.3+flying+coming), math.Log(0.05+fire), math.Log(0.5+life), math.Log(0.2+might), coming/all, luck/all,
		wounds/all, shaken/all, held/all, bound/all, speed/max(flying, 1), hot/all, cramped/all, skilled/all,
	)
}

// guns are those that a side's pilots do not fire.
func (s *sky) guns(side mission.Side, fighters float64) []float64 {
	var gunners, posts float64
	for i := range s.Aircraft {
		switch a := &s.Aircraft[i]; {
		case a.Side != side:
		case a.Machine.Piloted():
			gunners += s.presence[i] * flag(a.Machine.TwoSeater() && a.Crew[dogfight.Gunner].Fate == dogfight.Aboard)
		case a.Machine.Harmful():
			posts += s.presence[i]
		}
	}
	return []float64{gunners / fighters, math.Log1p(posts)}
}

// threats are the Runs that a side's pilots could make in their next turns: now, later in the round, and in the next.
// Each is given as a share of the enemy's aeroplanes, and of the side's task.
func (s *sky) threats(side mission.Side, task *skyTask) []float64 {
	var onFighters, onTask [3]float64
	enemies := float64(max(len(s.fighters(side.Other())), 1))
	for _, i := range s.fighters(side) {
		if s.Aircraft[i].Status != dogfight.Flying {
			continue
		}
		when := 2
		if s.wait[i] < s.rest {
			when = int(flag(i != s.Mover))
		}
		fighter, wanted := s.bestRuns(i, task)
		onFighters[when], onTask[when] = onFighters[when]+fighter/enemies, onTask[when]+wanted
	}
	return []float64{onFighters[0], onFighters[1], onFighters[2], onTask[0], onTask[1], onTask[2]}
}

func (s *sky) bestRuns(shooter int, task *skyTask) (onFighter, onTask float64) {
	a := &s.Aircraft[shooter]
	approach := s.Sky.Approach(a)
	for i := range s.Aircraft {
		target := &s.Aircraft[i]
		if !a.Opposes(target) || !target.Machine.Piloted() && task.shares[i] == 0 || !a.MayAttack(target) {
			continue
		}
		run := s.run(a, target, approach.On(target.At, target.Heading)) * s.staysFor(i, shooter)
		if a.Crew[dogfight.Pilot].Shaken {
			run *= 0.5 * flag(shooter != s.Mover)
		}
		onFighter, onTask = max(onFighter, run*flag(target.Machine.Piloted())), max(onTask, run*task.shares[i])
	}
	return onFighter, onTask
}

// staysFor is how much of a Run on a target is left by the shooter's turn.
func (s *sky) staysFor(target, shooter int) float64 {
	switch gap := s.wait[target] - s.wait[shooter]; {
	case !s.Aircraft[target].Machine.Piloted(), gap > 0:
		return 1
	case gap == 0:
		return 0.6
	}
	return 0.2
}

// run is the harm of the best Run that an exposure allows.
func (s *sky) run(shooter, target *dogfight.Aircraft, e dogfight.Exposure) float64 {
	if e.BoldAny == dogfight.NoPass {
		return 0
	}
	const bold = 0.75
	help := s.Support(shooter, dogfight.Pilot, target) + s.Cover(target, target.At)
	cloud := s.Sky.InCloud(target.At)
	pass := func(p dogfight.Pass, deflection int) float64 {
		spared := 1.0
		first, last := p.Bands()
		for band := last; band >= first && int(last-band) < shooter.Crew[dogfight.Pilot].Ammo; band-- {
			if modifier, possible := band.Against(target.Rolling, cloud); possible {
				spared *= 1 - min(harm(shooter, target, band, modifier+deflection+help), 1)
			}
		}
		return 1 - spared
	}
	across := target.Speed.DeflectionModifier()
	best := max(pass(e.InLine, 0), pass(e.Any, across))
	if e.BoldInLine != e.InLine || e.BoldAny != e.Any {
		best = max(best, bold*pass(e.BoldInLine, 0), bold*pass(e.BoldAny, across))
	}
	return best
}

// plainSky has each side's aeroplanes and targets, their wounds, and its distances from the enemy and from its place.
func plainSky(b battle.Engine) (f Figures) {
	view := b.Shared().Sky
	for _, side := range sides {
		var counts [4]float64
		toEnemy, toPlace := 100, 0
		for i := range view.Aircraft {
			a := &view.Aircraft[i]
			if a.Side != side || a.Status != dogfight.Flying {
				continue
			}
			kind := 2 * int(flag(a.Machine.Piloted()))
			counts[kind]++
			counts[kind+1] += float64(a.Wounds + a.Crew[dogfight.Pilot].Wounds)
			toEnemy, toPlace = min(toEnemy, nearestEnemy(view, a)), max(toPlace, distanceToPlace(view, a))
		}
		f[side] = append(counts[:], float64(toEnemy), float64(toPlace))
	}
	return f
}

func nearestEnemy(view *battle.SkyView, a *dogfight.Aircraft) int {
	least := 100
	for i := range view.Aircraft {
		if other := &view.Aircraft[i]; a.Machine.Piloted() && a.Opposes(other) {
			least = min(least, a.At.Distance(other.At))
		}
	}
	return least
}

func distanceToPlace(view *battle.SkyView, a *dogfight.Aircraft) int {
	for i := range view.Objectives {
		o := &view.Objectives[i]
		if place := placeOf(view, o); place != nil && pending(o) && slices.Contains(o.Units, string(a.ID)) {
			return place.Distance(a.At)
		}
	}
	return 0
}

func placeOf(view *battle.SkyView, o *battle.Standing) *mission.SkyPlace {
	if i := slices.IndexFunc(view.Places, func(p mission.SkyPlace) bool { return p.ID == o.Place }); i >= 0 {
		return &view.Places[i]
	}
	return nil
}
