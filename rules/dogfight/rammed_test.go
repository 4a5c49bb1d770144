package dogfight

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

// twoVictims is a Run at red with a ram on red0 before, amid or after it, near enough to the edge to spin off the map.
func twoVictims(t *testing.T, r *dice.Rand, runs ...string) (State, Plan) {
	s, p := ambush(r.IntN(3), 1), plan(t, runs[r.IntN(len(runs))])
	s.Sky.Width = 101 + r.IntN(2)
	second, ram := s.Find("red0"), slices.IndexFunc(p.Steps, func(step Step) bool { return step.Kind == Ram })
	before, illegal := s.walk(Plan{Steps: p.Steps[:ram]})
	if illegal != nil {
		t.Fatal(illegal)
	}
	second.At, second.Heading, second.Wounds = before.At, Heading(r.IntN(headings)), r.IntN(3)
	teach(second, knack(HoldsWide))
	for i := range s.Aircraft {
		if r.IntN(3) == 0 {
			s.Aircraft[i].Hold = Hold{}
		}
	}
	return s, p
}

func TestAForecastOfTwoVictimsIsTheSumOfEveryPath(t *testing.T) {
	compared, trials := 0, sample(12)
	for seed := range uint64(trials) {
		r := dice.New(seed)
		s, p := twoVictims(t, &r, "F1 RAM:red0 F1 G:red F1 L F3", "G:red F1 RAM:red0 F2 L F3")
		// The paths are few enough if the Run is at a balloon, and the mover is easily put out.
		blue, red, second := &s.Aircraft[0], &s.Aircraft[1], &s.Aircraft[2]
		red.Machine, red.Hold = Machine{Class: Balloon, Toughness: 8, Hull: 1}, Hold{}
		blue.Machine.RearGun, blue.Wounds, blue.Traits[Pilot].Ace, blue.Crew[Pilot].Luck = Gun{}, 2, false, 0
		second.Crew[Pilot].Luck, second.Crew[Gunner].Luck, second.Hold.PointBlank = r.IntN(2), 0, false
		luck := Luck{Enemy: LuckPolicy(r.IntN(3))}
		want, summed := sumOfPaths(s, p, luck, 30000)
		got, err := s.Forecast(p, luck)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(got, want, alike) && summed {
			t.Errorf("seed %d: %v was forecast %+v, and its paths add up to %+v", seed, p, got, want)
		}
		if summed {
			compared++
		}
	}
	if compared < trials/2 {
		t.Errorf("only %d plans were compared", compared)
	}
}

// deciding keeps a world for each thing that a ram may do to its target.
type deciding struct{ *worlds }

func (deciding) collided(int) {}

func TestLeavingASecondVictimUndecidedChangesNoFigure(t *testing.T) {
	undecided, trials := 0, sample(16)
	for seed := range uint64(trials) {
		r := dice.New(seed)
		s, p := twoVictims(t, &r,
			"F1 RAM:red0 F1 G:red F4 G:red SL F2 SL F2",
			"G:red F6 RAM:red0 G:red F2 SL F2 SL F2",
			"F6 G:red F3 G!:red F1 RAM:red0 SR F2 SR F2")
		luck := Luck{LuckPolicy(r.IntN(3)), LuckPolicy(r.IntN(3))}
		with := func(chanceOf func(*worlds) chance) (figures []float64) {
			w := newWorlds(s, luck)
			judged, _ := s.walk(p)
			w.chance = chanceOf(w)
			w.follows(judged, p.Steps)
			if w.rammed.place != 0 {
				undecided++
			}
			odds := w.tally()
			return append(figuresOf(odds), odds[0].OffMap, odds[0].Hurt, odds[1].Hurt, odds[2].Hurt)
		}
		got, want := with(func(w *worlds) chance { return w }), with(func(w *worlds) chance { return deciding{w} })
		if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("seed %d: %v with %v gives %v, not %v", seed, p, luck, got, want)
		}
	}
	if undecided < trials/2 {
		t.Errorf("only %d victims were left undecided", undecided)
	}
}
