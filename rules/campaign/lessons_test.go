package campaign

import (
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func experienceIn(c *Career) (sum Experience) {
	for _, m := range c.Members {
		sum += m.Experience
	}
	return sum
}

func TestSkippedLessonsPayWhatACleanSweepOfThemDoes(t *testing.T) {
	played, skipped := at("first_flight", Normal), at("first_flight", Normal)
	supplies, experience := skipped.LessonsWorth()
	check(skipped.SkipLessons())
	if skipped.Supplies != played.Supplies+supplies || experienceIn(skipped) != experience {
		t.Errorf("%d supplies and %d experience were promised, and skipping gives %+v", supplies, experience, skipped)
	}
	for _, enemies := range []int{1, 2, 0} {
		id := played.Offers()[0]
		check(played.Launch(id, played.SuggestCrew(id)))
		played = until(t, played, mission.Veteran, func(_ *Career, e Entry) bool {
			kills := 0
			for _, service := range e.Crew {
				kills += service.Kills
			}
			return e.Won && e.Tasks[0] == e.Tasks[1] && kills == enemies
		})
	}
	if played.Supplies != skipped.Supplies || experienceIn(played) != experience || played.Step != skipped.Step {
		t.Errorf("playing gives %d supplies and %d experience, and skipping %d and %d",
			played.Supplies, experienceIn(played), skipped.Supplies, experience)
	}
}

func TestTheFirstLessonsObjectivesAreTrueWhenTheBalloonBurnsFirst(t *testing.T) {
	m := alone("first_flight", 1)
	m.Triggers = append(m.Triggers, mission.Trigger{Round: 1, Destroy: []string{"balloon"}})
	statuses := func(b battle.Battle) (all []battle.Status) {
		for _, o := range b.Objectives() {
			all = append(all, o.Status)
		}
		return all
	}
	got := statuses(must(battle.Resume(m, nil)))
	if !slices.Equal(got, []battle.Status{battle.Open, battle.Waiting, battle.Met, battle.Waiting}) {
		t.Errorf("the church, the mill, the balloon and doing it all stand at %v", got)
	}
	b := playOut(m, mission.Veteran)
	if got := statuses(b); !won(b) || !slices.Equal(got, slices.Repeat([]battle.Status{battle.Met}, 4)) {
		t.Errorf("at the end they stand at %v", got)
	}
}
