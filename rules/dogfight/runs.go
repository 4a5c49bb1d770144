package dogfight

import (
	"cmp"
	"slices"
)

// Attack is a whole plan against one enemy, with its exact forecast.
type Attack struct {
	Plan     Plan
	Forecast Forecast
	worth    float64
}

// How the attacks on offer are weighed, against a kill at 1.
const (
	woundWorth = 0.08
	spinWorth  = 0.05
	slowWorth  = 0.002 // each point of speed lost
	edgeWorth  = 0.01  // each cell too near the edge
	coverWorth = 0.002 // each rank of an enemy's best reply
	edgeRoom   = 5
	offerTurns = 6
)

func (s *State) attackWorth(who int, odds Odds) float64 {
	worth := odds.Down + float64(woundWorth*(odds.Wounds+odds.PilotWounds)) + float64(spinWorth*odds.Spin)
	if who == s.Mover {
		return -worth
	}
	return worth
}

// Runs offers up to count different Runs on an enemy that continue a plan's steps
// and end on the map, the best first. Each has at most one maneuver with a check.
func (s State) Runs(prefix Plan, target ID, count int, luck Luck) []Attack {
	return s.attacks(prefix, target, count, Goal{Shoots: true, Luck: luck})
}

// Rams is Runs for ramming.
func (s State) Rams(prefix Plan, target ID, count int, luck Luck) []Attack {
	return s.attacks(prefix, target, count, Goal{Rams: true, RamBonus: 2, Luck: luck})
}

func (s *State) attacks(prefix Plan, id ID, count int, goal Goal) []Attack {
	target := s.Index(id)
	if target < 0 {
		return nil
	}
	goal.Worth, goal.Targets, goal.SpeedCost = s.attackWorth, 1<<target, slowWorth
	goal.Rough, goal.MaxRisks, goal.MaxTurns = true, 1, offerTurns
	search, err := s.Search(prefix, goal)
	if err != nil {
		return nil
	}
	defer search.Release()
	ends := s.bestOfEachKind(search.Finish(), target)
	var attacks []Attack
	for _, e := range ends[:min(len(ends), count+2)] {
		plan := e.Plan()
		if forecast, err := s.Forecast(plan, goal.Luck); err == nil {
			worth := s.attackWorth(target, forecast[target]) + s.attackWorth(s.Mover, forecast[s.Mover])
			attacks = append(attacks, Attack{plan, forecast, worth})
		}
	}
	slices.SortStableFunc(attacks, func(a, b Attack) int { return cmp.Compare(b.worth, a.worth) })
	return attacks[:min(len(attacks), count)]
}

// bestOfEachKind keeps one end for each set of shots, flown with a risk or without:
// the one that leaves the mover best placed. A risk that buys nothing is dropped.
func (s *State) bestOfEachKind(search *Search, target int) []End {
	var replies []Approach
	for i := range s.Aircraft {
		if s.Moving().Opposes(&s.Aircraft[i]) {
			replies = append(replies, s.Approach(i))
		}
	}
	var kinds [1 << 8][2]End
	for e := range search.Ends() {
		l := &search.labels[e.label]
		best := &kinds[l.shots][l.risks]
		if e.Target != target || search.goal.Rams && !e.Rams || best.search != nil && e.Worth <= best.Worth {
			continue
		}
		room := min(s.Sky.Room(e.At), s.Sky.Room(e.At.Ahead(e.Heading, steadyCount)))
		e.Worth -= float64(edgeWorth * float64(max(edgeRoom-room, 0)))
		for i := range replies {
			e.Worth -= float64(coverWorth * float64(replies[i].On(e.At, e.Heading).InLine))
		}
		if best.search == nil || e.Worth > best.Worth {
			*best = e
		}
	}
	var ends []End
	for i := range kinds {
		safe, risky := &kinds[i][0], &kinds[i][1]
		if safe.search != nil {
			ends = append(ends, *safe)
		}
		if risky.search != nil && (safe.search == nil || risky.Worth > safe.Worth) {
			ends = append(ends, *risky)
		}
	}
	slices.SortStableFunc(ends, func(a, b End) int { return cmp.Compare(b.Worth, a.Worth) })
	return ends
}

// WithShots puts the best Run on an enemy into a plan's flight, in place of its
// shots and held fire. If the flight gives no shot, it returns the plan and false.
func (s State) WithShots(p Plan, id ID) (Plan, bool) {
	target, flown := s.Index(id), p.WithoutShots()
	flown.Hold = Hold{}
	if _, illegal := s.walk(flown); illegal != nil || target < 0 {
		return p, false
	}
	// best is by the last band fired in, and then by the number of shots.
	type run struct {
		flight
		plan  Plan
		worth float64
		open  bool
	}
	var best [Close + 1][Close + 1]run
	best[NoBand][0] = run{flight: s.takeOff(), plan: Plan{Throttle: p.Throttle}, open: true}
	each := func(visit func(r *run)) {
		for band := range best {
			for shots := range best[band] {
				if r := &best[band][shots]; r.open {
					visit(r)
				}
			}
		}
	}
	shoot := func(from *run) {
		for _, kind := range []StepKind{Shoot, PointBlank} {
			r, step := *from, Step{Kind: kind, Target: s.Aircraft[target].ID}
			if s.advance(&r.flight, step) != nil {
				continue
			}
			band := r.shots[len(r.shots)-1].band
			position := s.Sky.position(r.At, &s.Aircraft[target], band)
			r.worth += s.attackWorth(target, ShotOdds(s.Moving(), Pilot, &s.Aircraft[target], position.sum(), kind == PointBlank, Luck{}))
			if kept := &best[band][len(r.shots)]; !kept.open || r.worth > kept.worth {
				r.plan = r.plan.Then(step)
				*kept = r
			}
		}
	}
	each(shoot)
	for _, step := range flown.cellByCell() {
		each(func(r *run) {
			s.advance(&r.flight, step)
			r.plan = r.plan.Then(step)
		})
		each(shoot)
	}
	found, most := false, 0.0
	each(func(r *run) {
		if r.worth > most {
			p, most, found = r.plan, r.worth, true
		}
	})
	return p, found
}

func (p Plan) cellByCell() []Step {
	var steps []Step
	for _, step := range p.Steps {
		if step.Kind == Fly {
			steps = append(steps, slices.Repeat([]Step{{Kind: Fly, Cells: 1}}, step.Cells)...)
		} else {
			steps = append(steps, step)
		}
	}
	return steps
}
