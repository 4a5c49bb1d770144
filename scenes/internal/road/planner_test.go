package road

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// missions are a chase on every course and every scenario.
func missions(t testing.TB) (all []*mission.Mission) {
	t.Helper()
	add := func(m *mission.Mission, err error) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, m)
	}
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for i, course := range c.Courses {
		setup := c.DefaultRoadSetup(2)
		setup.Course, setup.Teams[mission.Blue][1].Type = course.ID, c.Vehicles[i+1].ID
		setup.Options = pursuit.Options{}
		if i != 1 {
			setup.Options = pursuit.AllOptions()
		}
		add(c.RoadSkirmish(setup))
	}
	for _, id := range c.Scenarios {
		add(c.ReadScenario(assets.Data, id))
	}
	return all
}

// fiddle does one thing that the screen lets a player do.
func fiddle(p *planner, r *dice.Rand) {
	speed, pressable := pursuit.Speed(r.IntN(9)), func(on bool, why pursuit.Reason) bool { return on || why == "" }
	switch choice := r.IntN(12); {
	case choice == 0:
		p.choose(pursuit.Presets()[r.IntN(3)])
	case choice == 1 && len(p.outlook.Marks) > 1:
		p.setMark(1+r.IntN(len(p.outlook.Marks)-1), speed)
	case choice == 2 && len(p.outlook.Segments) > 0:
		p.nudgeSegment(p.outlook.Segments[r.IntN(len(p.outlook.Segments))], speed%2*2-1)
	case choice == 3 && p.turn() != nil:
		if o, why := p.withDrift(*p.turn(), r.IntN(pursuit.MaxDrift+1)); why == "" {
			p.tune(o)
		}
	case choice == 4 && pressable(forkTile.state(p)):
		p.amend(func(o *pursuit.Orders) { o.TurnOff = !o.TurnOff })
	case choice == 5 && len(p.history) > 0:
		p.undo()
	case choice == 10:
		p.filledIn()
	case p.midRound:
	case choice == 11 && p.seat.WhyNotPush() == "":
		p.amend(func(o *pursuit.Orders) { o.Push = !o.Push })
	case choice == 6:
		if h := heightOrders[r.IntN(len(heightOrders))]; pressable(h.state(p)) {
			p.amend(h.toggle)
		}
	case choice == 7 && len(p.filledIn().attacks()) > 0:
		p.order(p.attacks()[r.IntN(len(p.attacks()))].Action())
	case choice == 8 && pressable(contestTile.state(p)):
		for _, a := range p.actions(pursuit.ActionKinds()[r.IntN(4)]) {
			p.order(a)
		}
	case choice == 9:
		if possible, _, why := p.seat.Predictions(); why == "" {
			p.amend(func(o *pursuit.Orders) { o.Predict = ui.Cycle(possible, o.Predict, 1) })
		}
	}
}

func TestWhateverThePlayerDoesTheRulesAcceptThePlan(t *testing.T) {
	replans := 0
	for i, m := range missions(t) {
		b, r := battle.NewRoad(m), dice.New(uint64(i))
		var habits [pursuit.MaxUnits]habit
		for side, id, going := b.Due(); going && b.Round() < 14; side, id, going = b.Due() {
			seen := b.View(side)
			var move battle.Move
			var story string
			if q := seen.Question; q != nil && q.Kind != pursuit.ReplanQuestion {
				move = ai.ThinkRoad(seen, id, mission.Greedy, 1).Move()
			} else {
				p := newPlanner(seen.State, id, habits[id], q)
				for range r.IntN(6) {
					story += fmt.Sprintf("%q ", p.orders)
					fiddle(p, &r)
				}
				if move, habits[id] = p.move(&seen), p.habit(); p.midRound {
					replans++
				}
			}
			if _, err := b.Play(move); err != nil {
				t.Fatalf("mission %d, round %d: %s-> %+v: %v", i, b.Round(), story, move, err)
			}
		}
	}
	if replans == 0 {
		t.Error("no plan was made in mid-round")
	}
}

func TestAdviceUrgesAnAttackOnlyIfItCanHit(t *testing.T) {
	canHit := map[string]map[bool]bool{"road.advice.attack": {}, "road.advice.attack_in_case": {}}
	for _, m := range missions(t) {
		b := battle.NewRoad(m)
		for side, id, going := b.Due(); going && b.Round() < 6; side, id, going = b.Due() {
			seen := b.View(side)
			if seen.Question == nil {
				p := newPlanner(seen.State, id, habit{}, nil)
				for _, attack := range p.filledIn().attacks() {
					if p.order(attack.Action()); p.filledIn().exchange.Attack != nil {
						canHit[p.adviceKey(ai.AttackOpponent)][p.exchange.Attack.Hits > 0] = true
					}
				}
			}
			if _, err := b.Play(ai.ThinkRoad(seen, id, mission.Greedy, 1).Move()); err != nil {
				t.Fatal(err)
			}
		}
	}
	want := map[string]map[bool]bool{"road.advice.attack": {true: true}, "road.advice.attack_in_case": {false: true}}
	if !reflect.DeepEqual(canHit, want) {
		t.Errorf("whether the attack could hit, by message: %v", canHit)
	}
}

// filledIn lets ticks pass until the figures are known.
func (p *planner) filledIn() *planner {
	for !p.exchangeKnown || !p.salvosKnown || !p.pacesKnown || !p.prospectsKnown {
		p.fillIn()
		runtime.Gosched()
	}
	return p
}

func firstPlan(t *testing.T) *planner {
	t.Helper()
	return newPlanner(missions(t)[0].RoadState(), 0, habit{}, nil)
}

func TestUndoGoesBackStepByStepAndADragIsOneStep(t *testing.T) {
	p := firstPlan(t)
	first := p.orders.String()
	p.setMark(4, 4)
	second := p.orders.String()
	p.drag(6, 3)
	p.drag(7, 2)
	p.drag(8, 2)
	p.dragging = false
	for _, want := range []string{second, first} {
		if p.undo(); p.orders.String() != want {
			t.Errorf("undo gave %q, want %q", p.orders, want)
		}
	}
	if len(p.history) > 0 || p.preset != pursuit.Brisk {
		t.Errorf("%d steps are left, and the preset is %q", len(p.history), p.preset)
	}
}

func TestAPresetPassesToTheNextRoundButAPredictionDoesNot(t *testing.T) {
	p := firstPlan(t)
	p.choose(pursuit.Safe)
	p.amend(func(o *pursuit.Orders) { o.Precise, o.Predict = true, pursuit.Above })
	next := newPlanner(p.state, p.id, p.habit(), nil)
	if next.preset != pursuit.Safe || !next.orders.Precise || next.orders.Predict != "" {
		t.Errorf("the next plan is %q with the preset %q", next.orders, next.preset)
	}
}

func TestAShipLeftAloneNeedsNoCommandTest(t *testing.T) {
	ships := 0
	for _, m := range missions(t) {
		state := m.RoadState()
		for id := range pursuit.VehicleID(len(state.Entrants)) {
			if state.Entrants[id].Machine.Class != pursuit.Ship {
				continue
			}
			ships++
			state.Vehicles[id].Hull = 1
			p := newPlanner(state, id, habit{preset: pursuit.FlatOut}, nil)
			if _, why, needed := p.seat.Command(p.orders); needed {
				t.Errorf("%s: %q needs one for %s", state.Entrants[id].Name, p.orders, why)
			}
		}
	}
	if ships == 0 {
		t.Error("no scenario has a ship")
	}
}

// BenchmarkTune is all that one change to a plan costs: its outlook, its fire and the attacks on offer.
func BenchmarkTune(b *testing.B) {
	for i, m := range missions(b) {
		p := newPlanner(m.RoadState(), 0, habit{}, nil)
		b.Run(fmt.Sprint(i, m.Road.Theatre, m.Road.Course), func(b *testing.B) {
			for b.Loop() {
				p.show(p.draft)
				p.filledIn()
			}
		})
	}
}
