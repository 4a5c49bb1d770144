package dice

// Card is one of 54. A higher card acts sooner: jokers, then ace down to two,
// and within a rank spades, hearts, diamonds, clubs.
type Card int

// Suit is a card's suit.
type Suit int

// The suits, weakest first.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// The jokers, and the size of the deck that holds them.
const (
	BlackJoker Card = 52
	RedJoker   Card = 53
	deckSize        = 54
)

// Joker reports whether the card is one.
func (c Card) Joker() bool { return c >= BlackJoker }

// Rank is 2 to 10, then 11 for the jack up to 14 for the ace, and 15 for a joker.
func (c Card) Rank() int { return int(c)/4 + 2 }

// Suit means nothing for a joker.
func (c Card) Suit() Suit { return Suit(c % 4) }

// Deck is a plain value that remembers which cards are out. The zero Deck is full.
type Deck struct {
	Drawn uint64 `json:"drawn,string"`
}

// Deal draws n different cards, at most 54. The deck is first reshuffled if a
// joker has been drawn or too few cards are left.
func (d *Deck) Deal(r *Rand, n int) []Card {
	if d.Drawn>>BlackJoker != 0 || len(d.left()) < n {
		d.Drawn = 0
	}
	cards := d.left()
	for i := range n {
		pick := i + r.IntN(len(cards)-i)
		cards[i], cards[pick] = cards[pick], cards[i]
		d.Drawn |= 1 << cards[i]
	}
	return cards[:n:n]
}

func (d *Deck) left() []Card {
	cards := make([]Card, 0, deckSize)
	for card := range Card(deckSize) {
		if d.Drawn&(1<<card) == 0 {
			cards = append(cards, card)
		}
	}
	return cards
}
