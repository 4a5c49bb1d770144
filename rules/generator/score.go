package generator

import "strconv"

// features are the counts by which a recipe's difficulty is judged.
type features map[string]int

// score is the log-odds, in thousandths, that the veteran wins. Sums of integers do not depend on the map's order.
func (f features) score(weights map[string]int) (score int) {
	for name, count := range f {
		score += count * weights[name]
	}
	return score
}

// aceStrength is to a named ace what a grade's strength is to others.
const aceStrength = 24

func (d *draft) features() features {
	f := features{"base": 1, "side_" + string(d.side): 1, "level_" + string(d.level): 1}
	f["seats_"+strconv.Itoa(d.Seats)] = 1
	f["load_"+strconv.Itoa(d.load)] = 1
	f["margin_"+strconv.Itoa(d.margin)] = 1
	f["load_a_seat"] = 12 * d.load / d.Seats
	for _, c := range d.complications {
		f[string(c)] = 1
	}
	for _, own := range d.crew {
		f["own_"+own.machine] += 12 / d.Seats
		f["own_"+own.person] += 12 / d.Seats
	}
	strength := d.late.grade.Strength / 2
	for _, foe := range d.foes {
		f["foe_"+foe.machine]++
		f["foe_"+foe.person+foe.grade.ID]++
		strength += foe.grade.Strength
		if foe.person != "" {
			strength += aceStrength
		}
	}
	f["foes_"+strconv.Itoa(min(len(d.foes), 3))] = 1
	f["odds"] = strength / d.Seats
	d.arena.describe(f)
	return f
}
