package estimate

// Model is a network with one hidden layer. It scores a position from each side in turn and takes the difference,
// so that it cannot favour a colour.
type Model struct {
	// Direct weighs a side's own figures.
	Direct []float64 `json:"direct"`
	Hidden []Neuron  `json:"hidden"`
}

// Neuron weighs the figures of a side and of its enemy.
type Neuron struct {
	Out   float64   `json:"out"`
	Bias  float64   `json:"bias"`
	Own   []float64 `json:"own"`
	Enemy []float64 `json:"enemy"`
}

// Fire is the neuron's output, from -1 to 1.
func (n *Neuron) Fire(own, enemy []float64) float64 {
	return squash(n.Bias + dot(n.Own, own) + dot(n.Enemy, enemy))
}

// Chance is blue's.
func (m *Model) Chance(f Figures) float64 {
	score := dot(m.Direct, f[0]) - dot(m.Direct, f[1])
	for i := range m.Hidden {
		n := &m.Hidden[i]
		score += n.Out * (n.Fire(f[0], f[1]) - n.Fire(f[1], f[0]))
	}
	return logistic(score)
}

func dot(weights, figures []float64) (sum float64) {
	figures = figures[:len(weights)]
	for i, w := range weights {
		sum += w * figures[i]
	}
	return sum
}
