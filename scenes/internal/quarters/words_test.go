package quarters

import (
	"slices"
	"strconv"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
)

func keysOf(war *campaign.Campaign) (keys []string) {
	for _, scene := range slices.Concat(war.Mess, war.Tours.Scenes) {
		prefix := "mess." + scene.ID + "."
		keys = append(keys, prefix+"title")
		for i := range scene.Voices {
			keys = append(keys, prefix+"line."+strconv.Itoa(i+1))
		}
		for _, choice := range scene.Choices {
			keys = append(keys, prefix+choice.ID+".choice", prefix+choice.ID+".after")
		}
	}
	for _, e := range slices.Concat(war.Members, war.Recruits) {
		keys = append(keys, "bent.kind."+war.Bent(e.ID), "bent.kind."+war.Aversion(e.ID), "bent.ease."+string(e.Role))
		for _, fate := range []string{"epitaph", "dead", "captive", "home"} {
			keys = append(keys, "fate."+e.ID+"."+fate)
		}
	}
	for _, refit := range war.Refits {
		keys = append(keys, "refit."+refit.ID+".about")
		if !refit.Retired {
			keys = append(keys, "refit."+refit.ID+".drawback")
		}
	}
	return keys
}

func TestEverySceneFateAndDrawbackHasItsWords(t *testing.T) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range lang.All() {
		catalog, err := lang.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		if missing := slices.DeleteFunc(keysOf(war), catalog.Has); len(missing) > 0 {
			t.Errorf("%s lacks %v", language, missing)
		}
	}
}
