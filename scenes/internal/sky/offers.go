package sky

import (
	"slices"
	"sync"
	"sync/atomic"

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

// consultation is the search for the offers. That for the Runs takes longer and is wanted later, so it waits until the
// offers are found or, if the player is already waiting for those, until he has them.
type consultation struct {
	advise  background.Work[[]ai.SkyOffer]
	awaited atomic.Bool
	// end lets the search for the Runs begin.
	end func()
}

// consult starts on the offers, and then on the Runs.
func (p *planner) consult(view battle.SkyView) {
	ended, findRuns := make(chan struct{}), p.finder()
	p.scout.Begin(keyOf(p.fixed, p.luck), func(pause func()) map[dogfight.ID][]attack {
		background.Await(ended)
		return findRuns(pause)
	})
	c := &consultation{end: sync.OnceFunc(func() { close(ended) })}
	c.advise = func(pause func()) []ai.SkyOffer {
		defer func() {
			if !c.awaited.Load() {
				c.end()
			}
		}()
		adviser := ai.AdviseSky(view)
		adviser.Pausing(pause)
		for !adviser.Step() {
			pause()
		}
		return adviser.Offers()
	}
	p.consulting = c
	p.adviser.Begin(struct{}{}, c.advise)
}

// advised reports whether the offers are in.
func (p *planner) advised() bool { return p.consulting == nil }

func (p *planner) endConsultation() {
	if !p.advised() {
		p.consulting.end()
		p.consulting = nil
	}
}

func (p *planner) fillInOffers() {
	if p.advised() {
		return
	}
	p.consulting.awaited.Store(true)
	if found, ready := p.adviser.Ask(struct{}{}, p.consulting.advise); ready {
		p.takeOffers(found)
	}
}

func (p *planner) weighOffers() {
	for _, o := range p.offers {
		if !p.weigh(&p.offered, o.study) {
			return
		}
	}
}

func (p *planner) takeOffers(found []ai.SkyOffer) {
	p.endConsultation()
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
