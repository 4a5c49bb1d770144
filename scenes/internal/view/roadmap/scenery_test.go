package roadmap

import (
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/sprites"
)

func campaignMission(t *testing.T, id campaign.OperationID) *mission.Mission {
	t.Helper()
	war, err := campaign.Read(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	return war.Mission(id).Clone()
}

func TestAMarketStandsInAVillage(t *testing.T) {
	m := campaignMission(t, "courier")
	m.Road.SetPieces = true
	road, markets := Roadside(m, Across).Roads[0], 0
	for _, piece := range m.RoadState().Course.SetPieces {
		for id := piece.Segment; piece.Kind == pursuit.Market && id <= piece.Last(); id++ {
			markets++
			if road[id].Site != sprites.SiteMarket || road[id-1].Feature != sprites.FeatureVillage {
				t.Errorf("segment %d has the site %d, after the feature %d", id, road[id].Site, road[id-1].Feature)
			}
		}
	}
	if markets == 0 {
		t.Error("the course has no market")
	}
	if bridge, _ := m.Road.Place("bridge"); road[bridge.Segment()].Feature != sprites.FeatureBridge {
		t.Error("the place called a bridge has none")
	}
}

func TestTheSeasonOverridesSnowAndNightOverridesTheHour(t *testing.T) {
	m := campaignMission(t, "pass")
	m.Season, m.Hour = "", mission.Dawn
	if spec := Roadside(m, Across); !spec.Winter || spec.Hour != sprites.Dawn {
		t.Errorf("snow with no season: winter is %v, at hour %d", spec.Winter, spec.Hour)
	}
	m.Season, m.Road.Light = mission.Autumn, pursuit.Night
	if spec := Roadside(m, Across); spec.Winter || spec.Season != sprites.Autumn || spec.Hour == sprites.Dawn {
		t.Errorf("an autumn night: winter is %v, in season %d at hour %d", spec.Winter, spec.Season, spec.Hour)
	}
}
