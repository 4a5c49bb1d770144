package pursuit

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestMarginsAndBotches(t *testing.T) {
	for roll, want := range map[int][2]bool{2: {false, true}, 3: {false, true}, 4: {false, false}, 8: {false, false}, 9: {true, false}} {
		test := Test{Roll: rollOf(roll), Skill: 5, Modifier: -3}
		if got := [2]bool{test.Passed(), test.Botched()}; got != want || test.Margin() != roll-9 {
			t.Errorf("a roll of %d has margin %d; passed and botched are %v", roll, test.Margin(), got)
		}
	}
}

func TestSkillsAreTraitDiceLessOne(t *testing.T) {
	if got := SkillsOf(dice.D4, dice.D6, dice.D8, dice.D12); got != (Skills{Piloting: 3, Gunnery: 5, Reflex: 7, Awareness: 11}) {
		t.Errorf("%+v", got)
	}
}

func TestSpeedClassesAndScales(t *testing.T) {
	var kmh []int
	for speed := range MaxSpeed + 1 {
		kmh = append(kmh, speed.kmh())
	}
	if !slices.Equal(kmh, []int{0, 15, 30, 45, 60, 90, 120, 180, 240}) {
		t.Errorf("the classes are %v km/h", kmh)
	}
	if early, today := (Theatre{Percent: 200, Heights: 25}), (Theatre{Percent: 800, Heights: 100}); early.Metres(SegmentLength) != 100 ||
		today.Metres(SegmentLength) != 400 || early.Top(Low) != 1000 || today.Top(Low) != 4000 || today.Top(High) != 20_000 {
		t.Errorf("a segment is %d m in 1919, under a low echelon of %d m", early.Metres(SegmentLength), early.Top(Low))
	}
}

// sortie is an aircraft with bombs over a course with a gun of each kind on it.
func sortie(t testing.TB, l Layout, e Echelon, kinds ...WeaponKind) *State {
	s := NewState(mustLay(t, l), Conditions{}, nil)
	s.Theatre = Theatre{Percent: 200, Map: CountryMap, Heights: 25}
	bird := ReferenceEntrant()
	bird.Machine.Class, bird.Machine.Climb, bird.Machine.Ceiling = Propeller, 1, VeryHigh
	bird.Machine.Weapons = []Weapon{{Kind: Bombs, Force: 9, Arc: AllRound, Reach: 2, Close: 1, Ammo: 1}}
	s.Enter(bird, 0, 5)
	s.Lift(0, e)
	for i, kind := range kinds {
		gun := ReferenceEntrant()
		gun.Team, gun.Machine.Class, gun.Machine.Hull = 1, Fixed, 14
		gun.Machine.Weapons = []Weapon{{Kind: kind, Force: 5, Arc: AllRound, Reach: 3, Close: 1, Aim: 2, Crewed: true}}
		s.Enter(gun, Distance(4+3*i)*MarkSpacing, 0)
	}
	return &s
}

func TestWhatReachesEachEchelon(t *testing.T) {
	for kind, highest := range map[WeaponKind]Echelon{SmallArms: VeryLow, LightAA: Low, Artillery: Low, MediumAA: Medium, HeavyAA: VeryHigh} {
		s := sortie(t, turns(0, 0, 0, 0), Low, kind)
		s.Entrants[1].Machine.Weapons[0].Aim = 9
		covers := s.Seat(0).Cover()
		if len(covers) != 1 || len(covers[0].Hits) != int(VeryHigh)+1 {
			t.Fatalf("%s: %+v", kind, covers)
		}
		for e, chance := range covers[0].Hits {
			if (chance > 0) != (Echelon(e) <= highest) {
				t.Errorf("%s hits echelon %d with a chance of %.2f", kind, e, chance.Float())
			}
		}
	}
}

func TestExchangeAgreesWithRealRounds(t *testing.T) {
	const rounds = 2500
	for seed := range sample(9) {
		r := dice.New(uint64(seed), 7)
		layout := turns(0, pick(&r, 0, 45, 90), 0, pick(&r, 0, -70), 0, 0, 0, 0, 0, 0, 0, 0)
		layout.Road[2].Hard = seed%2 == 0
		s := sortie(t, layout, Echelon(seed%3), LightAA, MediumAA, SmallArms)
		if seed%9 >= 6 {
			s.Conditions.Light, s.Entrants[0].Knack, s.Entrants[0].Machine.Fittings = Dusk, anyKnack(&r), anyFittings(&r)
		}
		o := s.Seat(0).Preset(Orders{Precise: seed%4 == 1, Action: Action{Kind: Fire, Target: VehicleID(1 + seed%2)}}, pick(&r, Presets()...))
		var hit, downed, struck, destroyed float64
		for range rounds {
			result := mustResolve(t, s, Round{Orders: []Orders{o, {}, {}, {}}, Dice: []dice.Roller{&r}, Policy: defaultAnswer})
			count := func(n *float64, happened func(Event) bool) {
				if slices.ContainsFunc(result.Events, func(e Event) bool { return e.Kind == Hit && happened(e) }) {
					*n++
				}
			}
			count(&hit, func(e Event) bool { return e.Vehicle == 0 })
			count(&downed, func(e Event) bool { return e.Vehicle == 0 && e.After.Hull == 0 })
			count(&struck, func(e Event) bool { return e.Other == 0 })
			count(&destroyed, func(e Event) bool { return e.Other == 0 && e.After.Hull == 0 })
		}
		x := s.Seat(0).Exchange(o)
		for i, pair := range [][2]float64{{hit, x.Hit.Float()}, {downed, x.Downed.Float()}, {struck, x.Attack.Hits.Float()}, {destroyed, x.Attack.Destroys.Float()}} {
			if got, want := pair[0]/rounds, pair[1]; math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/rounds)+0.001 {
				t.Errorf("seed %d, figure %d: forecast %.3f, played %.3f", seed, i, want, got)
			}
		}
	}
}

func TestSpentWeaponsAndOtherEchelonsAreRefused(t *testing.T) {
	s := sortie(t, turns(0, 0, 0, 0, 0, 0), Low, SmallArms)
	bomb := Action{Kind: Fire, Target: 1}
	if salvos := s.Seat(0).Attacks(Orders{}); len(salvos) != 1 || salvos[0].Action() != bomb {
		t.Fatalf("the attacks are %+v", salvos)
	}
	if s.Vehicles[0].Spent[0] = 1; s.Seat(0).WhyNot(bomb) != NoAmmo || s.Seat(0).Threatens(1) {
		t.Error("a bomb can be dropped twice")
	}
	foe := s.Entrants[0]
	foe.Team, s.Entrants, s.Vehicles = 1, s.Entrants[:1], s.Vehicles[:1]
	s.Enter(foe, 10*Metre, 5)
	for e, want := range map[Echelon]Reason{Low: "", Medium: OtherEchelon} {
		if s.Lift(1, e); s.Seat(0).WhyNot(Action{Kind: Squeeze, Target: 1}) != want {
			t.Errorf("a squeeze from low of one in echelon %d should give %q", e, want)
		}
	}
}

func TestPresetsSlowForAStop(t *testing.T) {
	for _, slows := range []bool{true, false} {
		s := alone(t, turns(0, 0, 0, 0, 0, 0), 4)
		s.Objective = &Objective{Stops: []Stop{{0, 1}}}
		var o Orders
		if slows {
			o = s.Seat(0).Preset(o, FlatOut)
		}
		result := mustResolve(t, s, Round{Orders: []Orders{o}, Dice: []dice.Roller{dice.NewScript(15)}})
		if misses := s.Seat(0).Outlook(o).Segments[1].Misses; (result.State.Vehicles[0].Passengers == 1) != slows || misses == slows {
			t.Errorf("with %q the forecast misses (%v), and it has %d aboard", o, misses, result.State.Vehicles[0].Passengers)
		}
	}
}

func TestFarHazardsAreOutOfPlay(t *testing.T) {
	s := alone(t, turns(make([]int, 200)...), 4)
	s.Hazards = []Hazard{NewHazard(Cart, 190), NewHazard(Cart, 3), NewHazard(Cart, 30), NewHazard(Cart, 100)}
	if got := s.hazardsInPlay(); len(got) != 2 || &got[0] != &s.Hazards[1] {
		t.Errorf("in play are %+v", got)
	}
}
