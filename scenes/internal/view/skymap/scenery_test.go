package skymap

import (
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/sprites"
)

func TestTheLandHasWhatTheMissionNames(t *testing.T) {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[campaign.OperationID][]sprites.SiteKind{
		"whale":        {sprites.SiteTown},
		"first_flight": {sprites.SiteChurch, sprites.SiteMill},
		// Its bridge is a target, which the land must not outlast.
		"photographs": {sprites.SiteCrossing, sprites.SiteBattery, sprites.SiteAerodrome},
	} {
		var got []sprites.SiteKind
		for _, site := range Country(war.Mission(id)).Sites {
			got = append(got, site.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the sites %v, want %v", id, got, want)
		}
	}
	if column := Country(war.Mission("column")); column.Season != sprites.Autumn || len(column.Roads) == 0 {
		t.Errorf("the lorries have no autumn road: %+v", column)
	}
}
