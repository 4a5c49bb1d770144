package vignette

import (
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/mission"
)

func TestEveryTalentAndGiftHasAPicture(t *testing.T) {
	catalogue, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, talent := range catalogue.Talents {
		ids = append(ids, talent.ID)
	}
	for _, talent := range catalogue.DriverTalents {
		ids = append(ids, talent.ID)
	}
	for _, id := range ids {
		if pictures[id] == nil {
			t.Errorf("%s has no picture", id)
		}
	}
	if len(pictures) != len(ids) {
		t.Errorf("there are %d pictures for %d talents", len(pictures), len(ids))
	}
}
