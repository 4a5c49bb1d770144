package hud

import (
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func TestAnObjectiveThatIsMetNeverShowsTooLowACount(t *testing.T) {
	var a Objective
	a.Kind, a.Count, a.Status, a.Done = mission.Reach, 2, battle.Open, []string{"lorry1"}
	open := a.count()
	if a.Status = battle.Met; open != "1/2" || a.count() != "" {
		t.Errorf("it counts %q while open, and %q once the enemy is gone", open, a.count())
	}
}
