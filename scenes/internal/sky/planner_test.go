package sky

import (
	"slices"
	"testing"
	"time"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

// onTheTail has blue at speed 15, twelve cells behind red.
func onTheTail(t *testing.T) *planner {
	t.Helper()
	blue, red := dogfight.Reference(), dogfight.Reference()
	blue.ID, red.ID, red.Side = "blue", "red", dogfight.Red
	p := newPlanner(dogfight.State{Sky: dogfight.Sky{Width: 60, Height: 60}, Aircraft: []dogfight.Aircraft{
		dogfight.NewAircraft(blue, dogfight.Cell{X: 30, Y: 40}, dogfight.North, 15),
		dogfight.NewAircraft(red, dogfight.Cell{X: 30, Y: 28}, dogfight.North, 15),
	}}, dogfight.Luck{})
	t.Cleanup(p.close)
	return p
}

// awaitFigures lets ticks pass until the attacks and the plan's forecast are known.
func (p *planner) awaitFigures() {
	for !p.scouted() || p.forecastOf(p.shown()) == nil {
		p.fillInRuns()
		p.fillIn(nil)
		time.Sleep(time.Millisecond)
	}
}

func (p *planner) pick(x, y int) { p.change(p.toEnd(p.ends(dogfight.Cell{X: x, Y: y})[0])) }

func TestAPathThatGivesShotsGetsThemUnlessFireIsHeld(t *testing.T) {
	p := onTheTail(t)
	if p.pick(30, 25); p.current.Shots() != 3 {
		t.Errorf("straight through the target gives %q", p.current.Plan)
	}
	p.holdFire(dogfight.HoldAll())
	if p.pick(30, 25); p.current.String() != "F15 HOLD" {
		t.Errorf("holding fire gives %q", p.current.Plan)
	}
}

func TestAFigureCanBeAddedInTheMiddleOfAPath(t *testing.T) {
	p := onTheTail(t)
	p.holdFire(dogfight.HoldAll())
	p.pick(30, 25)
	beginning, ok := p.upTo(dogfight.Cell{X: 30, Y: 36})
	if !ok {
		t.Fatal("the cell is not on the path")
	}
	p.fix(beginning)
	p.add(dogfight.Step{Kind: dogfight.Immelmann})
	if want := "F4 IM F5 HOLD +5"; p.current.String() != want {
		t.Errorf("got %q, want %q", p.current.Plan, want)
	}
}

func TestPointingAfterARunKeepsItsShots(t *testing.T) {
	p := onTheTail(t)
	p.awaitFigures()
	p.change(p.toPlan(p.attacks("red")[0].Plan))
	run, ways := p.run.Steps, 0
	p.awaitSearches()
	for _, end := range slices.Collect(p.exit.Cells()) {
		ways++
		if p.pick(end.At.X, end.At.Y); !slices.Equal(p.current.Steps[:len(run)], run) || p.current.trace.End.At != end.At {
			t.Fatalf("to %v gives %q", end.At, p.current.Plan)
		}
	}
	if ways < 2 {
		t.Errorf("only %d ways out", ways)
	}
}

// Whatever a player does, a plan that can be committed is one that the rules accept, and undo leads back to nothing.
func TestAnyEditsGiveALegalPlanAndCanBeUndone(t *testing.T) {
	r, flyable := dice.New(7), 0
	for range 12 {
		p := onTheTail(t)
		for range 14 {
			randomEdit(p, &r)
			if p.current.ready() {
				flyable++
				if err := p.state.Judge(p.current.Plan); err != nil {
					t.Fatalf("%q: %v", p.current.Plan, err)
				}
			}
		}
		for len(p.history) > 0 {
			p.undo()
		}
		if p.current != nil || p.start.String() != "" {
			t.Fatalf("undo leaves %q", p.shown().Plan)
		}
	}
	if flyable < 50 {
		t.Errorf("only %d plans could be flown", flyable)
	}
}

func randomEdit(p *planner, r *dice.Rand) {
	switch r.IntN(7) {
	case 0:
		if p.awaitSearches(); len(p.reach.dots) > 0 {
			at := p.reach.dots[r.IntN(len(p.reach.dots))].At
			p.pick(at.X, at.Y)
		}
	case 1:
		p.awaitFigures()
		if offers := p.attacks("red"); len(offers) > 0 {
			p.change(p.toPlan(offers[r.IntN(len(offers))].Plan))
		}
	case 2:
		p.add(p.start.options.Steps[r.IntN(len(p.start.options.Steps))].Step)
	case 3:
		p.holdFire(dogfight.Hold{Close: r.IntN(2) == 0})
	case 4:
		p.nudgeThrottle(dogfight.Speed(r.IntN(15) - 7))
	case 5:
		if p.current != nil && len(p.current.trace.Shots) > 0 {
			p.replaceShot(p.current.trace.Shots[0].Step)
		}
	default:
		if beginning, ok := p.upTo(dogfight.Cell{X: 30, Y: 39 - r.IntN(10)}); ok {
			p.fix(beginning)
		}
	}
}

// A figure that was worked out in the tick would be there at once.
func TestAPathIsThereAtOnceAndItsFiguresFillIn(t *testing.T) {
	p := onTheTail(t)
	p.pick(30, 25)
	p.fillInRuns()
	p.fillIn(nil)
	p.fillInDanger(p.current)
	_, threatKnown := p.threatAfter(p.current)
	if !p.current.ready() || p.forecastOf(p.current) != nil || p.scouted() || p.dangers != nil || threatKnown {
		t.Fatalf("in the first tick the plan is %q, with the figures %v", p.current.Plan, p.forecasts)
	}
	p.awaitFigures()
	if want, _ := p.state.Forecast(p.current.Plan, p.luck); !slices.Equal(p.forecastOf(p.current), want) {
		t.Errorf("the forecast is %v, not %v", p.forecastOf(p.current), want)
	}
	for ; p.dangers == nil || !threatKnown; _, threatKnown = p.threatAfter(p.current) {
		p.fillInDanger(p.current)
		time.Sleep(time.Millisecond)
	}
	if len(p.dangers) != len(p.reach.dots) || slices.Max(p.dangers) == 0 {
		t.Errorf("%d dots have %d dangers", len(p.reach.dots), len(p.dangers))
	}
}
