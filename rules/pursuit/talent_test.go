package pursuit

import (
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

func anyKnack(r *dice.Rand) Knack {
	yes, some := func() bool { return r.IntN(3) > 0 }, func() int { return r.IntN(5) }
	return Knack{
		Tricks: Tricks{
			PushesTurns: yes(), Slipstreams: yes(), Restarts: yes(), Catches: yes(), Mends: yes(),
			Tyres: some(), Riposte: some(),
		},
		Night: some(), Mud: some(), Turns: some(), Daring: some(), Contests: some(), Gunnery: some(),
	}
}

func anyFittings(r *dice.Rand) Fittings {
	return Fittings{Lamps: r.IntN(4), Chains: r.IntN(4), Radiator: r.IntN(2)}
}

func TestTalentsAndFittingsAreNamedInTheTestsThatTheyChange(t *testing.T) {
	s := alone(t, turns(0, 60, 0, 0, 0, 0, 0, 0), 5)
	s.Options, s.Conditions = AllOptions(), Conditions{Weather: Frost, Light: Night}
	e := &s.Entrants[0]
	e.Learn(Talent{Knack: Knack{Night: 4, Mud: 5, Turns: 2}})
	e.Learn(Talent{Knack: Knack{Daring: 3, Contests: 4, Gunnery: 3}})
	e.Machine.Fittings, e.Machine.Gun = Fittings{Lamps: 3, Chains: 3}, Gun{Force: 3, Arc: AllRound, Reach: 3}
	foe := ReferenceEntrant()
	foe.Team, foe.Machine.Lamps = 1, 3
	s.Enter(foe, 8*Metre, 5)
	segments := s.Seat(0).Outlook(Orders{Dare: true}).Segments
	shot, _ := s.Seat(0).ActionOdds(Action{Kind: Fire, Target: 1})
	ram, _ := s.Seat(0).ActionOdds(Action{Kind: Ram, Target: 1})
	for name, c := range map[string]struct{ got, want []Modifier }{
		// Together they never make up for more than the penalty of 6.
		"road":     {segments[0].Modifiers, []Modifier{{NightEyes, 4}, {Lamps, 2}, {Mudlark, 5}, {Chains, 1}}},
		"straight": {segments[0].Modifiers, []Modifier{{Daredevil, 3}}},
		"turn":     {segments[1].Modifiers, []Modifier{{Apex, 2}}},
		"shot":     {shot.Modifiers, []Modifier{{Deadeye, 3}, {LitTarget, 3}, {NightEyes, 4}}},
		"ram":      {ram.Modifiers, []Modifier{{Bruiser, 4}}},
	} {
		if slices.ContainsFunc(c.want, func(m Modifier) bool { return !slices.Contains(c.got, m) }) {
			t.Errorf("the %s has %v, and should have %v", name, c.got, c.want)
		}
	}
	s.Conditions = Conditions{}
	if got := s.Seat(0).Outlook(Orders{}).Segments[0].Modifiers; !slices.Equal(got, []Modifier{{SpeedForRoad, 3}}) {
		t.Errorf("a straight on a fine day has %v", got)
	}
}

// trial is a round that a trick changes. figure reads the change off the state after it.
type trial struct {
	tricks        Tricks
	told          EventKind
	play          func(enter func(Layout, Speed) *State) Result
	figure        func(*State) int
	without, with int
}

func metresDriven(s *State) int { return s.Vehicles[0].Driven.Metres() }

func trials(t *testing.T) []trial {
	type entry = func(Layout, Speed) *State
	road := turns(make([]int, 20)...)
	joined := func(s *State, at Distance) *State {
		foe := ReferenceEntrant()
		foe.Team = 1
		s.Enter(foe, at, s.Vehicles[0].Speed())
		return s
	}
	scripted := func(s *State, orders []Orders, rolls ...dice.Roller) Result {
		return mustResolve(t, s, Round{Orders: orders, Dice: rolls, Policy: defaultAnswer})
	}
	return []trial{
		{Tricks{PushesTurns: true}, PushedInATurn, func(enter entry) Result {
			return playWith(t, enter(turns(45, -45, 45, -45, 45), 5), 6, Orders{Push: true})
		}, metresDriven, 150, 195},
		{Tricks{Slipstreams: true}, Slipstreamed, func(enter entry) Result {
			return playWith(t, joined(enter(road, 4), 90*Metre), 6, Orders{Push: true}, Orders{Speeds: []Speed{5, 6}})
		}, func(s *State) int { return s.Vehicles[0].Heat }, PushHeat, 0},
		{Tricks{Restarts: true}, Restarted, func(enter entry) Result {
			return playWith(t, enter(turns(120, 0, 0), 5), 3, Orders{})
		}, func(s *State) int { return s.Vehicles[0].Motion.Idle }, 1, 0},
		{Tricks{Catches: true}, CaughtTheSkid, func(enter entry) Result {
			s := enter(turns(90, 0, 0, 0, 0, 0, 0, 0), 5)
			return scripted(s, []Orders{{}}, dice.NewScript(8, 20, 3))
		}, func(s *State) int { return min(metresDriven(s)/50*50, 150) }, 100, 150},
		{Tricks{Mends: true}, Mended, func(enter entry) Result {
			s := enter(road, 4)
			s.Vehicles[0].Damage = Damage{Engine: 1, Brakes: 1}
			return playWith(t, s, 12, Orders{})
		}, func(s *State) int { return 10*s.Vehicles[0].Damage.Engine + s.Vehicles[0].Damage.Brakes }, 11, 1},
		{Tricks{Rifle: 3, Tyres: 6}, TyreShot, func(enter entry) Result {
			s, shot := joined(enter(road, 6), 30*Metre), Orders{Action: Action{Kind: Fire, Target: 1}}
			if s.Seat(0).WhyNot(shot.Action) == NoGun {
				shot = Orders{}
			}
			return playWith(t, s, 9, shot, Orders{})
		}, func(s *State) int { return s.Vehicles[1].Motion.Idle }, 0, 1},
		{Tricks{Riposte: 6}, Elbowed, func(enter entry) Result {
			orders := []Orders{{}, {Action: Action{Kind: Squeeze, Target: 0}}}
			return scripted(joined(enter(road, 6), 8*Metre), orders, always(12), always(9))
		}, func(s *State) int { return s.Vehicles[1].Motion.Idle }, 0, 1},
		{Tricks{KnowsRoad: true}, KnewTheRoad, func(enter entry) Result {
			return playWith(t, enter(road, 2), 12, Orders{})
		}, func(s *State) int { return len(s.SeenBy(0).Hazards) }, 0, 1},
	}
}

func TestEachTrickChangesARoundAndIsTold(t *testing.T) {
	for _, c := range trials(t) {
		for tricks, want := range map[Tricks]int{{}: c.without, c.tricks: c.with} {
			result := c.play(func(l Layout, speed Speed) *State {
				s, e := NewState(mustLay(t, l), Conditions{}, []Hazard{NewHazard(Cart, 19)}[:len(l.Road)/20]), ReferenceEntrant()
				s.Options.Heat = true
				e.Learn(Talent{Knack: Knack{Tricks: tricks}})
				s.Enter(e, 0, speed)
				return &s
			})
			told := eventOf(result, c.told) != nil
			if got := c.figure(&result.State); got != want || told != (tricks == c.tricks) {
				t.Errorf("%s with %+v: got %d, want %d; told: %v", c.told, tricks, got, want, told)
			}
		}
	}
}

func TestTheGaugeIsExactAndStatesStaySoundWithAnyTalents(t *testing.T) {
	for seed := range sample(30) {
		r := dice.New(uint64(seed), 17)
		s := crowd(t, &r, 4)
		s.Options = AllOptions()
		for i := range s.Entrants {
			s.Entrants[i].Knack, s.Entrants[i].Machine.Fittings = anyKnack(&r), anyFittings(&r)
		}
		for start := s.Clone(); s.Round < 8; {
			orders := everyonesOrders(&r, s)
			for i := range orders {
				orders[i].Push = s.Vehicles[i].Driving() && r.IntN(4) > 0
			}
			result := mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{&r}, Policy: anyAnswer(&r)})
			checkGauges(t, s, orders, result)
			s = &result.State
			if !s.Sound(&start) {
				t.Fatalf("seed %d: unsound in round %d", seed, s.Round)
			}
		}
	}
}

func checkGauges(t *testing.T, before *State, orders []Orders, result Result) {
	t.Helper()
	for id, v := range result.State.Vehicles {
		count := func(kind EventKind) int {
			others := func(e Event) bool { return e.Kind != kind || e.Vehicle != VehicleID(id) }
			return len(slices.DeleteFunc(slices.Clone(result.Events), others))
		}
		gauge := before.Seat(VehicleID(id)).Gauge(orders[id])
		if !v.Out() && (v.Heat+count(Followed) != gauge.After || gauge.Boils != (count(Boiled) > 0)) {
			t.Errorf("the gauge said %+v, and left Heat %d after boiling %d times", gauge, v.Heat, count(Boiled))
		}
	}
}
