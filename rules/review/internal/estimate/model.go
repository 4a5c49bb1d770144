package estimate

import "math"

// Model is a panel of judges, whose scores are averaged. Each sees only some of the figures, so that no one figure
// carries a kind of battle that the fit has not met.
type Model struct {
	Judges []Judge `json:"judges"`
	// Boldness multiplies the mean score.
	Boldness float64 `json:"boldness"`
}

// Judge knows a few ways to win. A side is about as strong as its best way, so a large lead in one does not hide
// a danger in another. Both sides are scored alike, and no colour is favoured.
type Judge struct {
	// Sees has the indexes of its figures.
	Sees []int `json:"sees"`
	Ways []Way `json:"ways"`
}

// Way weighs the figures that its judge sees: a side's own, and then its enemy's.
type Way struct {
	Bias    float64   `json:"bias"`
	Weights []float64 `json:"weights"`
}

// Chance is blue's.
func (m *Model) Chance(f Figures) float64 {
	var sum float64
	var w Weighing
	for i := range m.Judges {
		sum += m.Judges[i].Weigh(f, &w)
	}
	return logistic(m.Boldness * sum / float64(len(m.Judges)))
}

// Weighing has, by side, what a judge saw and the share of each way in the side's strength. It can be used again.
type Weighing struct{ Seen, Shares [2][]float64 }

// Weigh gives the logarithm of blue's odds.
func (j *Judge) Weigh(f Figures, w *Weighing) float64 {
	var strength [2]float64
	for side := range 2 {
		seen, shares := w.Seen[side][:0], w.Shares[side][:0]
		for _, figures := range [2][]float64{f[side], f[1-side]} {
			for _, i := range j.Sees {
				seen = append(seen, figures[i])
			}
		}
		for i := range j.Ways {
			shares = append(shares, math.Exp(j.Ways[i].Bias+dot(j.Ways[i].Weights, seen)))
			strength[side] += shares[i]
		}
		for i := range shares {
			shares[i] /= strength[side]
		}
		w.Seen[side], w.Shares[side] = seen, shares
	}
	return math.Log(strength[0] / strength[1])
}

func dot(weights, figures []float64) float64 {
	// Two sums, since one addition has to wait for the last. A way has an even number of weights.
	var even, odd float64
	figures = figures[:len(weights)]
	for i := 1; i < len(weights); i += 2 {
		even, odd = even+weights[i-1]*figures[i-1], odd+weights[i]*figures[i]
	}
	return even + odd
}
