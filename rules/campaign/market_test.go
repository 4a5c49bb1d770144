package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"testing"
)

// marketOf lists a role's refits by whether they are dearer than usual (1), cheaper (-1) or neither.
func marketOf(c *Career, role Role) map[int][]string {
	market := map[int][]string{}
	for _, r := range war.sold(role) {
		way := cmp.Compare(c.Quote(r).Price, r.Price)
		market[way] = append(market[way], r.ID)
	}
	return market
}

func TestEachChapterHasItsOwnShortagesAndSurpluses(t *testing.T) {
	for _, role := range []Role{Pilot, Driver} {
		scarce, different := map[string]bool{}, map[string]bool{}
		for seed := range int64(12) {
			c := war.Begin(Terms{Seed: seed})
			for c.Chapter = range war.Chapters {
				market := marketOf(c, role)
				if len(market[1]) != war.Shortages || len(market[-1]) != war.Shortages {
					t.Fatalf("seed %d has the market %v", seed, market)
				}
				scarce[market[1][0]], scarce[market[1][1]], different[fmt.Sprint(market)] = true, true, true
			}
		}
		if len(scarce) != len(war.sold(role)) || len(different) < 36 {
			t.Errorf("48 chapters have %d markets, short only of %v", len(different), scarce)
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
