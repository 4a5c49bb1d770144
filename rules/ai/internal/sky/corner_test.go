package sky

import (
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// Facing out of a corner, every way back takes a check. Only a steep turn on the spot takes it on the map.
func TestInACornerEveryLevelTakesItsRiskOnTheMap(t *testing.T) {
	for _, level := range levels {
		b, _ := battle.NewSky(skirmish(t, 1, 1, mission.Ace, mission.Ace))
		view := b.View()
		view.State = view.Clone()
		me := view.Moving()
		me.At, me.Heading, me.Speed = dogfight.Cell{}, dogfight.NorthWest, 12
		plan := Think(view, level, 1).Plan()
		trace, _ := view.Trace(plan)
		forecast, err := view.Forecast(plan, usualLuck)
		if err != nil || trace.OffMap || forecast[view.Mover].OffMap > 0 {
			t.Errorf("the %s flies %v, with the odds %+v; %v", level, plan, forecast, err)
		}
	}
}
