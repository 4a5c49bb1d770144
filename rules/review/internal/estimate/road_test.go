package estimate

import (
	"math"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// opening is how a scenario begins, once it has been changed.
func opening(t *testing.T, scenario string, change func(*mission.Road)) *road {
	t.Helper()
	c, err := mission.ReadCatalogue(assets.Data)
	if err != nil {
		t.Fatal(err)
	}
	m, err := c.ReadScenario(assets.Data, scenario)
	if err != nil {
		t.Fatal(err)
	}
	change(m.Road)
	b, _ := battle.Begin(m)
	return newRoad(For(m), b)
}

func TestASketchIsWonLessOftenUnderBetterGuns(t *testing.T) {
	wins := func(rating int) float64 {
		r := opening(t, "river", func(road *mission.Road) {
			for i := range road.Vehicles[1:] {
				road.Vehicles[i+1].Rating = rating
			}
		})
		tasks := [2]roadTask{r.task(mission.Blue), r.task(mission.Red)}
		all := r.sketch(&tasks, [2]mission.Commander{}).prospects(r.side)
		if sum := all[mission.Blue].wins + all[mission.Red].wins; math.Abs(sum-1) > 1e-9 {
			t.Errorf("the sides' wins add up to %v", sum)
		}
		return all[mission.Blue].wins
	}
	if easy, hard := wins(1), wins(14); easy < 0.6 || hard > 0.2 {
		t.Errorf("the launch gets through %.2f of the time past poor gunners, and %.2f past good ones", easy, hard)
	}
}

func TestAnAircraftIsTakenToKeepAboveATurret(t *testing.T) {
	guarded := opening(t, "strafing", func(road *mission.Road) { road.Vehicles[5].Rating = 12 })
	alone := opening(t, "strafing", func(road *mission.Road) { road.Vehicles = road.Vehicles[:5] })
	if high, low := guarded.level.Vehicles[0].Echelon, alone.level.Vehicles[0].Echelon; high <= low {
		t.Errorf("it attacks from echelon %d under fire, and from %d in peace", high, low)
	}
}

func TestTheOddsOfOrdnanceAreExact(t *testing.T) {
	// With a bonus of 0, 55 throws in 100 hit, and 28 of them have a margin of 3 or more.
	plain, lucky := wholeHull(10).after(pursuit.Test{}, 7, false), wholeHull(10).after(pursuit.Test{}, 7, true)
	for _, c := range [][2]float64{
		{plain[0], 0.28}, {plain[10], 0.45}, {lucky[0], 0.28 * 1.45}, {lucky[10], 0.45 * 0.45},
	} {
		if math.Abs(c[0]-c[1]) > 1e-9 {
			t.Errorf("a chance is %v, and should be %v", c[0], c[1])
		}
	}
}
