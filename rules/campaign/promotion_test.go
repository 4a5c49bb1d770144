package campaign

import (
	"errors"
	"slices"
	"testing"
)

func seasoned(seed int64, id string) (*Career, *Member) {
	c := war.Begin(Terms{Difficulty: Normal, Seed: seed})
	c.Member(id).Experience = slices.Max(war.Promotions)
	return c, c.Member(id)
}

func TestAPromotionIsEarnedByServiceHoweverTheExperienceIsSpent(t *testing.T) {
	c := war.Begin(Terms{Difficulty: Normal, Seed: 1})
	m := c.Member("tarn")
	m.Experience = war.Promotions[0] - 1
	if lacking, _ := c.NextPromotion(m); lacking != 1 || c.Promotion(m) != nil {
		t.Fatalf("one short, %d is lacking and %v is offered", lacking, c.Promotion(m))
	}
	m.Experience++
	check(c.Raise(m, "vigor"))
	left, offer := m.Experience, c.Promotion(m)
	for _, id := range war.TalentsFor(Pilot) {
		if err := c.whyNotPromote(m, id); (err == nil) != slices.Contains(offer, id) {
			t.Errorf("with %v on offer, %s gives %v", offer, id, err)
		}
	}
	check(c.Promote(m, offer[1]))
	if m.Experience != left || !c.Knows(m, offer[1]) || !errors.Is(c.Promote(m, offer[0]), ErrNotOffered) {
		t.Errorf("after one promotion: %+v", m)
	}
}

func TestNoChoiceUndoOrReloadChangesWhatPromotionsOffer(t *testing.T) {
	for _, id := range []string{"marosh", "halka"} {
		firsts := map[string]bool{}
		for seed := range int64(12) {
			c, _ := seasoned(seed, id)
			var seen [promotionChoices][]string
			for pick := range seen {
				for c.Promotion(c.Member(id)) != nil {
					offer := c.Promotion(c.Member(id))
					seen[pick] = append(seen[pick], offer...)
					check(c.Promote(c.Member(id), offer[pick]))
					c = reread(c)
				}
				for c.LastPurchase() != nil {
					check(c.UndoPurchase())
				}
			}
			different := slices.Compact(slices.Sorted(slices.Values(seen[0])))
			if len(different) != promotionChoices*MostTalents || !slices.Equal(seen[0], seen[1]) ||
				!slices.Equal(seen[0], seen[2]) {
				t.Fatalf("seed %d offers %s %v", seed, id, seen)
			}
			firsts[seen[0][0]] = true
		}
		if len(firsts) < 5 {
			t.Errorf("twelve seeds begin %s with only %v", id, firsts)
		}
	}
}

func TestATalentThatWasBoughtIsNotOfferedAndTakesAPlace(t *testing.T) {
	c, m := seasoned(3, "oriel")
	bought := c.Promotion(m)[0]
	check(c.Learn(m, bought))
	for offer := c.Promotion(m); offer != nil; offer = c.Promotion(m) {
		if len(offer) != promotionChoices || slices.Contains(offer, bought) {
			t.Fatalf("having bought %s, she is offered %v", bought, offer)
		}
		check(c.Promote(m, offer[0]))
	}
	if len(m.Talents) != MostTalents || m.Promotions != MostTalents-1 {
		t.Errorf("got %+v", m)
	}
}

func TestEachOfTheSixTakesAGiftIntoBattleThatNobodyElseCanHave(t *testing.T) {
	c, gifts := at("last_patrol", Normal), map[string]bool{}
	seated := map[string][]string{}
	for _, u := range c.Preview("last_patrol", c.SuggestCrew("last_patrol")).Sky.Aircraft {
		seated[u.Pilot] = u.Talents
	}
	for _, u := range c.Preview("anchorage", c.SuggestCrew("anchorage")).Road.Vehicles {
		seated[u.Driver] = u.Talents
	}
	for _, e := range war.Members {
		gift := war.Gift(e.ID)
		gifts[gift] = true
		if !slices.Equal(seated[e.ID], []string{gift}) || !c.Knows(c.Member(e.ID), gift) {
			t.Errorf("%s has the gift %q, and is seated with %v", e.ID, gift, seated[e.ID])
		}
		for i := range c.Members {
			m := &c.Members[i]
			m.Experience = TalentPrice
			if slices.Contains(c.deck(m), gift) || !errors.Is(c.Learn(m, gift), ErrNotOffered) {
				t.Errorf("%s can come by %s", m.ID, gift)
			}
		}
	}
	if len(gifts) != len(war.Members) {
		t.Errorf("the gifts are %v", gifts)
	}
}
