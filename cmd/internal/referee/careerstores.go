package referee

import (
	"cmp"
	"errors"
	"slices"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
)

// quartermaster spends what a simulated career earns. Dice, repairs and new machines go by fixed habits.
// Promotions and refits go by their worths or, with none, by lot.
type quartermaster struct {
	war    *campaign.Campaign
	worths *appraisal
	lots   dice.Rand
	// grains has each offer of talents again, by how they suit the person.
	offers, grains []offer
}

// offer is a choice of talents or of refits, and what was taken.
type offer struct {
	among []string
	taken string
}

// drill is a die that somebody is to reach.
type drill struct {
	trait campaign.Trait
	die   dice.Die
}

// habits are the dice that each role works toward, in order, and the machines that it keeps.
var habits = map[campaign.Role]struct {
	drills  []drill
	machine string
	count   int
}{
	campaign.Pilot: {[]drill{
		// Fixed guns are aimed by Piloting. Shooting serves a pilot only in the theatres.
		{"piloting", 12}, {"vigor", 8}, {"spirit", 8}, {"vigor", 10}, {"agility", 8}, {"shooting", 12},
	}, "kestrel", 4},
	campaign.Driver: {[]drill{{"piloting", 10}, {"shooting", 8}, {"piloting", 12}, {"shooting", 12}}, "tourer", 2},
}

// reserve is the supplies that are kept for repairs, and not spent on refits.
const reserve = 2

func (q *quartermaster) manage(c *campaign.Career) error {
	var faults []error
	for _, role := range []campaign.Role{campaign.Pilot, campaign.Driver} {
		faults = append(faults, q.replaceLosses(c, role))
	}
	faults = append(faults, repair(c))
	duties := q.duties(c)
	for i := range c.Members {
		faults = append(faults, train(c, &c.Members[i]), q.promote(c, &c.Members[i], duties))
	}
	return errors.Join(append(faults, q.refit(c, duties))...)
}

func (q *quartermaster) replaceLosses(c *campaign.Career, role campaign.Role) error {
	habit, owned := habits[role], 0
	for _, m := range c.Machines {
		if refits := q.war.RefitsFor(m.Type); len(refits) > 0 && refits[0].For == role {
			owned++
		}
	}
	i := slices.IndexFunc(q.war.Stock, func(s campaign.Stock) bool { return s.Type == habit.machine })
	for ; i >= 0 && owned < habit.count && c.WhyNotBuy(q.war.Stock[i]) == nil; owned++ {
		if err := c.Buy(q.war.Stock[i]); err != nil {
			return err
		}
	}
	return nil
}

// repair mends every machine that the supplies allow.
func repair(c *campaign.Career) error {
	var faults []error
	for i := range c.Machines {
		if m := &c.Machines[i]; c.WhyNotPay(m.RepairPrice()) == nil {
			faults = append(faults, c.Repair(m))
		}
	}
	return errors.Join(faults...)
}

func train(c *campaign.Career, m *campaign.Member) error {
	for _, d := range habits[m.Role].drills {
		for m.Die(d.trait) < d.die {
			if c.WhyNotRaise(m, d.trait) != nil {
				return nil //nolint:nilerr // He saves up for it.
			}
			if err := c.Raise(m, d.trait); err != nil {
				return err
			}
		}
	}
	return nil
}

// duty is a seat in an operation that is still to come, with the chance that the war leads there.
type duty struct {
	campaign.Seat
	operation campaign.OperationID
	chance    float64
}

func (q *quartermaster) duties(c *campaign.Career) (duties []duty) {
	var steps [][]campaign.OperationID
	for _, chapter := range q.war.Chapters[c.Chapter:] {
		steps = append(steps, chapter.Steps...)
	}
	for _, step := range steps[c.Step:] {
		for _, id := range step {
			for _, seat := range c.SuggestCrew(id) {
				duties = append(duties, duty{seat, id, 1 / float64(len(step))})
			}
		}
	}
	return duties
}

// value is the wins that something is expected to add in the duties still ahead, or else a lot.
func (q *quartermaster) value(duties []duty, brings func(duty) []holding) (sum float64) {
	if q.worths == nil {
		return float64(1 + q.lots.IntN(1<<20))
	}
	for _, d := range duties {
		for _, h := range brings(d) {
			sum += d.chance * q.worths.of(h, d.operation)
		}
	}
	return sum
}

func (q *quartermaster) promote(c *campaign.Career, m *campaign.Member, duties []duty) error {
	for among := c.Promotion(m); among != nil; among = c.Promotion(m) {
		values := make([]float64, len(among))
		for i, talent := range among {
			values[i] = q.value(duties, func(d duty) []holding {
				if d.Person != m.ID {
					return nil
				}
				return talentHoldings(q.war, m, talent, d.operation)
			})
		}
		taken := among[slices.Index(values, slices.Max(values))]
		if slices.Max(values) > slices.Min(values) {
			q.offers, q.grains = append(q.offers, offer{among, taken}), append(q.grains, q.byGrain(m, among, taken))
		}
		if err := c.Promote(m, taken); err != nil {
			return err
		}
	}
	return nil
}

func (q *quartermaster) byGrain(m *campaign.Member, among []string, taken string) offer {
	name := func(talent string) string {
		return [...]string{"against the grain", "indifferent", "natural"}[1+q.war.Grain(m.ID, talent)]
	}
	o := offer{taken: name(taken)}
	for _, talent := range among {
		if !slices.Contains(o.among, name(talent)) {
			o.among = append(o.among, name(talent))
		}
	}
	return o
}

// fitting is a refit that a machine could be given.
type fitting struct {
	machine int
	refit   campaign.Refit
	value   float64
}

// refit buys the best value for supplies among the machines that have work ahead, and saves up if that is too dear.
func (q *quartermaster) refit(c *campaign.Career, duties []duty) error {
	for {
		fittings := q.fittings(c, duties)
		if len(fittings) == 0 {
			return nil
		}
		best := slices.MaxFunc(fittings, func(a, b fitting) int { return cmp.Compare(a.value, b.value) })
		if best.value <= 0 || c.Supplies < best.refit.Price+reserve {
			return nil
		}
		chosen := offer{taken: best.refit.ID}
		for _, f := range fittings {
			if f.machine == best.machine {
				chosen.among = append(chosen.among, f.refit.ID)
			}
		}
		q.offers = append(q.offers, chosen)
		if err := c.Refit(&c.Machines[best.machine], best.refit); err != nil {
			return err
		}
	}
}

func (q *quartermaster) fittings(c *campaign.Career, duties []duty) (all []fitting) {
	for i := range c.Machines {
		m, own := &c.Machines[i], slices.DeleteFunc(slices.Clone(duties), func(d duty) bool { return d.Machine != i })
		if len(own) == 0 {
			continue
		}
		for _, r := range q.war.RefitsFor(m.Type) {
			r = c.Quote(r)
			if why := c.WhyNotRefit(m, r); why == nil || errors.Is(why, campaign.ErrSupplies) {
				value := q.value(own, func(duty) []holding { return []holding{refitHolding(r, m)} })
				if q.worths != nil {
					value /= float64(r.Price)
				}
				all = append(all, fitting{i, r, value})
			}
		}
	}
	return all
}
