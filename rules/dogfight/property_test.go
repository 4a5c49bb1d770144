package dogfight

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

// melee is a crowded position with a little of everything in it. Blue is to move.
func melee(r *dice.Rand) State {
	s := State{Sky: Sky{Width: 80, Height: 80, SteadyAim: r.IntN(3) == 0}}
	s.Sky.Clouds = contact.NewClouds(80, 80, []contact.Cloud{{At: [2]int{25 + r.IntN(25), 25 + r.IntN(25)}, Size: [2]int{6, 4}}})
	for i, id := range []ID{"blue", "red", "wing", "bandit"} {
		a := join(&s, id, Side(i%2), Cell{34 + r.IntN(12), 34 + 4*r.IntN(3) + i}, Heading(r.IntN(headings)))
		a.Speed, a.Straight, a.Wounds, a.Joker = Speed(5+r.IntN(16)), r.IntN(4), r.IntN(3), r.IntN(8) == 0
		a.Crew[Pilot].Luck, a.Crew[Pilot].Wounds, a.Traits[Pilot].Ace = r.IntN(2), r.IntN(2), true
		if r.IntN(3) == 0 {
			addGunner(a)
		}
		if i > 0 && r.IntN(2) == 0 {
			a.Heading, a.Hold = a.At.Bearing(s.Aircraft[0].At), Hold{r.IntN(2) == 0, true, true, r.IntN(2) == 0}
		}
	}
	switch r.IntN(6) {
	case 0:
		s.Aircraft[1].Machine = Machine{Class: Balloon, Toughness: 8, Hull: 2, Size: 1, Cables: Barrage{Radius: 2, Damage: 3}}
		s.Aircraft[1].Hold, s.Aircraft[1].Wounds, s.Aircraft[1].Speed = Hold{}, 0, 0
		s = s.LayPerils(r)
	case 1:
		flair := Flair{Checks: 2, KeepsSpeed: 6, Gentle: true, SetsUp: true, Evades: true}
		s.Aircraft[0].Skill = NewSkill(Talent{Maneuvers: []Feat{0, 1, 2, 3, 4, 5}, Flair: flair, Bonuses: Bonuses{Close: 1, Deflection: 1, Control: 1}})
		s.Aircraft[1].Skill = NewSkill(Talent{Bonuses: Bonuses{Hardiness: 2, Control: 2, Reflex: 2}})
	}
	if blue := &s.Aircraft[0]; r.IntN(3) > 0 {
		blue.Heading = blue.At.Bearing(s.Aircraft[1].At)
	}
	return s
}

// anyPlan picks legal steps at random, and attacks when it can.
func anyPlan(s State, r *dice.Rand) Plan {
	var p Plan
	for {
		options, _ := s.Options(p)
		legal := slices.DeleteFunc(options.Steps, func(o Option) bool { return o.Illegal != nil })
		if err := s.Judge(p); err == nil {
			p.Throttle = options.MinThrottle + Speed(r.IntN(int(options.MaxThrottle-options.MinThrottle)+1))
			return p
		}
		if len(legal) == 0 {
			p = Plan{}
			continue
		}
		step := legal[0].Step
		if last := legal[len(legal)-1].Step; last.Kind >= Shoot && r.IntN(2) == 0 {
			step = last
		} else if r.IntN(4) == 0 {
			step = legal[r.IntN(len(legal))].Step
		}
		if step.Kind == Loop {
			step.Cells = r.IntN(options.LongestLoop + 1)
		}
		p = p.Then(step)
	}
}

// flyOut resolves a plan, spending Luck when failure would be deadly.
func flyOut(t *testing.T, s State, p Plan, r *dice.Rand) Result {
	t.Helper()
	for answers := []bool{}; ; {
		rolling := *r
		result, err := s.Fly(p, &rolling, answers)
		if err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		if result.Question == nil {
			*r = rolling
			return result
		}
		answers = append(answers, result.Question.Deadly)
	}
}

func happened(r Result, who ID, kinds ...EventKind) bool {
	return slices.ContainsFunc(r.Events, func(e Event) bool { return e.Who == who && slices.Contains(kinds, e.Kind) })
}

func TestALegalPlanSpendsAllItsMovementAndEndsInAFreeCell(t *testing.T) {
	finished := 0
	for seed := range uint64(sample(1000)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		p := anyPlan(s, &r)
		result, spent := flyOut(t, s, p, &r), 0
		for _, e := range result.Events {
			if e.Leg != nil {
				spent += e.Leg.Step.cost()
			}
		}
		if !happened(result, "blue", Spun, Crashed) {
			if finished++; spent != int(s.Moving().Speed) {
				t.Fatalf("seed %d: %v spent %d MP of %d", seed, p, spent, s.Moving().Speed)
			}
		}
		if after := result.State.Moving(); after.Status == Flying && result.State.taken(after.At) {
			t.Fatalf("seed %d: %v ended in an occupied cell", seed, p)
		}
	}
	if finished < 300 {
		t.Errorf("only %d plans were flown to their end", finished)
	}
}

func TestAnIllegalPlanChangesNothing(t *testing.T) {
	for seed := range uint64(sample(500)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		spoilers := []Step{{Kind: Fly, Cells: 1}, {Kind: SplitS}, {Kind: Shoot, Target: "wing"}, {Kind: Ram, Target: "nobody"}}
		p := anyPlan(s, &r)
		p.Steps = slices.Insert(p.Steps, r.IntN(len(p.Steps)+1), spoilers[r.IntN(len(spoilers))])
		before, unrolled := s.Clone(), r
		result, err := s.Fly(p, &r, nil)
		if err == nil || len(result.Events) > 0 || r != unrolled || !reflect.DeepEqual(s, before) {
			t.Fatalf("seed %d: %v gave %v and %d events", seed, p, err, len(result.Events))
		}
	}
}

func TestTheSameSeedAndOrdersGiveTheSameEvents(t *testing.T) {
	differing := 0
	for seed := range uint64(sample(300)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		p := anyPlan(s, &r)
		first := flyOut(t, s, p, new(dice.New(seed)))
		if again := flyOut(t, s, plan(t, p.String()), new(dice.New(seed))); !reflect.DeepEqual(first, again) {
			t.Fatalf("seed %d: %v went two ways", seed, p)
		}
		if !reflect.DeepEqual(first, flyOut(t, s, p, &r)) {
			differing++
		}
	}
	if differing < 150 {
		t.Errorf("other dice changed only %d turns", differing)
	}
}

func TestTheForecastAgreesWithManyResolutions(t *testing.T) {
	const trials = 1500
	for seed := range uint64(sample(40)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		p := anyPlan(s, &r)
		forecast, err := s.Forecast(p, Luck{LuckWhenDeadly, LuckWhenDeadly})
		if err != nil {
			t.Fatal(err)
		}
		seen := make(Forecast, len(s.Aircraft))
		for range trials {
			result := flyOut(t, s, p, &r)
			for i, a := range result.State.Aircraft {
				if happened(result, a.ID, Spun) {
					seen[i].Spin += 1.0 / trials
				}
				if a.Status == Down {
					seen[i].Down += 1.0 / trials
				} else if a.Crew[Pilot].Shaken {
					seen[i].Shaken += 1.0 / trials
				}
			}
		}
		near := func(seen, chance float64) bool {
			return math.Abs(seen-chance) <= 4.5*math.Sqrt(chance*max(1-chance, 0)/trials)+2.0/trials
		}
		for i, odds := range forecast {
			if !near(seen[i].Spin, odds.Spin) || !near(seen[i].Down, odds.Down) || !near(seen[i].Shaken, odds.Shaken) {
				t.Errorf("seed %d: %v: %s was forecast %+v, and had %+v", seed, p, s.Aircraft[i].ID, odds, seen[i])
			}
		}
	}
}

func TestSearchesOfferOnlyLegalPlans(t *testing.T) {
	runs := 0
	for seed := range uint64(sample(25)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		reach, _ := s.Reach(Plan{})
		for end := range reach.Cells() {
			if trace, err := s.Trace(end.Plan()); err != nil || trace.Unfinished != nil || trace.End != end.Pose {
				t.Fatalf("seed %d: %v does not end at %v: %v", seed, end.Plan(), end.Pose, err)
			}
		}
		reach.Release()
		for _, attack := range append(s.Runs(Plan{}, "red", 3, Luck{}), s.Rams(Plan{}, "red", 1, Luck{})...) {
			if runs++; s.Judge(attack.Plan) != nil || attack.Plan.Target() != "red" {
				t.Fatalf("seed %d: %v: %v", seed, attack.Plan, s.Judge(attack.Plan))
			}
		}
	}
	if runs < 25 {
		t.Errorf("only %d attacks were offered", runs)
	}
}
