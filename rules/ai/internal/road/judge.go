package road

import "sabreandbullet/rules/pursuit"

// score says how good a position is, from -won to won for a judge
// who plays to win, and in milliseconds gained for one who only watches the clock.
type score int64

const won score = 1 << 20

// judge puts a worth on the ways in which one vehicle's round can end.
type judge struct {
	clock *clock
	habit habit
	// par is the time to the goal, after this round, that makes the game even.
	par pursuit.Time
	// spread is the lead that makes a win three times as likely as a loss.
	spread pursuit.Time
	// worst is the lead that a wreck counts as, for one who watches the clock.
	worst pursuit.Time
	// escort is set for one who keeps near par, and gains nothing by beating it.
	escort bool
}

const (
	// luckCost is what a point of Luck is worth keeping for.
	luckCost pursuit.Time = 2500
	// crashAftermath is what a crash costs beyond the clock's reckoning, which
	// is too hopeful about getting back up to speed. It was found by time trials.
	crashAftermath pursuit.Time = 5000
	// escortsLead is how far an escort keeps ahead of the first pursuer.
	escortsLead pursuit.Time = 600
)

// worth is that of needing so much more time than par.
func (j *judge) worth(time pursuit.Time) score {
	lead := j.par - time
	if j.escort {
		lead = -max(lead, -lead)
	}
	if !j.habit.playsToWin {
		return score(max(lead, j.worst))
	}
	return won * score(lead) / score(j.spread+max(lead, -lead))
}

// timeOf is the time to the goal from an ending, as this driver feels it.
func (j *judge) timeOf(e pursuit.Ending, precise bool) pursuit.Time {
	v := e.Vehicle
	time := j.clock.toGoal(v) + j.clock.heldUp(v, j.clock.round+1)
	switch v.Status {
	case pursuit.Finished:
		time -= e.Spare
	case pursuit.Crashed:
		time += crashAftermath + crashCost*pursuit.Time(j.habit.caution)/100
	default:
		time -= skillPointCost * pursuit.Time(v.NextCarry(precise)-v.Carry)
	}
	if j.clock.hasMissedAStop(v) {
		time += 3 * crashCost
	}
	return time
}

// judge is the expected worth of orders, and in how many ways they can end.
func (j *judge) judge(seat pursuit.Seat, o pursuit.Orders, guess pursuit.Guess) (expected score, endings int) {
	var sum, crashSum, skidTime score
	var crashes, skids pursuit.Chance
	heat := j.heatCost(seat, o)
	seat.Endings(o, guess, func(e pursuit.Ending) {
		endings++
		time := j.timeOf(e, o.Precise)
		if e.Vehicle.Status != pursuit.Finished {
			time += heat
		}
		worth := j.worth(time) * score(e.Chance)
		sum += worth
		switch v := e.Vehicle; {
		case v.Status != pursuit.Running && v.Status != pursuit.Finished:
			crashes, crashSum = crashes+e.Chance, crashSum+worth
		case v.Progress.Failed:
			skids, skidTime = skids+e.Chance, skidTime+score(time)*score(e.Chance)
		}
	})
	if j.habit.countsOnLuck && j.clock.now.Luck > 0 && skids > 0 && crashes > 0 {
		// A reroll turns a crash into a skid about as often as the first roll did.
		saved := skids * pursuit.Certain / (skids + crashes)
		asSkids := j.worth(pursuit.Time(skidTime/score(skids))+luckCost) * score(crashes)
		sum += (asSkids - crashSum) / score(pursuit.Certain) * score(saved)
	}
	return sum / score(pursuit.Certain), endings
}

// situation is one side's knowledge of a pursuit, with its yardsticks.
type situation struct {
	state  *pursuit.State
	clocks [pursuit.MaxVehicles]*clock
	// quarry is who is being chased, or Nobody in a race or where there are objectives.
	quarry pursuit.VehicleID
}

func newSituation(s *pursuit.State) *situation {
	r := &situation{state: s, quarry: pursuit.Nobody}
	for _, e := range s.Entrants {
		if !s.Objective.Decides() {
			r.quarry = max(r.quarry, e.Quarry)
		}
	}
	return r
}

func (r *situation) clock(id pursuit.VehicleID) *clock {
	if r.clocks[id] == nil {
		r.clocks[id] = newClock(r.state, id)
	}
	return r.clocks[id]
}

// counts reports whether a vehicle can win for its team by reaching the goal.
func (r *situation) counts(id pursuit.VehicleID) bool {
	if r.state.Entrants[id].Machine.Class == pursuit.Fixed || r.state.Vehicles[id].Status == pursuit.Awaited {
		return false
	}
	return r.quarry == pursuit.Nobody || id == r.quarry || r.state.Entrants[id].Quarry == r.quarry
}

// leaders are the least times to the goal in a team and among its opponents.
func (r *situation) leaders(team int, time func(pursuit.VehicleID) pursuit.Time) (own, theirs pursuit.Time) {
	own, theirs = never, never
	for id := range pursuit.VehicleID(len(r.state.Vehicles)) {
		switch {
		case !r.counts(id):
		case r.state.Entrants[id].Team == team:
			own = min(own, time(id))
		default:
			theirs = min(theirs, time(id))
		}
	}
	return own, theirs
}

// judgeFor sets up the judge of one vehicle's plans.
func (r *situation) judgeFor(id pursuit.VehicleID, habit habit) *judge {
	s := r.state
	_, theirs := r.leaders(s.Entrants[id].Team, func(id pursuit.VehicleID) pursuit.Time { return r.clock(id).toGoal(&s.Vehicles[id]) })
	mine := r.clock(id).toGoal(&s.Vehicles[id])
	j := &judge{clock: r.clock(id), habit: habit, escort: !r.counts(id)}
	j.par = min(theirs, mine+3*crashCost) - (pursuit.RoundTime - s.Clock)
	j.spread, j.worst = spreadOf(min(mine, theirs)), min(j.par-mine, mine-j.par)-4*crashCost
	switch {
	case j.escort:
		j.par -= escortsLead
	case id == r.quarry:
		j.par -= pursuersEdge(theirs)
	case r.quarry != pursuit.Nobody:
		j.par += pursuersEdge(theirs)
	}
	// With nobody to beat to the goal, only the clock matters.
	j.habit.playsToWin = habit.playsToWin && theirs != never && !s.Objective.Decides()
	return j
}

// pursuersEdge is how far behind a pursuer can be with even chances: he need
// only get close, or be near when the quarry crashes.
func pursuersEdge(toGo pursuit.Time) pursuit.Time { return min(toGo, 60_000) / 16 }

// spreadOf is how much a lead can still change with so much time to go.
func spreadOf(toGo pursuit.Time) pursuit.Time { return 700 + min(toGo, 100_000)/9 }

// standing is the worth to a team of a state that a whole round has led to.
func (r *situation) standing(team int, after *pursuit.State) score {
	if r.quarry != pursuit.Nobody && after.Vehicles[r.quarry].Caught {
		if r.state.Entrants[r.quarry].Team == team {
			return -won
		}
		return won
	}
	own, theirs := r.leaders(team, func(id pursuit.VehicleID) pursuit.Time {
		v := &after.Vehicles[id]
		if v.Status == pursuit.Finished {
			return v.FinishedAt - pursuit.RoundTime
		}
		time := r.clock(id).toGoal(v) + r.clock(id).heldUp(v, after.Round)
		if v.Controller != pursuit.Nobody {
			time += controlCost
		}
		return time + skillPointCost*pursuit.Time(v.Squeezed) + frailty(v.Hull, time)
	})
	lead := theirs - own
	if r.quarry != pursuit.Nobody {
		edge := pursuersEdge(max(min(own, theirs), 0))
		if r.state.Entrants[r.quarry].Team == team {
			edge = -edge
		}
		lead += edge
	}
	return won * score(lead) / score(spreadOf(max(min(own, theirs), 0))+max(lead, -lead))
}

const controlCost pursuit.Time = 900

// frailty is the cost of being one or two blows from a wreck for the rest of the way.
func frailty(hull int, toGo pursuit.Time) pursuit.Time {
	const sturdy = 20
	short := pursuit.Time(max(sturdy-hull, 0))
	return min(toGo, 40_000) * short * short / (5 * sturdy * sturdy)
}
