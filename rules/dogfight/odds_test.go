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
