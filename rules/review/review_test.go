package review

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/replay"
)

var (
	bothGames = []mission.Game{mission.Dogfight, mission.Pursuit}
	catalogue = sync.OnceValue(func() *mission.Catalogue { return must(mission.ReadCatalogue(assets.Data)) })
	missions  = sync.OnceValue(func() *generator.Generator { return must(generator.Read(assets.Data, catalogue())) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generated(game mission.Game, seed int64) *mission.Mission {
	return must(missions().Generate(generator.Request{Game: game, Seed: seed, Danger: 2})).Mission
}

// playOn has a level play for the player, until the battle is over or has so many moves.
func playOn(m *match.Match, player mission.Commander, moves int) *replay.Replay {
	for turn, going := m.Due(); going && len(m.Record().Steps) <= moves; turn, going = m.Due() {
		level := turn.Commander
		if !turn.Computer {
			level = player
		}
		must(m.Play(m.ThinkAs(level).Move()))
	}
	return m.Record()
}

func played(m *mission.Mission, player mission.Commander) *replay.Replay {
	return playOn(must(match.New(m)), player, math.MaxInt)
}

type sample struct {
	record *replay.Replay
	report Report
}

// samples are battles of both games that a rookie has played.
var samples = sync.OnceValue(func() (all []sample) {
	for seed := range int64(2) {
		for _, game := range bothGames {
			record := played(generated(game, seed+1), mission.Rookie)
			all = append(all, sample{record, Of(record)})
		}
	}
	return all
})

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestTurnsRunUnbrokenFromTheOpeningToTheResult(t *testing.T) {
	for i, s := range samples() {
		chance, last := s.report.Opening, 0
		for _, turn := range s.report.Turns {
			inRange := min(turn.Chosen, turn.Ace, turn.After) >= 0 && max(turn.Chosen, turn.Ace, turn.After) <= 1
			if turn.Before != chance || turn.Move != last+1 || !turn.Judged || !inRange {
				t.Fatalf("battle %d: after move %d at %v comes %+v", i, last, chance, turn)
			}
			if turn.Best().For(turn.Side) < turn.Chosen.For(turn.Side) || s.report.At(turn.Last) != turn.After {
				t.Errorf("battle %d: %+v has the best %v, and ends at %v", i, turn, turn.Best(), s.report.At(turn.Last))
			}
			chance, last = turn.After, turn.Last
		}
		outcome := s.record.Outcome
		if last != len(s.record.Steps)-1 || s.report.Limit != Whole || !outcome.Draw && chance.For(outcome.Winner) != 1 {
			t.Errorf("battle %d ends at move %d with %v and the limit %q, but was %+v", i, last, chance, s.report.Limit, outcome)
		}
	}
}

func TestTheCausesOfASwingAddUpToIt(t *testing.T) {
	for i, s := range samples() {
		for _, side := range sides {
			swings := append(s.report.Rounds(side), s.report.Total(side))
			for _, p := range s.report.TurningPoints(side) {
				swings = append(swings, p.Swing)
			}
			for _, w := range swings {
				if !near(w.Before+w.Choice+w.Enemy+w.Dice+w.Revised, w.After) {
					t.Errorf("battle %d, %v: %+v", i, side, w)
				}
			}
		}
	}
}

func TestThreeTurningPointsAreThePlayersOwnOrders(t *testing.T) {
	for i, s := range samples() {
		points, last := s.report.TurningPoints(mission.Blue), 0
		if want := min(mostPoints, s.record.Last().Round-1); len(points) < want || len(points) > mostPoints {
			t.Errorf("battle %d has %d turning points", i, len(points))
		}
		for _, p := range points {
			blamed := p.Kind == Mistake || p.Kind == GotAway
			ordered := p.Played == s.record.Steps[p.Move].Move && p.Played.Answer == ""
			if p.From < last || !ordered || blamed != (p.Edge <= -margin) {
				t.Errorf("battle %d, after move %d: %+v", i, last, p)
			}
			// The ace's order is one that the player could have given there.
			must(must(match.TakeOver(s.record.Until(p.Move - 1))).Play(p.Ace))
			last = p.Last
		}
	}
}

func TestTheAceIsNeverBlamed(t *testing.T) {
	for _, game := range bothGames {
		report := Of(played(generated(game, 5), mission.Ace))
		for _, turn := range report.Turns {
			if turn.Side == mission.Blue && turn.Best() != turn.Chosen {
				t.Errorf("%s: %+v", game, turn)
			}
		}
		for _, p := range report.TurningPoints(mission.Blue) {
			if !p.Same || p.Kind == Mistake || p.Kind == GotAway || p.Kind == BetterThanAce {
				t.Errorf("%s: move %d is %q", game, p.Move, p.Kind)
			}
		}
	}
}

// The estimate of a bombing run leaps as the target nears, whatever the pilot does.
func TestOnTheRoadTheEstimatesOwnLeapsAreBlamedNeitherOnThePlayerNorOnTheDice(t *testing.T) {
	m := must(catalogue().ReadScenario(assets.Data, "raid"))
	m.Seed, m.Blue = 5, mission.Human
	report, leaps, choices := Of(played(m, mission.Veteran)), 0.0, 0.0
	for _, round := range report.Rounds(mission.Blue) {
		choices, leaps = choices+math.Abs(round.Choice), leaps+math.Abs(round.Revised)
	}
	if leaps < 0.1 || choices > leaps/2 {
		t.Errorf("the estimate leapt by %.2f, and the veteran's choices count for %.2f", leaps, choices)
	}
	var rolled Chance
	for _, turn := range report.Turns {
		rolled += turn.After - turn.Chosen
	}
	if dice := report.Total(mission.Blue).Dice; !near(dice, float64(rolled)) {
		t.Errorf("the dice moved the chance by %.2f, and their share is %.2f", rolled, dice)
	}
}

func TestAPlayerIsToldTheSameWhenTheComputerIsNotAdvised(t *testing.T) {
	for i, s := range samples() {
		short := finish(ForPlayers(s.record))
		rounds, points := s.report.Rounds(mission.Blue), s.report.TurningPoints(mission.Blue)
		alike := func(a, b Swing) bool {
			return near(a.Choice, b.Choice) && near(a.Enemy, b.Enemy) && near(a.Dice, b.Dice) && near(a.Revised, b.Revised)
		}
		samePoint := func(a, b Point) bool { return a.Move == b.Move && a.Kind == b.Kind && a.Why == b.Why }
		if !slices.EqualFunc(short.Rounds(mission.Blue), rounds, alike) ||
			!slices.EqualFunc(short.TurningPoints(mission.Blue), points, samePoint) {
			t.Errorf("battle %d has the rounds %+v, and in full %+v", i, short.Rounds(mission.Blue), rounds)
		}
	}
}

func finish(r *Review) Report {
	for done := false; !done; {
		done = r.Step()
	}
	return r.Report()
}

func TestKindsOfTurningPoint(t *testing.T) {
	for _, c := range []struct {
		edge, choice, enemy, dice float64
		want                      Kind
	}{
		{-0.1, -0.1, 0, -0.04, Mistake}, {-0.1, -0.1, 0, 0.05, Mistake}, {-0.1, -0.1, 0, 0.3, GotAway},
		{0.1, 0.2, 0, 0.09, BetterThanAce}, {0.1, 0.1, 0, -0.3, Unlucky}, {0, 0.03, 0, -0.19, Unlucky},
		{-0.01, 0, 0, 0.2, Lucky}, {0, 0.15, 0, 0.05, WellPlayed}, {0, 0.02, -0.2, -0.05, Outguessed},
	} {
		s := Swing{Before: 0.5, After: 0.5 + c.choice + c.enemy + c.dice, Choice: c.choice, Enemy: c.enemy, Dice: c.dice}
		if got, _ := kindOf(c.edge, c.choice, s); got != c.want {
			t.Errorf("%+v is %q", c, got)
		}
	}
}

func TestWhyNamesWhatTheBetterOrderHad(t *testing.T) {
	chase := figures{of: map[Topic]Figure{Attack: {Unit: "korvin", Chance: 0.4}, Risk: {Chance: 0.1}}}
	shot := Figure{Unit: "dravec", Chance: 0.5}
	cover := figures{of: map[Topic]Figure{Attack: shot, Cover: shot, Risk: {Chance: 0.3}}, friend: "oriel"}
	for _, c := range []struct {
		edge float64
		want Why
	}{
		{-0.1, Why{Topic: Cover, Ace: shot, Friend: "oriel"}},
		{0.1, Why{Topic: Risk, Played: chase.of[Risk], Ace: cover.of[Risk]}},
		{0, Why{Topic: Attack, Played: chase.of[Attack], Ace: shot}},
	} {
		if got := why(&Point{Unit: "lead", Edge: c.edge}, chase, cover); got != c.want {
			t.Errorf("with an edge of %v: %+v", c.edge, got)
		}
	}
}

// firstTurn is the judgement on blue's order in a first round on the road.
func firstTurn(t *testing.T, m *mission.Mission, blue, red pursuit.Preset) Turn {
	t.Helper()
	b := must(match.New(m))
	for id, preset := range []pursuit.Preset{blue, red} {
		view := b.View(mission.Side(id)).Road
		must(b.Play(view.Drive(pursuit.VehicleID(id), view.Seat(pursuit.VehicleID(id)).Preset(pursuit.Orders{}, preset))))
	}
	for turn, _ := b.Due(); turn.Interrupts; turn, _ = b.Due() {
		must(b.Play(b.Think().Move()))
	}
	turn := Of(b.Record()).Turns[0]
	turn.Last, turn.After = 0, 0
	return turn
}

func TestAnOrderIsJudgedOnlyOnWhatCouldBeSeen(t *testing.T) {
	setup := catalogue().DefaultRoadSetup(1)
	setup.Kind, setup.Course = mission.Race, mission.GeneratedCourse
	with := func(hazards ...mission.CourseHazard) *mission.Mission {
		m := must(catalogue().RoadSkirmish(setup))
		m.Road.Layout.Hazards = hazards
		return must(mission.Read("race", must(m.Write()), catalogue()))
	}
	m := with()
	plain := firstTurn(t, m, pursuit.FlatOut, pursuit.Safe)
	if plain.Chosen == plain.Before || plain.Chosen == plain.Ace {
		t.Fatalf("nothing was judged: %+v", plain)
	}
	if other := firstTurn(t, m, pursuit.FlatOut, pursuit.FlatOut); other != plain {
		t.Errorf("the enemy's secret orders make %+v of %+v", other, plain)
	}
	mined := with(mission.CourseHazard{RoadHazard: mission.RoadHazard{Kind: pursuit.Mine, Segment: 3}, Chance: 100})
	if other := firstTurn(t, mined, pursuit.FlatOut, pursuit.Safe); other != plain || len(mined.RoadState().Hazards) != 1 {
		t.Errorf("an unseen hazard makes %+v of %+v", other, plain)
	}
}

func TestAnOrderIsJudgedWithoutItsDice(t *testing.T) {
	for _, s := range samples()[:2] {
		byDice := func(a, b Point) int { return cmp.Compare(math.Abs(a.Dice), math.Abs(b.Dice)) }
		p := slices.MaxFunc(s.report.TurningPoints(mission.Blue), byDice)
		var judged []Turn
		afters := map[Chance]bool{}
		for seed := range uint64(6) {
			m := must(match.TakeOver(must(s.record.TryAgain(p.From, seed))))
			for _, step := range s.record.Steps[p.From+1 : p.Last+1] {
				if step.Move.Answer == "" {
					must(m.Play(step.Move))
				}
			}
			for turn, _ := m.Due(); turn.Interrupts; turn, _ = m.Due() {
				must(m.Play(m.Think().Move()))
			}
			r := New(m.Record())
			r.Step()
			last := r.bouts[len(r.bouts)-1]
			r.judge(last, firstLook, everybody)
			judged, afters[last.after] = append(judged, last.turns[0]), true
		}
		if slices.ContainsFunc(judged, func(turn Turn) bool { return turn.Chosen != judged[0].Chosen }) || len(afters) < 2 {
			t.Errorf("%s: with %d different results, it is judged %+v", s.record.Mission.Game, len(afters), judged)
		}
	}
}

func TestATurnTriedAgainIsSavedAndReopenedLikeAnyBattle(t *testing.T) {
	for _, s := range samples()[:2] {
		from := s.report.TurningPoints(mission.Blue)[1].From
		m := must(match.TakeOver(must(s.record.TryAgain(from, 7))))
		before := must(match.Resume(s.record.Until(from)))
		if !reflect.DeepEqual(m.View(mission.Blue), before.View(mission.Blue)) || !m.TakenOver() {
			t.Errorf("%s: the position is another", s.record.Mission.Game)
		}
		playOn(m, mission.Rookie, from+3)
		saved := must(replay.Read("again", must(m.Saving(time.Time{})()), catalogue()))
		reopened := playOn(must(match.Resume(saved)), mission.Rookie, math.MaxInt)
		if hash := playOn(m, mission.Rookie, math.MaxInt).Last().Hash; hash != reopened.Last().Hash {
			t.Errorf("%s: reopening changed the battle", s.record.Mission.Game)
		}
		must(reopened.Verify())
		if report := Of(reopened); report.Limit != Whole {
			t.Errorf("%s: its own review has the limit %q", s.record.Mission.Game, report.Limit)
		}
	}
}

// altered is a record with some steps changed.
func altered(record *replay.Replay, upTo int, change func(*replay.Step)) *replay.Replay {
	twin := *record
	twin.Steps = slices.Clone(record.Steps)
	for i := range twin.Steps[:upTo+1] {
		change(&twin.Steps[i])
	}
	return &twin
}

func TestTurnsOfOtherRulesKeepTheirCurve(t *testing.T) {
	for _, s := range samples()[:2] {
		upTo := s.report.TurningPoints(mission.Blue)[0].Last
		for limit, change := range map[Limit]func(*replay.Step){
			OtherRules: func(step *replay.Step) { step.Rules-- },
			Differs:    func(step *replay.Step) { step.Hash = "other" },
		} {
			report := Of(altered(s.record, upTo, change))
			for _, turn := range report.Turns {
				if turn.Judged != (turn.Move > upTo) {
					t.Errorf("%s up to %d: %+v", limit, upTo, turn)
				}
			}
			total := report.Total(mission.Blue)
			unsplit := near(total.Before+total.Unsplit, float64(report.At(upTo)))
			if report.Limit != limit || report.At(upTo) != s.report.At(upTo) || !unsplit {
				t.Errorf("%s gives %q and %+v", limit, report.Limit, total)
			}
			if slices.ContainsFunc(report.TurningPoints(mission.Blue), func(p Point) bool { return p.Move <= upTo }) {
				t.Errorf("%s: a turning point is among the turns that cannot be judged", limit)
			}
		}
		blank := Of(altered(s.record, 0, func(step *replay.Step) { step.State = []byte("{}") }))
		if blank.Limit != Unreadable || len(blank.Turns) > 0 || !blank.Done {
			t.Errorf("with no state that can be read: %+v", blank)
		}
	}
}

func TestGivingUpIsAChoiceAndATurnInHandIsLeftOut(t *testing.T) {
	for _, game := range bothGames {
		m := must(match.New(generated(game, 1)))
		if report := Of(m.Record()); len(report.Turns) > 0 || report.Opening <= 0 || report.Opening >= 1 {
			t.Errorf("%s, before any move: %+v", game, report)
		}
		record := playOn(m, mission.Veteran, 1)
		if inHand := record.Last().State == nil; inHand != (len(Of(record).Turns) == 0) {
			t.Errorf("%s: a turn in hand is %v, and there are the turns %+v", game, inHand, Of(record).Turns)
		}
		must(m.Play(battle.GiveUp(mission.Blue)))
		turns := Of(m.Record()).Turns
		last := turns[len(turns)-1]
		if last.Side != mission.Blue || last.Chosen != 0 || last.After != 0 || last.Best() != last.Before {
			t.Errorf("%s: %+v", game, last)
		}
	}
}

func TestTheCurveComesFirstAndAReportNeverChanges(t *testing.T) {
	s := samples()[0]
	r, pauses := New(s.record), 0
	r.Pausing(func() { pauses++ })
	r.Step()
	first := r.Report()
	kept := slices.Clone(first.Turns)
	if first.Done || kept[0].Judged || first.At(len(s.record.Steps)) != s.report.At(len(s.record.Steps)) {
		t.Errorf("after one step: %+v", first)
	}
	for progress := first.Progress; !r.Step(); progress = r.Report().Progress {
		if r.Report().Progress <= progress {
			t.Fatalf("progress went from %v to %v", progress, r.Report().Progress)
		}
	}
	if !slices.Equal(first.Turns, kept) || !slices.Equal(r.Report().Turns, s.report.Turns) || pauses < 10*len(kept) {
		t.Errorf("with %d pauses, the first report has changed, or the last is not that of a review in one go", pauses)
	}
}

// BenchmarkReview reviews ten generated missions of middling danger in each run, as the veteran played them.
func BenchmarkReview(b *testing.B) {
	for _, game := range bothGames {
		records := sync.OnceValue(func() (all []*replay.Replay) {
			for seed := range int64(10) {
				all = append(all, played(generated(game, seed+1), mission.Veteran))
			}
			return all
		})
		b.Run(string(game)+"/screen", func(b *testing.B) { timeReviews(b, records(), ForPlayers) })
		b.Run(string(game)+"/referee", func(b *testing.B) { timeReviews(b, records(), New) })
	}
}

func timeReviews(b *testing.B, records []*replay.Replay, start func(*replay.Replay) *Review) {
	var slowest, unbroken time.Duration
	for b.Loop() {
		for _, record := range records {
			r, began, paused := start(record), time.Now(), time.Now()
			r.Pausing(func() { unbroken, paused = max(unbroken, time.Since(paused)), time.Now() })
			finish(r)
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(records)), "s/battle")
	b.ReportMetric(slowest.Seconds(), "slowest-s")
	b.ReportMetric(unbroken.Seconds()*1000, "unbroken-ms")
}
