package ai

import (
	"os"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
)

func TestOnAJourneyChoosingRoadAndSpeedBeatsEveryHabit(t *testing.T) {
	legs := int64(40)
	if os.Getenv("SABRE_FULL") != "" {
		legs = 1000
	}
	region, err := journey.ReadRegion(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	catalogue, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	level := func(l Level) func(*journey.Journey) journey.Order {
		return func(j *journey.Journey) journey.Order { return Travel(j, l) }
	}
	habits := map[string]func(*journey.Journey) journey.Order{
		"ace": level(mission.Ace), "veteran": level(mission.Veteran), "shortest at normal speed": level(mission.Rookie),
		"shortest flat out": func(j *journey.Journey) journey.Order {
			to := Travel(j, mission.Rookie).To
			return journey.Order{To: to, Speed: j.Speeds(to)[len(j.Speeds(to))-1]}
		},
	}
	minutes := map[string]float64{}
	for name, choose := range habits {
		crashes := 0
		for seed := range legs {
			car := mission.Motorist{Type: "tourer", Driver: "marosh"}
			rally, err := journey.NewRally(journey.RallySetup{Motorists: [2]mission.Motorist{car, car}, Legs: 1, Seed: seed}, region, catalogue)
			if err != nil {
				t.Fatal(err)
			}
			j := rally.Journey
			for j.Parties = j.Parties[:1]; j.Due() != nil; {
				if passage, err := j.Play(choose(j)); err != nil {
					t.Fatalf("%s, seed %d: %v", name, seed, err)
				} else if passage.Crashed {
					crashes++
				}
			}
			minutes[name] += float64(j.Parties[0].Clock) / 60 / float64(legs)
		}
		t.Logf("%s: %.1f minutes and %.2f crashes a leg", name, minutes[name], float64(crashes)/float64(legs))
	}
	if max(minutes["ace"], minutes["veteran"]) >= min(minutes["shortest at normal speed"], minutes["shortest flat out"]) {
		t.Error("a habit does as well as planning")
	}
}
