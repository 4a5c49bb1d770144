package dogfight

import (
	"testing"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

func TestA7_2_ARunHasOneTargetAndComesOnceARound(t *testing.T) {
	s := duel(15)
	join(&s, "other", Red, Cell{101, 88}, North)
	refused(t, s, "G:red F6 G:other F9", OtherTarget)
	refused(t, s, "F12 G:red F3", SameCell)
	s.Aircraft[0].Run = RunSoFar{Target: "red", Last: Long}
	refused(t, s, "F9 G:red F6", RunUsed)
	same(t, "next round", s.NextRound(nil).Judge(plan(t, "F9 G:red F6")), nil)
}

func TestA7_3_DeflectionIsOneForEveryFullFiveOfSpeed(t *testing.T) {
	s := duel(15)
	for speed, want := range map[Speed]string{9: "blue shot-1", 10: "blue shot-2", 20: "blue shot-4"} {
		s.Aircraft[1].Speed, s.Aircraft[1].Heading = speed, NorthEast
		same(t, "rolls", rollsOf(turn(t, s, "F9 G:red F6", 1)), want)
	}
}

func TestA7_4_NerveDecidesThePointBlankShot(t *testing.T) {
	for spirit, want := range map[int]string{3: "-2", 4: "+1", 8: "+2"} {
		same(t, "rolls", rollsOf(turn(t, duel(15), "F9 G!:red F6", spirit, 1)), "blue spirit, blue shot"+want)
	}
}

func TestA7_5_AHeldRunKeepsItsTargetAndEndsWithTheRound(t *testing.T) {
	s := duel(15)
	red := &s.Aircraft[1]
	red.Heading, red.Hold, red.Run = South, HoldAll(), RunSoFar{Target: "other", Last: Long, Held: true}
	same(t, "at another", rollsOf(turn(t, s, "F15")), "")
	same(t, "next round", s.NextRound(nil).Aircraft[1].Hold, Hold{})
	red.Run = RunSoFar{}
	same(t, "unopened", s.NextRound(nil).Aircraft[1].Hold, HoldAll())
	refused(t, s, "G:red F15 HOLD", HoldAfterShot)
}

func TestA7_5_HeldFireComesOnlyAtTheEndOfAFigure(t *testing.T) {
	s := duel(15)
	s.Aircraft[1].Heading, s.Aircraft[1].At.Y, s.Aircraft[1].Hold = South, 86, HoldAll()
	same(t, "rolls", rollsOf(turn(t, s, "IM F9", 4, 4)), "blue piloting, blue vigor")
}

func TestA7_6_WhoSpinsInTheExchangeLosesTheShot(t *testing.T) {
	s := duel(15)
	s.Aircraft[1].Heading, s.Aircraft[1].Hold = South, Hold{Close: true}
	same(t, "rolls", rollsOf(turn(t, s, "F9 G:red F6", 4, 4, 4, 10, 2, 4, 1)),
		"blue agility, red agility, red shot, blue damage, blue piloting, blue piloting, blue heading")
}

func TestA7_7_AGunnerFiresOnceBetweenTurnsAndOnlyBehind(t *testing.T) {
	s := duel(15)
	addGunner(&s.Aircraft[1])
	r := turn(t, s, "F11 R F4", 1)
	same(t, "rolls", rollsOf(r), "red shot-2")
	same(t, "reloaded", r.State.Begin(1, dice.NewScript(), nil).State.Moving().gunnerReady(), true)
	s.Aircraft[1].Heading = South
	same(t, "ahead", rollsOf(turn(t, s, "F6 R F9")), "")
}

func TestA7_8_ReactionsGoInTheOrderOfTheList(t *testing.T) {
	s := duel(5)
	s.Aircraft[1].At = Cell{100, 93}
	addGunner(&s.Aircraft[1])
	join(&s, "holder", Red, Cell{101, 93}, South).Hold = Hold{Medium: true}
	same(t, "rolls", rollsOf(turn(t, s, "F5", 1, 1)), "red shot-2, holder shot-2")
	s.Aircraft[1], s.Aircraft[2] = s.Aircraft[2], s.Aircraft[1]
	same(t, "rolls", rollsOf(turn(t, s, "F5", 1, 1)), "holder shot-2, red shot-2")
}

func TestA7_9_SteadyAimSparesHeldFire(t *testing.T) {
	s := duel(15)
	s.Sky.SteadyAim = true
	s.Aircraft[1].Heading, s.Aircraft[1].Straight, s.Aircraft[1].Hold = South, 0, Hold{Close: true}
	same(t, "rolls", rollsOf(turn(t, s, "F15", 1)), "red shot")
}

func TestA8_2_ShakenAgainIsAWound(t *testing.T) {
	s := duel(15)
	s.Aircraft[1].Crew[Pilot].Shaken = true
	r := turn(t, s, "F9 G:red F6", 8, 3, 5, 5, 1)
	same(t, "rolls", rollsOf(r), "blue shot, red damage, red crew_damage, red piloting-1, red heading")
	same(t, "wounds", r.State.Aircraft[1].Crew[Pilot].Wounds, 1)
}

func TestA8_2_AnAceIsOutAtTheFourthWoundAndOthersAtTheFirst(t *testing.T) {
	s := duel(15)
	red := &s.Aircraft[1]
	red.Crew[Pilot].Wounds = 3
	same(t, "ace", turn(t, s, "F9 G:red F6", 8, 3, 9).State.Aircraft[1].Status, Down)
	addGunner(red)
	red.Crew[Pilot].Wounds, red.Traits[Pilot].Ace, red.GunnerFired = 0, false, true
	after := turn(t, s, "F9 G:red F6", 8, 3, 1, 9, 4).State.Aircraft[1]
	same(t, "fates", [2]Fate{after.Crew[Pilot].Fate, after.Crew[Gunner].Fate}, [2]Fate{Lost, BailedOut})
}

func TestA8_3_TheShakenNeitherShootHoldNorRam(t *testing.T) {
	s := duel(15)
	addGunner(&s.Aircraft[1])
	s.Aircraft[1].Crew[Gunner].Shaken = true
	same(t, "gunner", rollsOf(turn(t, s, "F15")), "")
	s.Aircraft[0].Crew[Pilot].Shaken = true
	for _, notation := range []string{"G:red F15", "F15 HOLD", "F12 RAM:red F3", "SR F15"} {
		refused(t, s, notation, PilotShaken)
	}
}

func TestA8_4_AShotThatDestroysRollsNoCrewDamage(t *testing.T) {
	same(t, "rolls", rollsOf(turn(t, duel(15), "F9 G:red F6", 12, 26, 4)), "blue shot, red damage, red agility")
}

func TestA9_2_ClosingSpeedGivesTheDice(t *testing.T) {
	for heading, count := range map[Heading]int{North: 1, NorthEast: 1, East: 2, SouthEast: 4, South: 4} {
		s := duel(18)
		s.Aircraft[1].Heading = heading
		r := turn(t, s, "F12 RAM:red F6", 5, 4, 4, 4)
		same(t, "rolls", rollsOf(r), "blue piloting, red piloting, red damage, blue damage")
		for _, e := range r.Events {
			if e.Kind == Rolled && e.Roll.Kind == DamageRoll {
				same(t, heading.String(), e.Roll.Pool.Count, count)
			}
		}
		refused(t, s, "F12 RAM:red RAM:red F6", RamUsed)
	}
}

func TestA11_CloudAllowsOnlyTheCloseShot(t *testing.T) {
	s := duel(15)
	s.Sky.Clouds = contact.NewClouds(200, 200, []contact.Cloud{{At: [2]int{97, 89}, Size: [2]int{7, 2}}})
	refused(t, s, "G:red F15", HiddenByCloud)
	refused(t, s, "F6 G:red F9", HiddenByCloud)
	same(t, "rolls", rollsOf(turn(t, s, "F9 G:red F6", 1)), "blue shot-2")
}
