package main

import (
	"fmt"
	"math"
	"slices"

	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
)

// mean gathers the sum of a figure in each battle, and the number of turns or battles that it is shared among.
type mean struct{ sums, counts []float64 }

func (m *mean) add(sum, count float64) {
	m.sums, m.counts = append(m.sums, sum), append(m.counts, count)
}

func total(terms []float64) (sum float64) {
	for _, term := range terms {
		sum += term
	}
	return sum
}

func (m mean) value() float64 { return total(m.sums) / total(m.counts) }

// doubt is the standard error. It goes by battles, since the turns of one are alike.
func (m mean) doubt() float64 {
	value, spread := m.value(), 0.0
	for i, sum := range m.sums {
		spread = math.Hypot(spread, sum-value*m.counts[i])
	}
	return spread / total(m.counts)
}

func (m mean) String() string { return fmt.Sprintf("%+.2f ± %.2f", 100*m.value(), 100*m.doubt()) }

// exceeds reports whether a mean is above another by two standard errors.
func (m mean) exceeds(other mean) bool {
	return m.value()-other.value() > 2*math.Hypot(m.doubt(), other.doubt())
}

// split seats each level in turn as the player, so that the review does not know who is playing.
func (j *job) split() error {
	reports, err := each(j.games, func(i int) (review.Report, error) { return j.reviewed(j.from + i) })
	if err != nil {
		return err
	}
	var dice, revised mean
	var lost, edge, choice [3]mean
	for i, report := range reports {
		level, swing := (j.from+i)%len(levels), report.Total(mission.Blue)
		var turns, toBest, overAce float64
		for _, t := range report.Turns {
			if t.Side == mission.Blue {
				turns, toBest, overAce = turns+1, toBest+float64(t.Best()-t.Chosen), overAce+float64(t.Chosen-t.Ace)
			}
		}
		dice.add(swing.Dice, 1)
		revised.add(swing.Revised, 1)
		choice[level].add(swing.Choice, 1)
		lost[level].add(toBest, turns)
		edge[level].add(overAce, turns)
	}
	fmt.Fprintf(j.out, "\n%s, %d battles, in points with their standard errors\n", j.game, j.games)
	fmt.Fprintf(j.out, "the dice in a battle %v; the estimate revised %v\n", dice, revised)
	for i, level := range levels {
		fmt.Fprintf(j.out, "%-8s a turn, short of the best %v, over the ace's %v; all choices of a battle %v\n",
			level, lost[i], edge[i], choice[i])
	}
	fair := math.Abs(dice.value()) <= 3*dice.doubt()
	j.missed = j.missed || !fair || !lost[0].exceeds(lost[1]) || !lost[1].exceeds(lost[2])
	return nil
}

// reviewed gives each mission to all three levels, and reviews it as the screen does, as far as the first look.
func (j *job) reviewed(number int) (review.Report, error) {
	p, err := j.pairing(j.game, splitSet, number/len(levels))
	if err != nil {
		return review.Report{}, err
	}
	p.mission.Blue, p.levels[mission.Blue] = mission.Human, levels[number%len(levels)]
	p.mission.Seed += int64(number % len(levels))
	m, err := match.New(p.mission)
	if err != nil {
		return review.Report{}, err
	}
	for turn, going := m.Due(); going; turn, going = m.Due() {
		if _, err := m.Play(m.ThinkAs(p.levelOf(turn.Turn)).Move()); err != nil {
			return review.Report{}, err
		}
	}
	r := review.ForPlayers(m.Record())
	waits := func(t review.Turn) bool { return !t.Judged }
	for done := false; !done; {
		done = r.Step() || !slices.ContainsFunc(r.Report().Turns, waits)
	}
	return r.Report(), nil
}
