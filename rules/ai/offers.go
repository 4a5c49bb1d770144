package ai

import (
	"sabreandbullet/rules/ai/internal/sky"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
)

// SkyOfferKind is what an offer is for.
type SkyOfferKind string

// The kinds of offer, in the order in which they come.
const (
	OfferObjective = SkyOfferKind(sky.Objective) // makes for the mission's place
	OfferShot      = SkyOfferKind(sky.BestShot)  // does most harm, whatever the reply
	OfferCover     = SkyOfferKind(sky.Cover)     // attacks one who hunts a Friend
	OfferSetUp     = SkyOfferKind(sky.SetUp)     // makes no attack, and places the mover for the next
	OfferSafe      = SkyOfferKind(sky.SafeExit)  // runs less than half the danger of the first
)

// SkyOffer is a whole plan with what it gains and costs. Its figures take
// both sides to spend Luck only when a failure would be deadly.
type SkyOffer struct {
	Kind       SkyOfferKind
	Plan       dogfight.Plan // with its throttle order, held fire and mark
	Target     dogfight.ID   // whom it attacks or sets up a Run on, if anybody
	Friend     dogfight.ID   // whom the one attacked is hunting, unless that is the mover
	Forecast   dogfight.Forecast
	Hurt, Down float64        // the exact chances for the one attacked
	Reply      dogfight.Reply // an estimate
	Advised    bool           // the ace would take this one
	WorthLuck  bool           // the ace would put Luck on it
}

func skyOffer(o sky.Offer) SkyOffer {
	return SkyOffer{
		SkyOfferKind(o.Kind), o.Plan, o.Target, o.Friend, o.Forecast, o.Hurt, o.Down, o.Reply, o.Advised, o.WorthLuck,
	}
}

// SkyAdviser works out a player's offers. The same view always gives the same ones.
type SkyAdviser struct{ adviser *sky.Adviser }

// AdviseSky starts on the offers for the mover. A view that asks a question has none.
func AdviseSky(view battle.SkyView) *SkyAdviser { return &SkyAdviser{sky.Advise(view)} }

// Step does a slice of the work, and reports whether the offers are ready.
func (a *SkyAdviser) Step() bool { return a.adviser.Step() }

// Pausing has the adviser call pause every few milliseconds of a slice that takes longer.
func (a *SkyAdviser) Pausing(pause func()) { a.adviser.Pausing(pause) }

// Offers finishes the work, and gives one to three offers of different kinds.
// Each is better in something than every one before it.
func (a *SkyAdviser) Offers() []SkyOffer {
	var offers []SkyOffer
	for _, o := range a.adviser.Offers() {
		offers = append(offers, skyOffer(o))
	}
	return offers
}

// WeighSky gives any plan the figures of an offer, and no Kind. The error is a *dogfight.Illegal.
func WeighSky(state dogfight.State, plan dogfight.Plan) (SkyOffer, error) {
	if err := state.Judge(plan); err != nil {
		return SkyOffer{}, err
	}
	return skyOffer(sky.Weigh(state, sky.Offer{Plan: plan})), nil
}
