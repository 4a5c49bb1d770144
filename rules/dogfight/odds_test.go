package dogfight

import "testing"

func TestTheOddsThatSearchesUseAreThoseOfTheForecast(t *testing.T) {
	for _, speed := range []Speed{12, 16, 20} {
		s := duel(speed)
		for kind := SteepLeft; kind <= Loop; kind++ {
			forecast, illegal := s.Forecast(Plan{Steps: []Step{{Kind: kind}}}, Luck{})
			if odds := maneuverOdds(s.Moving(), kind, speed, NoLuck); illegal == nil && !alike(odds, forecast[0]) {
				t.Errorf("%v at %d: tabulated %+v, and forecast %+v", kind, speed, odds, forecast[0])
			}
		}
		s.Find("red").Heading = South
		forecast, _ := s.Forecast(plan(t, "F12 RAM:red"), Luck{})
		if odds := ramOdds(s.Moving(), s.Find("red"), Luck{}); !alike(odds[0], forecast[0]) || !alike(odds[1], forecast[1]) {
			t.Errorf("a ram at %d: tabulated %+v, and forecast %+v", speed, odds, forecast)
		}
	}
}

// Pilots who differ in any one talent must not be given each other's remembered odds.
func TestRememberedOddsTellTalentsApart(t *testing.T) {
	talents := []Talent{
		{}, {Bonuses: Bonuses{Control: 2}}, {Bonuses: Bonuses{Hardiness: 2}}, {Bonuses: Bonuses{Ram: 2}},
		{Maneuvers: []Feat{2}, Flair: Flair{Checks: 2}}, {Maneuvers: []Feat{2}, Flair: Flair{KeepsSpeed: 5}},
	}
	for k := range knacks {
		talents = append(talents, knack(k))
	}
	all := func(talent Talent) [4]Odds {
		s := duel(15)
		blue, red := &s.Aircraft[0], &s.Aircraft[1]
		teach(blue, talent)
		ram := ramOdds(blue, red, Luck{})
		return [4]Odds{ShotOdds(red, Pilot, blue, 0, true, Luck{}), ram[0], ram[1], maneuverOdds(blue, Immelmann, 14, NoLuck)}
	}
	var shared [][4]Odds
	for _, talent := range talents {
		shared = append(shared, all(talent))
	}
	for i, talent := range talents {
		clear(remembered.slots[:])
		same(t, "odds", shared[i], all(talent))
	}
}

// Luck on a plan adds to the nerve as well as to the shot, which the same bonus from a position does not.
func TestRememberedOddsTellLuckOnAPlanFromABetterPosition(t *testing.T) {
	s := duel(10)
	blue, red := s.Find("blue"), s.Find("red")
	placed := ShotOdds(blue, Pilot, red, StakeBonus, true, Luck{})
	blue.Staked = true
	if staked := ShotOdds(blue, Pilot, red, 0, true, Luck{}); staked.Hurt <= placed.Hurt {
		t.Errorf("with Luck it hurts %.3f, and from the better position %.3f", staked.Hurt, placed.Hurt)
	}
}
