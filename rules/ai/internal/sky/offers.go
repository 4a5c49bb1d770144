package sky

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// Kind is what an offer is for.
type Kind string

// The kinds, in the order in which they are shown.
const (
	Objective Kind = "objective"
	BestShot  Kind = "shot"
	Cover     Kind = "cover"
	SetUp     Kind = "set_up"
	SafeExit  Kind = "safe"
)

// Offer is a whole plan for a player to consider. The door's SkyOffer explains its fields.
type Offer struct {
	Kind           Kind
	Plan           dogfight.Plan
	Target, Friend dogfight.ID
	Forecast       dogfight.Forecast
	Hurt, Down     float64
	Reply          dogfight.Reply
	Advised        bool
	WorthLuck      bool
}

// candidate is a choice of some search, with what each kind of offer looks for in it.
type candidate struct {
	dogfight.Choice
	Offer
	gain     float64 // the harm that it does
	danger   float64 // the harm that it risks, on the way and in reply
	relief   float64 // the harm that it keeps from a friend
	prospect float64 // the Run that it sets up
	progress float64 // towards the errand
}

const (
	mostOffers = 3
	// edge is by how much an offer must beat each earlier one in something, to be a choice at all.
	edge = 0.01
)

// Adviser works out the offers. It searches twice, as an ace who cares little for the reply
// and as one who cares much, and picks from all that the two find.
type Adviser struct {
	*Thinker
	pool   []*candidate
	picked []*candidate
}

// Advise starts on the offers for the mover of a view that asks for a plan.
func Advise(view battle.SkyView) *Adviser {
	view.Temperament = mission.Even()
	a := &Adviser{Thinker: &Thinker{view: view, style: styleOf(mission.Ace), me: view.Moving()}}
	if view.Question != nil {
		return a
	}
	a.style.rams = false // a ram is the player's own idea, while he has ammunition
	a.readBrief()
	a.findFoes()
	a.then(a.findSnares)
	daring, wary := a.style, a.style
	daring.wariness, daring.foresight, daring.guarding, daring.ambush = daring.wariness/10, daring.foresight/10, 0, 0
	wary.wariness *= 1.5
	a.then(func() { a.gather(daring, func() { a.gather(wary, a.pick) }) })
	return a
}

// Offers finishes the work.
func (a *Adviser) Offers() []Offer {
	a.finish()
	offers := make([]Offer, len(a.picked))
	for i, c := range a.picked {
		offers[i] = c.Offer
	}
	return offers
}

// gather adds the choices of a search in some style to the pool, and then goes on.
func (a *Adviser) gather(in style, next func()) {
	own := a.style
	a.style = in
	a.runSearch(func(choices []dogfight.Choice) {
		a.style = own
		for _, c := range contenders(choices) {
			if a.view.Sky.Contains(c.At) || c.Target < 0 {
				a.then(func() { a.pool = append(a.pool, a.measure(c)) })
			}
		}
		a.then(next)
	})
}

// contenders are the best choice with no attack, and the best two on each target.
func contenders(choices []dogfight.Choice) (kept []dogfight.Choice) {
	taken := map[int]int{}
	for _, c := range choices {
		if taken[c.Target]++; taken[c.Target] <= 2 {
			kept = append(kept, c)
		}
	}
	return kept
}

// measure sizes a choice up by the ace's own lights.
func (a *Adviser) measure(choice dogfight.Choice) *candidate {
	c := &candidate{Choice: choice}
	odds, _ := a.view.Forecast(choice.Plan, usualLuck) // a search's plans are legal
	c.Worth = -float64(a.ammoCost() * float64(choice.Plan.Shots()))
	for who := range odds {
		c.Worth += a.worth(who, odds[who])
	}
	ending := a.ending(&c.Stance)
	if choice.Target < 0 && a.mayHold() {
		ending += a.waiting(&c.Stance)
	}
	c.Worth += min(ending, float64(ending*(1-odds[a.view.Mover].Stopped)))
	threat, _ := a.threat(&c.Stance)
	c.danger = a.harm(a.me, odds[a.view.Mover]) + a.snared(&c.Stance) + threat
	c.prospect, _ = a.prospect(&c.Stance)
	if a.errand != nil {
		c.progress = a.station(&c.Stance)
	}
	if f := a.foe(choice.Target); f != nil {
		putOff := a.putOff(f, odds[f.index])
		c.gain, c.relief = a.harm(f.Aircraft, odds[f.index]), float64(putOff*f.forPrey)
		c.danger -= float64(putOff * a.threatOf(f, &c.Stance, a.postureOf(&c.Stance)))
	}
	return c
}

// best is the candidate that fits and scores highest, or nil.
func (a *Adviser) best(fits func(*candidate) bool, score func(*candidate) float64) (best *candidate) {
	for _, c := range a.pool {
		if fits(c) && (best == nil || score(c) > score(best)) {
			best = c
		}
	}
	return best
}

// pick takes the best of each kind that has something over those before it, and keeps the first and the worthiest.
func (a *Adviser) pick() {
	const tieBreak = 0.1
	worth := func(c *candidate) float64 { return c.Worth }
	quiet := func(c *candidate) bool { return c.Choice.Target < 0 }
	if a.errand != nil {
		a.offer(Objective, a.best(func(*candidate) bool { return true }, worth))
	}
	a.offer(BestShot, a.best(func(c *candidate) bool { return c.gain > 0 }, func(c *candidate) float64 {
		return c.gain + float64(tieBreak*c.Worth) - a.recklessness(c)
	}))
	a.offer(Cover, a.best(func(c *candidate) bool { return c.relief > edge && a.newTarget(c) }, worth))
	setUp := a.best(quiet, func(c *candidate) float64 { return c.Worth + float64(tieBreak*c.prospect) })
	if len(a.picked) == 0 {
		a.offer(SetUp, setUp)
	}
	safe := a.best(a.safer, worth)
	if setUp != safe && setUp.prospect > edge {
		a.offer(SetUp, setUp)
	}
	a.offer(SafeExit, safe)
	for len(a.picked) > mostOffers {
		least := slices.MinFunc(a.picked[1:], byWorth)
		a.picked = slices.DeleteFunc(a.picked, func(c *candidate) bool { return c == least })
	}
	slices.MaxFunc(a.picked, byWorth).Advised = true
	for _, c := range a.picked {
		a.then(func() { a.spellOut(c) })
	}
}

func byWorth(a, b *candidate) int { return cmp.Compare(a.Worth, b.Worth) }

// recklessness keeps the best shot from ending where a spin would lose the aircraft.
func (a *Adviser) recklessness(c *candidate) float64 {
	return float64(edgeCost * float64(max(dogfight.SpinRoom-a.view.Sky.Leeway(c.At), 0)))
}

func (a *Adviser) newTarget(c *candidate) bool {
	return !slices.ContainsFunc(a.picked, func(p *candidate) bool { return p.Choice.Target == c.Choice.Target })
}

// safer reports whether a candidate runs at most half the danger of the first offer, and clearly less than any.
func (a *Adviser) safer(c *candidate) bool {
	return c.danger < a.picked[0].danger/2 &&
		!slices.ContainsFunc(a.picked, func(p *candidate) bool { return c.danger > p.danger-edge })
}

// offer adds a candidate, unless an earlier offer is as good in everything.
func (a *Adviser) offer(kind Kind, c *candidate) {
	if c == nil || slices.ContainsFunc(a.picked, c.outdoneBy) {
		return
	}
	c.Kind, a.picked = kind, append(a.picked, c)
}

func (c *candidate) outdoneBy(p *candidate) bool {
	relief := p.relief
	if p.Choice.Target != c.Choice.Target {
		relief = 0 // it sees to another hunter
	}
	return c.gain < p.gain+edge && c.danger > p.danger-edge && c.relief < relief+edge &&
		c.prospect < p.prospect+edge && c.progress < p.progress+edge
}

// spellOut gives an offer its orders and its figures.
func (a *Adviser) spellOut(c *candidate) {
	o := &c.Offer
	o.Plan = a.withOrders(&c.Choice)
	*o = Weigh(a.view.State, *o)
	if _, f := a.prospect(&c.Stance); o.Kind == SetUp && f != nil {
		o.Target = f.ID
	}
	if a.mayStake(o.Plan) {
		a.then(func() { o.WorthLuck = a.worthLuck(o.Plan, o.Forecast) })
	}
}

// Weigh works out the figures of an offer whose plan is legal.
func Weigh(s dogfight.State, o Offer) Offer {
	o.Forecast, _ = s.Forecast(o.Plan, usualLuck)
	o.Reply, _ = s.Reply(o.Plan, o.Forecast, usualLuck)
	if target := s.Index(o.Plan.Target()); target >= 0 {
		enemy := &s.Aircraft[target]
		o.Target, o.Hurt, o.Down = enemy.ID, o.Forecast[target].Hurt, o.Forecast[target].Down
		if enemy.Prey != s.Moving().ID {
			o.Friend = enemy.Prey
		}
	}
	return o
}
