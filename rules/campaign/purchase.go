package campaign

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/reason"
)

// PurchaseKind is a way of spending experience or supplies.
type PurchaseKind string

// The kinds of purchase, each with what its Item is.
const (
	Raised   PurchaseKind = "raised"    // a trait
	Learnt   PurchaseKind = "learnt"    // a talent
	Promoted PurchaseKind = "promoted"  // a talent
	Refitted PurchaseKind = "refitted"  // a refit
	Repaired PurchaseKind = "repaired"  // a type of machine
	Bought   PurchaseKind = "bought"    // a type of machine
	BrokenUp PurchaseKind = "broken_up" // a type of machine
)

// Purchase is what it takes to undo one.
type Purchase struct {
	Kind PurchaseKind `json:"kind"`
	Item string       `json:"item"`
	// Member is who was trained. It is empty for work in the hangar.
	Member string `json:"member,omitempty"`
	// Paid is what work in the hangar cost, and Hangar the machines as they were before it.
	Paid   Supplies  `json:"paid,omitempty"`
	Hangar []Machine `json:"hangar,omitempty"`
}

// LastPurchase is what [Career.UndoPurchase] would undo, or nil.
func (c *Career) LastPurchase() *Purchase {
	if len(c.Purchases) == 0 {
		return nil
	}
	return &c.Purchases[len(c.Purchases)-1]
}

// UndoPurchase takes back the latest purchase since the last sortie, and returns its price in full.
func (c *Career) UndoPurchase() error {
	p := c.LastPurchase()
	if p == nil || !c.owns(p) {
		return ErrNotOffered
	}
	switch m := c.Member(p.Member); p.Kind {
	case Raised:
		*m.die(Trait(p.Item)) -= 2
		m.Experience += m.Price(Trait(p.Item))
	case Learnt:
		m.Talents = slices.DeleteFunc(m.Talents, func(talent string) bool { return talent == p.Item })
		m.Experience += TalentPrice
	case Promoted:
		m.Talents = slices.DeleteFunc(m.Talents, func(talent string) bool { return talent == p.Item })
		m.Promotions--
	default:
		c.Machines, c.Supplies = cloneMachines(p.Hangar), c.Supplies+p.Paid
	}
	c.Purchases = c.Purchases[:len(c.Purchases)-1]
	return nil
}

// owns reports whether a purchase is one that the squadron can just have made.
func (c *Career) owns(p *Purchase) bool {
	switch m := c.Member(p.Member); p.Kind {
	case Raised:
		return m != nil && slices.Contains(Traits(), Trait(p.Item)) && m.Die(Trait(p.Item)) > dice.D4
	case Learnt:
		return m != nil && slices.Contains(m.Talents, p.Item) && len(m.Talents) > m.Promotions
	case Promoted:
		return m != nil && slices.Contains(m.Talents, p.Item) && m.Promotions > 0
	case Refitted:
		return slices.ContainsFunc(c.war.Refits, func(r Refit) bool { return r.ID == p.Item })
	case Repaired, Bought, BrokenUp:
		return c.war.stocks(p.Item)
	}
	return false
}

var errPurchases = reason.Errorf("it has purchases that it cannot have made")

// checkPurchases refuses a stored career whose purchases cannot all be undone.
func (c *Career) checkPurchases() error {
	if len(c.Purchases) > mostEntries || len(c.Purchases) > 0 && c.Sortie != nil {
		return errPurchases
	}
	for before := c.clone(); before.LastPurchase() != nil; {
		if before.UndoPurchase() != nil || len(before.Machines) > mostMachines {
			return errPurchases
		}
		if err := before.checkMachines(); err != nil {
			return err
		}
	}
	return nil
}
