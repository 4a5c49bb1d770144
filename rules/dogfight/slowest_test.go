package dogfight

import (
	"fmt"
	"testing"

	"sabreandbullet/rules/dice"
)

// weaveAndRam leaves by another way than it came, so that no two of the enemy's headings are alike.
const weaveAndRam = "G:red F6 G:red F3 G!:red F3 RAM:red SL F2 SL F2 SL F2"

var policyNames = [...]string{NoLuck: "none", LuckWhenDeadly: "deadly", LuckAlways: "always"}

// ambush has blue head-on to red's held fire, and to that of some more enemies beside red.
// All are two-seaters with an ace in each seat.
func ambush(luck, more int) State {
	s := duel(18)
	s.Aircraft[1].Heading = South
	for i := range more {
		join(&s, ID(fmt.Sprint("red", i)), Red, Cell{100 + []int{-1, 1, -2, 2}[i%4], 89 - i/4}, South)
	}
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		addGunner(a)
		a.Traits[Gunner].Ace, a.Crew[Pilot].Luck, a.Crew[Gunner].Luck = true, luck, luck
		if i > 0 {
			a.Hold = Hold{Long: true, Medium: true, Close: true, PointBlank: true}
		}
	}
	return s
}

// BenchmarkSlowestForecast has a target of 50 ms. Its names give the enemies, and each side's use of its 9 Luck.
func BenchmarkSlowestForecast(b *testing.B) {
	uses := []Luck{{LuckWhenDeadly, LuckWhenDeadly}, {LuckAlways, LuckWhenDeadly}, {LuckAlways, LuckAlways}}
	for _, enemies := range []int{1, 2, 4, 8, MaxAircraft - 1} {
		for _, luck := range uses {
			if enemies > 2 && luck.Enemy == LuckAlways {
				continue
			}
			b.Run(fmt.Sprintf("%d/%s/%s", enemies, policyNames[luck.Own], policyNames[luck.Enemy]), func(b *testing.B) {
				s, run := ambush(9, enemies-1), plan(b, weaveAndRam)
				for b.Loop() {
					if _, err := s.Forecast(run, luck); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// motleyAmbush has a full sky in which no two pilots shoot alike, and all have the talents that keep them flying.
func motleyAmbush(seed uint64) State {
	s, r := ambush(9, MaxAircraft-2), dice.New(seed)
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		for seat := range a.Traits {
			a.Traits[seat].Piloting, a.Traits[seat].Shooting = dice.Die(4+2*r.IntN(5)), dice.Die(4+2*r.IntN(5))
		}
		a.Machine.Gun.Damage, a.Machine.RearGun.Damage, a.Joker = 2+r.IntN(4), 2+r.IntN(4), r.IntN(8) == 0
		aim := Bonuses{Long: r.IntN(4), Medium: r.IntN(4), Close: r.IntN(4), Held: r.IntN(3), Pincer: r.IntN(3), Covers: 1}
		teach(a, knack(HoldsWide), knack(FiresAside), knack(PullsOut), knack(SurvivesUnhurt), Talent{Bonuses: aim})
	}
	return s
}

// BenchmarkSlowestForecastWithTalents has the same target.
func BenchmarkSlowestForecastWithTalents(b *testing.B) {
	s, run := motleyAmbush(1), plan(b, weaveAndRam)
	for b.Loop() {
		if _, err := s.Forecast(run, Luck{LuckWhenDeadly, LuckWhenDeadly}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSlowestForecastWithLongWeave has the same target. The mover circles red between his shots,
// so that red's gunner has another chance to fire for each heading that a spin may give him.
func BenchmarkSlowestForecastWithLongWeave(b *testing.B) {
	s := nimbleAmbush(MaxAircraft - 1)
	red, neighbour := s.Find("red"), s.Find("red6")
	red.At, red.Heading, neighbour.At = neighbour.At, SouthEast, red.At
	run := plan(b, "G:red F1 SL F2 SR F3 G:red SL F3 SL F4 SR F2 SR F3 SR F2 SR F3 SR F2 G!:red F2 RAM:red F1 SL F2")
	for b.Loop() {
		if _, err := s.Forecast(run, Luck{LuckWhenDeadly, LuckWhenDeadly}); err != nil {
			b.Fatal(err)
		}
	}
}

// nimbleAmbush has the mover at the greatest speed, and everybody able to fire to the sides.
func nimbleAmbush(enemies int) State {
	s := ambush(9, enemies-1)
	s.Moving().Speed, s.Moving().Machine.TopSpeed = MaxSpeed, MaxSpeed
	for i := range s.Aircraft {
		teach(&s.Aircraft[i], knack(HoldsWide), knack(FiresAside))
	}
	return s
}

// ramAmidRun rams a second enemy head-on between two shots at the first.
func ramAmidRun(t testing.TB, enemies int) (State, Plan) {
	s := ambush(9, enemies-1)
	s.Find("red0").At = Cell{100, 94}
	return s, plan(t, "G:red F6 RAM:red0 G:red F3 G!:red F3 SL F2 SL F2 SL F2")
}

// ramBeforeWeave is the slowest that a random search has found. The second victim's gunner fires early,
// which takes his wounds out of the undecided cases, and his held fire keeps them of account to the end.
func ramBeforeWeave(t testing.TB, enemies int) (State, Plan) {
	s := nimbleAmbush(enemies)
	red, second := s.Find("red"), s.Find("red0")
	red.At, red.Heading, second.At, second.Heading = Cell{103, 88}, SouthWest, Cell{100, 99}, East
	return s, plan(t, "F1 RAM:red0 G:red SL F2 SR F2 SR F1 G:red F3 G!:red "+
		"SR F2 SR F2 SL F5 SL F3 SR F2 SL F2 SL F2 SR F3")
}

// BenchmarkSlowestForecastWithTwoVictims has the same target. No plan has more: a turn has one Run and one ram.
func BenchmarkSlowestForecastWithTwoVictims(b *testing.B) {
	run := func(name string, position func(testing.TB, int) (State, Plan)) {
		for _, enemies := range []int{2, MaxAircraft - 1} {
			b.Run(fmt.Sprintf("%s/%d", name, enemies), func(b *testing.B) {
				s, p := position(b, enemies)
				for b.Loop() {
					if _, err := s.Forecast(p, Luck{LuckWhenDeadly, LuckWhenDeadly}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
	run("amid", ramAmidRun)
	run("weave", ramBeforeWeave)
}

// worldsAfter follows a plan. The count of visits stands for the time, which a test may not measure.
func worldsAfter(t *testing.T, s State, p Plan) *worlds {
	judged, illegal := s.walk(p)
	if illegal != nil {
		t.Fatal(illegal)
	}
	w := newWorlds(s, Luck{LuckWhenDeadly, LuckWhenDeadly})
	w.follows(judged, p.Steps)
	t.Cleanup(w.release)
	return w
}

func TestMoreHoldersAddLittleWorkToAForecast(t *testing.T) {
	visits := func(enemies int) int {
		w := worldsAfter(t, ambush(9, enemies-1), plan(t, weaveAndRam))
		if len(w.cast) > 3 {
			t.Errorf("against %d enemies each world ends with %d aircraft in it", enemies, len(w.cast))
		}
		return w.visits
	}
	if one, most := visits(1), visits(MaxAircraft-1); most > 2*one {
		t.Errorf("one enemy takes %d visits, and a sky full of them %d", one, most)
	}
}

func TestASecondVictimAddsLittleWorkToAForecast(t *testing.T) {
	one := worldsAfter(t, ambush(9, 1), plan(t, weaveAndRam)).visits
	for _, position := range []func(testing.TB, int) (State, Plan){ramAmidRun, ramBeforeWeave} {
		s, p := position(t, 2)
		if two := worldsAfter(t, s, p).visits; 2*two > 3*one {
			t.Errorf("one victim takes %d visits, and two take %d in %v", one, two, p)
		}
	}
}
