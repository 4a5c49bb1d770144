package skymap

import (
	"math"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

// wildDogfight is a battle in which every other plan starts with a random turn or figure, so that all of them are flown and failed.
func wildDogfight(t *testing.T, seed int64) (*match.Match, []battle.SkyEvent) {
	t.Helper()
	catalogue, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	setup := catalogue.DefaultSkySetup(2)
	setup.Seed, setup.Flights[mission.Red][0].Type = seed, "heron"
	m, err := catalogue.SkySkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	b, opening := match.Simulate(m)
	events := opening.Sky
	r := dice.New(uint64(seed))
	for _, ended := b.Outcome(); !ended; _, ended = b.Outcome() {
		seen := b.View(mission.Blue).Sky
		move := b.ThinkAs(mission.Greedy).Move()
		start := dogfight.Plan{}.Then(dogfight.Step{Kind: dogfight.SteepLeft + dogfight.StepKind(r.IntN(16))})
		if trace, err := seen.Trace(start); err == nil && seen.Question == nil && trace.Left > 0 {
			if wild := start.Then(dogfight.Step{Kind: dogfight.Fly, Cells: trace.Left}); seen.Judge(wild) == nil {
				move = battle.Fly(wild)
			}
		}
		more, err := b.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more.Sky...)
	}
	return b, events
}

func TestPlaybackNeverJumpsAndEndsWhereTheRulesDo(t *testing.T) {
	const longestStep, widestSwing = 0.5, 0.5 // cells and radians a tick
	f, figures := uitest.BlindFrame(t, lang.English), map[dogfight.StepKind]bool{}
	for seed := range int64(12) {
		b, events := wildDogfight(t, seed)
		for _, e := range events {
			if e.Kind == dogfight.FlewFigure && !e.Leg.Failed {
				figures[e.Leg.Step.Kind] = true
			}
		}
		s := New(b.Mission())
		for s.Play(events...); s.Busy(); {
			var before []attitude
			for _, c := range s.Craft {
				before = append(before, c.attitude)
			}
			s.Update(f, f.Bounds, ui.Tick)
			for i, c := range s.Craft {
				// Going over the top of a loop turns the picture round while it is seen end-on.
				swing := math.Remainder(c.attitude.angle-before[i].angle, math.Pi)
				if c.Place().Sub(before[i].at).Len() > longestStep || math.Abs(swing) > widestSwing || math.Abs(c.attitude.height-before[i].height) > 0.1 {
					t.Fatalf("seed %d: %s jumps from %+v to %+v at %+v", seed, c.ID, before[i], c.attitude, events[s.played-1].Event)
				}
			}
		}
		for i, a := range b.View(mission.Blue).Sky.Aircraft {
			c := s.Craft[i]
			astray := c.Place().Sub(CellCentre(a.At)).Len() + math.Abs(shortest(c.attitude.angle, HeadingAngle(a.Heading))) + math.Abs(c.attitude.roll)
			if c.Status != a.Status || c.wrecked != (a.Status == dogfight.Down) || a.Status == dogfight.Flying && astray > 1e-6 {
				t.Errorf("seed %d: %s is shown as %+v, and is %+v", seed, c.ID, c.attitude, a.Condition)
			}
		}
	}
	if len(figures) < 6 {
		t.Errorf("only these figures were flown: %v", figures)
	}
}

func TestEveryLineOfTheLogHasWordsInBothLanguages(t *testing.T) {
	frames := []*ui.Frame{uitest.BlindFrame(t, lang.English), uitest.BlindFrame(t, lang.Russian)}
	for seed := range int64(12) {
		b, events := wildDogfight(t, seed)
		s := New(b.Mission())
		s.Play(events...)
		s.CatchUp = true
		s.Update(frames[0], frames[0].Bounds, 0)
		for _, f := range frames {
			for i := range s.LogLength() {
				s.LogLine(f, i)
			}
			if missing := f.Missing(); len(missing) > 0 || s.LogLength() == 0 {
				t.Fatalf("%d lines; %s lacks %v", s.LogLength(), f.Language(), missing)
			}
		}
	}
}
