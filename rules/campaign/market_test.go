package campaign

import (
	"cmp"
	"errors"
	"maps"
	"testing"
)

func TestEachChapterHasItsOwnShortagesAndSurpluses(t *testing.T) {
	for _, role := range []Role{Pilot, Driver} {
		seen, changes := map[string]map[int]bool{}, 0
		for seed := range int64(12) {
			c := war.Begin(Terms{Seed: seed})
			var before map[string]int
			for c.Chapter = range war.Chapters {
				market, counts := map[string]int{}, map[int]int{}
				for _, r := range war.sold(role) {
					way := cmp.Compare(c.Quote(r).Price, r.Price)
					if seen[r.ID] == nil {
						seen[r.ID] = map[int]bool{}
					}
					market[r.ID], seen[r.ID][way] = way, true
					counts[way]++
				}
				if counts[1] != war.Shortages || counts[-1] != war.Shortages {
					t.Fatalf("seed %d has the market %v", seed, market)
				}
				if before != nil && !maps.Equal(before, market) {
					changes++
				}
				before = market
			}
		}
		for id, ways := range seen {
			if len(ways) != 3 || changes < 30 {
				t.Errorf("%s goes only %v, in %d changes", id, ways, changes)
			}
		}
	}
}

func TestARefitIsPaidForAndTakenBackAtTheChaptersPrice(t *testing.T) {
	for _, r := range war.sold(Pilot) {
		c := war.Begin(Terms{Difficulty: Normal, Seed: 5})
		price := c.Quote(r).Price
		if c.Supplies = price - 1; !errors.Is(c.Refit(&c.Machines[0], c.Quote(r)), ErrSupplies) {
			t.Errorf("%s is had for less than %d", r.ID, price)
		}
		c.Supplies = price
		check(c.Refit(&c.Machines[0], c.Quote(r)))
		if c = reread(c); c.Supplies != 0 || c.Quote(r).Price != price {
			t.Errorf("%s leaves %d, and now costs %d", r.ID, c.Supplies, c.Quote(r).Price)
		}
		if check(c.UndoPurchase()); c.Supplies != price {
			t.Errorf("%s brings back %d of %d", r.ID, c.Supplies, price)
		}
	}
}

func TestATourHasSteadyPricesAndNoBents(t *testing.T) {
	c := must(war.BeginTour(TourTerms{Squadron: war.Tours.Squadrons[0].ID}, 1))
	for _, r := range war.Refits {
		if c.Quote(r).Price != r.Price {
			t.Errorf("%s costs %d", r.ID, c.Quote(r).Price)
		}
	}
	if ease := c.War().Ease(&c.Members[0], war.TalentsFor(Pilot)[:2]...); ease != 0 || c.War().Bent("tarn") != "" {
		t.Errorf("there is an ease of %d", ease)
	}
}
