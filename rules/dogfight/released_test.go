package dogfight

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"sabreandbullet/rules/dice"
)

// trial is something to forecast. One that is not begun has the checks of A3.1 before it.
type trial struct {
	state State
	plan  Plan
	luck  Luck
	begun bool
}

func (tr *trial) forecast() (Forecast, error) {
	if tr.begun {
		return tr.state.Forecast(tr.plan, tr.luck)
	}
	return tr.state.ForecastTurn(0, tr.plan, tr.luck)
}

// luckyTrials are melees with aces in the back seats too, under every use of Luck, and some ambushes.
func luckyTrials(t *testing.T) (trials []trial) {
	for seed := range uint64(120) {
		r := dice.New(seed, 9)
		s := melee(&r)
		tr := trial{s, anyPlan(s, &r), Luck{LuckPolicy(r.IntN(3)), LuckPolicy(r.IntN(3))}, r.IntN(3) > 0}
		for i := range s.Aircraft {
			a := &s.Aircraft[i]
			a.Traits[Gunner].Ace, a.Crew[Pilot].Luck, a.Crew[Gunner].Luck = r.IntN(2) == 0, r.IntN(3), r.IntN(3)
		}
		s.Aircraft[0].Crew[Pilot].Shaken = !tr.begun && r.IntN(2) == 0
		trials = append(trials, tr)
	}
	saving := Luck{LuckWhenDeadly, LuckWhenDeadly}
	return append(trials,
		trial{ambush(0, 0), plan(t, weaveAndRam), Luck{}, true},
		trial{ambush(0, 1), plan(t, "F6 G:red F3 G!:red F3 RAM:red F6"), Luck{}, true},
		trial{ambush(9, 0), plan(t, "F9 G:red F3 RAM:red F6"), saving, true},
	)
}

func figuresOf(f Forecast) (figures []float64) {
	for _, o := range f {
		figures = append(figures, o.Spin, o.Down, o.Stopped, o.Shaken, o.Wounds, o.PilotWounds, o.LuckSpent)
	}
	return figures
}

// The release at 4015a4d kept a world for every amount of Luck, and forgot nothing on the way.
func TestForecastsAreThoseOfTheFirstRelease(t *testing.T) {
	data, err := os.ReadFile("testdata/released-forecasts.json")
	if err != nil {
		t.Fatal(err)
	}
	var released [][]float64
	if err := json.Unmarshal(data, &released); err != nil {
		t.Fatal(err)
	}
	trials := luckyTrials(t)
	same(t, "trials", len(trials), len(released))
	for i, tr := range trials {
		forecast, err := tr.forecast()
		got := figuresOf(forecast)
		same(t, "figures", len(got), len(released[i]))
		for k, want := range released[i] {
			if !(math.Abs(got[k]-want) < 1e-10) {
				t.Fatalf("trial %d, %v with %v: figure %d is %v, not %v; %v", i, tr.plan, tr.luck, k, got[k], want, err)
			}
		}
	}
}
