package estimate

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// skyTask is a side's two ways to win, each reckoned in rounds: by its guns, and by the clock.
type skyTask struct {
	// shooting is the time to destroy what would decide the battle, once travel has brought the side there.
	shooting, travel float64
	// shares is each unit's part in that.
	shares []float64
	// targets counts those units, and unpiloted is the share of them that are no aeroplanes.
	targets, unpiloted float64
	// errand finds the time to get where the side must, or 0, and deadline the time that it has for all its task.
	errand, deadline float64
	// holding is the time after which it wins by lasting.
	holding float64
	// mustShoot says that an objective of its own asks for the shooting.
	mustShoot bool
	// scatter is the time to fly from the first of those units to the last, and moving the share of them that move.
	scatter, moving float64
	// flown says that the errand is for aeroplanes, and places counts those that it has yet to go to.
	flown  bool
	places float64
}

func (s *sky) task(side mission.Side) skyTask {
	t := skyTask{deadline: never, holding: never}
	var asked []int
	ways := [][]int{}
	for i := range s.Objectives {
		o := &s.Objectives[i]
		needed := o.Count - len(o.Done)
		switch own := o.Side == side; {
		case !pending(o):
		case own && o.Kind.Passive():
			t.holding = min(t.holding, s.until(cmp.Or(o.Round, s.Rounds)))
		case own:
			t.deadline = min(t.deadline, s.until(cmp.Or(o.Round, s.Rounds)))
			if o.Kind.Hostile() {
				asked, t.mustShoot = append(asked, s.easiest(side, s.left(o), needed)...), true
			}
		case !o.Kind.Hostile():
			left := s.left(o)
			ways = append(ways, s.easiest(side, left, len(left)-needed+1))
		}
	}
	if t.mustShoot {
		ways = append(ways, slices.Compact(slices.Sorted(slices.Values(asked))))
	} else {
		ways = append(ways, s.fighters(side.Other()))
	}
	byWork := func(a, b []int) int { return cmp.Compare(s.work(side, a...), s.work(side, b...)) }
	s.shoot(&t, side, slices.MinFunc(ways, byWork))
	s.errand(&t, side)
	return t
}

// left lists the units that may yet count towards an objective.
func (s *sky) left(o *battle.Standing) (units []int) {
	for _, id := range o.Units {
		if i := s.Index(dogfight.ID(id)); i >= 0 && s.presence[i] > 0 && !slices.Contains(o.Done, id) {
			units = append(units, i)
		}
	}
	return units
}

func (s *sky) easiest(side mission.Side, units []int, count int) []int {
	if count < len(units) {
		slices.SortStableFunc(units, func(a, b int) int { return cmp.Compare(s.work(side, a), s.work(side, b)) })
	}
	return units[:min(max(count, 0), len(units))]
}

// work is the rounds of Runs that a side needs to destroy some units.
func (s *sky) work(side mission.Side, units ...int) (rounds float64) {
	for _, target := range units {
		if s.works[target] == 0 {
			rate := 1 / never
			for _, i := range s.fighters(side) {
				rate += s.presence[i] * min(usualHarm(&s.Aircraft[i], &s.Aircraft[target]), 0.9)
			}
			s.works[target] = 1 / rate
		}
		rounds += s.works[target]
	}
	return rounds
}

func (s *sky) shoot(t *skyTask, side mission.Side, targets []int) {
	const usualSpeed = 15
	t.shares, t.targets = make([]float64, len(s.Aircraft)), float64(len(targets))
	t.shooting = s.work(side, targets...)
	for _, i := range targets {
		t.shares[i] = s.work(side, i) / t.shooting
		t.unpiloted += flag(!s.Aircraft[i].Machine.Piloted()) / t.targets
		t.moving += flag(s.Aircraft[i].Machine.Moves()) / t.targets
		for _, other := range targets {
			t.scatter = max(t.scatter, float64(s.Aircraft[i].At.Distance(s.Aircraft[other].At))/usualSpeed)
		}
	}
	var sum, weights float64
	for _, i := range s.fighters(side) {
		a, soonest := &s.Aircraft[i], never
		for _, target := range targets {
			away := s.turnsTo(a, a.Pose, s.Aircraft[target].At, a.Machine.Gun.Reach(dogfight.Medium))
			soonest = min(soonest, max(s.wait[i]+max(away-1, 0), s.wait[target]*flag(s.presence[target] < 1)))
		}
		sum, weights = sum+s.presence[i]*soonest, weights+s.presence[i]
	}
	t.travel = (sum + 0.01*never) / (weights + 0.01)
}

// turnsTo is the turns that an aeroplane needs to come within some cells of a place.
func (s *sky) turnsTo(a *dogfight.Aircraft, from dogfight.Pose, to dogfight.Cell, within int) float64 {
	const cellsPerTurn = 2.5
	cells := float64(max(from.At.Distance(to)-within, 0)) + cellsPerTurn*float64(from.At.Bearing(to).Apart(from.Heading))
	first := float64(a.NextMP())
	if cells <= first {
		return cells / first
	}
	return 1 + (cells-first)/float64(max(a.Machine.Cruising(), dogfight.StallSpeed))
}

// errand is the time in which a side should have been to all its places, taken in the mission's order.
func (s *sky) errand(t *skyTask, side mission.Side) {
	poses, times := make([]dogfight.Pose, len(s.Aircraft)), make([]float64, len(s.Aircraft))
	for i := range s.Aircraft {
		poses[i], times[i] = s.Aircraft[i].Pose, s.wait[i]-1
	}
	for i := range s.Objectives {
		o := &s.Objectives[i]
		place := placeOf(s.SkyView, o)
		if o.Side != side || !pending(o) || place == nil {
			continue
		}
		var arrivals []float64
		for _, unit := range s.left(o) {
			times[unit] += s.turnsToServe(&s.Aircraft[unit], poses[unit], place)
			poses[unit] = dogfight.Pose{At: place.Centre(), Heading: poses[unit].At.Bearing(place.Centre())}
			arrivals, t.flown = append(arrivals, times[unit]), s.Aircraft[unit].Machine.Piloted()
		}
		t.errand, t.places = max(t.errand, nth(arrivals, o.Count-len(o.Done)), 0.01), t.places+1
	}
}

// turnsToServe is the turns that a unit needs to end one in a place. A target keeps to its route.
func (s *sky) turnsToServe(a *dogfight.Aircraft, from dogfight.Pose, place *mission.SkyPlace) float64 {
	if a.Machine.Piloted() {
		turns := s.turnsTo(a, from, place.Centre(), place.Radius)
		return max((turns+math.Ceil(turns))/2+0.2, 1)
	}
	cells, at := 0, from.At
	for _, waypoint := range a.Route[min(a.Leg, len(a.Route)):] {
		if place.Distance(waypoint) == 0 {
			break
		}
		cells, at = cells+at.Distance(waypoint), waypoint
	}
	return max(math.Ceil(float64(cells+place.Distance(at))/float64(max(a.Speed, 1))), 1)
}

// nth is the time by which so many of some arrivals have been made.
func nth(times []float64, count int) float64 {
	if count > len(times) {
		return never
	}
	slices.Sort(times)
	return times[max(count, 1)-1]
}

// byGuns and byClock are the times in which a side should win in either way.
func (t *skyTask) byGuns() float64 { return t.travel + t.shooting }

func (t *skyTask) byClock(enemy *skyTask) float64 {
	rounds := min(t.holding, enemy.deadline)
	if t.errand > 0 && !t.mustShoot {
		rounds = min(rounds, t.errand)
	}
	return rounds
}

func (t *skyTask) figures(enemy *skyTask) []float64 {
	clock, allowed := t.byClock(enemy), enemy.byClock(t)
	own, theirs := min(t.byGuns(), clock), min(enemy.byGuns(), allowed)
	// Runs is the shooting that there is time for, over that which is needed.
	runs := max(min(allowed, never)-t.travel+0.5, 0.1) / (t.shooting + 0.05)
	hurried := 1 / (1 + allowed*allowed/25)
	return []float64{
		logTime(t.shooting), logTime(t.travel), logTime(clock), logTime(own), math.Log1p(t.targets), t.unpiloted,
		flag(t.mustShoot), flag(t.errand > 0), logTime(t.errand) * flag(t.errand > 0),
		squash(logTime(theirs) - logTime(own)), squash(math.Log(runs) / 2), hurried * squash(math.Log(runs)/2), hurried,
		logistic(t.errand-t.deadline) * flag(t.errand > 0), math.Exp(-runs),
	}
}

// details tell one kind of task from another.
func (t *skyTask) details(enemy *skyTask) []float64 {
	spare := enemy.byClock(t) - t.byGuns()
	return []float64{
		math.Log1p(t.scatter) * t.unpiloted, t.moving * t.unpiloted, flag(t.flown), math.Log1p(t.places),
		flag(t.holding < never), squash(spare / 3), squash(spare), t.unpiloted * logTime(t.shooting),
	}
}
