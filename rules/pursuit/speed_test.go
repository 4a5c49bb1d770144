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

// gauntlet is the most fire that a round can hold: an aircraft over winding ground, with every other unit an
// enemy in reach, and every weapon of theirs crewed. All have 9 Luck.
func gauntlet(t testing.TB, units int) (Seat, Orders) {
	s := sortie(t, turns(0, 45, -45, 90, -90, 45, 0, 45, -45, 0, 0, 0, 0, 0, 0, 0), Low)
	bombs := Weapon{Kind: Bombs, Force: 9, Arc: AllRound, Reach: 8, Close: 1}
	s.Entrants[0].Machine.Weapons = slices.Repeat([]Weapon{bombs}, MaxWeapons)
	for i := 1; i < units; i++ {
		enemy, speed := ReferenceEntrant(), Speed(4)
		enemy.Team = 1
		for w := range MaxWeapons {
			gun := Weapon{Kind: LightAA, Force: 5, Arc: AllRound, Reach: w + 1, Close: 1, Crewed: true}
			enemy.Machine.Weapons = append(enemy.Machine.Weapons, gun)
		}
		if i >= MaxVehicles {
			enemy.Machine.Class, speed = Fixed, 0
		}
		s.Enter(enemy, Distance(2+i%10)*MarkSpacing+Distance(i)*Metre, speed)
	}
	for i := range s.Vehicles {
		s.Vehicles[i].Luck = 9
	}
	return s.Seat(0), s.Seat(0).Preset(Orders{Action: Action{Kind: Fire, Target: 1}}, Brisk)
}

// BenchmarkGauntlet is the fire given and taken, and then every attack on offer. Target: 50 ms for the first.
func BenchmarkGauntlet(b *testing.B) {
	for _, units := range []int{MaxVehicles, MaxUnits} {
		seat, o := gauntlet(b, units)
		b.Run(fmt.Sprint("exchange/", units), func(b *testing.B) {
			for b.Loop() {
				if len(seat.Exchange(o).Threats) < units {
					b.Fatal("too few weapons bear")
				}
			}
		})
		b.Run(fmt.Sprint("attacks/", units), func(b *testing.B) {
			for b.Loop() {
				seat.Attacks(o)
			}
		})
	}
}
