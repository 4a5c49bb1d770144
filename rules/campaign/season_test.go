package campaign

import (
	"slices"
	"testing"

	"sabreandbullet/rules/mission"
)

func TestTheYearTurnsWithTheChapters(t *testing.T) {
	for i, chapter := range war.Chapters {
		for _, id := range slices.Concat(chapter.Steps...) {
			m, want := war.Mission(id), mission.Seasons()[i]
			if id == "pass" {
				want = mission.Winter // the first snow falls in the mountains
			}
			if m.Season != want || m.Hour == "" {
				t.Errorf("%s is at %q in %q, and its chapter in %s", id, m.Hour, m.Season, want)
			}
		}
		c, rescue := at(chapter.Steps[1][0], Normal), war.Rescues[0]
		c.Member("tarn").Status = Missing
		check(c.Launch(rescue, c.SuggestCrew(rescue)))
		if got := c.manned(c.Sortie).Season; got != mission.Seasons()[i] {
			t.Errorf("a rescue in chapter %d is in %q", i+1, got)
		}
	}
}
