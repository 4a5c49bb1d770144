package sky

import (
	"slices"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/ai"
)

// offer is one of the whole plans that are put before the player.
type offer struct {
	ai.SkyOffer
	// study has the player's Luck on it, if he has staked any.
	study *study
}

func (o *offer) id() string { return "offer." + string(o.Kind) }

func (p *planner) weighOffers() {
	for _, o := range p.offers {
		if !p.weigh(&p.offered, o.study) {
			return
		}
	}
}

func (p *planner) takeOffers(found []ai.SkyOffer) {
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
