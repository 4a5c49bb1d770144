package campaign

import (
	"slices"

	"sabreandbullet/rules/mission"
)

// mostMachines is how many aircraft and vehicles the squadron has room for.
const mostMachines = 10

// Machine is an aircraft or a vehicle of the squadron's own.
type Machine struct {
	Type   string   `json:"type"`
	Refits []string `json:"refits,omitempty"`
	// Wounds are an aircraft's damage, and Wear a vehicle's.
	Wounds int          `json:"wounds,omitempty"`
	Wear   mission.Wear `json:"wear,omitzero"`
}

// RepairPrice is one for each wound, broken system, and 10 of Hull or part of that.
func (m *Machine) RepairPrice() Supplies {
	const hullForOne = 10
	return Supplies(m.Wounds + len(m.Wear.Broken) + (m.Wear.HullLost+hullForOne-1)/hullForOne)
}

// WhyNotPay is what keeps the squadron from spending so much now; nil if nothing does.
func (c *Career) WhyNotPay(price Supplies) error {
	if c.Sortie != nil {
		return ErrUnderway
	} else if price > c.Supplies {
		return ErrSupplies
	}
	return nil
}

// pay has some work done in the hangar, unless it is refused.
func (c *Career) pay(p Purchase, refusal error, deliver func()) error {
	if refusal == nil {
		p.Hangar = cloneMachines(c.Machines)
		c.Supplies, c.Purchases = c.Supplies-p.Paid, append(c.Purchases, p)
		deliver()
	}
	return refusal
}

func cloneMachines(machines []Machine) []Machine {
	twins := append([]Machine{}, machines...)
	for i := range twins {
		twins[i].Refits = slices.Clone(twins[i].Refits)
	}
	return twins
}

func (c *Campaign) stocks(machine string) bool {
	return slices.ContainsFunc(c.Stock, func(s Stock) bool { return s.Type == machine })
}

// Repair makes a machine whole.
func (c *Career) Repair(m *Machine) error {
	p := Purchase{Kind: Repaired, Item: m.Type, Paid: m.RepairPrice()}
	if p.Paid == 0 {
		return c.WhyNotPay(0)
	}
	return c.pay(p, c.WhyNotPay(p.Paid), func() { m.Wounds, m.Wear = 0, mission.Wear{} })
}

// RefitsFor are those on sale for a type of machine.
func (c *Campaign) RefitsFor(machine string) []Refit { return c.sold(c.roleFor(machine)) }

// RefitsOf are those that a machine has, whether or not they are still sold.
func (c *Campaign) RefitsOf(m *Machine) []Refit {
	return slices.DeleteFunc(slices.Clone(c.Refits), func(r Refit) bool { return !slices.Contains(m.Refits, r.ID) })
}

// WhyNotRefit is what keeps a machine from an improvement; nil if nothing does. The hangar no longer lists
// a retired one, but a program that asks for it still gets it, at its old price and figures.
func (c *Career) WhyNotRefit(m *Machine, r Refit) error {
	if r.For != c.war.roleFor(m.Type) {
		return ErrNotOffered
	} else if slices.ContainsFunc(c.war.RefitsOf(m), r.excludes) || slices.Contains(m.Refits, r.ID) {
		return ErrAtMost
	} else if c.Tour.lacksWorkshop() {
		return ErrNoWorkshop
	}
	return c.WhyNotPay(r.Price)
}

// excludes reports whether one of two refits replaces the other.
func (r Refit) excludes(other Refit) bool { return r.Replaces == other.ID || other.Replaces == r.ID }

// Refit improves a machine, at the price that r has. The hangar's is that of [Career.Quote].
func (c *Career) Refit(m *Machine, r Refit) error {
	p := Purchase{Kind: Refitted, Item: r.ID, Paid: r.Price}
	return c.pay(p, c.WhyNotRefit(m, r), func() { m.Refits = append(m.Refits, r.ID) })
}

// WhyNotBuy is what keeps the squadron from a new machine; nil if nothing does.
func (c *Career) WhyNotBuy(s Stock) error {
	if s.Chapter > c.Chapter+1 {
		return ErrNotOffered
	} else if len(c.Machines) >= mostMachines {
		return ErrAtMost
	} else if c.Tour.lacksWorkshop() {
		return ErrNoWorkshop
	}
	return c.WhyNotPay(s.Price)
}

// Buy adds a new machine.
func (c *Career) Buy(s Stock) error {
	p := Purchase{Kind: Bought, Item: s.Type, Paid: s.Price}
	return c.pay(p, c.WhyNotBuy(s), func() { c.Machines = append(c.Machines, Machine{Type: s.Type}) })
}

// Salvage is what breaking a machine up would bring: half its price, less its repairs.
func (c *Career) Salvage(m *Machine) Supplies {
	if stock := find(c.war.Stock, func(s *Stock) bool { return s.Type == m.Type }); stock != nil {
		return max(stock.Price/2-m.RepairPrice(), 0)
	}
	return 0
}

// BreakUp turns a machine, by its index, into supplies.
func (c *Career) BreakUp(i int) error {
	p := Purchase{Kind: BrokenUp, Item: c.Machines[i].Type, Paid: -c.Salvage(&c.Machines[i])}
	return c.pay(p, c.WhyNotPay(0), func() { c.Machines = slices.Delete(c.Machines, i, i+1) })
}

// Improvement adds up a machine's refits.
func (c *Campaign) Improvement(m *Machine) (sum Refit) {
	for _, r := range c.RefitsOf(m) {
		sum.Refit, sum.Car, sum.Tuning = sum.Plus(r.Refit), sum.Car.Plus(r.Car), sum.Tuning+r.Tuning
	}
	return sum
}
