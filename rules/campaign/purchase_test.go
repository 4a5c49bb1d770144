package campaign

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/document"
)

// shop tries one purchase of any kind, and reports whether it was made.
func shop(c *Career, pick *dice.Rand) bool {
	made := len(c.Purchases)
	member, stock := &c.Members[pick.IntN(len(c.Members))], war.Stock[pick.IntN(len(war.Stock))]
	tries := []func() error{
		func() error { return c.Raise(member, Traits()[pick.IntN(len(Traits()))]) },
		func() error { return c.Learn(member, war.Catalogue.Talents[pick.IntN(len(war.Catalogue.Talents))].ID) },
		func() error { return c.Promote(member, append(c.Promotion(member), "")[0]) },
		func() error { return c.Buy(stock) },
	}
	if len(c.Machines) > 0 {
		i := pick.IntN(len(c.Machines))
		tries = append(tries,
			func() error { return c.Repair(&c.Machines[i]) },
			func() error { return c.Refit(&c.Machines[i], war.Refits[pick.IntN(len(war.Refits))]) },
			func() error { return c.BreakUp(i) })
	}
	return tries[pick.IntN(len(tries))]() == nil && len(c.Purchases) > made
}

func wealthy() *Career {
	c := at("duel", Normal)
	c.Supplies = 30
	for i := range c.Members {
		c.Members[i].Experience = 30
	}
	c.Machines[0].Wounds, c.Machines[1].Wounds, c.Machines[4].Wear.HullLost = 1, 2, 12
	return c
}

func TestEveryPurchaseIsUndoneExactlyEvenAfterASave(t *testing.T) {
	kinds := map[PurchaseKind]bool{}
	for seed := range uint64(8) {
		c, pick := wealthy(), dice.New(seed)
		var before [][]byte
		for range 30 {
			file := must(c.File(armistice))
			if shop(c, &pick) {
				before, kinds[c.LastPurchase().Kind] = append(before, file), true
			}
		}
		for _, want := range slices.Backward(before) {
			c = reread(c)
			undone := *c.LastPurchase()
			check(c.UndoPurchase())
			if !bytes.Equal(must(c.File(armistice)), want) {
				t.Fatalf("seed %d: undoing %+v leaves %+v", seed, undone, c)
			}
		}
		if err := c.UndoPurchase(); !errors.Is(err, ErrNotOffered) {
			t.Errorf("with nothing bought, undoing gives %v", err)
		}
	}
	if len(kinds) != 7 {
		t.Errorf("only %v were tried", kinds)
	}
}

func TestASortieMakesPurchasesFinal(t *testing.T) {
	c := wealthy()
	check(c.Raise(c.Member("marosh"), "vigor"))
	check(c.Launch("duel", c.SuggestCrew("duel")))
	if err := c.UndoPurchase(); !errors.Is(err, ErrNotOffered) {
		t.Errorf("got %v", err)
	}
}

func TestPurchasesThatWereNeverMadeAreRefused(t *testing.T) {
	for _, p := range []Purchase{
		{Kind: "stolen", Item: "wasp"},
		{Kind: Raised, Item: "charm", Member: "marosh"},
		{Kind: Raised, Item: "vigor", Member: "nobody"},
		{Kind: Learnt, Item: "looper", Member: "marosh"},
		{Kind: Promoted, Item: "looper", Member: "marosh"},
		{Kind: Refitted, Item: "sails"},
		{Kind: Bought, Item: "wasp", Hangar: []Machine{{Type: "zeppelin"}}},
		{Kind: Bought, Item: "wasp", Hangar: slices.Repeat([]Machine{{Type: "wasp"}}, mostMachines+1)},
	} {
		c := wealthy()
		c.Purchases = []Purchase{p}
		if _, err := war.ReadCareer("bad", must(c.File(armistice))); !errors.Is(err, document.ErrDamaged) {
			t.Errorf("%+v gives %v", p, err)
		}
	}
}
