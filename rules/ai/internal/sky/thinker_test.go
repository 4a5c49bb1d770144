package sky

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai/internal/battletest"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

var levels = []mission.Commander{mission.Rookie, mission.Veteran, mission.Ace, mission.Greedy}

func catalogue(t testing.TB) *mission.Catalogue {
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func skirmish(t testing.TB, seed, size int, blue, red mission.Commander) *mission.Mission {
	c := catalogue(t)
	setup := c.DefaultSkySetup(size)
	setup.Commanders, setup.Seed, setup.Tactics = [2]mission.Commander{blue, red}, int64(seed), false
	m, err := c.SkySkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// flyOut has the computer play a mission, and shows each finished thought to watch, if there is one.
func flyOut(t testing.TB, m *mission.Mission, watch func(*Thinker)) *battle.Sky {
	b, _ := battle.NewSky(m)
	for _, over := b.Outcome(); !over; _, over = b.Outcome() {
		view := b.View()
		thinker := Think(view, view.Commander, b.ThinkingSeed())
		move := thinker.Move()
		if watch != nil && view.Question == nil {
			watch(thinker)
		}
		if _, err := b.Play(move); err != nil {
			t.Fatalf("seed %d: %v: %v", m.Seed, move, err)
		}
		battletest.CheckRestores(t, b, b.Checkpoint)
	}
	return b
}

func TestEveryLevelFliesEveryTypeLegallyAndStaysOnTheMap(t *testing.T) {
	types := catalogue(t).Aircraft
	for i, machine := range types {
		m := skirmish(t, i, 2, levels[i%4], levels[(i/4+i+1)%4])
		m.Sky.SteadyAim = i%3 > 0
		for k := range m.Sky.Aircraft {
			m.Sky.Aircraft[k].Type, m.Sky.Aircraft[k].Speed = machine.Type, 10
		}
		flyOut(t, m, func(thinker *Thinker) {
			if trace, _ := thinker.view.Trace(thinker.Plan()); trace.OffMap && !thinker.BreaksOff() {
				t.Errorf("%s: %v leaves the map", machine.Type, thinker.Plan())
			}
			if reason := thinker.Reason(); reason.Motive == "" || reason.Target != "" && thinker.view.Find(reason.Target) == nil {
				t.Errorf("%s: %v has the reason %+v", machine.Type, thinker.Plan(), reason)
			}
		})
	}
}

func TestSkyDiceAreFairAtEveryLevel(t *testing.T) {
	for _, level := range levels {
		var shots, checks battle.Tally
		add := func(sum *battle.Tally, t battle.Tally) {
			*sum = battle.Tally{Rolls: sum.Rolls + t.Rolls, Succeeded: sum.Succeeded + t.Succeeded, Expected: sum.Expected + t.Expected, Variance: sum.Variance + t.Variance}
		}
		for seed := 0; shots.Rolls < 400; seed++ {
			fortune := flyOut(t, skirmish(t, seed, 3, level, mission.Rookie), nil).Fortune(mission.Blue)
			add(&shots, fortune.Shots)
			add(&checks, fortune.Checks)
		}
		for name, tally := range map[string]battle.Tally{"shots": shots, "checks": checks} {
			if off := (float64(tally.Succeeded) - tally.Expected) / math.Sqrt(tally.Variance); !(math.Abs(off) < 3.5) {
				t.Errorf("%s: %s %+v are %.1f standard deviations off", level, name, tally, off)
			}
		}
	}
}

func TestFutureDiceDoNotChangeSkyDecisions(t *testing.T) {
	for _, level := range levels {
		m := skirmish(t, 4, 2, level, level)
		first, _ := battle.NewSky(m)
		want, compared := Think(first.View(), level, 1).Move(), 0
		for seed := int64(100); compared < 3; seed++ {
			other := *m
			other.Seed = seed
			b, _ := battle.NewSky(&other)
			sameDeal := func(a, b dogfight.Draw) bool { return a.Who == b.Who && a.Card.Joker() == b.Card.Joker() }
			if slices.EqualFunc(b.View().Order, first.View().Order, sameDeal) {
				if compared++; Think(b.View(), level, 1).Move() != want {
					t.Errorf("%s: other dice gave another move", level)
				}
			}
		}
	}
}

func TestSkyThinkingComesInABoundedNumberOfSlices(t *testing.T) {
	for _, size := range []int{3, 12} {
		b, _ := battle.NewSky(skirmish(t, 1, size, mission.Ace, mission.Ace))
		for range 12 {
			sliced, slices := Think(b.View(), mission.Ace, 1), 1
			for ; !sliced.Step(); slices++ {
			}
			whole := Think(b.View(), mission.Ace, 1).Move()
			if sliced.Move() != whole || slices > 100 || slices < 5 && b.View().Question == nil {
				t.Fatalf("%d a side: %d slices gave %v, and one go %v", size, slices, sliced.Move(), whole)
			}
			if _, err := b.Play(sliced.Move()); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// flown counts the steps of each kind in blue's plans over some games.
func flown(t *testing.T, games int, change func(u *mission.SkyUnit)) (steps map[dogfight.StepKind]int, plans int) {
	steps = map[dogfight.StepKind]int{}
	for seed := range games {
		m := skirmish(t, seed, 2, mission.Ace, mission.Rookie)
		change(&m.Sky.Aircraft[0])
		change(&m.Sky.Aircraft[1])
		flyOut(t, m, func(thinker *Thinker) {
			if thinker.me.Side == mission.Blue {
				plans++
				for _, step := range thinker.Plan().Steps {
					steps[step.Kind]++
				}
			}
		})
	}
	return steps, plans
}

func TestEachFiguresTalentMakesTheAceFlyIt(t *testing.T) {
	const games = 8
	plain, plainPlans := flown(t, games, func(*mission.SkyUnit) {})
	for talent, kind := range map[string]dogfight.StepKind{
		"iron_neck": dogfight.SteepLeft, "wingover": dogfight.CombatLeft, "high_reversal": dogfight.Immelmann,
		"stoop": dogfight.SplitS, "corkscrew": dogfight.BarrelRoll, "looper": dogfight.Loop,
	} {
		steps, plans := flown(t, games, func(u *mission.SkyUnit) { u.Talents = []string{talent} })
		with, without := float64(steps[kind])/float64(plans), float64(plain[kind])/float64(plainPlans)
		t.Logf("%s: %v in %.0f%% of %d plans, and %.0f%% without", talent, kind, 100*with, plans, 100*without)
		if with < 0.05 || with < 1.3*without {
			t.Errorf("%s does not make %v worth flying", talent, kind)
		}
	}
}

func TestTemperamentsShowInTheSky(t *testing.T) {
	risks, rammed := map[string]float64{}, map[string]int{}
	for seed := range 4 {
		m := skirmish(t, seed, 2, mission.Veteran, mission.Veteran)
		flyOut(t, m, func(thinker *Thinker) {
			for _, temperament := range m.Catalogue().Temperaments {
				view := thinker.view
				view.Temperament = temperament
				plan := Think(view, mission.Ace, 1).Plan()
				forecast, _ := view.Forecast(plan, usualLuck)
				if risks[temperament.ID] += forecast[view.Mover].Stopped; rams(plan) {
					rammed[temperament.ID]++
				}
			}
		})
	}
	if risks["reckless"] <= 1.5*risks["cautious"] || rammed["rammer"] <= 2*rammed["reckless"] {
		t.Errorf("in the same positions they risk %v, and ram %v", risks, rammed)
	}
}

func TestTheAceBreaksOffWithEmptyGuns(t *testing.T) {
	m := skirmish(t, 1, 1, mission.Ace, mission.Rookie)
	m.Sky.Aircraft[0].Refit.Ammo = -99
	if outcome, _ := flyOut(t, m, nil).Outcome(); outcome.Why != battle.FieldLeft {
		t.Errorf("the battle ended by %s", outcome.Why)
	}
}

func TestTheComputerServesObjectivesOnEitherSide(t *testing.T) {
	c := catalogue(t)
	for _, name := range []string{"balloons", "photographs", "airship"} {
		text, _ := os.ReadFile("../../../../docs/missions/" + name + ".toml")
		for _, swapped := range []bool{false, true} {
			wins := 0
			for seed := range int64(6) {
				m, err := mission.Read(name, text, c)
				if err != nil {
					t.Fatal(err)
				}
				m.Seed, m.Blue, m.Red = seed, mission.Veteran, mission.Rookie
				player := mission.Blue
				if swapped {
					player = swapSides(m)
				}
				if outcome, _ := flyOut(t, m, nil).Outcome(); !outcome.Draw && outcome.Winner == player && outcome.Why == battle.ObjectiveMet {
					wins++
				}
			}
			if wins < 3 {
				t.Errorf("%s, swapped %v: only %d wins of 6", name, swapped, wins)
			}
		}
	}
}

// swapSides gives blue's part to red, and returns red.
func swapSides(m *mission.Mission) mission.Side {
	m.Blue, m.Red = m.Red, m.Blue
	for i := range m.Sky.Aircraft {
		m.Sky.Aircraft[i].Side = m.Sky.Aircraft[i].Side.Other()
	}
	for i := range m.Sky.Targets {
		m.Sky.Targets[i].Side = m.Sky.Targets[i].Side.Other()
	}
	for i := range m.Objectives {
		m.Objectives[i].Side = m.Objectives[i].Side.Other()
	}
	return mission.Red
}

// BenchmarkSkyAce times the ace's decisions in whole games: their mean, the slowest, the slowest slice
// and the slices that outlast a frame. Only its first run in a process has the shared tables to build.
func BenchmarkSkyAce(b *testing.B) {
	for _, size := range []int{3, 12} {
		b.Run(fmt.Sprintf("%d-a-side", size), func(b *testing.B) {
			var clock stopwatch
			for seed := 0; b.Loop(); seed++ {
				clock.time(b, skirmish(b, seed, size, mission.Ace, mission.Ace))
			}
			b.ReportMetric(clock.total.Seconds()*1000/float64(clock.decisions), "ms/decision")
			b.ReportMetric(clock.slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(clock.slowestSlice.Seconds()*1000, "slowest-slice-ms")
			b.ReportMetric(float64(clock.overlong), "slices-over-a-frame")
			b.ReportMetric(float64(clock.slices), "slices")
		})
	}
}

type stopwatch struct {
	total, slowest, slowestSlice time.Duration
	decisions, slices, overlong  int
}

func (c *stopwatch) time(b *testing.B, m *mission.Mission) {
	sky, _ := battle.NewSky(m)
	for _, over := sky.Outcome(); !over; _, over = sky.Outcome() {
		view, start := sky.View(), time.Now()
		thinker := Think(view, mission.Ace, sky.ThinkingSeed())
		for done := false; !done; {
			began := time.Now()
			done = thinker.Step()
			took := time.Since(began)
			if c.slowestSlice, c.slices = max(c.slowestSlice, took), c.slices+1; took > time.Second/60 {
				c.overlong++
			}
		}
		if took := time.Since(start); view.Question == nil {
			c.total, c.slowest, c.decisions = c.total+took, max(c.slowest, took), c.decisions+1
		}
		if _, err := sky.Play(thinker.Move()); err != nil {
			b.Fatal(err)
		}
	}
}
