package pursuit

import (
	"errors"
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

// always is a roller whose 2d10 always make one sum.
type always int

func (a always) Roll(dice.Pool) dice.Result { return dice.Result{Value: int(a)} }

func straight(t testing.TB, speed Speed) *State {
	s := alone(t, turns(make([]int, 40)...), speed)
	s.Options = AllOptions()
	return s
}

func playWith(t testing.TB, s *State, roll always, orders ...Orders) Result {
	t.Helper()
	return mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{roll}, Policy: defaultAnswer})
}

func eventOf(r Result, kind EventKind) *Event {
	if i := slices.IndexFunc(r.Events, func(e Event) bool { return e.Kind == kind }); i >= 0 {
		return &r.Events[i]
	}
	return nil
}

func TestOptionalOrdersNeedTheirOptions(t *testing.T) {
	seat := alone(t, turns(0, 0, 0), 4).Seat(0)
	for want, o := range map[Reason]Orders{NoHeat: {Push: true}, NoDaring: {Dare: true}} {
		if fault, ok := errors.AsType[*IllegalError](seat.Check(o)); !ok || fault.Reason != want {
			t.Errorf("%v gives %v", o, fault)
		}
	}
	const text = "100 push dare telegraph:200"
	if o, err := ParseOrders(text); err != nil || o.String() != text {
		t.Errorf("%q is read as %v, %v", text, o, err)
	}
}

func TestPushBuysSpeedAndAccelerationWithHeat(t *testing.T) {
	// A 6 passes with no margin.
	v := playWith(t, straight(t, 6), 6, Orders{Push: true}).State.Vehicles[0]
	if v.Driven.Metres() != 260 || v.Heat != PushHeat {
		t.Errorf("%d m and Heat %d", v.Driven.Metres(), v.Heat)
	}
	seat, three := straight(t, 3).Seat(0), []Speed{4, 5, 6}
	if seat.Check(Orders{Speeds: three}) == nil || seat.Check(Orders{Speeds: three, Push: true}) != nil {
		t.Error("three classes should need a push")
	}
	bends := alone(t, turns(45, -45, 45, -45, 45), 5)
	bends.Options.Heat = true
	if m := playWith(t, bends, 6, Orders{Push: true}).State.Vehicles[0].Driven.Metres(); m != 150 {
		t.Errorf("a push makes %d m of bends", m)
	}
}

func TestHeatCoolsByEasingOffOrFollowing(t *testing.T) {
	for name, c := range map[string]struct {
		orders Orders
		leader Distance
		want   int
	}{
		"easing off":       {Orders{}, 900 * Metre, 1},
		"daring":           {Orders{Dare: true}, 900 * Metre, 3},
		"following":        {Orders{}, 60 * Metre, 0},
		"pushing close up": {Orders{Push: true}, 120 * Metre, 3 + PushHeat - FollowingCools},
	} {
		s := straight(t, 6)
		s.Vehicles[0].Heat = 3
		s.Enter(ReferenceEntrant(), c.leader, 6)
		if got := playWith(t, s, 12, c.orders, Orders{}).State.Vehicles[0].Heat; got != c.want {
			t.Errorf("%s leaves Heat %d, not %d", name, got, c.want)
		}
	}
}

func TestBoilingTestsReliability(t *testing.T) {
	s := straight(t, 6)
	s.Vehicles[0].Heat = MaxHeat - PushHeat
	if g := s.Seat(0).Gauge(Orders{Push: true}); !g.Boils || g.Damage != Certain-percent(55) {
		t.Errorf("the gauge is %+v", g)
	}
	for roll, want := range map[always]int{10: 1, 11: 0} {
		if v := playWith(t, s, roll, Orders{Push: true}).State.Vehicles[0]; v.Damage.Engine != want || v.Heat != MaxHeat {
			t.Errorf("a %d leaves %+v and Heat %d", roll, v.Damage, v.Heat)
		}
	}
}

func TestDaringBuysSpeedWithRisk(t *testing.T) {
	s, o := straight(t, 6), Orders{Dare: true}
	if m := playWith(t, s, 10, o).State.Vehicles[0].Driven.Metres(); m != 260 {
		t.Errorf("a 10 makes %d m", m)
	}
	if eventOf(playWith(t, s, 9, o), Skidded) == nil || s.Seat(0).Outlook(o).Segments[0].Chance != percent(64) {
		t.Error("daring should need a 10")
	}
}

// staged is a straight with a set piece on segment 2.
func staged(t testing.TB, p SetPiece, speed Speed) *State {
	s := straight(t, speed)
	p.Segment = 2
	s.Course = s.Course.With([]SetPiece{p})
	return s
}

func TestATrainHoldsWhoeverComesInItsRound(t *testing.T) {
	train := SetPiece{Kind: Train, Round: 2, Every: 3}
	for round, held := range map[int]bool{1: false, 2: true, 3: false, 4: false, 5: true} {
		s := staged(t, train, 6)
		s.Round = round
		r := playWith(t, s, 12, Orders{})
		v, clears := r.State.Vehicles[0], s.Seat(0).Clears(Orders{}, s.Course.SetPieces[0])
		waited := v.Driven == 2*SegmentLength && v.Speed() == afterTrain && eventOf(r, Waited) != nil
		if waited != held || (clears == 0) != held {
			t.Errorf("round %d: %d m, and a chance of %.2f to clear it", round, v.Driven.Metres(), clears.Float())
		}
	}
}

func TestADrawbridgeWantsSpeedAndAMarketCare(t *testing.T) {
	for name, c := range map[string]struct {
		piece SetPiece
		speed Speed
		want  int
	}{
		"bridge still down": {SetPiece{Kind: Drawbridge, Round: 2}, 5, 3},
		"bridge at 200":     {SetPiece{Kind: Drawbridge, Round: 1}, 6, -3},
		"bridge at 150":     {SetPiece{Kind: Drawbridge, Round: 1}, 5, -6},
		"market at 150":     {SetPiece{Kind: Market}, 5, -3},
	} {
		odds := staged(t, c.piece, c.speed).Seat(0).Outlook(Orders{}).Segments[2]
		if odds.Chance != ChanceOf(odds.Skill+c.want) {
			t.Errorf("%s: %+v", name, odds.Modifiers)
		}
	}
}

func TestMisplacedSetPiecesAreRefused(t *testing.T) {
	l := turns(0, 0, 0, 0)
	l.Road[2].Feature = Crossing
	course := mustLay(t, l)
	if err := course.CheckSetPieces([]SetPiece{{Kind: Train, Segment: 2, Every: 2}}); err != nil {
		t.Error(err)
	}
	for _, pieces := range [][]SetPiece{
		{{Kind: Train, Segment: 1}}, {{Kind: Drawbridge, Segment: 2}}, {{Kind: Train, Segment: 2, Every: 1}},
		{{Kind: Market, Segment: 3, Length: 2}}, {{Kind: Market, Segment: -1}}, {{Kind: Market, Segment: 1, Round: 2}},
		{{Kind: Market, Segment: 1, Length: 2}, {Kind: Train, Segment: 2}},
	} {
		if course.CheckSetPieces(pieces) == nil {
			t.Errorf("%+v is accepted", pieces)
		}
	}
}

// duelling has vehicle 0 about to catch up with vehicle 1.
func duelling(t testing.TB) *State {
	s, leader := straight(t, 6), ReferenceEntrant()
	leader.Team = 1
	s.Enter(leader, 25*Metre, 5)
	return s
}

func TestEachContestBeatsOneAndLosesToAnother(t *testing.T) {
	s := duelling(t)
	for _, s.Sporting = range []bool{true, false} {
		for _, kind := range Contests() {
			beaten := s.Beats(kind)
			if legal := kind != Ram || !s.Sporting; legal && (s.LosesTo(beaten) != kind || s.LosesTo(kind) == "") {
				t.Errorf("%s beats %q and loses to %q", kind, beaten, s.LosesTo(kind))
			}
		}
	}
	for _, own := range []ActionKind{Ram, Squeeze, Control} {
		for _, theirs := range Contests() {
			r := playWith(t, s, 12, Orders{Action: Action{Kind: own, Target: 1}}, Orders{Action: Action{Kind: theirs}})
			checkDuel(t, s, r, [2]ActionKind{own, theirs})
		}
	}
}

func checkDuel(t *testing.T, s *State, r Result, kinds [2]ActionKind) {
	t.Helper()
	e := eventOf(r, Outwitted)
	if (e != nil) != (s.Beats(kinds[0]) == kinds[1] || s.Beats(kinds[1]) == kinds[0]) {
		t.Fatalf("%v: %+v", kinds, e)
	}
	for id, kind := range kinds {
		if r.State.Habits[id].Tried(kind) != 1 {
			t.Errorf("%v: %s is not among the habits", kinds, kind)
		}
	}
	if e == nil {
		return
	}
	acts := func(x Event) bool { return x.Vehicle == e.Other && (x.Kind == Attacked || x.Kind == Blocked) }
	bonus := Modifier{UpperHand, UpperHandBonus}
	helped := func(x Event) bool {
		return x.Vehicle == e.Vehicle && x.Test != nil && slices.Contains(x.Test.Modifiers, bonus)
	}
	foiled := s.Beats(e.Action) == kinds[e.Other] && !slices.ContainsFunc(r.Events, acts)
	if !foiled || !slices.ContainsFunc(r.Events, helped) {
		t.Errorf("%v: the wrong one has the upper hand", kinds)
	}
}

func TestHabitsTellOnlyWhatHasBeenSeen(t *testing.T) {
	s, far := alone(t, turns(0, 45, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 6), ReferenceEntrant()
	s.Options.Duels, s.Vehicles[0].Luck, far.Team = true, 1, 1
	s.Enter(far, 300*Metre, 6)
	orders := []Orders{{Action: Action{Kind: Ram, Target: 1}}, {}}
	paused := mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{always(7)}})
	if paused.Question == nil || paused.State.Habits != s.Habits {
		t.Errorf("in mid-round: %+v", paused.State.Habits[0])
	}
	if h := playWith(t, s, 12, orders...).State.Habits[0]; h.Took(Above) != 1 || h.Tried(Ram) != 0 {
		t.Errorf("after the round: %+v", h)
	}
}

// optionalCrowd is a crowd under every option, with a set piece of each kind just ahead.
func optionalCrowd(t testing.TB, r *dice.Rand, vehicles int) *State {
	s := crowd(t, r, vehicles)
	s.Options = AllOptions()
	s.Course = s.Course.With([]SetPiece{
		{Kind: Train, Segment: 4, Round: 1 + r.IntN(2), Every: 2}, {Kind: Drawbridge, Segment: 6}, {Kind: Market, Segment: 9},
	})
	return s
}

func TestEachPaceGainsOnTheLastAndPaysForIt(t *testing.T) {
	offered := map[int]bool{}
	for seed := range sample(8) {
		r := dice.New(uint64(seed), 3)
		s := optionalCrowd(t, &r, 1+seed%4)
		for range 8 {
			orders := make([]Orders, len(s.Vehicles))
			for id := range orders {
				seat := s.Seat(VehicleID(id))
				paces := seat.Paces(Orders{Push: seat.WhyNotPush() == "" && r.IntN(3) == 0})
				checkPaces(t, paces)
				offered[len(paces)], orders[id] = true, pick(&r, paces...).Orders
			}
			result := mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{&r}, Policy: anyAnswer(&r)})
			s = &result.State
		}
	}
	if len(offered) != len(Presets()) {
		t.Errorf("the numbers on offer are %v", offered)
	}
}

func checkPaces(t *testing.T, paces []Pace) {
	t.Helper()
	for i, p := range paces[1:] {
		last := paces[i]
		pays := p.Forecast.Risk()-last.Forecast.Risk() >= leastRisk || last.Cools && !p.Cools
		if !pays || p.Forecast.Distance-last.Forecast.Distance < leastGain || p.Preset == last.Preset {
			t.Errorf("%+v is offered after %+v", p, last)
		}
	}
}

func TestForecastAgreesWithRealRoundsUnderTheOptions(t *testing.T) {
	const rounds = 800
	for seed := range sample(12) {
		r := dice.New(uint64(seed), 4)
		s := optionalCrowd(t, &r, 1)
		s.Hazards, s.Vehicles[0].Luck = nil, 0
		for range seed % 3 {
			s = new(playWith(t, s, 15, s.Seat(0).Preset(Orders{}, Safe)).State)
		}
		o := s.Seat(0).Preset(Orders{Push: seed%2 == 0}, Brisk)
		o.Dare = seed%4 < 2
		var clean, metres, squares float64
		for range rounds {
			result := mustResolve(t, s, Round{Orders: []Orders{o}, Dice: []dice.Roller{&r}, Policy: defaultAnswer})
			if eventOf(result, Skidded) == nil {
				clean++
			}
			m := float64(result.State.Vehicles[0].Driven-s.Vehicles[0].Driven) / float64(Metre)
			metres, squares = metres+m/rounds, squares+m*m/rounds
		}
		f := s.Seat(0).Forecast(o, NoGuess)
		p, spread := f.Clean.Float(), math.Sqrt(max(squares-metres*metres, 0)/rounds)
		if math.Abs(p-clean/rounds) > 4.5*math.Sqrt(p*(1-p)/rounds)+0.003 ||
			math.Abs(float64(f.Distance)/float64(Metre)-metres) > 4.5*spread+0.5 {
			t.Errorf("seed %d: %+v came out as %.3f clean and %.1f m", seed, f, clean/rounds, metres)
		}
	}
}

func TestARoundIsRoutineOnlyWithNothingToDecide(t *testing.T) {
	plain := func() *State {
		s := straight(t, 6)
		s.Options, s.Entrants[0].Skills.Piloting = Options{}, 9
		return s
	}
	if o, routine := plain().Seat(0).Routine(); !routine || o.Speeds[0] != 6 {
		t.Errorf("an empty straight gives %v, %v", o, routine)
	}
	rival := ReferenceEntrant()
	rival.Team = 1
	for name, change := range map[string]func(*State){
		"a cold engine": func(s *State) { s.Options.Heat = true },
		"daring":        func(s *State) { s.Options.Daring = true },
		"a rival":       func(s *State) { s.Enter(rival, 50*Metre, 6) },
		"a train":       func(s *State) { s.Course = s.Course.With([]SetPiece{{Kind: Train, Segment: 4, Round: 2}}) },
	} {
		s := plain()
		change(s)
		if _, routine := s.Seat(0).Routine(); routine {
			t.Errorf("%s is something to decide", name)
		}
	}
}

func TestOnlyOneSaneAnswerIsObvious(t *testing.T) {
	option := func(c Choice, chance, hull int) Option { return Option{Choice: c, Chance: percent(chance), Hull: hull} }
	for _, c := range []struct {
		kind    QuestionKind
		options []Option
		want    Choice
	}{
		{ParryQuestion, []Option{option(Parry, 53, 0), option(Decline, 3, 0)}, Parry},
		{EmergencyQuestion, []Option{option(KeepGoing, 55, 0), option(PullUp, 79, 0)}, KeepGoing},
		{EmergencyQuestion, []Option{option(KeepGoing, 55, 12), option(PullUp, 79, 12)}, ""},
		{ReflexQuestion, []Option{option(Brake, 0, 9), option(Brace, 0, 12), option(Swerve, 90, 12)}, Swerve},
		{ReflexQuestion, []Option{option(Brake, 100, 0), option(Brace, 0, 9), option(Swerve, 72, 9)}, ""},
		{LuckQuestion, []Option{option(Decline, 0, 0), option(SpendLuck, 90, 0)}, ""},
	} {
		q := Question{Kind: c.kind, Options: c.options}
		if a, sure := q.Obvious(); sure != (c.want != "") || sure && a.Choice != c.want {
			t.Errorf("%+v gives %q, %v", c, a.Choice, sure)
		}
	}
}

func TestAShipDoesWhatItsTelegraphSaysAndKeepsToIt(t *testing.T) {
	for preset, want := range map[Preset]int{Safe: 50, Brisk: 100, FlatOut: 200} {
		s, ship := NewState(mustLay(t, turns(make([]int, 40)...)), Conditions{}, nil), ReferenceEntrant()
		s.Theatre = Theatre{Percent: 50, Map: SeaMap}
		ship.Machine.Class, ship.Machine.Acceleration = Ship, 1
		s.Enter(ship, 0, 3)
		o := s.Seat(0).Preset(Orders{}, preset)
		for range 4 {
			s = playWith(t, &s, 12, o).State
			o = s.Seat(0).StandingOrders()
		}
		if got := s.Vehicles[0].Speed().Metres(); got != want {
			t.Errorf("%s comes to %d, not %d", preset, got, want)
		}
	}
}
