package pursuit

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

// playOut plays a crowd's random orders until nobody can drive on.
func playOut(t *testing.T, seed int, each func(before *State, result Result)) {
	const patience = 150
	r := dice.New(uint64(seed))
	s := crowd(t, &r, 2+seed%7)
	for slices.ContainsFunc(s.Vehicles, func(v Vehicle) bool { return !v.Out() }) {
		if s.Round > patience {
			for i, v := range s.Vehicles {
				t.Logf("%d: %s, %+v", i, v.Status, v.Frame())
			}
			t.Fatalf("seed %d: the road is jammed for good", seed)
		}
		result := mustResolve(t, s, Round{Orders: everyonesOrders(&r, s), Dice: []dice.Roller{&r}, Policy: anyAnswer(&r)})
		each(s, result)
		s = &result.State
	}
}

func TestNothingJumpsOrPassesThroughAnything(t *testing.T) {
	for seed := range sample(150) {
		var last []Frame
		playOut(t, seed, func(s *State, result Result) {
			for _, e := range result.Events {
				if e.Kind != Moved {
					continue
				}
				for a := range last {
					_, forward := s.Course.Between(last[a].Place, e.Frames[a].Place, 20*Metre)
					if !forward || abs(last[a].Across-e.Frames[a].Across) > laneStep {
						t.Fatalf("seed %d, round %d, %d ms: vehicle %d jumps from %+v to %+v", seed, e.Round, e.Time, a, last[a], e.Frames[a])
					}
					for b := range a {
						if passesThrough(s.Course, last[a], last[b], e.Frames[a], e.Frames[b]) {
							t.Fatalf("seed %d, round %d, %d ms: vehicles %d and %d overlap:\n%+v\n%+v", seed, e.Round, e.Time, a, b, last, e.Frames)
						}
					}
				}
				last = e.Frames
			}
		})
	}
}

// passesThrough sweeps one vehicle along the road as the other sees it.
func passesThrough(c *Course, a0, b0, a1, b1 Frame) bool {
	before, near := c.Gap(b0.Place, a0.Place, SegmentLength)
	after, still := c.Gap(b1.Place, a1.Place, SegmentLength)
	if !near || !still || c.ToGo(a1.Place) == 0 || c.ToGo(b1.Place) == 0 {
		return false
	}
	if !inLine(a0.Across, b0.Across) {
		before = after
	}
	return contact.Sweeps(footprint(before, a1.Across), footprint(after, a1.Across), footprint(0, b1.Across))
}

func TestEventsAreInOrderAndEndInTheState(t *testing.T) {
	seen := map[EventKind]bool{}
	for seed := range sample(60) {
		playOut(t, seed, func(_ *State, result Result) {
			var clock Time
			for _, e := range result.Events {
				seen[e.Kind] = true
				if e.Time < clock {
					t.Fatalf("seed %d: %s at %d ms comes after %d ms", seed, e.Kind, e.Time, clock)
				}
				clock = e.Time
				want := result.State.Vehicles[max(e.Vehicle, 0)]
				if want.Peril = (Peril{}); e.Kind == RoundEnded && *e.After != want {
					t.Fatalf("seed %d: the round ends with %+v, but the state has %+v", seed, e.After, want)
				}
			}
		})
	}
	if kinds := 26; len(seen) != kinds {
		t.Errorf("%d of %d kinds of event came up: %v", len(seen), kinds, seen)
	}
}

func TestPausingChangesNothing(t *testing.T) {
	asked := map[QuestionKind]bool{}
	for seed := range sample(20) {
		r := dice.New(uint64(seed))
		s := crowd(t, &r, 6)
		for range 10 {
			orders, start, before := everyonesOrders(&r, s), dice.New(r.Uint64()), s.Clone()
			var answers []Answer
			var shown []Event
			for {
				roller := start
				result := mustResolve(t, s, Round{Orders: orders, Dice: []dice.Roller{&roller}, Answers: answers})
				if len(shown) > 0 && !reflect.DeepEqual(result.Events[:len(shown)], shown) {
					t.Fatalf("seed %d: events already shown have changed", seed)
				}
				if !reflect.DeepEqual(*s, before) {
					t.Fatalf("seed %d: resolving changed the state it began from", seed)
				}
				if shown = result.Events; result.Question == nil {
					s = &result.State
					break
				}
				asked[result.Question.Kind] = true
				answers = append(answers, anyAnswer(&r)(&result.State, result.Question))
			}
		}
	}
	if len(asked) != 5 {
		t.Errorf("not every question came up: %v", asked)
	}
}

func TestEventsSurviveJSON(t *testing.T) {
	playOut(t, 5, func(_ *State, result Result) {
		data, err := json.Marshal(result.Events)
		if err != nil {
			t.Fatal(err)
		}
		var back []Event
		if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, result.Events) {
			t.Fatalf("the events came back changed (%v)", err)
		}
	})
}

func TestIllegalOrdersAndAnswersAreRefused(t *testing.T) {
	s := alone(t, turns(0, 90, 0), 6)
	var illegal *IllegalError
	if _, err := Resolve(s, Round{Orders: []Orders{{Speeds: []Speed{5, 3}}}}); !errors.As(err, &illegal) || *illegal != (IllegalError{OneClassAMark, 2}) {
		t.Errorf("two classes at a mark gave %v", err)
	}
	for name, answers := range map[string][]Answer{
		"a choice that is not on offer": {{Choice: Swerve}},
		"an answer too many":            {{Choice: KeepGoing}, {Choice: KeepGoing}},
	} {
		if _, err := Resolve(s, Round{Orders: []Orders{{}}, Dice: []dice.Roller{dice.NewScript(8, 20, 20)}, Answers: answers}); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestOnlyGroundVehiclesAreJolted(t *testing.T) {
	for _, theatre := range []Theatre{Road(), {Percent: 200}} {
		s := alone(t, turns(90), 6)
		s.Theatre = theatre
		result := mustResolve(t, s, Round{Orders: []Orders{{}}, Dice: []dice.Roller{dice.NewScript(2, 20)}, Policy: defaultAnswer})
		if shock := result.State.Vehicles[0].Shock; (shock == 3) != theatre.Jolts {
			t.Errorf("%+v: Shock %d", theatre, shock)
		}
		if got := theatre.Metres(result.State.Vehicles[0].Driven); got != theatre.Percent/2 {
			t.Errorf("%+v: a segment is %d m", theatre, got)
		}
	}
}
