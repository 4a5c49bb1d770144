package replay

import (
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func TestEventsThatAreNobodysSurviveAReplay(t *testing.T) {
	m := must(catalogue().ReadScenario(assets.Data, "space"))
	m.Blue, m.Red = mission.Veteran, mission.Greedy
	m.Triggers = []mission.Trigger{{Round: 1, Message: mission.Text{"en": "Lift off!"}}}
	r := must(Read("space.sabre", must(playOut(must(Record(m))).File(armistice)), catalogue()))
	if got := hashOf(r.Verify()); got != r.Last().Hash {
		t.Errorf("it ends at %s, not %s", got, r.Last().Hash)
	}
	for _, kind := range []pursuit.EventKind{pursuit.PlaneMoved, pursuit.Noticed} {
		if !slices.ContainsFunc(r.Steps, func(s Step) bool {
			return slices.ContainsFunc(s.Road, func(e pursuit.Event) bool { return e.Kind == kind })
		}) {
			t.Errorf("the battle has no %s", kind)
		}
	}
}
