package tourmap

import (
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
)

func keysOf(rules *campaign.TourRules) (keys []string) {
	for _, s := range rules.Squadrons {
		keys = append(keys, "tour.squadron."+s.ID+".name", "tour.squadron."+s.ID+".about")
	}
	for _, h := range rules.Hardships {
		keys = append(keys, "tour.hardship."+h.ID)
	}
	for _, edge := range rules.Edges {
		keys = append(keys, "tour.edge."+edge.ID+".name", "tour.edge."+edge.ID+".short", "tour.edge."+edge.ID+".long")
	}
	return keys
}

func TestEverySquadronHardshipAndEdgeHasItsWordsAndEveryTaskItsPicture(t *testing.T) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range lang.All() {
		catalog, err := lang.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		if missing := slices.DeleteFunc(keysOf(war.Tours), catalog.Has); len(missing) > 0 {
			t.Errorf("%s lacks %v", language, missing)
		}
	}
	for seed := range int64(20) {
		c, err := war.BeginTour(campaign.TourTerms{Squadron: war.Tours.Squadrons[0].ID}, seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, stop := range c.Tour.Stops {
			if _, pictured := pictures[stop.Task]; stop.Kind == campaign.SortieStop && !pictured {
				t.Fatalf("%s has no picture", stop.Task)
			}
		}
	}
}
