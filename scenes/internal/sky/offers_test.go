package sky

import (
	"testing"
	"time"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

// A search that waited for ever would keep the game from dozing.
func TestNoSearchOutlastsItsPlannerWhetherOrNotTheOffersCame(t *testing.T) {
	m := must(match.New(skirmish(1, 1, mission.Human)))
	turn, _ := m.Due()
	seen := m.View(turn.Side).Sky
	for _, patient := range []bool{true, false} {
		p := newPlanner(seen.State, dogfight.Luck{})
		p.consult(*seen)
		for p.fillIn(nil); patient && (!p.advised() || !p.scouted()); p.fillIn(nil) {
			time.Sleep(time.Millisecond)
		}
		p.close()
		for began := time.Now(); background.Busy(); time.Sleep(time.Millisecond) {
			if time.Since(began) > 5*time.Minute {
				t.Fatal("a search goes on after its planner was closed")
			}
		}
	}
}
