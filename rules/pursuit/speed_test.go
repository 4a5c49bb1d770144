package pursuit

import (
	"fmt"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

// BenchmarkRound resolves eight vehicles in a pack, all with actions, with
// every event recorded. Targets: 1 ms, whatever the length of the course.
func BenchmarkRound(b *testing.B) {
	for _, length := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dkm", 2*length), func(b *testing.B) {
			layout := turns(slices.Repeat([]int{0, 0, 0, 45, 0, -90, 0, 45}, 5*length)...)
			var hazards []Hazard
			for i := range 2 * length {
				hazards = append(hazards, NewHazard(Cart, SegmentID(6+20*i)))
			}
			s := NewState(mustLay(b, layout), Conditions{}, hazards)
			orders := make([]Orders, MaxVehicles)
			for i := range orders {
				e := ReferenceEntrant()
				e.Team = i % 2
				e.Machine.Gun.SetDefaults()
				s.Enter(e, Distance(MaxVehicles-i)*10*Metre, 5)
			}
			for i := range orders {
				action := Action{Kind: ActionKinds()[i%5], Target: VehicleID(i ^ 1)}
				orders[i] = s.Seat(VehicleID(i)).Preset(Orders{Action: action}, Presets()[i%2])
			}
			r := dice.New(1)
			for b.Loop() {
				mustResolve(b, &s, Round{Orders: orders, Dice: []dice.Roller{&r}, Policy: defaultAnswer})
			}
		})
	}
}

// BenchmarkOutlook is the forecast for a right and a wrong prediction, with
// every segment's odds. Target: 2 ms.
func BenchmarkOutlook(b *testing.B) {
	for _, c := range []struct {
		name    string
		weather Weather
		drift   int
	}{{"brisk", Clear, 0}, {"two drifts", Clear, 1}, {"two drifts in rain", Rain, 1}} {
		b.Run(c.name, func(b *testing.B) {
			s := NewState(mustLay(b, turns(0, 90, 0, -100, 45, 0, 0, 0, 0, 0)), Conditions{Weather: c.weather}, nil)
			pursuer := ReferenceEntrant()
			pursuer.Quarry = 1
			s.Enter(pursuer, 25*Metre, 6)
			s.Enter(ReferenceEntrant(), 150*Metre, 5)
			limits := s.Seat(0).Limits(false, Brisk.need())
			for i := range limits {
				limits[i].Drift = c.drift
			}
			o := s.Seat(0).Follow(Orders{Predict: Above}, limits)
			for b.Loop() {
				s.Seat(0).Outlook(o)
			}
		})
	}
}
