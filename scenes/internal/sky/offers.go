package sky

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
)

const runsOffered = 3

// offer is an attack, with the shots that it fires.
type offer struct {
	dogfight.Attack
	shots []dogfight.TracedShot
}

// attacks lists the best Runs on an enemy, and then the best ram.
func (p *planner) attacks(id dogfight.ID) []offer {
	if _, known := p.offers[id]; !known {
		p.offers[id] = p.finder(id)()
	}
	return p.offers[id]
}

// finder is the search for the attacks on an enemy, as the plan now stands. Any goroutine may run it.
func (p *planner) finder(id dogfight.ID) func() []offer {
	if found, ok := p.early[id]; ok {
		return func() []offer { return found }
	}
	state, fixed, luck := p.state, p.fixed, p.luck
	return func() []offer { return findOffers(state, fixed, id, luck) }
}

// scoutEarly looks for attacks until the planner is wanted.
func (p *planner) scoutEarly(wanted func() bool) {
	p.early = map[dogfight.ID][]offer{}
	for i := range p.state.Aircraft {
		if enemy := &p.state.Aircraft[i]; !wanted() && p.state.Moving().Opposes(enemy) {
			p.early[enemy.ID] = p.finder(enemy.ID)()
		}
	}
}

// scout looks for the attacks on one more enemy between this tick and the next.
func (p *planner) scout() {
	if p.scouted != nil {
		p.scouted()
		p.scouted = nil
	}
	// If the plan changes meanwhile, the result goes into a map that nobody reads any more.
	state, offers := p.state, p.offers
	for i := range state.Aircraft {
		enemy := &state.Aircraft[i]
		if _, known := offers[enemy.ID]; !known && state.Moving().Opposes(enemy) {
			found := background.Start(p.finder(enemy.ID))
			p.scouted = func() { offers[enemy.ID] = found.Wait() }
			return
		}
	}
}

func findOffers(state dogfight.State, fixed dogfight.Plan, id dogfight.ID, luck dogfight.Luck) (offers []offer) {
	for _, attack := range slices.Concat(state.Runs(fixed, id, runsOffered, luck), state.Rams(fixed, id, 1, luck)) {
		// The rules offer only legal plans.
		trace, _ := state.Trace(attack.Plan)
		own := slices.DeleteFunc(trace.Shots, func(shot dogfight.TracedShot) bool { return shot.By != state.Moving().ID })
		if next := (offer{attack, own}); !slices.ContainsFunc(offers, func(better offer) bool { return next.repeats(better, state.Mover) }) {
			offers = append(offers, next)
		}
	}
	return offers
}

// repeats reports whether an offer fires the same kinds of shot as a better one, and is hardly safer for the mover.
func (o offer) repeats(better offer, mover int) bool {
	const saferBy = 0.05
	alike := func(a, b dogfight.TracedShot) bool { return a.Band == b.Band && a.PointBlank == b.PointBlank }
	return slices.EqualFunc(o.shots, better.shots, alike) && o.Forecast[mover].Stopped > better.Forecast[mover].Stopped-saferBy
}
