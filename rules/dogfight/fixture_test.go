package dogfight

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
)

// duel has blue at 100,100 heading north, and red 12 cells ahead of it.
func duel(speed Speed) State {
	blue, red := Reference(), Reference()
	blue.ID, red.ID, red.Side = "blue", "red", Red
	return State{Sky: Sky{Width: 200, Height: 200}, Aircraft: []Aircraft{
		NewAircraft(blue, Cell{100, 100}, North, speed), NewAircraft(red, Cell{100, 88}, North, 15),
	}}
}

func plan(t testing.TB, notation string) Plan {
	t.Helper()
	p, err := ParsePlan(notation)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// join adds a reference aircraft at speed 15.
func join(s *State, id ID, side Side, at Cell, h Heading) *Aircraft {
	p := Reference()
	p.ID, p.Side = id, side
	s.Aircraft = append(s.Aircraft, NewAircraft(p, at, h, 15))
	return s.Find(id)
}

func addGunner(a *Aircraft) {
	a.Machine.RearGun = a.Machine.Gun
	a.Crew[Gunner].Ammo = a.Machine.Gun.Ammo
}

// turn plays blue's whole turn, which must use exactly these rolls. It takes every offer of Luck.
func turn(t *testing.T, s State, notation string, rolls ...int) Result {
	t.Helper()
	script, yes := dice.NewScript(rolls...), []bool{true, true, true, true}
	result := s.Begin(0, script, yes)
	if begun := result.Events; !result.TurnOver {
		var err error
		if result, err = result.State.Fly(plan(t, notation), script, yes); err != nil {
			t.Fatal(err)
		}
		result.Events = append(begun, result.Events...)
	}
	if err := script.Finish(); err != nil {
		t.Fatalf("%v: %s", err, rollsOf(result))
	}
	return result
}

// rollsOf lists who rolled what, with any modifier: "blue shot-2, red damage".
func rollsOf(r Result) string {
	var rolls []string
	for _, e := range r.Events {
		if e.Kind == Rolled {
			rolls = append(rolls, strings.TrimSuffix(fmt.Sprintf("%s %s%+d", e.Who, e.Roll.Kind, e.Roll.Modifier), "+0"))
		}
	}
	return strings.Join(rolls, ", ")
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, s State, notation string, want Problem) {
	t.Helper()
	if illegal, ok := errors.AsType[*Illegal](s.Judge(plan(t, notation))); !ok || illegal.Problem != want {
		t.Errorf("%s: got %v, want %s", notation, illegal, want)
	}
}

// sample is how many trials a property gets.
func sample(quick int) int {
	if os.Getenv("SABRE_FULL") != "" {
		return 10 * quick
	}
	return quick
}
