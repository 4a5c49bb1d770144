package dice

import "sync"

// horizon is the highest value that a distribution tells apart; it stands for
// itself and everything above.
const horizon = 127

// Dist is the exact distribution of a pool. Products are rounded before they
// are added, so that processors with fused multiply-add give the same bits.
type Dist struct {
	exactly [horizon + 1]float64
	atLeast [horizon + 2]float64
}

var dists sync.Map // Pool to *Dist

// Dist returns the pool's distribution, which is computed once and shared.
func (p Pool) Dist() *Dist {
	if known, ok := dists.Load(p); ok {
		return known.(*Dist)
	}
	d := &Dist{}
	switch {
	case p.Wild:
		tame := Pool{Count: p.Count, Die: p.Die, Explodes: p.Explodes}
		d = higher(tame.Dist(), oneDie(D6, p.Explodes))
	case p.Count > 0:
		fewer := Pool{Count: p.Count - 1, Die: p.Die, Explodes: p.Explodes}
		d = sum(fewer.Dist(), oneDie(p.Die, p.Explodes))
	default:
		d.exactly[0] = 1
	}
	for value := horizon; value >= 0; value-- {
		d.atLeast[value] = min(1, d.atLeast[value+1]+d.exactly[value])
	}
	for value := range min(p.Count, horizon) + 1 {
		d.atLeast[value] = 1
	}
	dists.Store(p, d)
	return d
}

func oneDie(die Die, explodes bool) *Dist {
	d, sides := &Dist{}, int(die)
	chance := 1 / float64(sides)
	for value := 1; value <= horizon; value++ {
		if value%sides != 0 || !explodes {
			d.exactly[value] = chance
		}
		if value%sides == 0 {
			if !explodes {
				break
			}
			chance /= float64(sides)
		}
	}
	return d
}

func higher(a, b *Dist) *Dist {
	d := &Dist{}
	for x, px := range &a.exactly {
		for y, py := range &b.exactly {
			d.exactly[max(x, y)] += float64(px * py)
		}
	}
	return d
}

func sum(a, b *Dist) *Dist {
	d := &Dist{}
	for x, px := range &a.exactly {
		for y, py := range &b.exactly {
			d.exactly[min(x+y, horizon)] += float64(px * py)
		}
	}
	return d
}

// AtLeast is the chance of rolling the value or more.
func (d *Dist) AtLeast(value int) float64 { return d.atLeast[min(max(value, 0), horizon+1)] }

// Beats is the chance that this roll plus a lead is higher than the other roll.
func (d *Dist) Beats(other *Dist, lead int) float64 {
	chance := 0.0
	for value := 0; other.AtLeast(value) > 1e-15; value++ {
		chance += float64(other.exactly[value] * d.AtLeast(value-lead+1))
	}
	return min(chance, 1)
}
