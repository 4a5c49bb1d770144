package dice

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
)

func TestRollsFollowTheirDistribution(t *testing.T) {
	const n = 40000
	r := New(1)
	for _, pool := range []Pool{Trait(D4, false), Trait(D8, true), Damage(3), Plain(2, D10), Plain(1, D8)} {
		seen := map[int]int{}
		for range n {
			seen[r.Roll(pool).Value]++
		}
		for value := range 40 {
			p := pool.Dist().exactly[value]
			if math.Abs(float64(seen[value])-n*p) > 4.5*math.Sqrt(n*p)+1 {
				t.Errorf("%+v rolled %d %d times, expected %.0f", pool, value, seen[value], n*p)
			}
		}
	}
}

func TestKnownChances(t *testing.T) {
	d6 := Plain(1, D6).Dist()
	for name, c := range map[string][2]float64{
		"ace d8, 4 or more": {Trait(D8, true).Dist().AtLeast(4), 1 - 3.0/8*3/6},
		"d6 never stays 6":  {Trait(D6, false).Dist().exactly[6], 0},
		"d6, 8 or more":     {Trait(D6, false).Dist().AtLeast(8), 5.0 / 36},
		"2d10, 11 or more":  {Plain(2, D10).Dist().AtLeast(11), 0.55},
		"d6 beats d6":       {d6.Beats(d6, 0), 15.0 / 36},
		"d6+1 beats d6":     {d6.Beats(d6, 1), 21.0 / 36},
	} {
		if math.Abs(c[0]-c[1]) > 1e-12 {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestSavedGeneratorGoesOnTheSame(t *testing.T) {
	r, restored := New(7, 3), Rand{}
	saved, _ := json.Marshal(r)
	if err := json.Unmarshal(saved, &restored); err != nil || restored.Uint64() != r.Uint64() {
		t.Errorf("%s was not restored: %v", saved, err)
	}
	if New(7, 3) == New(7, 4) || New(7, 3) == New(3, 7) || New(0) == New(0, 0) {
		t.Error("different streams share a state")
	}
	if zero := (Rand{}); zero.Uint64() != 0xe220a8397b1dcdaf {
		t.Error("the generator changed, and with it every saved game")
	}
}

func TestScriptReportsMistakes(t *testing.T) {
	for want, rolls := range map[string][]int{"too few": {}, "too many": {3, 4}, "cannot give": {9}} {
		s := NewScript(rolls...)
		s.Roll(Plain(1, D8))
		if err := s.Finish(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", rolls, err, want)
		}
	}
}

func TestDeckIsReshuffledOnlyAfterAJokerOrWhenShort(t *testing.T) {
	r, deck, out, joker := New(2), Deck{}, map[Card]bool{}, false
	for range 500 {
		if joker || len(out)+12 > deckSize {
			out, joker = map[Card]bool{}, false
		}
		for _, card := range deck.Deal(&r, 12) {
			if out[card] {
				t.Fatalf("card %d came twice", card)
			}
			out[card], joker = true, joker || card.Joker()
		}
		if len(deck.left()) != deckSize-len(out) {
			t.Fatalf("%d cards left with %d out", len(deck.left()), len(out))
		}
	}
	if aceOfSpades := BlackJoker - 1; aceOfSpades.Rank() != 14 || aceOfSpades.Suit() != Spades {
		t.Error("the ace of spades does not follow the jokers")
	}
}
