package sky

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
)

// offer is one of the whole plans that are put before the player.
type offer struct {
	ai.SkyOffer
	// study has the player's Luck on it, if he has staked any.
	study *study
}

func (o *offer) id() string { return "offer." + string(o.Kind) }

// consult starts on the offers, and then on the Runs, which take longer and are wanted later.
func (p *planner) consult(view battle.SkyView) {
	consulted, findRuns := make(chan struct{}), p.finder()
	p.scout.Begin(keyOf(p.fixed, p.luck), func(pause func()) map[dogfight.ID][]attack {
		background.Await(consulted)
		return findRuns(pause)
	})
	p.advise = func(pause func()) []ai.SkyOffer {
		defer close(consulted)
		adviser := ai.AdviseSky(view)
		adviser.Pausing(pause)
		for !adviser.Step() {
			pause()
		}
		return adviser.Offers()
	}
	p.adviser.Begin(struct{}{}, p.advise)
}

// advised reports whether the offers are in.
func (p *planner) advised() bool { return p.advise == nil }

func (p *planner) fillInOffers() {
	if !p.advised() {
		if found, ready := p.adviser.Ask(struct{}{}, p.advise); ready {
			p.takeOffers(found)
		}
	}
	for _, o := range p.offers {
		if !p.weigh(&p.offered, o.study) {
			return
		}
	}
}

func (p *planner) takeOffers(found []ai.SkyOffer) {
	p.advise = nil
	for _, o := range found {
		p.offers = append(p.offers, offer{SkyOffer: o})
		key := keyOf(o.Plan, forecastLuck(store.OfferDeadly))
		p.forecasts[key], p.replies[replyKey{key, o.Plan.Mark}] = o.Forecast, o.Reply
	}
	p.studyOffers()
}

func (p *planner) studyOffers() {
	for i := range p.offers {
		d := p.whole(p.offers[i].Plan)
		p.offers[i].study = p.study(d.flight, d)
	}
}

// offerOf is the place among the offers of the one that flies as a plan does, or -1. The plan may be nil.
func (p *planner) offerOf(plan *study) int {
	return slices.IndexFunc(p.offers, func(o offer) bool {
		return plan != nil && slices.Equal(o.Plan.Steps, plan.Steps)
	})
}
