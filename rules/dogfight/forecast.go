package dogfight

import "slices"

// Odds is what a plan does to one aircraft.
type Odds struct {
	Spin    float64 // it spins at least once
	Down    float64
	Stopped float64 // it spins or goes down
	// The rest count only the outcomes in which it is still flying.
	Shaken      float64 // its pilot becomes Shaken
	Wounds      float64 // new wounds of the aircraft, on average
	PilotWounds float64
	LuckSpent   float64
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
	w := newWorlds(s, luck)
	w.plan = judged
	w.fly(p.Steps)
	return w.tally(), nil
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
	w := newWorlds(s, luck)
	w.plan = judged
	w.begin()
	if slices.ContainsFunc(p.Steps, func(step Step) bool { return step.Kind.needsClearHead() }) {
		w.each(who, func() { w.over = w.Moving().Crew[Pilot].Shaken })
	}
	w.fly(p.Steps)
	return w.tally(), nil
}

// tally adds up the worlds that are left, and ends the forecast.
func (w *worlds) tally() Forecast {
	for i, world := range w.settled.list {
		w.retire(world.packedProgress, w.settled.castOf(i), world.weight)
	}
	odds := w.odds
	w.release()
	return odds
}

// retire adds a world to the odds.
func (w *worlds) retire(p packedProgress, cast []packedCondition, weight float64) {
	for k, packed := range cast {
		who := w.cast[k]
		a, before, odds := w.airframes.of(packed), &w.start[who], &w.odds[who]
		spun, down := p.hasSpun(who), a.Status == Down
		if spun {
			odds.Spin += weight
		}
		if spun || down {
			odds.Stopped += weight
		}
		if down {
			odds.Down += weight
			continue
		}
		pilot, was := Crewman{}, &before.Crew[Pilot]
		pilot.unpack(was, packed>>crewShift)
		if pilot.Shaken && !was.Shaken {
			odds.Shaken += weight
		}
		odds.Wounds += float64(weight * float64(a.Wounds-before.Wounds))
		odds.PilotWounds += float64(weight * float64(pilot.Wounds-was.Wounds))
		odds.LuckSpent += float64(weight * float64(was.Luck-pilot.Luck))
	}
}
