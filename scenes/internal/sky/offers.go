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

// scouted reports whether the attacks on offer have been found.
func (p *planner) scouted() bool { return p.offers != nil }

// attacks lists the best Runs on an enemy, and then the best ram; none until they have been found.
func (p *planner) attacks(id dogfight.ID) []offer { return p.offers[id] }

// finder is the search for the attacks on every enemy, as the plan now stands.
func (p *planner) finder() background.Work[map[dogfight.ID][]offer] {
	state, fixed, luck := p.state, p.fixed, p.luck
	return func(pause func()) map[dogfight.ID][]offer {
		offers := map[dogfight.ID][]offer{}
		for i := range state.Aircraft {
			if enemy := &state.Aircraft[i]; state.Moving().Opposes(enemy) {
				offers[enemy.ID] = findOffers(state.Pausing(pause), fixed, enemy.ID, luck)
			}
		}
		return offers
	}
}

// scoutEarly starts the search before the turn does.
func (p *planner) scoutEarly() { p.scout.Begin(keyOf(p.fixed, p.luck), p.finder()) }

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
