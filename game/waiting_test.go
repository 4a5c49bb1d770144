package game

import "testing"

// A map that kept its old room would leave a part of the screen unpainted.
func TestTheMapFollowsAPhoneThatIsTurnedUnderTheMenu(t *testing.T) {
	for _, game := range []struct{ setUp, status, unit string }{
		{"dogfight", "sky/plan", "unit.blue1"},
		{"pursuit", "road/plan", "hero"},
	} {
		t.Run(game.setUp, func(t *testing.T) {
			p := onAPhone(t, Options{})
			p.press(game.setUp, "start")
			p.await(game.status)
			p.press("menu")
			before := p.control(game.unit).Box
			p.resize(sideways)
			if after := p.control(game.unit).Box; after.Min.X <= before.Min.X {
				t.Errorf("%s was at %v, and in the wider window is at %v", game.unit, before, after)
			}
		})
	}
}
