package estimate

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// road is a pursuit being described.
type road struct {
	pursuit.State
	// level is the state with every unit as it would fight.
	level      pursuit.State
	mission    *mission.Mission
	objectives battle.Standings
	// arrival is the rounds that each unit needs to the goal, and delay those until it enters.
	arrival, delay []float64
}

func describeRoad(e *Estimator, b battle.Engine) (f Figures) {
	r := newRoad(e, b)
	tasks := [2]roadTask{r.task(mission.Blue), r.task(mission.Red)}
	for _, side := range sides {
		r.flee(&tasks[side], &tasks[side.Other()])
	}
	quests := [2]quest{r.quest(mission.Blue, &tasks[0], &tasks[1]), r.quest(mission.Red, &tasks[1], &tasks[0])}
	fates := r.sketch(&tasks, e.Levels).prospects(r.side)
	for _, side := range sides {
		own, theirs := &tasks[side], &tasks[side.Other()]
		f[side] = slices.Concat(r.forces(side), r.race(own, theirs), r.runner(own), r.hunt(&quests[side], own),
			prospects(own, &quests[side], &quests[side.Other()]), r.risks(own), r.hunters(&quests[side]),
			r.rules(), r.distractions(side), fates[side].figures())
	}
	return f
}

func newRoad(e *Estimator, b battle.Engine) *road {
	views := [2]*battle.RoadView{b.Seen(mission.Blue).Road, b.Seen(mission.Red).Road}
	r := &road{State: views[0].State, mission: e.mission, objectives: b.Objectives()}
	r.arrival, r.delay = make([]float64, len(r.Vehicles)), make([]float64, len(r.Vehicles))
	var awaited []pursuit.VehicleID
	for id := range pursuit.VehicleID(len(r.Vehicles)) {
		// Each driver is slowed only by the hazards that his own side knows.
		state := &views[r.side(id)].State
		if v := &state.Vehicles[id]; v.Status == pursuit.Awaited {
			awaited = append(awaited, id)
			v.Status, r.Vehicles[id].Status = pursuit.Running, pursuit.Running
		}
		r.arrival[id] = never
		if r.moves(id) && (!state.Vehicles[id].Out() || state.Vehicles[id].Status == pursuit.Finished) {
			rounds := float64(ai.TimeToGoal(state, id)) / float64(pursuit.RoundTime)
			r.arrival[id] = min(rounds/float64(1+state.Vehicles[id].Overscale), never)
		}
	}
	for _, id := range awaited {
		r.delay[id] = max(r.wait(e, r.Entrants[id].Name), 0.1)
		r.arrival[id] = min(r.arrival[id]+r.delay[id], never)
	}
	r.settle()
	return r
}

// wait is the rounds until an awaited unit enters. It may wait for somebody to reach a place.
func (r *road) wait(e *Estimator, unit string) float64 {
	t := cmp.Or(e.summons[unit], &mission.Trigger{})
	units, where := t.Units, t.Place
	for _, o := range r.objectives {
		if t.Met != "" && o.ID == t.Met {
			units, where = o.Units, o.Place
		}
	}
	place, named := r.mission.Road.Place(where)
	if !named {
		return e.delay(unit, r.Round)
	}
	rounds := never
	for _, other := range units {
		rounds = min(rounds, r.timeTo(r.mission.Road.UnitID(other), float64(r.Course.Length().Metres()-place.At)))
	}
	return rounds + 0.5
}

// timeTo is the rounds that a unit needs to a place, which is short of the goal by some metres.
func (r *road) timeTo(id pursuit.VehicleID, short float64) float64 {
	return r.arrival[id] * max(1-short/max(r.metresToGo(id), 1), 0)
}

func (r *road) side(id pursuit.VehicleID) mission.Side { return r.mission.Road.Vehicles[id].Side }

func (r *road) moves(id pursuit.VehicleID) bool { return r.Entrants[id].Machine.Class != pursuit.Fixed }

// units lists those of a side that are in the battle, or will be.
func (r *road) units(side mission.Side) (found []pursuit.VehicleID) {
	for id := range pursuit.VehicleID(len(r.Vehicles)) {
		if r.side(id) == side && !r.Vehicles[id].Out() {
			found = append(found, id)
		}
	}
	return found
}

func (r *road) movers(side mission.Side) []pursuit.VehicleID {
	return slices.DeleteFunc(r.units(side), func(id pursuit.VehicleID) bool { return !r.moves(id) })
}

func (r *road) metresToGo(id pursuit.VehicleID) float64 { return float64(r.ToGo(id).Metres()) }

func (r *road) health(id pursuit.VehicleID) float64 {
	return float64(r.Vehicles[id].Hull) / float64(max(r.Entrants[id].Machine.Hull, 1))
}

// roadTask is what a side must do.
type roadTask struct {
	// runners can get it where it must be, and runner is the one that it depends on, or Nobody.
	runners []pursuit.VehicleID
	runner  pursuit.VehicleID
	// spare is how many of the runners it can do without, and arrival the rounds until enough have arrived.
	spare   int
	arrival float64
	// short is the metres from where they must be to the goal.
	short float64
	// wanted are the enemies of which it must stop so many.
	wanted []pursuit.VehicleID
	needed int
	// deadline is the rounds that it has, or never if their running out is not against it.
	deadline        float64
	captures, stops bool
	// stop is the rounds to where it must pick somebody up.
	stop float64
}

func (t *roadTask) idle() bool { return len(t.runners)+len(t.wanted) == 0 }

func (r *road) task(side mission.Side) roadTask {
	t := roadTask{runner: pursuit.Nobody, arrival: never, deadline: never}
	switch quarry := r.mission.Road.QuarryID(); {
	case r.Objective.Decides():
		for i := range r.objectives {
			if o := &r.objectives[i]; pending(o) && o.Side == side && !o.Kind.Passive() {
				r.takeOn(&t, o)
			}
		}
	case quarry == pursuit.Nobody:
		r.run(&t, r.movers(side), 1, 0)
	case r.side(quarry) == side:
		r.run(&t, []pursuit.VehicleID{quarry}, 1, 0)
		t.deadline = r.until(0)
	default:
		escorts := func(id pursuit.VehicleID) bool { return r.Entrants[id].Quarry != quarry }
		r.run(&t, slices.DeleteFunc(r.movers(side), escorts), 1, 0)
		t.wanted, t.needed = []pursuit.VehicleID{quarry}, 1
	}
	return t
}

// until is the rounds to the end of one, or of the mission's last.
func (r *road) until(round int) float64 {
	return float64(cmp.Or(round, r.mission.Road.Rounds) - r.Round + 1)
}

func (r *road) takeOn(t *roadTask, o *battle.Standing) {
	var left []pursuit.VehicleID
	for _, unit := range o.Units {
		if id := r.mission.Road.UnitID(unit); !r.Vehicles[id].Out() && !slices.Contains(o.Done, unit) {
			left = append(left, id)
		}
	}
	needed := o.Count - len(o.Done)
	t.deadline = min(t.deadline, r.until(o.Round))
	if o.Kind.Hostile() {
		t.wanted, t.needed, t.captures = append(t.wanted, left...), t.needed+needed, t.captures || o.Kind == mission.Capture
		return
	}
	t.stops = t.stops || o.Kind == mission.PickUp
	short := 0.0
	if place, named := r.mission.Road.Place(o.Place); named {
		short = float64(r.Course.Length().Metres() - place.At)
	}
	r.run(t, left, needed, short)
	if o.Kind == mission.PickUp && len(left) > 0 {
		t.stop = r.timeTo(left[0], short)
	}
}

// flee makes runners of the units that the enemy must stop, if their side has no others: the goal is their safety.
func (r *road) flee(own, theirs *roadTask) {
	hunted := slices.DeleteFunc(slices.Clone(theirs.wanted), func(id pursuit.VehicleID) bool { return !r.moves(id) })
	if own.runner == pursuit.Nobody && len(own.wanted) == 0 && len(hunted) == len(theirs.wanted) {
		r.run(own, hunted, len(hunted)-theirs.needed+1, 0)
	}
}

// distractions are the side objectives that are still open, for which risks are taken: a place to be in time, enemies
// to stop and friends to spare.
func (r *road) distractions(side mission.Side) []float64 {
	var hurries, covets, spares bool
	for i := range r.objectives {
		if o := &r.objectives[i]; o.Optional && o.Side == side && o.Status == battle.Open {
			hurries = hurries || o.Kind == mission.Reach && o.Round > 0
			covets, spares = covets || o.Kind.Hostile(), spares || o.Kind.Passive()
		}
	}
	return []float64{flag(hurries), flag(covets), flag(spares)}
}

// rules are the same for both sides. The computer drives otherwise in a theatre.
func (r *road) rules() []float64 {
	return []float64{flag(r.Theatre.Map != ""), flag(r.Options.Heat) + flag(r.Options.Daring), flag(r.Options.Duels)}
}

// run has so many of some units make for a place, which is short of the goal by some metres.
func (r *road) run(t *roadTask, units []pursuit.VehicleID, needed int, short float64) {
	if needed < 1 || needed > len(units) {
		return
	}
	slices.SortStableFunc(units, func(a, b pursuit.VehicleID) int { return cmp.Compare(r.arrival[a], r.arrival[b]) })
	last := units[needed-1]
	arrival := r.timeTo(last, short)
	if t.runner == pursuit.Nobody || arrival > t.arrival {
		t.runners, t.runner, t.spare, t.arrival, t.short = units, last, len(units)-needed, arrival, short
	}
}

// forces are what a side has on the course.
func (r *road) forces(side mission.Side) []float64 {
	var movers, health, luck, crashed, skill, flying, coming float64
	for _, id := range r.movers(side) {
		v, e := &r.Vehicles[id], &r.Entrants[id]
		movers, health, luck = movers+1, health+r.health(id), luck+math.Sqrt(float64(v.Luck))
		crashed, skill = crashed+flag(v.Status == pursuit.Crashed), skill+float64(e.Skills.Piloting-v.Wounds)/5
		flying, coming = flying+flag(e.Machine.Class.Flies()), coming+flag(r.delay[id] > 0)
	}
	all := max(movers, 1)
	return []float64{
		math.Log(0.3 + movers), health / all, luck / all, crashed / all, skill / all, flying / all, coming / all,
	}
}

// spread is by how many rounds a time so far off may be out.
func spread(rounds float64) float64 { return 0.15 + 0.3*math.Sqrt(max(rounds, 0)) }

// race is how a side stands against the enemy's runners, and against the clock.
func (r *road) race(own, theirs *roadTask) []float64 {
	runs := own.runner != pursuit.Nobody
	races := flag(runs && theirs.runner != pursuit.Nobody)
	lead := (theirs.arrival - own.arrival) / spread(min(own.arrival, theirs.arrival))
	late := flag(runs) * (own.arrival - own.deadline) / spread(own.arrival)
	chase := flag(len(own.wanted)+len(theirs.wanted) > 0)
	return []float64{
		flag(runs), flag(runs) * logTime(own.arrival),
		races * squash(lead) * (1 - chase), races * squash(lead/4) * (1 - chase),
		races * squash(lead/2) * chase, flag(runs) * logistic(1.5*late), flag(runs) * logistic(late/2), flag(own.stops),
		math.Log1p(float64(own.spare)), flag(runs) * flag(r.Sporting),
	}
}

const runnerFigures = 12

// runner is how likely the unit that a side depends on is to come to grief by itself.
func (r *road) runner(t *roadTask) []float64 {
	if t.runner == pursuit.Nobody {
		return make([]float64, runnerFigures)
	}
	v, m := &r.Vehicles[t.runner], &r.Entrants[t.runner].Machine
	ahead := 1 - math.Exp(-t.arrival/4)
	grip := r.Seat(t.runner).Grip(v.Segment)
	// A crash costs about three rounds, and about ten of the Hull.
	frail, pressed := logistic(float64(12-v.Hull-m.Armor)/3), logistic(t.arrival+3-t.deadline)
	figures := [runnerFigures]float64{
		frail * ahead, pressed * ahead, t.arrival / 10 * float64(r.Conditions.Visibility()) / 3,
		min(t.arrival, 15) / 10 * flag(m.Class == pursuit.Car),
		ahead * math.Log(float64(v.Hull+3*m.Armor+1)/20), ahead * math.Sqrt(float64(v.Luck)),
		ahead * squash(float64(grip.Piloting-5)/8), ahead * float64(v.Heat) / pursuit.MaxHeat,
		ahead * squash(float64(v.Wounds)/3), flag(v.Status == pursuit.Crashed), r.overspeed(t.runner),
		ahead * float64(m.Top) / 10,
	}
	return figures[:]
}

// overspeed is how much too fast a vehicle is for the segments that it cannot now slow down for.
func (r *road) overspeed(id pursuit.VehicleID) float64 {
	v, worst := &r.Vehicles[id], 0
	for i := range 2 {
		place := r.Course.Ahead(v.Place, pursuit.Distance(i+1)*pursuit.SegmentLength, false)
		grip := r.Seat(id).Grip(place.Segment)
		worst = min(worst, grip.Piloting+grip.At(max(v.Speed()-pursuit.Speed(2*i+1), 0))-9)
	}
	return squash(float64(-worst) / 8)
}

// plainRoad has each side's units, their wounds and lost hull, and how far its first and last have to go.
func plainRoad(b battle.Engine) (f Figures) {
	view := b.Shared().Road
	for _, side := range sides {
		var units, wounds, lost, last float64
		first := float64(view.Course.Length().Metres())
		for id := range pursuit.VehicleID(len(view.Vehicles)) {
			v, e := &view.Vehicles[id], &view.Entrants[id]
			if e.Team != int(side) || v.Out() && v.Status != pursuit.Finished {
				continue
			}
			units, wounds, lost = units+1, wounds+float64(v.Wounds), lost+1-float64(v.Hull)/float64(max(e.Machine.Hull, 1))
			if toGo := float64(view.ToGo(id).Metres()); e.Machine.Class != pursuit.Fixed {
				first, last = min(first, toGo), max(last, toGo)
			}
		}
		f[side] = []float64{units, wounds, lost, first, last}
	}
	return f
}
