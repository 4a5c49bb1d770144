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

// plainAndQuick forecasts a plan with a world for each state of a second victim and all lanes open from the start,
// and then as the game does. It fails unless they agree, and reports the most layers that the game's way had.
func plainAndQuick(t *testing.T, s State, p Plan, luck Luck) (layers int) {
	t.Helper()
	figures := func(w *worlds) (all []float64) {
		for _, o := range w.tally() {
			all = append(all, o.Spin, o.Down, o.Stopped, o.Hurt, o.Shaken, o.OffMap)
			all = append(all, o.Wounds, o.PilotWounds, o.LuckSpent)
		}
		return all
	}
	judged, illegal := s.walk(p)
	if illegal != nil {
		t.Fatal(illegal)
	}
	plain := newWorlds(s, luck)
	plain.chance, plain.plan = deciding{plain}, judged
	plain.openLanes() // with no agenda yet, it knows of no ram
	plain.agenda = plain.encounters(p.Steps)
	plain.fly(p.Steps)
	quick := newWorlds(s, luck)
	quick.chance = countingLayers{quick, &layers}
	quick.follows(judged, p.Steps)
	got, want := figures(quick), figures(plain)
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
		t.Errorf("%v with %v gives %v, not %v", p, luck, got, want)
	}
	return layers
}

type countingLayers struct {
	*worlds
	most *int
}

func (c countingLayers) meets(e encounter) bool {
	*c.most = max(*c.most, len(c.stack.layers))
	return c.worlds.meets(e)
}

func TestLeavingASecondVictimUndecidedChangesNoFigure(t *testing.T) {
	stacked, trials := 0, sample(16)
	for seed := range uint64(trials) {
		r := dice.New(seed)
		s, p := twoVictims(t, &r,
			"F1 RAM:red0 F1 G:red F4 G:red SL F2 SL F2",
			"G:red F6 RAM:red0 G:red F2 SL F2 SL F2",
			"F6 G:red F3 G!:red F1 RAM:red0 SR F2 SR F2")
		if plainAndQuick(t, s, p, Luck{LuckPolicy(r.IntN(3)), LuckPolicy(r.IntN(3))}) > 1 {
			stacked++
		}
	}
	if stacked < trials/4 {
		t.Errorf("only %d victims were in layers", stacked)
	}
}

func TestLayersAndALateLaneChangeNoFigureOfAWeave(t *testing.T) {
	for seed := range uint64(sample(3)) {
		r := dice.New(seed)
		s, p := ramBeforeWeave(t, 3)
		s.Sky.Height = 100 // the second victim is on the edge, so a spin in his cell may drift off the map
		for i := range s.Aircraft {
			s.Aircraft[i].Crew[Pilot].Luck, s.Aircraft[i].Wounds = 1+r.IntN(2), 1
		}
		luck := []Luck{{LuckWhenDeadly, LuckWhenDeadly}, {LuckAlways, LuckWhenDeadly}, {NoLuck, LuckAlways}}[seed%3]
		if layers := plainAndQuick(t, s, p, luck); layers < 5 {
			t.Errorf("seed %d had only %d layers", seed, layers)
		}
	}
}
