package campaign

import (
	"hash/crc32"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/internal/lots"
)

// promotionChoices is how many talents a promotion offers.
const promotionChoices = 3

const promotionStream = 0x70726f6d6f

// teaching is a talent of either game, with the role that it is for and the person whose gift it is, if anybody's.
type teaching struct {
	id, giftOf string
	role       Role
}

func (c *Campaign) teachings() (all []teaching) {
	for _, t := range c.Catalogue.Talents {
		all = append(all, teaching{t.ID, t.Gift, Pilot})
	}
	for _, t := range c.Catalogue.DriverTalents {
		all = append(all, teaching{t.ID, t.Gift, Driver})
	}
	return all
}

// Gift is the talent that a person has from the start, and that nobody else can have; "" if there is none.
func (c *Campaign) Gift(person string) string {
	if t := find(c.teachings(), func(t *teaching) bool { return t.giftOf == person }); t != nil && person != "" {
		return t.id
	}
	return ""
}

// TalentsFor lists the talents that anybody in a role may come to have.
func (c *Campaign) TalentsFor(role Role) (ids []string) {
	for _, t := range c.teachings() {
		if t.role == role && t.giftOf == "" {
			ids = append(ids, t.id)
		}
	}
	return ids
}

// talentsOf is all that a member takes into a battle.
func (c *Campaign) talentsOf(m *Member) []string {
	if gift := c.Gift(m.ID); gift != "" {
		return append([]string{gift}, m.Talents...)
	}
	return m.Talents
}

// earned is the experience that a member has in hand, or has spent on dice and talents.
func (c *Career) earned(m *Member) Experience {
	sum := m.Experience + TalentPrice*Experience(m.bought())
	recruit := Member{Traits: c.war.Catalogue.Traits(m.ID)}
	for _, trait := range Traits() {
		for ; recruit.Die(trait) < m.Die(trait); *recruit.die(trait) += 2 {
			sum += recruit.Price(trait)
		}
	}
	return sum
}

// NextPromotion is how much more experience a member must earn for the next promotion, if there can be another.
func (c *Career) NextPromotion(m *Member) (lacking Experience, possible bool) {
	if m.Promotions >= len(c.war.Promotions) || len(m.Talents) >= MostTalents {
		return 0, false
	}
	return max(c.war.Promotions[m.Promotions]-c.earned(m), 0), true
}

// Promotion is the three talents of which a member may now take one; nil if no promotion is due.
func (c *Career) Promotion(m *Member) (offer []string) {
	lacking, possible := c.NextPromotion(m)
	if !possible || lacking > 0 || m.Status != Serving {
		return nil
	}
	deck := c.deck(m)
	hand := slices.Clone(deck[min(promotionChoices*m.Promotions, len(deck)):])
	hand = hand[:min(promotionChoices, len(hand))]
	// A talent that cannot be offered is replaced from the bottom of the deck.
	slices.Reverse(deck)
	for _, id := range slices.Concat(hand, deck) {
		longer := append(slices.Clip(offer), id)
		if len(offer) < promotionChoices && !c.Knows(m, id) && !slices.Contains(offer, id) && !c.forces(m, longer) {
			offer = longer
		}
	}
	return offer
}

// forces reports whether a whole offer goes against a member's grain.
func (c *Career) forces(m *Member, offer []string) bool {
	harmless := func(talent string) bool { return c.war.Grain(m.ID, talent) >= 0 }
	return len(offer) == promotionChoices && !slices.ContainsFunc(offer, harmless)
}

// deck is the order in which a member is offered talents. It depends on nothing that the player can do or undo.
func (c *Career) deck(m *Member) []string {
	person, _ := c.war.Catalogue.Person(m.ID)
	deck := slices.DeleteFunc(c.war.TalentsFor(m.Role), func(id string) bool { return id == person.Signature })
	r := dice.New(uint64(c.Seed), promotionStream, uint64(crc32.ChecksumIEEE([]byte(m.ID))))
	return lots.Shuffled(&r, deck)
}

// whyNotPromote is what keeps a member from taking a talent as a promotion; nil if nothing does.
func (c *Career) whyNotPromote(m *Member, talent string) error {
	if c.Sortie != nil {
		return ErrUnderway
	}
	if !slices.Contains(c.Promotion(m), talent) {
		return ErrNotOffered
	}
	return nil
}

// Promote gives a member one of the talents of [Career.Promotion]. It costs no experience.
func (c *Career) Promote(m *Member, talent string) error {
	err := c.whyNotPromote(m, talent)
	if err == nil {
		m.Talents, m.Promotions = append(m.Talents, talent), m.Promotions+1
		c.Purchases = append(c.Purchases, Purchase{Kind: Promoted, Item: talent, Member: m.ID})
	}
	return err
}
