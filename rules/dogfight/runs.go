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
	woundWorth  = 0.08
	spinWorth   = 0.05
	slowWorth   = 0.002 // each point of speed lost
	edgeWorth   = 0.01  // each cell too near the edge
	coverWorth  = 0.002 // each rank of an enemy's best reply
	offMapWorth = 5
)

func (s *State) attackWorth(who int, odds Odds) float64 {
	worth := odds.Down + float64(woundWorth*(odds.Wounds+odds.PilotWounds)) + float64(spinWorth*odds.Spin)
	if who == s.Mover {
		return -worth
	}
	return worth
}

// Runs offers up to count different Runs on an enemy that continue a plan's steps
// and end on the map, the best first.
func (s State) Runs(prefix Plan, target ID, count int, luck Luck) []Attack {
	return s.attacks(prefix, target, count, Goal{Shoots: true, Luck: luck})
}

// Rams is Runs for ramming.
func (s State) Rams(prefix Plan, target ID, count int, luck Luck) []Attack {
	return s.attacks(prefix, target, count, Goal{Rams: true, RamBonus: 2, Luck: luck})
}

func (s *State) attacks(prefix Plan, id ID, count int, goal Goal) []Attack {
	target := s.Index(id)
	if target < 0 || !s.Moving().Opposes(&s.Aircraft[target]) {
		return nil
	}
	goal.Worth, goal.Ending, goal.Targets, goal.EdgeCost = s.attackWorth, s.placing(), []int{target}, edgeWorth
	goal.Thorough = true
	search, err := s.Search(prefix, goal)
	if err != nil {
		return nil
	}
	var attacks []Attack
	for _, choice := range search.Choices() {
		if choice.Target != target || !s.Sky.Contains(choice.At) || len(attacks) == count+2 {
			continue
		}
		if forecast, err := s.Forecast(choice.Plan, goal.Luck); err == nil {
			worth := s.attackWorth(target, forecast[target]) + s.attackWorth(s.Mover, forecast[s.Mover])
			attacks = append(attacks, Attack{choice.Plan, forecast, worth})
		}
	}
	slices.SortStableFunc(attacks, func(a, b Attack) int { return cmp.Compare(b.worth, a.worth) })
	return attacks[:min(len(attacks), count)]
}

// placing prefers, after an attack, to be fast, clear of the edge and hard to reply to.
func (s *State) placing() func(*Stance) float64 {
	var replies []Approach
	for i := range s.Aircraft {
		if enemy := &s.Aircraft[i]; s.Moving().Opposes(enemy) && enemy.Machine.Piloted() {
			replies = append(replies, s.Sky.Approach(enemy))
		}
	}
	return func(e *Stance) float64 {
		if !s.Sky.Contains(e.At) {
			return -offMapWorth
		}
		room := min(s.Sky.Room(e.At), s.Sky.Room(e.At.Ahead(e.Heading, steadyCount)))
		cost := float64(edgeWorth*float64(max(SpinRoom-room, 0))) + float64(slowWorth*float64(s.Moving().Speed-e.Speed))
		for i := range replies {
			cost += float64(coverWorth * float64(replies[i].On(e.At, e.Heading).InLine))
		}
		return -cost
	}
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
	best[NoBand][0] = run{flight: s.takeOff(), plan: Plan{Throttle: p.Throttle, Mark: p.Mark, Luck: p.Luck}, open: true}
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
			r.worth += s.attackWorth(target, s.lastShotOdds(&r.flight, kind))
			if kept := &best[band][len(r.shots)]; !kept.open || r.worth > kept.worth {
				r.plan = r.plan.Then(step)
				*kept = r
			}
		}
	}
	each(shoot)
	for _, step := range flown.cellByCell() {
		each(func(r *run) {
			_ = s.advance(&r.flight, step) // the flight has been judged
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

// lastShotOdds is what the shot that a flight has just fired would do by itself, with no Luck spent.
func (s *State) lastShotOdds(f *flight, kind StepKind) Odds {
	shot := &f.shots[len(f.shots)-1]
	target := &s.Aircraft[shot.target]
	position := s.Sky.position(s.Moving().Skill, f.At, target, shot.band)
	position[forTalent] += int8(s.company(s.Moving(), Pilot, target))
	if f.keen {
		position[forTalent] += keenBonus
	}
	return ShotOdds(s.Moving(), Pilot, target, position.sum(), kind == PointBlank, Luck{})
}

// StopsTarget estimates the chance that a plan's shots spin or down their target. It takes each shot by
// itself, and so is always quick.
func (s State) StopsTarget(p Plan) float64 {
	f, escapes := s.takeOff(), 1.0
	for _, step := range p.Steps {
		if s.advance(&f, step) != nil {
			return 0
		}
		if step.Kind.Shoots() {
			escapes *= 1 - s.lastShotOdds(&f, step.Kind).Stopped
		}
	}
	return 1 - escapes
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
