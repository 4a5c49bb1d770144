package campaign

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

// Status is where a member of the squadron is.
type Status string

// The statuses.
const (
	Serving Status = "serving"
	Missing Status = "missing"
	Captive Status = "captive"
	Dead    Status = "dead"
)

// Deed is something that medals count.
type Deed string

// The deeds. A Flawless operation is won with all its side objectives.
const (
	Sorties  Deed = "sorties"
	Kills    Deed = "kills"
	AceKills Deed = "ace_kills"
	Flawless Deed = "flawless"
	Rescues  Deed = "rescues"
	Wounded  Deed = "wounded"
	Crashes  Deed = "crashes"
)

// Experience buys trait dice, and all that has been earned counts toward promotions.
type Experience int

// What experience is earned and spent for.
const (
	forTakingPart Experience = 2
	forWinning    Experience = 2
	forAKill      Experience = 2
	forASideTask  Experience = 1
	TalentPrice   Experience = 6
	MostTalents              = 4
	// graveWounds keep a person in hospital.
	graveWounds = 2
	mostWounds  = 3
)

// Member is a person of the squadron.
type Member struct {
	Enlistment
	Status     Status          `json:"status"`
	Traits     dogfight.Traits `json:"traits"`
	Talents    []string        `json:"talents,omitempty"`
	Experience Experience      `json:"experience"`
	Wounds     int             `json:"wounds,omitempty"`
	Deeds      map[Deed]int    `json:"deeds,omitempty"`
	Medals     []string        `json:"medals,omitempty"`
	// Promotions counts the Talents that came by promotion, which are the last. The rest were bought.
	Promotions int `json:"promotions,omitempty"`
}

// Promoted lists the Talents that came by promotion.
func (m *Member) Promoted() []string { return slices.Clone(m.Talents[m.bought():]) }

func (m *Member) bought() int { return max(len(m.Talents)-m.Promotions, 0) }

// Fit reports whether the member can be given a seat.
func (m *Member) Fit() bool { return m.Status == Serving && m.Wounds < graveWounds }

// Member finds a member, or returns nil.
func (c *Career) Member(id string) *Member {
	return find(c.Members, func(m *Member) bool { return m.ID == id })
}

func (c *Career) enlist(e Enlistment) {
	c.Members = append(c.Members, Member{Enlistment: e, Status: Serving, Traits: c.war.Catalogue.Traits(e.ID)})
}

// fillGaps calls up recruits until each role has as many as it began with, and returns them.
func (c *Career) fillGaps() (joined []string) {
	gaps := map[Role]int{}
	for _, e := range c.war.Members {
		gaps[e.Role]++
	}
	for _, m := range c.Members {
		if m.Status == Serving || m.Status == Missing {
			gaps[m.Role]--
		}
	}
	for _, e := range c.war.Recruits {
		if gaps[e.Role] > 0 && c.Member(e.ID) == nil {
			c.enlist(e)
			joined, gaps[e.Role] = append(joined, e.ID), gaps[e.Role]-1
		}
	}
	return joined
}

// Trait names one of a person's dice.
type Trait string

// Traits lists the dice that can be raised.
func Traits() []Trait { return []Trait{"piloting", "shooting", "vigor", "spirit", "agility", "smarts"} }

func (m *Member) die(t Trait) *dice.Die {
	all := []*dice.Die{&m.Traits.Piloting, &m.Traits.Shooting, &m.Traits.Vigor, &m.Traits.Spirit, &m.Traits.Agility, &m.Traits.Smarts}
	return all[slices.Index(Traits(), t)]
}

// Die is one of the member's dice.
func (m *Member) Die(t Trait) dice.Die { return *m.die(t) }

// Price is what raising a die costs: the sides of the new die for Piloting and Shooting, and half that for the rest.
func (m *Member) Price(t Trait) Experience {
	price := Experience(m.Die(t) + 2)
	if slices.Index(Traits(), t) > 1 {
		return price / 2
	}
	return price
}

func (c *Career) whyNotTrain(m *Member, full bool, price Experience) error {
	switch {
	case c.Sortie != nil:
		return ErrUnderway
	case m.Status != Serving:
		return ErrNotOffered
	case full:
		return ErrAtMost
	case m.Experience < price:
		return ErrExperience
	}
	return nil
}

// WhyNotRaise is what keeps a member's die from being raised; nil if nothing does.
func (c *Career) WhyNotRaise(m *Member, t Trait) error {
	return c.whyNotTrain(m, m.Die(t) == dice.D12, m.Price(t))
}

// Raise raises a die by one step.
func (c *Career) Raise(m *Member, t Trait) error {
	err := c.WhyNotRaise(m, t)
	if err == nil {
		m.Experience -= m.Price(t)
		*m.die(t) += 2
		c.Purchases = append(c.Purchases, Purchase{Kind: Raised, Item: string(t), Member: m.ID})
	}
	return err
}

// Knows reports whether a member has a talent: one that was learnt, the gift, or the signature figure.
func (c *Career) Knows(m *Member, talent string) bool {
	person, _ := c.war.Catalogue.Person(m.ID)
	return talent == person.Signature || slices.Contains(c.war.talentsOf(m), talent)
}

// WhyNotLearn is what keeps a member from learning a talent; nil if nothing does.
func (c *Career) WhyNotLearn(m *Member, talent string) error {
	if !c.war.teaches(m.Role, talent) {
		return ErrNotOffered
	}
	return c.whyNotTrain(m, len(m.Talents) == MostTalents || c.Knows(m, talent), TalentPrice)
}

// Learn buys a member any talent for experience, outside the draw of [Career.Promotion].
func (c *Career) Learn(m *Member, talent string) error {
	err := c.WhyNotLearn(m, talent)
	if err == nil {
		m.Experience, m.Talents = m.Experience-TalentPrice, slices.Insert(m.Talents, m.bought(), talent)
		c.Purchases = append(c.Purchases, Purchase{Kind: Learnt, Item: talent, Member: m.ID})
	}
	return err
}

func (c *Campaign) teaches(role Role, talent string) bool {
	return slices.Contains(c.TalentsFor(role), talent)
}

// credit counts deeds, and returns the medals that they have just earned.
func (c *Career) credit(m *Member, deeds map[Deed]int) (medals []string) {
	if m.Deeds == nil {
		m.Deeds = map[Deed]int{}
	}
	for deed, n := range deeds {
		m.Deeds[deed] += n
	}
	for _, medal := range c.war.Medals {
		if m.Deeds[medal.Deed] >= medal.Count && !slices.Contains(m.Medals, medal.ID) {
			medals = append(medals, medal.ID)
		}
	}
	m.Medals = append(m.Medals, medals...)
	return medals
}
