package dogfight

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

// against is a duel in which red is a target.
func against(m Machine) State {
	s := duel(15)
	s.Aircraft[1] = NewAircraft(Profile{ID: "red", Side: Red, Machine: m, Traits: [2]Traits{Ordinary(), Ordinary()}}, Cell{100, 88}, East, m.TopSpeed)
	return s
}

var airship = Machine{Class: Heavy, TopSpeed: 5, Toughness: 9, Hull: 12, Length: 5, Size: 2}

func TestA11_ARaiseOnATargetAddsADieAndNothingSpins(t *testing.T) {
	r := turn(t, against(airship), "F9 G:red F6", 12, 60)
	same(t, "rolls", rollsOf(r), "blue shot+1, red damage")
	same(t, "wounds from one roll", r.State.Aircraft[1].Wounds, FatalWounds)
	damage := slices.IndexFunc(r.Events, func(e Event) bool { return e.Kind == Rolled && e.Roll.Kind == DamageRoll })
	same(t, "dice", r.Events[damage].Roll.Pool.Count, 4)
	r.State.Aircraft[1].Wounds, r.State.Aircraft[0].Condition = 11, duel(15).Aircraft[0].Condition
	same(t, "last wound", turn(t, r.State, "F9 G:red F6", 4, 13).State.Aircraft[1].Status, Down)
}

func TestA11_AnAirshipCoversItsLengthAndTheGroundNothing(t *testing.T) {
	s := against(airship)
	for heading := range Heading(headings) {
		s.Aircraft[1].Heading = heading
		cells := s.Aircraft[1].Cells()
		if len(cells) != 5 || !slices.Contains(cells, Cell{100, 88}.Ahead(heading, 2)) {
			t.Errorf("heading %v it covers %v", heading, cells)
		}
	}
	s.Aircraft[0].Speed, s.Aircraft[1].Heading = 10, North
	refused(t, s, "F10", CellTaken)
	refused(t, against(airship), "F12 RAM:red F3", NotRammable)
	s = against(Machine{Class: Ground, Toughness: 8})
	s.Aircraft[0].Speed = 12
	same(t, "over a depot", s.Judge(plan(t, "F12")), nil)
}

func TestA11_APilotWithNowhereToEndLosesHisTurn(t *testing.T) {
	s := against(airship)
	blue := &s.Aircraft[0]
	blue.At.Y, blue.Speed, blue.Straight, blue.Crew[Pilot].Shaken = 93, 5, 0, true
	same(t, "turn over", s.Begin(0, dice.NewScript(2), nil).TurnOver, true)
	same(t, "with a clear head", s.Begin(0, dice.NewScript(4), nil).TurnOver, false)
}

func TestA11_AGunPostFiresAllRoundOnceARound(t *testing.T) {
	s := against(Machine{Class: Ground, Toughness: 8, RearGun: Reference().Machine.Gun})
	s.Aircraft[1].Heading = South
	r := turn(t, s, "F15", 1)
	same(t, "rolls", rollsOf(r), "red shot-2")
	same(t, "reloaded", r.State.NextRound(nil).Aircraft[1].gunnerReady(), true)
}

func TestA11_FlakMarksOneRoundAndBurstsTheNext(t *testing.T) {
	s, r := against(Machine{Class: Ground, Toughness: 8, Flak: Barrage{Range: 10, Radius: 2, Damage: 3}}), dice.New(1)
	s = s.LayPerils(&r)
	if len(s.Perils) != 1 || s.Perils[0].At.Distance(Cell{100, 85}) > flakScatter {
		t.Fatalf("marked %+v", s.Perils)
	}
	same(t, "through the mark", rollsOf(turn(t, s, "F15")), "")
	same(t, "through the burst", rollsOf(turn(t, s.LayPerils(&r), "F15", 10, 4)), "blue damage, blue piloting")
	s.Aircraft[1].Status = Down
	same(t, "with the battery gone", len(s.LayPerils(&r).Perils), 0)
}

func TestA11_CablesCatchOnlyTheEnemyAndFallWithTheirBalloon(t *testing.T) {
	s := against(Machine{Class: Balloon, Toughness: 8, Hull: 1, Cables: Barrage{Radius: 2, Damage: 4}}).LayPerils(new(dice.New(1)))
	same(t, "through", rollsOf(turn(t, s, "F15", 4)), "blue damage")
	same(t, "shot down first", rollsOf(turn(t, s, "F9 G:red F6", 4, 12)), "blue shot, red damage")
	forecast, _ := s.Forecast(plan(t, "F9 G:red F6"), Luck{})
	alone := PerilOdds(&s.Perils[0], s.Moving(), NoLuck).Spin
	if want := alone * (1 - forecast[1].Down); alone == 0 || math.Abs(forecast[0].Spin-want) > 1e-9 {
		t.Errorf("the chance of a spin is %v, want %v", forecast[0].Spin, want)
	}
	s.Aircraft[1].Side = Blue
	same(t, "one's own", rollsOf(turn(t, s, "F15")), "")
}

func TestA11_ATargetFollowsItsRoute(t *testing.T) {
	for speed := Speed(5); speed <= 8; speed++ {
		s := against(Machine{Class: Heavy, TopSpeed: speed, Toughness: 9, Span: 3})
		s.Aircraft[1].Route = []Cell{{130, 70}, {95, 110}, {90, 108}}
		for turns := 0; s.Aircraft[1].Leg < 3; turns++ {
			begun := s.Begin(1, dice.NewScript(), nil).State
			flown, err := begun.Fly(begun.Cruise(), dice.NewScript(), nil)
			if s = flown.State; err != nil || turns*int(speed) > 130 {
				t.Fatalf("at speed %d, after %d turns: %v", speed, turns, err)
			}
		}
	}
}

func TestTalentsChangeFiguresAndShots(t *testing.T) {
	loop, immelmann := Feat(slices.Index(featNames, "loop")), Feat(slices.Index(featNames, "immelmann"))
	s := duel(20)
	s.Aircraft[1].Heading = East
	s.Aircraft[0].Skill = NewSkill(
		Talent{Maneuvers: []Feat{loop}, Flair: Flair{Checks: 4, Gentle: true, SetsUp: true, Evades: true}},
		Talent{Maneuvers: []Feat{immelmann}, Flair: Flair{KeepsSpeed: 7}},
		Talent{Bonuses: Bonuses{Long: 1, Deflection: 4, Nerve: 2}},
	)
	r := turn(t, s, "LP0 G:red F9 G!:red F1", 4, 4, 1, 2, 1)
	same(t, "rolls", rollsOf(r), "blue piloting+2, blue vigor+3, blue shot-1, blue spirit+2, blue shot+3")
	same(t, "afterwards", [2]bool{r.State.Moving().Rolling, r.State.Moving().Keen}, [2]bool{true, false})
	same(t, "speed", turn(t, s, "IM F14", 4, 5).State.Moving().Speed, 17)
}
