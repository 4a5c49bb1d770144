package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"sabreandbullet/rules/review/internal/estimate"
)

// The targets of docs/review.md.
const (
	leastBattles = 200
	mostError    = 0.07
	leastGain    = 0.10
)

var errMissed = errors.New("a target was missed")

// plainSchooling is a logistic regression.
var plainSchooling = schooling{judges: 1, ways: 1, epochs: 8, sight: 1, rate: 0.001, trust: 1}

// check sets the embedded weights against a plain fit on the same games.
func (j *job) check() error {
	taught, err := j.stories(fitSet, 0, min(j.games, fitGames))
	if err != nil {
		return err
	}
	yardstick := plainFit(taught)
	for _, s := range []set{heldOutSet, campaignSet} {
		stories, err := j.stories(s, j.from, j.games)
		if err != nil {
			return err
		}
		fmt.Fprintf(j.out, "\n%s, %s, %d battles\n\n", j.game, s, len(stories))
		j.missed = !measure(stories, estimate.Fitted(j.game), yardstick).write(j.out) || j.missed
	}
	return nil
}

// plainFit may favour a colour and weigh the sides apart, as a regression on both sides' figures would.
func plainFit(stories []story) *estimate.Model {
	plain := make([]story, len(stories))
	for i, told := range stories {
		plain[i] = story{figures: told.plain, score: told.score}
	}
	return plainSchooling.fit(plain)
}

// sideBySide puts both sides' figures and a constant in blue's place.
func sideBySide(f estimate.Figures) estimate.Figures {
	all := append(append([]float64{1}, f[0]...), f[1]...)
	return estimate.Figures{all, make([]float64, len(all))}
}

// tally sets some estimates against the results.
type tally struct {
	count, excess float64
	// squares adds up the square of each battle's excess, since its positions all share one result.
	squares float64
}

// add takes in some estimates of one battle.
func (t *tally) add(chances []float64, score float64) {
	excess := 0.0
	for _, chance := range chances {
		excess += chance - score
	}
	t.count, t.excess, t.squares = t.count+float64(len(chances)), t.excess+excess, t.squares+excess*excess
}

// gap is by how much the estimates were too high.
func (t tally) gap() float64 { return t.excess / max(t.count, 1) }

// String has the gap and its standard error, in points.
func (t tally) String() string {
	return fmt.Sprintf("%+5.1f ± %.1f", 100*t.gap(), 100*math.Sqrt(t.squares)/max(t.count, 1))
}

// tenth counts the estimates in one tenth of the range in two ways: each battle's first, and all,
// in which a few long battles weigh most.
type tenth struct{ battles, positions tally }

// third is the squared errors in one third of each battle.
type third struct {
	positions     int
	fitted, plain float64
}

type measures struct {
	tenths [10]tenth
	thirds [3]third
}

func measure(stories []story, fitted, plain *estimate.Model) (m measures) {
	square := func(x float64) float64 { return x * x }
	for _, told := range stories {
		var byTenth [10][]float64
		for i, f := range told.figures {
			chance := fitted.Chance(f)
			bin := min(int(10*chance), 9)
			byTenth[bin] = append(byTenth[bin], chance)
			part := &m.thirds[3*i/len(told.figures)]
			part.positions++
			part.fitted += square(chance - told.score)
			part.plain += square(plain.Chance(told.plain[i]) - told.score)
		}
		for bin, chances := range byTenth {
			m.tenths[bin].positions.add(chances, told.score)
			m.tenths[bin].battles.add(chances[:min(len(chances), 1)], told.score)
		}
	}
	return m
}

// write reports whether the targets are met.
func (m measures) write(w io.Writer) (met bool) {
	met = true
	mark := func(good bool) string {
		if met = met && good; good {
			return ""
		}
		return "  MISSED"
	}
	fmt.Fprintln(w, "  tenth  battles  too high by battle  by position")
	for i, t := range m.tenths {
		worst := max(math.Abs(t.battles.gap()), math.Abs(t.positions.gap()))
		fmt.Fprintf(w, "  %5d  %7.0f  %18v  %11v%s\n", i+1, t.battles.count, t.battles, t.positions,
			mark(t.battles.count < leastBattles || worst <= mostError))
	}
	fmt.Fprintln(w, "  third    Brier     plain    better")
	for i, t := range m.thirds {
		gain := 1 - t.fitted/t.plain
		fmt.Fprintf(w, "  %5d  %7.3f  %8.3f  %7.0f%%%s\n", i+1, t.fitted/float64(t.positions), t.plain/float64(t.positions),
			100*gain, mark(gain >= leastGain))
	}
	return met
}
