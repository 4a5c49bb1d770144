package dogfight

import "slices"

// Odds is what a plan does to one aircraft.
type Odds struct {
	Spin    float64 // it spins at least once
	Down    float64
	Stopped float64 // it spins or goes down
	Hurt    float64 // it spins, takes a wound or goes down
	// The rest count only the outcomes in which it is still flying.
	Shaken      float64 // its pilot becomes Shaken
	Wounds      float64 // new wounds of the aircraft, on average
	PilotWounds float64
	LuckSpent   float64
	OffMap      float64 // a spin ends its turn off the map, so that it withdraws
}

// Forecast has the Odds of every aircraft, in the order of State.Aircraft.
type Forecast []Odds

// Luck says how the mover's side and its enemies are taken to spend Luck.
type Luck struct{ Own, Enemy LuckPolicy }

// Forecast gives the exact odds of a plan, whole or begun. The error is an *Illegal.
func (s State) Forecast(p Plan, luck Luck) (Forecast, error) {
	judged, illegal := s.walk(p)
	if illegal != nil {
		return nil, illegal
	}
	w := newWorlds(s.staking(p), luck)
	w.follows(judged, p.Steps)
	return w.tally().withStake(p, s.Mover), nil
}

// ForecastTurn is Forecast for a turn that has not begun, so that the checks of
// A3.1 count too. The whole plan is judged as if they pass; a pilot who stays
// Shaken does not fly a plan that he may not.
func (s State) ForecastTurn(who int, p Plan, luck Luck) (Forecast, error) {
	s.Mover = who
	hopeful := newRehearsal(s)
	hopeful.begin()
	judged, illegal := hopeful.judge(p)
	if illegal != nil {
		return nil, illegal
	}
	w := newWorlds(s.staking(p), luck)
	w.offstage[who].Staked = false // a plan's Luck does nothing for the checks that come before it
	w.begin()
	if p.Luck {
		w.alone(allParts, func() { w.Moving().Staked = true })
	}
	if slices.ContainsFunc(p.Steps, func(step Step) bool { return step.Kind.needsClearHead() }) {
		w.alone(allParts, func() { w.over = w.Moving().Crew[Pilot].Shaken })
	}
	w.follows(judged, p.Steps)
	return w.tally().withStake(p, who), nil
}
