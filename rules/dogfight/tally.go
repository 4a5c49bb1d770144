package dogfight

// tally adds up the worlds that are left, and ends the forecast.
func (w *worlds) tally() Forecast {
	w.takeBack()
	for i, world := range w.settled.list {
		w.retire(world.packedProgress, w.settled.castOf(i), w.sheets.of(world.sheet), 1)
	}
	w.accountForRammed()
	odds := w.odds
	w.release()
	return odds
}

// retire adds a share of a world's chances to the odds.
func (w *worlds) retire(p packedProgress, cast []packedCondition, chances []float64, share float64) {
	total, inFirst, inSecond, s := 0.0, 0.0, 0.0, &w.stack
	for i := range s.layers {
		inLayer, first, second := w.sheets.sumLayer(chances, i)
		total, inFirst, inSecond = total+inLayer, inFirst+first, inSecond+second
		s.weights[i] = float64(inLayer * share)
	}
	weight, down := float64(total*share), uint32(0)
	for k, packed := range cast {
		switch who := w.cast[k]; {
		case k > 0 && k == w.aside.target:
			for i := range s.layers {
				w.note(w.aside.ended, packed.purse(), i, chances, share)
			}
		case k > 0 && k == s.place:
			addShare(s.ended, s.weights, 1)
		case w.rammed.isUndecided(cast, k):
			w.rammed.ended += weight
		case w.account(who, p.hasSpun(who), packed, weight):
			down |= 1 << who
		}
	}
	for lane, spent := range [...]float64{inFirst, inSecond} {
		if who := w.sheets.pilots[lane]; who != nobody && down&(1<<who) == 0 {
			w.odds[who].LuckSpent += float64(spent * share)
		}
	}
	if p.hasSpun(w.Mover) && down&(1<<w.Mover) == 0 {
		w.retireAdrift(driftKey{w.airframes.of(cast[0]).At, down}, cast, chances, share)
	}
}

// retireAdrift is the rest of retire, for a mover who has pulled out of a spin.
func (w *worlds) retireAdrift(key driftKey, cast []packedCondition, chances []float64, share float64) {
	if w.inland != nil && *w.inland == key.at {
		return
	}
	if w.Sky.Contains(key.at) && w.driftsOff(driftKey{at: key.at}) == 0 { // with fewer in the way he drifts no farther
		w.inland = new(key.at)
		return
	}
	for i, l := range w.stack.layers {
		undecided := l.condition.isUndecided() || w.rammed.isUndecided(cast, w.rammed.place)
		off := w.driftsOffAmong(key, undecided)
		w.odds[w.Mover].OffMap += float64(w.stack.weights[i] * off)
		if k := w.aside.target; k > 0 {
			if freed := w.driftsOffAmong(driftKey{key.at, key.down | 1<<w.cast[k]}, undecided) - off; freed != 0 {
				w.note(w.aside.freed, cast[k].purse(), i, chances, float64(share*freed))
			}
		}
	}
}

// account adds all that has befallen an aircraft to its odds, and reports whether it is down.
func (w *worlds) account(who int, spun bool, packed packedCondition, weight float64) (down bool) {
	if w.airframes.of(packed).Status != Down {
		if spun || packed&harmParts != 0 {
			w.credit(who, spun, packed, allParts, weight)
		}
		return false
	}
	odds := &w.odds[who]
	odds.Down += weight
	odds.Stopped += weight
	odds.Hurt += weight
	if spun {
		odds.Spin += weight
	}
	return true
}

// harmParts are those that the odds tell of.
const harmParts = woundsPart | pilotPart | pursePart

// credit adds what has befallen an aircraft that is still flying to its odds, as far as some parts tell of it.
func (w *worlds) credit(who int, spun bool, whole packedCondition, parts part, weight float64) {
	odds, was, packed := &w.odds[who], &w.start[who].Crew[Pilot], whole&parts
	// Wounds that are left for later will count the hurt then.
	if (spun || packed.newWounds() > 0) && packed.newWounds() == whole.newWounds() {
		odds.Hurt += weight
	}
	if spun {
		odds.Spin += weight
		odds.Stopped += weight
	}
	var pilot Crewman
	pilot.unpack(was, packed>>pilotShift)
	if pilot.Shaken && !was.Shaken {
		odds.Shaken += weight
	}
	odds.Wounds += float64(weight * float64(packed.newWounds()))
	odds.PilotWounds += float64(weight * float64(pilot.Wounds-was.Wounds))
	odds.LuckSpent += float64(weight * w.purses.means[packed.purse()])
}

// driftKey is where the mover spins, and who has gone down by then.
type driftKey struct {
	at   Cell
	down uint32 // by aircraft index
}

// driftsOffAmong is driftsOff with a second victim who may be undecided.
func (w *worlds) driftsOffAmong(key driftKey, undecided bool) float64 {
	off, r := w.driftsOff(key), &w.rammed
	if !undecided {
		return off
	}
	key.down |= 1 << w.cast[r.place]
	return off + float64(r.down*(w.driftsOff(key)-off))
}

// driftsOff is the chance that the mover comes out of a spin off the map.
func (w *worlds) driftsOff(key driftKey) float64 {
	if chance, known := w.drifts[key]; known {
		return chance
	}
	s := State{Aircraft: w.start, Mover: w.Mover}.Clone()
	for who := range s.Aircraft {
		if key.down&(1<<who) != 0 {
			s.Aircraft[who].Status = Down
		}
	}
	chance := 0.0
	for h := range Heading(headings) {
		if !w.Sky.Contains(s.drift(key.at, h)) {
			chance += 1.0 / headings
		}
	}
	if w.drifts == nil {
		w.drifts = map[driftKey]float64{}
	}
	w.drifts[key] = chance
	return chance
}
