package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"sabreandbullet/rules/review/internal/estimate"
)

// weightsFolder is where the game embeds the weights from.
const weightsFolder = "rules/review/internal/estimate/"

// schooling says how a model is fitted.
type schooling struct {
	// Several small networks are fitted apart and averaged, which evens out what each has learnt by chance.
	networks, neurons, epochs int
	rate, decay               float64
	// trust is how far a position's target is the result, and not the model's own view of the next position.
	// Below 1, later dice add less noise to it, and the estimate agrees better with itself from turn to turn.
	trust float64
	// modesty takes a share off every score, since a mission made by hand holds more surprises than these do.
	modesty float64
}

var usualSchooling = schooling{
	networks: 4, neurons: 8, epochs: 10, rate: 0.004, decay: 0.0025, trust: 0.8, modesty: 0.1,
}

func (j *job) fitWeights() error {
	stories, err := j.stories(fitSet, j.from, j.games)
	if err != nil {
		return err
	}
	model := usualSchooling.fit(stories)
	text, err := json.Marshal(model)
	if err != nil {
		return err
	}
	name := weightsFolder + string(j.game) + ".json"
	fmt.Fprintf(j.out, "%s: fitted on %d battles\n", name, len(stories))
	return os.WriteFile(name, []byte(strings.ReplaceAll(string(text), `{"out"`, "\n"+`{"out"`)+"\n"), 0o644)
}

func (s schooling) fit(stories []story) *estimate.Model {
	scale := scaleOf(stories)
	stories = scale.apply(stories)
	nets, _ := each(s.networks, func(i int) (*estimate.Model, error) { return s.train(stories, uint64(i)), nil })
	whole := &estimate.Model{Direct: make([]float64, len(scale.mean))}
	share := (1 - s.modesty) / float64(len(nets))
	for _, net := range nets {
		addTo(whole.Direct, net.Direct, share)
		for _, n := range net.Hidden {
			n.Out *= share
			whole.Hidden = append(whole.Hidden, n)
		}
	}
	scale.foldInto(whole)
	return whole
}

// lesson is a position and the chance that it should be given.
type lesson struct {
	figures estimate.Figures
	target  float64
}

// lessons works back from each result. A long battle is no more evidence than a short one, so it is sampled.
func lessons(stories []story, m *estimate.Model, trust float64, r *rand.Rand) (all []lesson) {
	const mostPerBattle = 30
	for _, told := range stories {
		target := told.score
		for _, f := range slices.Backward(told.figures) {
			if r.IntN(len(told.figures)) < mostPerBattle {
				all = append(all, lesson{f, target})
			}
			if trust < 1 {
				target = trust*target + (1-trust)*m.Chance(f)
			}
		}
	}
	r.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
	return all
}

// train is gradient descent on the log loss, at a rate that falls to nothing.
func (s schooling) train(stories []story, seed uint64) *estimate.Model {
	r := rand.New(rand.NewPCG(seed, 0))
	width := len(stories[0].figures[0][0])
	noise := func() []float64 {
		weights := make([]float64, width)
		for i := range weights {
			weights[i] = 0.5 * r.NormFloat64() / math.Sqrt(float64(width))
		}
		return weights
	}
	m := &estimate.Model{Direct: make([]float64, width)}
	for range s.neurons {
		m.Hidden = append(m.Hidden, estimate.Neuron{Out: 0.3, Bias: 0.5 * r.NormFloat64(), Own: noise(), Enemy: noise()})
	}
	for epoch := range s.epochs {
		trust := s.trust
		if epoch == 0 {
			trust = 1
		}
		all := lessons(stories, m, trust, r)
		for i, l := range all {
			left := 1 - (float64(epoch)+float64(i)/float64(len(all)))/float64(s.epochs)
			learn(m, l, s.rate*left, s.decay)
		}
	}
	return m
}

// learn takes one step.
func learn(m *estimate.Model, l lesson, rate, decay float64) {
	blue, red := l.figures[0], l.figures[1]
	step, keep := rate*(l.target-m.Chance(l.figures)), 1-rate*decay
	nudge(m.Direct, keep, blue, step, red, -step)
	for i := range m.Hidden {
		n := &m.Hidden[i]
		forBlue, forRed := n.Fire(blue, red), n.Fire(red, blue)
		a, b := step*n.Out*slope(forBlue), -step*n.Out*slope(forRed)
		n.Out, n.Bias = keep*n.Out+step*(forBlue-forRed), n.Bias+a+b
		nudge(n.Own, keep, blue, a, red, b)
		nudge(n.Enemy, keep, red, a, blue, b)
	}
}

// slope is that of a neuron's curve where it gives some output.
func slope(out float64) float64 { return (1 - out*out) * math.Sqrt(1-out*out) }

func nudge(weights []float64, keep float64, x []float64, byX float64, y []float64, byY float64) {
	for i := range weights {
		weights[i] = keep*weights[i] + byX*x[i] + byY*y[i]
	}
}

func addTo(sum, terms []float64, weight float64) {
	for i, term := range terms {
		sum[i] += weight * term
	}
}

// scale gives every figure a mean of 0 and a deviation of about 1, as gradient descent needs.
type scale struct{ mean, deviation []float64 }

func scaleOf(stories []story) scale {
	// A figure that is nearly always the same must not be blown up.
	const leastDeviation = 0.1
	var rows [][]float64
	for _, told := range stories {
		for _, f := range told.figures {
			rows = append(rows, f[0], f[1])
		}
	}
	s := scale{make([]float64, len(rows[0])), make([]float64, len(rows[0]))}
	for _, row := range rows {
		addTo(s.mean, row, 1/float64(len(rows)))
	}
	for i, mean := range s.mean {
		squares := 0.0
		for _, row := range rows {
			squares += (row[i] - mean) * (row[i] - mean)
		}
		s.deviation[i] = max(math.Sqrt(squares/float64(len(rows))), leastDeviation)
	}
	return s
}

func (s scale) apply(stories []story) (scaled []story) {
	row := func(raw []float64) []float64 {
		row := make([]float64, len(raw))
		for i := range raw {
			row[i] = (raw[i] - s.mean[i]) / s.deviation[i]
		}
		return row
	}
	for _, told := range stories {
		twin := story{score: told.score}
		for _, f := range told.figures {
			twin.figures = append(twin.figures, estimate.Figures{row(f[0]), row(f[1])})
		}
		if len(twin.figures) > 0 {
			scaled = append(scaled, twin)
		}
	}
	return scaled
}

// foldInto makes a model of scaled figures one of the figures as they come, with few enough digits to be kept.
func (s scale) foldInto(m *estimate.Model) {
	short := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	unscale := func(weights []float64) (shift float64) {
		for i := range weights {
			weights[i] = short(weights[i] / s.deviation[i])
			shift += weights[i] * s.mean[i]
		}
		return shift
	}
	unscale(m.Direct)
	for i := range m.Hidden {
		n := &m.Hidden[i]
		n.Out, n.Bias = short(n.Out), short(n.Bias-unscale(n.Own)-unscale(n.Enemy))
	}
}
