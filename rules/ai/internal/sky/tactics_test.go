package sky

import (
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// tactical is a skirmish with every option.
func tactical(t testing.TB, seed, size int, blue, red mission.Commander) *mission.Mission {
	c := catalogue(t)
	setup := c.DefaultSkySetup(size)
	setup.Commanders, setup.Seed, setup.Tactics = [2]mission.Commander{blue, red}, int64(seed), true
	m, err := c.SkySkirmish(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestASkirmishBindsTheComputerOrBothPlayers(t *testing.T) {
	for red, want := range map[mission.Commander][]mission.Side{
		mission.Veteran: {mission.Red}, mission.Human: {mission.Blue, mission.Red},
	} {
		m := tactical(t, 1, 2, mission.Human, red)
		for i, a := range m.SkyState().Aircraft {
			bound, leads := slices.Contains(want, a.Side), i == 2 && red != mission.Human
			if a.Bound != bound || (a.Prey != "") != bound || a.Champion != leads || len(a.Skill.IDs()) != 1 {
				t.Errorf("against %s, %s is %+v with the prey %q", red, a.ID, *a.Profile, a.Prey)
			}
		}
	}
}

func TestEveryLevelKeepsToItsMarksAndSparesItsEngine(t *testing.T) {
	for i, level := range levels {
		attacks := 0
		flyOut(t, tactical(t, i, 2, level, levels[(i+1)%len(levels)]), func(thinker *Thinker) {
			trace, _ := thinker.view.Trace(thinker.Plan())
			if trace.Boils || thinker.Plan().Mark == "" {
				t.Errorf("%s: %v boils the engine or marks nobody", level, thinker.Plan())
			}
			attacks += thinker.Plan().Shots()
		})
		if attacks == 0 {
			t.Errorf("%s: nobody fired", level)
		}
	}
}

func TestOffersAreWholeDifferentAndTradeGainForDanger(t *testing.T) {
	kinds, exits, trades := map[Kind]int{}, 0, 0
	danger := func(o *Offer, mover int) float64 { return o.Reply.Hurt + o.Forecast[mover].Hurt }
	for seed := range 3 {
		flyOut(t, tactical(t, seed, 3, mission.Human, mission.Veteran), func(thinker *Thinker) {
			view := thinker.view
			if view.Side != mission.Blue {
				return
			}
			offers := Advise(view).Offers()
			checkOffers(t, view, offers)
			for i := range offers {
				kinds[offers[i].Kind]++
				if offers[i].Kind == SafeExit {
					exits++
					if danger(&offers[i], view.Mover) < danger(&offers[0], view.Mover) && offers[i].Hurt <= offers[0].Hurt {
						trades++
					}
				}
			}
		})
	}
	if len(kinds) < 4 || 10*trades < 8*exits {
		t.Errorf("the kinds were %v, and %d of %d exits showed less gain and less danger", kinds, trades, exits)
	}
}

func checkOffers(t *testing.T, view battle.SkyView, offers []Offer) {
	t.Helper()
	if len(offers) == 0 || len(offers) > mostOffers {
		t.Fatalf("%d offers", len(offers))
	}
	for i, o := range offers {
		alike := func(b Offer) bool { return b.Kind == o.Kind || b.Plan.String() == o.Plan.String() }
		exact, _ := view.Forecast(o.Plan, usualLuck)
		if view.Judge(o.Plan) != nil || slices.ContainsFunc(offers[:i], alike) || !slices.Equal(exact, o.Forecast) {
			t.Errorf("%s, %v, is illegal, a repeat or misjudged", o.Kind, o.Plan)
		}
	}
}

func TestOffersAreTheSameInSlices(t *testing.T) {
	b, _ := battle.NewSky(tactical(t, 2, 3, mission.Human, mission.Human))
	for range 8 {
		sliced, steps := Advise(b.View()), 1
		for !sliced.Step() {
			steps++
		}
		if whole := Advise(b.View()).Offers(); !reflect.DeepEqual(sliced.Offers(), whole) || len(whole) > 0 && steps < 10 {
			t.Fatalf("%d slices gave %v, and one go %v", steps, sliced.Offers(), whole)
		}
		if _, err := b.Play(Think(b.View(), mission.Ace, 1).Move()); err != nil {
			t.Fatal(err)
		}
	}
}

// redToMove is the opening of a skirmish of three a side, with red's leader to move.
func redToMove(t *testing.T) battle.SkyView {
	b, _ := battle.NewSky(tactical(t, 1, 3, mission.Human, mission.Rookie))
	view := b.View()
	view.Mover, view.Temperament, view.Flinches = view.Index("red1"), mission.Even(), false
	return view
}

func TestEachWayOfHuntingPicksItsOwnPrey(t *testing.T) {
	for hunting, lure := range map[mission.Hunting]func(hunter, prey *dogfight.Aircraft){
		mission.HuntsOne:       func(hunter, prey *dogfight.Aircraft) { hunter.Prey = prey.ID },
		mission.HuntsStraggler: func(_, prey *dogfight.Aircraft) { prey.At.X = 1 },
		mission.HuntsWounded:   func(_, prey *dogfight.Aircraft) { prey.Wounds = 1 },
		mission.HuntsSlowest:   func(_, prey *dogfight.Aircraft) { prey.Speed = 8 },
		mission.HuntsNearest:   func(hunter, prey *dogfight.Aircraft) { prey.At = hunter.At.Ahead(dogfight.West, 18) },
	} {
		for _, id := range []dogfight.ID{"blue2", "blue3"} {
			view := redToMove(t)
			view.Hunting = hunting
			lure(view.Moving(), view.Find(id))
			if mark := Think(view, mission.Veteran, 1).Plan().Mark; mark != id {
				t.Errorf("%s marks %s, not %s", hunting, mark, id)
			}
		}
	}
	view := redToMove(t)
	view.Hunting, view.Find("blue1").At.X = mission.HuntsLeader, 1
	if mark := Think(view, mission.Veteran, 1).Plan().Mark; mark != "blue1" {
		t.Errorf("the leader's hunter marks %s", mark)
	}
}

func TestABeatenRookieGoesHome(t *testing.T) {
	view := redToMove(t)
	view.Flinches = true
	flees := func() bool { return Think(view, mission.Rookie, 1).BreaksOff() }
	view.Find("red2").Status = dogfight.Down
	if flees() || Beaten(view, view.Mover) {
		t.Error("he flees unhurt, with a friend beside him")
	}
	view.Find("red3").Status = dogfight.Down
	if !flees() || !Beaten(view, view.Mover) {
		t.Error("he stays alone against three")
	}
	wanted := mission.Objective{Kind: mission.Destroy, Side: mission.Blue, Units: []string{"red1"}}
	view.Objectives = battle.Standings{{Objective: wanted, Status: battle.Open}}
	if flees() {
		t.Error("he cheats the player of an objective")
	}
}

// BenchmarkSkyOffers times the offers for every turn of a player's side in one game.
func BenchmarkSkyOffers(b *testing.B) {
	var views []battle.SkyView
	flyOut(b, tactical(b, 1, 3, mission.Human, mission.Ace), func(thinker *Thinker) {
		if thinker.view.Side == mission.Blue {
			views = append(views, thinker.view)
		}
	})
	for i := 0; b.Loop(); i++ {
		Advise(views[i%len(views)]).Offers()
	}
}
