package sky

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
)

const runsOffered = 3

// attack is a Run or a ram, with the shots that it fires.
type attack struct {
	dogfight.Attack
	shots []dogfight.TracedShot
}

// scouted reports whether the attacks on offer have been found.
func (p *planner) scouted() bool { return p.runs != nil }

// scoutAhead starts on the attacks, which take longer than the offers and are wanted later.
func (p *planner) scoutAhead() { p.scout.Begin(keyOf(p.fixed, p.luck), p.finder()) }

func (p *planner) fillInRuns() {
	if p.scouted() {
		return
	}
	p.runs, _ = p.scout.Ask(keyOf(p.fixed, p.luck), p.finder())
	for _, attacks := range p.runs {
		for _, o := range attacks {
			p.forecasts[keyOf(o.Plan, p.luck)] = o.Forecast
		}
	}
}

// attacks lists the best Runs on an enemy, and then the best ram; none until they have been found.
func (p *planner) attacks(id dogfight.ID) []attack { return p.runs[id] }

// finder is the search for the attacks on every enemy, as the plan now stands.
func (p *planner) finder() background.Work[map[dogfight.ID][]attack] {
	state, fixed, luck := p.state, p.fixed, p.luck
	return func(pause func()) map[dogfight.ID][]attack {
		attacks := map[dogfight.ID][]attack{}
		for i := range state.Aircraft {
			if enemy := &state.Aircraft[i]; state.Moving().Opposes(enemy) {
				attacks[enemy.ID] = findAttacks(state.Pausing(pause), fixed, enemy.ID, luck)
			}
		}
		return attacks
	}
}

func findAttacks(state dogfight.State, fixed dogfight.Plan, id dogfight.ID, luck dogfight.Luck) (attacks []attack) {
	for _, found := range slices.Concat(state.Runs(fixed, id, runsOffered, luck), state.Rams(fixed, id, 1, luck)) {
		// The rules offer only legal plans.
		trace, _ := state.Trace(found.Plan)
		own := slices.DeleteFunc(trace.Shots, func(shot dogfight.TracedShot) bool { return shot.By != state.Moving().ID })
		next := attack{found, own}
		if !slices.ContainsFunc(attacks, func(better attack) bool { return next.repeats(better, state.Mover) }) {
			attacks = append(attacks, next)
		}
	}
	return attacks
}

// repeats reports whether an attack fires the same kinds of shot as a better one, and is hardly safer for the mover.
func (o attack) repeats(better attack, mover int) bool {
	const saferBy = 0.05
	alike := func(a, b dogfight.TracedShot) bool { return a.Band == b.Band && a.PointBlank == b.PointBlank }
	safer := o.Forecast[mover].Stopped <= better.Forecast[mover].Stopped-saferBy
	return slices.EqualFunc(o.shots, better.shots, alike) && !safer
}
