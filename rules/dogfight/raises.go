package dogfight

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// A shot's classes tell only whether it has any raises, which saves a world for each number. How many is
// worked out from its modifiers when they strike the crew. At point-blank the modifiers depend on the pilot's
// nerve, and the worlds that differ only in that are blended into one.

// blend is the modifiers that a shot with raises may have had, with their shares.
type blend [3]struct {
	total int8
	share float64
}

const (
	// blended stands in place of the raises, and the shot's total is then the index of its blend.
	blended    = 31
	mostBlends = 127
)

// blendRaises joins those of a shot's outcomes that differ only in its raises.
func (w *worlds) blendRaises(outcomes []outcome) []outcome {
	for i := 0; i < len(outcomes) && len(w.blends) < mostBlends; i++ {
		first := outcomes[i].ending
		alike := func(o outcome) bool {
			raised := o.packedProgress&raisesBits != 0
			o.packedProgress = o.packedProgress&^shotBits | first.packedProgress&shotBits
			return raised && o.ending == first
		}
		if !alike(outcomes[i]) || !slices.ContainsFunc(outcomes[i+1:], alike) {
			continue
		}
		var p progress
		p.unpack(first.packedProgress)
		p.raises = blended
		p.shotTotal, outcomes[i].chance = w.blendOf(outcomes[i:], alike)
		outcomes[i].packedProgress = p.pack()
		outcomes = outcomes[:i+1+len(slices.DeleteFunc(outcomes[i+1:], alike))]
	}
	return outcomes
}

// blendOf gives the index of the blend of some outcomes, and their chance together.
func (w *worlds) blendOf(outcomes []outcome, chosen func(outcome) bool) (index int8, chance float64) {
	var b blend
	count := 0
	for _, o := range outcomes {
		if chosen(o) {
			var p progress
			p.unpack(o.packedProgress)
			b[count].total, b[count].share = p.shotTotal, o.chance
			count, chance = count+1, chance+o.chance
		}
	}
	for i := range count {
		b[i].share /= chance
	}
	if !slices.Contains(w.blends, b) {
		w.blends = append(w.blends, b)
	}
	return int8(slices.Index(w.blends, b)), chance
}

// crewDamageChances is the chance that the raises of the shot in hand reach each border.
func (w *worlds) crewDamageChances(b *borders) (atLeast borderChances) {
	pool := w.traitCheck(w.attacker, w.attackerSeat, ShotRoll, CauseGunfire).pool
	if w.raises != blended {
		return w.raisesReach(raisesKey{pool, w.shotTotal, *b})
	}
	for _, shot := range w.blends[w.shotTotal] {
		reach := w.raisesReach(raisesKey{pool, shot.total, *b})
		addShare(atLeast[:], reach[:], shot.share)
	}
	return atLeast
}

type raisesKey struct {
	pool    dice.Pool
	total   int8
	borders borders
}

// raisesReach mixes the damage of every number of raises. The answers are few, and are kept for later forecasts.
func (w *worlds) raisesReach(key raisesKey) borderChances {
	atLeast, known := w.reaches[key]
	if known {
		return atLeast
	}
	shot := throw{need: checkTarget - int(key.total)}
	with := func(raises int) float64 { return distOf(key.pool).AtLeast(shot.lowest(raises)) }
	for count := 1; count <= mostDice; count++ {
		share := with(count)
		if count < mostDice {
			share -= with(count + 1)
		}
		share /= with(1)
		for i, border := range key.borders {
			atLeast[i] += float64(share * commonDists().damage[count].AtLeast(border))
		}
	}
	w.reaches[key] = atLeast
	return atLeast
}
