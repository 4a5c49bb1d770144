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
	judges, ways, epochs int
	// Each judge sees so many of the last figures, and the share of the others that is its sight.
	always      int
	sight       float64
	rate, decay float64
	// trust is how far a position's target is the result, and not the judge's own view of the next position.
	// Below 1, later dice add less noise to it, and the estimate agrees better with itself from turn to turn.
	trust float64
	// modesty takes a share off every score, since a mission made by hand holds more surprises than these do.
	modesty float64
}

func (j *job) fitWeights() error {
	g := games.Of(j.game)
	usual, err := j.stories(fitSet, j.from, j.games)
	if err != nil {
		return err
	}
	odd, err := j.stories(oddSet, j.from, g.oddGames*j.games/fitGames)
	if err != nil {
		return err
	}
	name := weightsFolder + string(j.game) + ".json"
	fmt.Fprintf(j.out, "%s: fitted on %d battles\n", name, len(usual)+len(odd))
	return writeWeights(name, g.schooling.fit(append(usual, odd...)))
}

func writeWeights(name string, model *estimate.Model) error {
	text, err := json.Marshal(model)
	if err != nil {
		return err
	}
	return os.WriteFile(name, []byte(strings.ReplaceAll(string(text), `{"`, "\n"+`{"`)[1:]+"\n"), 0o644)
}

func (s schooling) fit(stories []story) *estimate.Model {
	scale := scaleOf(stories)
	stories = scale.apply(stories)
	judges, _ := each(s.judges, func(i int) (estimate.Judge, error) {
		return scale.foldedInto(s.train(stories, uint64(i))), nil
	})
	return &estimate.Model{Judges: judges, Boldness: 1 - s.modesty}
}

// lesson is a position and the chance that it should be given.
type lesson struct {
	figures estimate.Figures
	target  float64
}

// lessons works back from each result. A long battle is no more evidence than a short one, so it is sampled.
func lessons(stories []story, judge *estimate.Judge, trust float64, r *rand.Rand) (all []lesson) {
	const mostPerBattle = 30
	var w estimate.Weighing
	for _, told := range stories {
		target := told.score
		for _, f := range slices.Backward(told.figures) {
			if r.IntN(len(told.figures)) < mostPerBattle {
				all = append(all, lesson{f, target})
			}
			if trust < 1 {
				target = trust*target + (1-trust)*chanceOf(judge.Weigh(f, &w))
			}
		}
	}
	r.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
	return all
}

func chanceOf(score float64) float64 { return 1 / (1 + math.Exp(-score)) }

func (s schooling) newJudge(figures int, r *rand.Rand) (judge estimate.Judge) {
	for i := range figures {
		if r.Float64() < s.sight || i >= figures-s.always {
			judge.Sees = append(judge.Sees, i)
		}
	}
	for range s.ways {
		way := estimate.Way{Bias: 0.5 * r.NormFloat64(), Weights: make([]float64, 2*len(judge.Sees))}
		for i := range way.Weights {
			way.Weights[i] = 0.5 * r.NormFloat64() / math.Sqrt(float64(figures))
		}
		judge.Ways = append(judge.Ways, way)
	}
	return judge
}

// train is gradient descent on the log loss, at a rate that falls to nothing.
func (s schooling) train(stories []story, seed uint64) estimate.Judge {
	r := rand.New(rand.NewPCG(seed, 0))
	judge := s.newJudge(len(stories[0].figures[0][0]), r)
	var w estimate.Weighing
	for epoch := range s.epochs {
		trust := s.trust
		if epoch == 0 {
			trust = 1
		}
		all := lessons(stories, &judge, trust, r)
		for i, l := range all {
			rate := s.rate * (1 - (float64(epoch)+float64(i)/float64(len(all)))/float64(s.epochs))
			learn(&judge, &w, rate*(l.target-chanceOf(judge.Weigh(l.figures, &w))), 1-rate*s.decay)
		}
	}
	return judge
}

// learn moves a judge by a step in blue's favour, on the position that it has just weighed.
func learn(judge *estimate.Judge, w *estimate.Weighing, step, keep float64) {
	for i := range judge.Ways {
		way := &judge.Ways[i]
		forBlue, forRed := step*w.Shares[0][i], step*w.Shares[1][i]
		way.Bias += forBlue - forRed
		blue, red := w.Seen[0][:len(way.Weights)], w.Seen[1][:len(way.Weights)]
		for k, weight := range way.Weights {
			way.Weights[k] = keep*weight + forBlue*blue[k] - forRed*red[k]
		}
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

// foldedInto makes a judge of scaled figures one of the figures as they come, with few enough digits to be kept.
func (s scale) foldedInto(judge estimate.Judge) estimate.Judge {
	// A figure that varies widely has a small weight, which needs more decimals.
	short := func(x, deviation float64) float64 {
		unit := math.Pow(10, math.Ceil(math.Log10(50*deviation)))
		return math.Round(x*unit)/unit + 0
	}
	for i := range judge.Ways {
		way := &judge.Ways[i]
		for k := range way.Weights {
			figure := judge.Sees[k%len(judge.Sees)]
			way.Weights[k] = short(way.Weights[k]/s.deviation[figure], s.deviation[figure])
			way.Bias -= way.Weights[k] * s.mean[figure]
		}
		way.Bias = short(way.Bias, 1)
	}
	return judge
}
