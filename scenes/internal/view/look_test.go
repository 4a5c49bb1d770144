package view

import (
	"testing"

	"sabreandbullet/rules/mission"
)

func checkDrawn[Word, Art comparable](t *testing.T, words []Word, table map[Word]Art) {
	t.Helper()
	taken := map[Art]bool{}
	for _, word := range words {
		art, listed := table[word]
		if !listed || taken[art] {
			t.Errorf("%v has no drawing of its own", word)
		}
		taken[art] = true
	}
}

func TestEverySeasonHourAndKindOfPlaceHasItsDrawing(t *testing.T) {
	checkDrawn(t, mission.Seasons(), SeasonArt)
	checkDrawn(t, mission.Hours(), HourArt)
	checkDrawn(t, mission.PlaceKinds(), SiteArt)
}
