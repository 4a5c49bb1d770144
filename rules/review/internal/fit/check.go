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
var plainSchooling = schooling{networks: 1, epochs: 8, rate: 0.002, trust: 1}

// check sets the embedded weights against a plain fit on the same games as theirs.
func (j *job) check() error {
	taught, err := j.stories(fitSet, 0, min(2*j.games, fitGames))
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

// tenth is the positions whose estimate lies in one tenth of the range.
type tenth struct {
	battles, positions int
	said, happened     float64
}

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
		var passed [10]bool
		for i, f := range told.figures {
			chance := fitted.Chance(f)
			bin := min(int(10*chance), 9)
			t := &m.tenths[bin]
			t.positions, t.said, t.happened = t.positions+1, t.said+chance, t.happened+told.score
			if !passed[bin] {
				passed[bin], t.battles = true, t.battles+1
			}
			part := &m.thirds[3*i/len(told.figures)]
			part.positions++
			part.fitted += square(chance - told.score)
			part.plain += square(plain.Chance(told.plain[i]) - told.score)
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
	fmt.Fprintln(w, "  tenth  battles  estimate  happened")
	for i, t := range m.tenths {
		said, happened := t.said/float64(max(t.positions, 1)), t.happened/float64(max(t.positions, 1))
		fmt.Fprintf(w, "  %5d  %7d  %7.1f%%  %7.1f%%%s\n", i+1, t.battles, 100*said, 100*happened,
			mark(t.battles < leastBattles || math.Abs(said-happened) <= mostError))
	}
	fmt.Fprintln(w, "  third    Brier     plain    better")
	for i, t := range m.thirds {
		gain := 1 - t.fitted/t.plain
		fmt.Fprintf(w, "  %5d  %7.3f  %8.3f  %7.0f%%%s\n", i+1, t.fitted/float64(t.positions), t.plain/float64(t.positions),
			100*gain, mark(gain >= leastGain))
	}
	return met
}
