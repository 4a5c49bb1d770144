package pursuit

import (
	"os"
	"testing"

	"sabreandbullet/rules/dice"
)

// sample is a small number of tries, or ten times as many in a full run.
func sample(n int) int {
	if os.Getenv("SABRE_FULL") == "1" {
		return 10 * n
	}
	return n
}

func mustLay(t testing.TB, l Layout) *Course {
	t.Helper()
	c, err := Lay(l)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func turns(angles ...int) Layout {
	var l Layout
	for _, angle := range angles {
		l.Road = append(l.Road, Ground{Turn: angle})
	}
	return l
}

func alone(t testing.TB, l Layout, speed Speed) *State {
	s := NewState(mustLay(t, l), Conditions{}, nil)
	s.Enter(ReferenceEntrant(), 0, speed)
	return &s
}

// crowd is a field of assorted vehicles, close together on a generated course.
func crowd(t testing.TB, r *dice.Rand, vehicles int) *State {
	layout, hazards := Generate(r.Uint64(), 30)
	s := NewState(mustLay(t, layout), Conditions{Weather: pick(r, Clear, Clear, Clear, Rain, Fog)}, hazards)
	for i := range vehicles {
		e := ReferenceEntrant()
		e.Team = i % 2
		e.Machine.Top, e.Machine.Acceleration = pick[Speed](r, 5, 6, 7), 1+r.IntN(3)
		e.Machine.Gun = Gun{Force: 3, Arc: pick(r, Forward, Rearward, AllRound), Reach: 3}
		if i%4 == 1 {
			e.Quarry = 0
		}
		v := s.Enter(e, Distance(vehicles-i)*12*Metre, 4)
		v.Luck, v.Damage.Brakes = r.IntN(3), pick(r, 0, 0, 0, 1, 2)
	}
	return &s
}

// anyOrders are legal orders of every sort.
func anyOrders(r *dice.Rand, seat Seat) Orders {
	if !seat.vehicle.Driving() {
		return Orders{}
	}
	o := Orders{TurnOff: r.IntN(2) == 0, Precise: r.IntN(4) == 0, EmergencyAction: r.IntN(4) == 0}
	limits := seat.Limits(o.TurnOff, 5+r.IntN(7))
	for i := range limits {
		limits[i].Drift = pick(r, 0, 0, 1, 2)
	}
	o = seat.Follow(o, limits)
	if r.IntN(3) == 0 {
		o = seat.SetMark(o, 1+r.IntN(8), Speed(r.IntN(8)))
	}
	kind := pick(r, ActionKinds()...)
	if targets, _ := seat.Targets(kind); len(targets) > 0 && r.IntN(2) == 0 {
		o.Action = Action{Kind: kind, Target: targets[0]}
	}
	if seat.Pursuing() {
		o.Predict = pick(r, Maneuvers()...)
	}
	return o
}

func everyonesOrders(r *dice.Rand, s *State) []Orders {
	orders := make([]Orders, len(s.Vehicles))
	for i := range orders {
		orders[i] = anyOrders(r, s.Seat(VehicleID(i)))
	}
	return orders
}

func anyAnswer(r *dice.Rand) func(*State, *Question) Answer {
	return func(s *State, q *Question) Answer {
		if q.Kind == ReplanQuestion {
			o := anyOrders(r, s.Seat(q.Vehicle))
			return Answer{Orders: &o}
		}
		return Answer{Choice: pick(r, q.Options...).Choice}
	}
}

func defaultAnswer(_ *State, q *Question) Answer { return q.Default() }

func mustResolve(t testing.TB, s *State, input Round) Result {
	t.Helper()
	result, err := Resolve(s, input)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
