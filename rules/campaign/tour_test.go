package campaign

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func onTour(squadron string, rank int, seed int64) *Career {
	return must(war.BeginTour(TourTerms{squadron, rank}, seed))
}

func rereadTour(c *Career) *Career { return must(war.ReadTour("tour", must(c.File(armistice)))) }

// pass takes a tour through a stop with no battle. Whoever is named comes back as the service says.
func pass(c *Career, stop int, won bool, crew ...Service) {
	if c.Tour.Stops[stop].Rests() {
		check(c.Tour.Rest(stop))
		return
	}
	for _, s := range crew {
		c.Member(s.Person).Status = s.Status
	}
	c.Logbook = append(c.Logbook, Entry{Operation: StopOperation(stop), Won: won, Crew: crew})
	c.Tour.settle()
}

// before is a tour that has won its way to just before the first stop of its map, on any seed, that matches.
func before(squadron string, matches func(*Stop) bool) (c *Career, stop int) {
	for seed, stop := int64(1), -1; ; seed++ {
		c = onTour(squadron, 0, seed)
		stop = slices.IndexFunc(c.Tour.Stops, func(s Stop) bool { return matches(&s) })
		if stop < 0 {
			continue
		}
		for t := c.Tour; !slices.Contains(t.Ahead(), stop); {
			pass(c, *find(t.Ahead(), func(i *int) bool { return t.leads([]int{*i}, stop) }), true)
		}
		return c, stop
	}
}

func ofKind(kind StopKind) func(*Stop) bool { return func(s *Stop) bool { return s.Kind == kind } }

func givenUp(c *Career, stop int) *Career {
	id := StopOperation(stop)
	check(c.Launch(id, c.SuggestCrew(id)))
	b := must(battle.Resume(c.Battle(), []battle.Move{battle.GiveUp(mission.Blue)}))
	return rereadTour(c.Debrief(b))
}

func TestEveryMapBranchesWithoutCrossingAndHasAirRoadAndRests(t *testing.T) {
	maps, aces := map[string]bool{}, map[string]bool{}
	for seed := range int64(100) {
		c := rereadTour(onTour("magpies", 0, seed))
		tour, ways, kinds := c.Tour, "", map[string]int{}
		for i, s := range tour.Stops {
			kinds[string(s.Kind)+string(s.Game)]++
			kinds[string(s.Reward.Kind)]++
			if ways += string(s.Task); !tour.Reaches(i) {
				t.Fatalf("seed %d: no way leads to stop %d", seed, i)
			}
			if i > 0 && tour.Stops[i-1].Stage == s.Stage && slices.Max(tour.Stops[i-1].Next) > slices.Min(s.Next) {
				t.Fatalf("seed %d: the ways from stops %d and %d cross", seed, i-1, i)
			}
		}
		if tour.Stages() != 7 || kinds["sortiepursuit"] < 4 || kinds["sortiedogfight"] < 4 || kinds["workshop"] != 2 ||
			kinds["mess"] != 2 || kinds["weakening"] != len(war.Tours.Edges) {
			t.Fatalf("seed %d: %d stages with %v", seed, tour.Stages(), kinds)
		}
		if !reflect.DeepEqual(tour.Stops, onTour("magpies", 0, seed).Tour.Stops) {
			t.Fatalf("seed %d deals two maps", seed)
		}
		maps[ways], aces[tour.Ace] = true, true
	}
	if len(maps) < 100 || len(aces) != len(war.Tours.Finales) {
		t.Errorf("100 seeds gave %d maps and %d aces", len(maps), len(aces))
	}
}

func TestEverySortieIsAMissionThatCanBeSavedAndOnlyTheLastHasTheAce(t *testing.T) {
	for seed := range 8 {
		squadron := war.Tours.Squadrons[seed%len(war.Tours.Squadrons)]
		c := onTour(squadron.ID, len(war.Tours.Hardships), int64(seed))
		for _, o := range c.war.Operations {
			m := c.Preview(o.ID, c.SuggestCrew(o.ID))
			if _, err := mission.Read(string(o.ID), must(m.Write()), war.Catalogue); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
			last := c.Tour.StopOf(o.ID) == len(c.Tour.Stops)-1
			if (c.Tour.aceIn(m) != nil) != last || m.Season != c.Tour.Season {
				t.Errorf("seed %d: %s has %v in %s", seed, o.ID, m.Units(), m.Season)
			}
		}
	}
}

func TestTheSecondLostSortieEndsATour(t *testing.T) {
	c := onTour("magpies", 0, 1)
	c = givenUp(c, c.Tour.Ahead()[0])
	if c.Ending() != nil || len(c.Tour.Way) != 1 || !errors.Is(c.Retry(), ErrNotOffered) {
		t.Fatalf("one defeat leaves %+v", c.Tour.Summary())
	}
	c = givenUp(c, c.Tour.Ahead()[0])
	if c.Tour.End() != TourRecalled || c.Ending() == nil || c.Offers() != nil {
		t.Errorf("two leave %+v", c.Tour.Summary())
	}
}

func TestTheAceCanBeTriedAgainOnceAndBeatingHimWins(t *testing.T) {
	c, finale := before("magpies", ofKind(FinaleStop))
	first := c.Preview(StopOperation(finale), c.SuggestCrew(StopOperation(finale))).Seed
	c = givenUp(c, finale)
	again := c.Preview(StopOperation(finale), c.SuggestCrew(StopOperation(finale))).Seed
	if !slices.Equal(c.Tour.Ahead(), []int{finale}) || again == first {
		t.Fatalf("after losing to the ace, %v lie ahead, with the dice %d after %d", c.Tour.Ahead(), again, first)
	}
	pass(c, finale, true)
	if c = rereadTour(c); c.Tour.End() != TourWon {
		t.Errorf("got %+v", c.Tour.Summary())
	}
}

func TestLossesAreForGoodAndTheLastPilotEndsATour(t *testing.T) {
	c := onTour("circus", 0, 1)
	pass(c, c.Tour.Ahead()[0], true, Service{Person: "oriel", Status: Missing})
	c = givenUp(c, c.Tour.Ahead()[0])
	if c.Member("oriel").Status != Captive || len(c.Members) != 3 || c.Ending() != nil {
		t.Fatalf("the squadron is %+v", c.Members)
	}
	c.Member("marosh").Status = Dead
	if c.Tour.End() != TourWipedOut {
		t.Errorf("got %+v", c.Tour.Summary())
	}
}

func TestEachRewardComesWithAWinAndNotWithALoss(t *testing.T) {
	for kind, count := range map[RewardKind]func(*Career) int{
		SuppliesReward:  func(c *Career) int { return int(c.Supplies) },
		RecruitReward:   func(c *Career) int { return len(c.Members) },
		MachineReward:   func(c *Career) int { return len(c.Machines) },
		WeakeningReward: func(c *Career) int { return -len(c.Tour.Edges()) },
		PromotionReward: func(c *Career) int { return len(c.Promotion(c.Member("tarn"))) },
	} {
		for _, won := range []bool{true, false} {
			c, stop := before("magpies", func(s *Stop) bool { return s.Reward.Kind == kind })
			had := count(c)
			pass(c, stop, won, Service{Person: "tarn", Status: Serving})
			if has := count(rereadTour(c)); has > had != won {
				t.Errorf("%s, won %v: from %d to %d", kind, won, had, has)
			}
		}
	}
}

func finaleOf(c *Career) *mission.Mission {
	id := StopOperation(len(c.Tour.Stops) - 1)
	return c.Preview(id, c.SuggestCrew(id))
}

func TestEachEdgeAndEachRankChangesTheLastSortie(t *testing.T) {
	for _, edge := range war.Tours.Edges {
		c, stop := before("magpies", func(s *Stop) bool { return s.Reward.Item == edge.ID })
		strong := finaleOf(c)
		pass(c, stop, true)
		if reflect.DeepEqual(strong.Sky.Aircraft, finaleOf(c).Sky.Aircraft) {
			t.Errorf("the ace is no weaker without %s", edge.ID)
		}
	}
	for rank, hardship := range war.Tours.Hardships {
		easier, harder := onTour("magpies", rank, 1), onTour("magpies", rank+1, 1)
		same := reflect.DeepEqual(finaleOf(easier).Sky.Aircraft, finaleOf(harder).Sky.Aircraft)
		if same && reflect.DeepEqual(easier.Tour.Stops, harder.Tour.Stops) {
			t.Errorf("%s changes nothing", hardship.ID)
		}
	}
}

func TestOnlyAWorkshopRefitsAndSellsAndItMendsForNothing(t *testing.T) {
	c, stop := before("magpies", ofKind(WorkshopStop))
	c.Supplies, c.Machines[0].Wounds = 20, 2
	refit, dearest := war.RefitsFor(c.Machines[0].Type)[0], c.war.Stock[9]
	if !errors.Is(c.Refit(&c.Machines[0], refit), ErrNoWorkshop) || !errors.Is(c.Buy(dearest), ErrNoWorkshop) {
		t.Error("there is a workshop in the field")
	}
	pass(c, stop, true)
	if c = rereadTour(c); c.Machines[0].Wounds != 0 || c.Supplies != 20 {
		t.Errorf("the workshop leaves %+v and %d supplies", c.Machines[0], c.Supplies)
	}
	check(errors.Join(c.Refit(&c.Machines[0], refit), c.Buy(dearest)))
	if c = givenUp(c, c.Tour.Ahead()[0]); !errors.Is(c.Buy(dearest), ErrNoWorkshop) {
		t.Error("the workshop has come along")
	}
}

func TestATourPointsOutWhatItsSuppliesCouldPutRight(t *testing.T) {
	c, stop := before("magpies", ofKind(WorkshopStop))
	c.Machines, c.Supplies = []Machine{{Type: "kestrel", Wounds: 2}}, 9
	crew := []Seat{{"tarn", 0}, {"oriel", Borrowed}}
	inTheField := c.Tour.Wants(crew)
	pass(c, stop, true)
	inTheWorkshop := c.Tour.Wants(crew)
	c.Machines[0].Wounds, c.Supplies = 2, 1
	if inTheField != WantsRepair || inTheWorkshop != WantsMachine || c.Tour.Wants(crew) != "" {
		t.Errorf("got %q, %q and, with no supplies, %q", inTheField, inTheWorkshop, c.Tour.Wants(crew))
	}
}

func TestTheMessHealsBringsLuckAndHasASceneThatCanBeAnswered(t *testing.T) {
	for _, squadron := range war.Tours.Squadrons {
		c, stop := before(squadron.ID, ofKind(MessStop))
		c.Logbook[len(c.Logbook)-1].Crew = []Service{{Person: c.Members[0].ID, Status: Serving}}
		c.Members[0].Wounds, c.Supplies = 3, 0
		pass(c, stop, true)
		if c = rereadTour(c); c.Members[0].Wounds != 0 || c.Mess.Luck != 1 || c.Mess.Due == nil {
			t.Fatalf("%s: the mess leaves %+v and %+v", squadron.ID, c.Members[0], c.Mess)
		}
		if !errors.Is(c.Tour.Rest(stop), ErrNotOffered) {
			t.Error("the mess can be visited twice")
		}
	}
	for _, scene := range war.Tours.Scenes {
		c := onTour("circus", 0, 1)
		c.Supplies, c.Mess.Due = 0, &Evening{scene.ID, "oriel", "marosh"}
		if !slices.ContainsFunc(scene.Choices, func(o MessChoice) bool { return c.WhyNotAnswer(o) == nil }) {
			t.Errorf("%s cannot be answered with no supplies", scene.ID)
		}
	}
}

func TestFittersMendAndPoachersLoot(t *testing.T) {
	onTheRoad := func(s *Stop) bool { return s.Game == mission.Pursuit }
	gains := map[string]Supplies{}
	for _, squadron := range war.Tours.Squadrons {
		c, stop := before(squadron.ID, onTheRoad)
		c.Supplies, c.Machines[0].Wounds = 0, 1
		pass(c, stop, true)
		if gains[squadron.ID] = c.Supplies; c.Machines[0].Wounds == 0 != (squadron.ID == "anvils") {
			t.Errorf("%s have %+v", squadron.ID, c.Machines[0])
		}
	}
	if gains["poachers"] <= gains["magpies"] {
		t.Errorf("a win on the road brings %v", gains)
	}
}

func TestFinishedToursUnlockSquadronsAndRanksAndAreRanked(t *testing.T) {
	unlocked := func(b RecordBook) (ids []string) {
		for _, s := range war.Tours.Squadrons {
			if b.Unlocks(&s) {
				ids = append(ids, s.ID)
			}
		}
		return ids
	}
	book := RecordBook{{Feats: Feats{9, 9, 9}, Score: 999}}
	if !slices.Equal(unlocked(book), []string{"magpies"}) || book.Rank(war.Tours) != 0 || book.Ranking() != nil {
		t.Errorf("a tour that goes on has unlocked %v", unlocked(book))
	}
	book = append(book, TourSummary{End: TourRecalled, TourTerms: TourTerms{Rank: 3}, Feats: Feats{RoadWins: 2}, Score: 5})
	if !slices.Equal(unlocked(book), []string{"magpies", "poachers"}) || book.Rank(war.Tours) != 0 {
		t.Errorf("a lost tour has unlocked %v and rank %d", unlocked(book), book.Rank(war.Tours))
	}
	c, finale := before("magpies", ofKind(FinaleStop))
	c.Member("tarn").Deeds = map[Deed]int{Kills: 5}
	pass(c, finale, true)
	book = append(book, must(war.ReadTourSummary("tour", must(c.File(armistice)))))
	if len(unlocked(book)) != 4 || book.Rank(war.Tours) != 1 || !slices.Equal(book.Ranking(), []int{2, 1}) {
		t.Errorf("a win has unlocked %v and rank %d: %+v", unlocked(book), book.Rank(war.Tours), book[2])
	}
	if book[2].Rank = 5; book.Rank(war.Tours) != 5 {
		t.Errorf("there is a rank %d", book.Rank(war.Tours))
	}
}
