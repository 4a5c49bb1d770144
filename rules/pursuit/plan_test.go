package pursuit

import (
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestEveryHelperGivesALegalPlan(t *testing.T) {
	for seed := range sample(12) {
		r := dice.New(uint64(seed), 2)
		playOut(t, seed, func(s *State, _ Result) {
			seat := s.Seat(0)
			if !seat.vehicle.Driving() {
				return
			}
			legal := func(what string, o Orders) {
				if err := seat.Check(o); err != nil {
					t.Fatalf("seed %d, round %d: %s gave %+v: %v", seed, s.Round, what, o, err)
				}
			}
			for _, p := range Presets() {
				legal(string(p), seat.Preset(Orders{TurnOff: r.IntN(2) == 0}, p))
			}
			o := anyOrders(&r, seat)
			for _, odds := range seat.Outlook(o).Segments {
				drifting, why := seat.SetDrift(o, odds.Segment, odds.MaxDrift)
				legal("SetDrift", drifting)
				if odds.MaxDrift > 0 && why != "" {
					t.Fatalf("seed %d: the deepest drift is refused: %s", seed, why)
				}
			}
			for mark := 1; mark <= len(o.Speeds); mark++ {
				lowest, highest := speedRange(&seat, o, mark)
				wish := Speed(r.IntN(int(MaxSpeed) + 1))
				set := seat.SetMark(o, mark, wish)
				legal("SetMark", set)
				if want := min(max(wish, lowest), highest); mark <= len(set.Speeds) && set.Speeds[mark-1] != want {
					t.Fatalf("seed %d, round %d: mark %d of %+v set to %d in %d..%d gives %+v\n%+v", seed, s.Round, mark, o, wish, lowest, highest, set, seat.vehicle)
				}
			}
		})
	}
}

func TestPresetsBrakeForACorner(t *testing.T) {
	seat := alone(t, turns(0, 0, 90, 0, 0, 0, 0, 0), 6).Seat(0)
	for preset, want := range map[Preset][]Speed{
		Safe:    {6, 6, 5, 4, 4, 5, 6},
		Brisk:   {6, 6, 6, 5, 5, 6, 6},
		FlatOut: {6, 6, 6, 6, 6, 6, 6},
	} {
		if got := seat.Preset(Orders{}, preset).Speeds[:len(want)]; !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", preset, got, want)
		}
	}
}

func TestSetMarkMovesOnlyItsNeighbours(t *testing.T) {
	seat := alone(t, turns(0, 0, 0, 0, 0, 0, 0, 0), 6).Seat(0)
	if got, want := seat.SetMark(seat.Preset(Orders{}, Safe), 4, 4).Speeds[:7], []Speed{6, 6, 5, 4, 5, 6, 6}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}
