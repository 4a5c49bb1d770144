package dogfight

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestA1_3_OnlyAnAceRollsTheExtraDie(t *testing.T) {
	s := duel(15)
	for _, ace := range []bool{true, false} {
		s.Aircraft[0].Traits[Pilot].Ace = ace
		trace, _ := s.Trace(plan(t, "BR F9"))
		same(t, "pool", trace.Checks[0].Pool, dice.Pool{Count: 1, Die: dice.D8, Explodes: true, Wild: ace})
	}
}

func TestA1_4_AOneFailsWhateverTheBonus(t *testing.T) {
	s := duel(15)
	s.Aircraft[0].Joker, s.Aircraft[0].Machine.Handling = true, 1
	same(t, "a 2", rollsOf(turn(t, s, "BR F9", 2)), "blue piloting+3")
	same(t, "a 1", rollsOf(turn(t, s, "BR F9", 1, 2, 1)), "blue piloting+3, blue piloting+3, blue heading")
}

func TestA1_6_CrewWoundsCountOnEveryCheckAndAircraftWoundsOnPilotingAndShots(t *testing.T) {
	s := duel(15)
	s.Aircraft[0].Wounds, s.Aircraft[0].Crew[Pilot].Wounds = 2, 1
	same(t, "rolls", rollsOf(turn(t, s, "G:red IM F9", 1, 9, 9)), "blue shot-7, blue piloting-3, blue vigor-1")
}

func TestA1_7_LuckRerollsAndKeepsTheBetter(t *testing.T) {
	s := duel(17)
	s.Aircraft[0].Crew[Pilot].Luck = 1
	// The 3 is kept, so the 1 does not black the pilot out.
	r := turn(t, s, "F2 SR F15", 3, 1, 4, 1)
	same(t, "rolls", rollsOf(r), "blue vigor-1, blue vigor-1, blue piloting, blue heading")
	same(t, "Luck", r.State.Moving().Crew[Pilot].Luck, 0)
}

func TestA1_7_LuckEndsShakenAndIsAskedFor(t *testing.T) {
	s := duel(15)
	s.Aircraft[0].Crew[Pilot] = Crewman{Shaken: true, Luck: 2}
	same(t, "offer", s.Begin(0, dice.NewScript(2), nil).Question.Offer, OfferEndShaken)
	same(t, "yes", s.Begin(0, dice.NewScript(2), []bool{true}).State.Moving().Crew[Pilot], Crewman{Luck: 1})
	same(t, "no", s.Begin(0, dice.NewScript(2), []bool{false}).State.Moving().Crew[Pilot], Crewman{Shaken: true, Luck: 2})
}

func TestA1_8_AJokerActsFirstAndAddsTwoForOneRound(t *testing.T) {
	var joker dice.Card
	for !joker.Joker() {
		joker++
	}
	s := duel(15).NextRound([]Draw{{"red", joker - 1}, {"blue", joker}})
	same(t, "first", s.Order[0].Who, "blue")
	same(t, "rolls", rollsOf(turn(t, s, "G:red F15", 6, 3)), "blue shot-2, red damage+2")
	same(t, "next round", s.NextRound(nil).Aircraft[0].Joker, false)
}

func TestA2_2_DistanceIsTheLongerAxis(t *testing.T) {
	same(t, "distance", Cell{3, 4}.Distance(Cell{-2, 11}), 7)
}

func TestA2_3_TheBearingIsTheNearestHeading(t *testing.T) {
	for x := -40; x <= 40; x++ {
		for y := -40; y <= 40; y++ {
			want := North.Turned(int(math.Round(math.Atan2(float64(x), float64(-y)) * 4 / math.Pi)))
			if got := (Cell{}).Bearing(Cell{x, y}); got != want {
				t.Fatalf("%d,%d bears %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestA2_4_OnlyTheEndOfATurnOffTheMapWithdraws(t *testing.T) {
	s := duel(15)
	s.Aircraft[0].At.Y = 1
	same(t, "out and back", turn(t, s, "F2 IM F7", 4, 4).State.Moving().Status, Flying)
	trace, _ := s.Trace(plan(t, "F15"))
	same(t, "warning", trace.OffMap, true)
}

func TestA3_1_ATurnBeginsWithThrottleLapsesRecoveryAndStall(t *testing.T) {
	s := duel(8)
	blue := &s.Aircraft[0]
	addGunner(blue)
	blue.Throttle, blue.Rolling, blue.Hold = -5, true, HoldAll()
	blue.Crew[Pilot].Shaken, blue.Crew[Gunner].Shaken, blue.Crew[Pilot].Wounds = true, true, 1
	r := turn(t, s, "F5", 5, 3, 5)
	same(t, "rolls", rollsOf(r), "blue spirit-1, blue spirit, blue piloting-1")
	after := r.State.Moving()
	same(t, "lapsed", after.Rolling || after.Hold.Any(), false)
	same(t, "Shaken", [2]bool{after.Crew[Pilot].Shaken, after.Crew[Gunner].Shaken}, [2]bool{false, true})
}

func TestA3_4_TheThrottleStopsAtZero(t *testing.T) {
	m := Machine{TopSpeed: 20}
	same(t, "speed", m.NextSpeed(5, -8), 0)
}

func TestA4_ABarrelRollKeepsTheStraightCountAndOtherFiguresClearIt(t *testing.T) {
	same(t, "after a roll", duel(15).Judge(plan(t, "R BR R F9")), nil)
	for _, notation := range []string{"IM R F9", "SS R F9", "CL R F7", "LP0 R F5"} {
		refused(t, duel(15), notation, NeedsStraight)
	}
}

func TestA4_BarrelRollsDoNotStack(t *testing.T) {
	s := duel(15)
	s.Aircraft[1].Heading, s.Aircraft[1].At.Y, s.Aircraft[1].Hold = South, 84, Hold{Medium: true}
	same(t, "rolls", rollsOf(turn(t, s, "BR BR F3", 4, 4, 1)), "blue piloting, blue piloting, red shot-4")
}

func TestA4_1_StrainGoesBySpeedOnEntry(t *testing.T) {
	for speed, want := range map[Speed]int{8: 2, 9: 1, 12: 1, 13: 0, 16: 0, 17: -1} {
		trace, _ := duel(speed).Trace(plan(t, "SR"))
		same(t, "modifier", trace.Checks[0].Modifier, want)
	}
}

func TestA4_2_AFigureOrAPlainTurnTheOtherWayEndsASeries(t *testing.T) {
	for notation, checks := range map[string]int{"SR F3 R F2 SR": 1, "SR F3 L F2 SR": 2, "SR BR SR": 3} {
		trace, _ := duel(15).Trace(plan(t, notation))
		same(t, notation, len(trace.Checks), checks)
	}
}

func TestA5_2_OverspeedIsADieForEveryFiveOver(t *testing.T) {
	for speed, count := range map[Speed]int{13: 1, 17: 1, 18: 2} {
		trace, _ := duel(speed).Trace(plan(t, "SS"))
		same(t, "damage", trace.Checks[2].Pool, dice.Damage(count))
	}
}

func TestA6_2_ThePilotBailsOutBeforeTheGunner(t *testing.T) {
	s := duel(15)
	addGunner(&s.Aircraft[0])
	crew := turn(t, s, "BR F9", 2, 2, 3, 4).State.Moving().Crew
	same(t, "fates", [2]Fate{crew[Pilot].Fate, crew[Gunner].Fate}, [2]Fate{Lost, BailedOut})
}

func TestA6_3_ASpinEndsTheTurnWithNoOrders(t *testing.T) {
	after := turn(t, duel(15), "BR F9 HOLD +5", 2, 4, 3).State.Moving()
	same(t, "condition", after.Condition, Condition{Pose: Pose{Cell{100, 97}, East, 0}, Speed: 10, Crew: after.Crew})
}

func TestA6_4_ASpinOnAnothersTurnCancelsOrdersOnTheSpot(t *testing.T) {
	s := duel(15)
	red := &s.Aircraft[1]
	red.Rolling, red.Hold, red.Throttle = true, HoldAll(), 4
	after := turn(t, s, "G:red F15", 10, 10, 2, 4, 7).State.Aircraft[1]
	same(t, "condition", after.Condition, Condition{Pose: Pose{red.At, West, 0}, Speed: 10, Crew: red.Crew})
}

func TestA10_TheReferenceAircraft(t *testing.T) {
	p := Reference()
	m := p.Machine
	same(t, "figures", [3]int{int(m.TopSpeed), int(m.Acceleration), m.Toughness}, [3]int{20, 5, 10})
	same(t, "gun", m.Gun, Gun{Range: [3]int{3, 6, 12}, Damage: 3, Ammo: 18})
	same(t, "pilot", p.Traits[Pilot], Traits{Ace: true, Piloting: 8, Shooting: 6, Vigor: 6, Spirit: 6, Agility: 6, Smarts: 6})
}

func TestA10_HandlingCountsOnPilotingButNotOnShots(t *testing.T) {
	s := duel(15)
	s.Aircraft[0].Machine.Handling = -1
	same(t, "rolls", rollsOf(turn(t, s, "G:red BR F9", 1, 5)), "blue shot-4, blue piloting-1")
}

func TestWithSpinRoomAShakenPilotCanStayOnTheMap(t *testing.T) {
	s := duel(spinSpeed)
	blue := &s.Aircraft[0]
	blue.Straight, blue.Crew[Pilot].Shaken = 0, true
	for i := range 14 * 14 * headings {
		if blue.At, blue.Heading = (Cell{i % 14, i / 14 % 14}), Heading(i/(14*14)); s.Sky.Leeway(blue.At) < SpinRoom {
			continue
		}
		reach, _ := s.Reach(Plan{})
		if !slices.ContainsFunc(slices.Collect(reach.Cells()), func(e End) bool { return s.Sky.Contains(e.At) }) {
			t.Errorf("there is no way back from %v", blue.Pose)
		}
		reach.Release()
	}
}
