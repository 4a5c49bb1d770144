package battle

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func roadMission(t testing.TB, kind mission.RoadKind, size int, seed int64) *mission.Mission {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	setup := c.DefaultRoadSetup(size)
	setup.Kind, setup.Seed, setup.Course = kind, seed, c.Courses[int(seed)%len(c.Courses)].ID
	m, err := c.RoadSkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// roadMove is any legal move, with a taste for trouble.
func roadMove(b *Road) Move {
	side, id, _ := b.Due()
	view, r := b.View(side), dice.New(b.ThinkingSeed())
	seat := view.Seat(id)
	o := seat.Preset(pursuit.Orders{TurnOff: r.IntN(2) == 0}, pursuit.Presets()[r.IntN(3)])
	switch q := view.Question; {
	case q != nil && q.Kind == pursuit.ReplanQuestion:
		return RoadAnswer(pursuit.Answer{Orders: &o})
	case q != nil:
		return RoadAnswer(pursuit.Answer{Choice: q.Options[r.IntN(len(q.Options))].Choice})
	}
	kind := pursuit.ActionKinds()[r.IntN(4)]
	if targets, why := seat.Targets(kind); why == "" {
		o.Action = pursuit.Action{Kind: kind, Target: targets[0]}
	}
	return view.Drive(id, o)
}

func driveOut(t *testing.T, b *Road, next func(*Road) Move) (events []pursuit.Event) {
	t.Helper()
	for _, _, going := b.Due(); going; _, _, going = b.Due() {
		fresh, err := b.Play(next(b))
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, fresh...)
	}
	return events
}

func TestRoadIsRebuiltFromItsMoves(t *testing.T) {
	var luck Tally
	for seed := range int64(18) {
		m := roadMission(t, []mission.RoadKind{mission.Chase, mission.Escape, mission.Race}[seed%3], 1+int(seed%4), seed)
		b := NewRoad(m)
		var hashes []string
		events := driveOut(t, b, func(b *Road) Move {
			hashes = append(hashes, b.Hash())
			return roadMove(b)
		})
		again := NewRoad(m)
		replayed := driveOut(t, again, func(again *Road) Move { return b.moves[len(again.moves)] })
		if again.Hash() != b.Hash() || !reflect.DeepEqual(replayed, events) || again.Score(0) != b.Score(0) {
			t.Fatalf("seed %d: the rebuilt battle differs", seed)
		}
		half := len(hashes) / 2
		if midway, err := Resume(m, b.Moves()[:half]); err != nil || midway.Hash() != hashes[half] || hashes[half] == hashes[half+1] {
			t.Fatalf("seed %d: the battle differs at move %d (%v)", seed, half, err)
		}
		if _, err := b.Play(Move{}); !errors.Is(err, errOver) {
			t.Errorf("seed %d: a move after the end gave %v", seed, err)
		}
		for _, side := range []mission.Side{mission.Blue, mission.Red} {
			checks := b.Fortune(side).Checks
			luck.Succeeded, luck.Expected, luck.Variance = luck.Succeeded+checks.Succeeded, luck.Expected+checks.Expected, luck.Variance+checks.Variance
		}
	}
	if luck.Expected < 500 || math.Abs(float64(luck.Succeeded)-luck.Expected) > 3.5*math.Sqrt(luck.Variance) {
		t.Errorf("the dice are not fair: %+v", luck)
	}
}

func TestRefusedRoadMoveChangesNothing(t *testing.T) {
	b := NewRoad(roadMission(t, mission.Race, 2, 1))
	for _, _, going := b.Due(); going; _, _, going = b.Due() {
		hash, moves := b.Hash(), len(b.Moves())
		for _, move := range []Move{
			{Order: "400 0"}, {Order: "warp"}, {Order: "block:9"}, {Order: "ram:2"}, {Unit: "nobody"}, {Answer: "perhaps"}, {Answer: newPlan, Order: "400 0"},
		} {
			if _, err := b.Play(move); err == nil || b.Hash() != hash || len(b.Moves()) != moves {
				t.Fatalf("%+v gave %v", move, err)
			}
		}
		if _, err := b.Play(roadMove(b)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRoadViewHidesDiceOrdersAndHazards(t *testing.T) {
	m := roadMission(t, mission.Chase, 1, 0)
	one, other := NewRoad(m), NewRoad(m)
	other.dice = dice.New(99)
	other.state.Hazards = []pursuit.Hazard{pursuit.NewHazard(pursuit.Roadblock, 9)}
	other.state.Hazards[0].Seen.Add(1)
	for b, order := range map[*Road]string{one: "150", other: "75 50 block:0"} {
		if _, err := b.Play(Move{Unit: "red1", Order: order}); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(one.View(mission.Blue), other.View(mission.Blue)) {
		t.Error("blue's view shows something hidden")
	}
	if red := other.View(mission.Red); len(red.Hazards) != 1 {
		t.Errorf("red's view lacks what red knows: %+v", red)
	}
	sighting := func(e pursuit.Event) bool { return e.Kind == pursuit.HazardSeen && e.Vehicle == 1 }
	b := NewRoad(m)
	b.state.Hazards = []pursuit.Hazard{pursuit.NewHazard(pursuit.Cart, 5)}
	events := driveOut(t, b, roadMove)
	if i := slices.IndexFunc(events, sighting); i < 0 || !events[i].Private {
		t.Error("a sighting is for the side that made it")
	}
}

func TestRoadEndings(t *testing.T) {
	last := func(s *pursuit.State, id int) {
		s.Vehicles[id].Place = pursuit.Place{Segment: s.Course.Goal, Along: pursuit.MarkSpacing}
	}
	wreck := func(s *pursuit.State, id int) { s.Vehicles[id].Status = pursuit.Wrecked }
	for _, c := range []struct {
		kind  mission.RoadKind
		setUp func(*pursuit.State)
		want  Outcome
	}{
		{mission.Chase, func(s *pursuit.State) { last(s, 1) }, Outcome{Winner: mission.Red, Why: QuarryEscaped}},
		{mission.Chase, func(s *pursuit.State) { last(s, 0) }, Outcome{Winner: mission.Blue, Why: HeadedOff}},
		{mission.Chase, func(s *pursuit.State) { wreck(s, 1) }, Outcome{Winner: mission.Blue, Why: QuarryCaught}},
		{mission.Escape, func(s *pursuit.State) { wreck(s, 1) }, Outcome{Winner: mission.Blue, Why: LastRunning}},
		{mission.Escape, func(*pursuit.State) {}, Outcome{Winner: mission.Red, Why: QuarryLate}},
		{mission.Race, func(s *pursuit.State) { last(s, 1) }, Outcome{Winner: mission.Red, Why: FirstHome}},
		{mission.Race, func(s *pursuit.State) { last(s, 0); last(s, 1) }, Outcome{Draw: true, Why: DeadHeat}},
		{mission.Race, func(s *pursuit.State) { s.Vehicles[1].Segment = 3 }, Outcome{Winner: mission.Red, Why: LeadingAtTime}},
	} {
		m := roadMission(t, c.kind, 1, 1)
		m.Road.Rounds = 1
		b := NewRoad(m)
		c.setUp(&b.state)
		driveOut(t, b, func(*Road) Move { return Move{} })
		if got, over := b.Outcome(); !over || got != c.want || b.Round() != 1 {
			t.Errorf("%+v in round %d, want %+v", got, b.Round(), c.want)
		}
	}
}

func FuzzRoadOrders(f *testing.F) {
	m := roadMission(f, mission.Race, 1, 1)
	for _, seed := range []string{"", "150 200 drift:10:1 TURN_OFF precise ram:1 spare pull_up", "75 50 25 0 predict:above", "fire:-1 drift:-4:9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		o, err := pursuit.ParseOrders(text)
		if back, again := pursuit.ParseOrders(o.String()); err == nil && len(text) < 500 && (again != nil || back.String() != o.String()) {
			t.Errorf("%q is written as %q, which reads as %q (%v)", text, o, back, again)
		}
		b := NewRoad(m)
		if _, err := b.Play(Move{Order: text}); err != nil {
			return
		}
		if _, err := b.Play(Move{}); err != nil {
			t.Errorf("accepted orders cannot be played: %v", err)
		}
	})
}

func TestARaceOfTwoObjectivesGoesToWhoeverIsFirst(t *testing.T) {
	m := roadMission(t, mission.Race, 1, 1)
	m.Road.Vehicles[1].At += 600
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		m.Objectives = append(m.Objectives, mission.Objective{Side: side, Kind: mission.Reach, Place: "goal"})
	}
	b := NewRoad(m)
	driveOut(t, b, roadMove)
	if outcome, _ := b.Outcome(); outcome != (Outcome{Winner: mission.Red, Why: ObjectiveMet}) {
		t.Errorf("got %+v", outcome)
	}
}
