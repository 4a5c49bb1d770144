package road

import (
	"testing"

	"sabreandbullet/rules/pursuit"
)

func TestThePlanIsTheChosenCardsAndAPushGainsWhatItsKeySays(t *testing.T) {
	gains := 0
	for i, m := range missions(t) {
		state := m.RoadState()
		if state.Seat(0).WhyNotPush() != "" {
			continue
		}
		for _, preset := range pursuit.Presets() {
			p := newPlanner(state, 0, habit{preset: preset}, nil).filledIn()
			card, promised := pursuit.Nearest(p.paces, preset), *p.prospects.gain
			if p.preset != card.Preset || p.outlook.Right != card.Forecast {
				t.Errorf("mission %d: the plan is %q, and the card %q", i, p.orders, card.Orders)
			}
			p.amend(func(o *pursuit.Orders) { o.Push = true })
			gain := p.filledIn().outlook.Right.Distance - card.Forecast.Distance
			if gain != promised || *p.prospects.gain != promised {
				t.Errorf("mission %d: a push gains %d; its key said %d, and now says %d", i, gain, promised, *p.prospects.gain)
			}
			if gain > 0 {
				gains++
			}
			if p.undo(); p.filledIn().orders.String() != card.Orders.String() {
				t.Errorf("mission %d: undo gives %q, want %q", i, p.orders, card.Orders)
			}
		}
	}
	if gains == 0 {
		t.Error("no push gains anything")
	}
}
