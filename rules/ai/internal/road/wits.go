package road

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
)

// duelRange is the gap beyond which a contest is not worth a thought.
const duelRange = 100 * pursuit.Metre

// draw picks an index by its weight.
func draw(r *dice.Rand, weights []int) int {
	total := 0
	for _, w := range weights {
		total += w
	}
	left := r.IntN(total)
	return slices.IndexFunc(weights, func(w int) bool {
		left -= w
		return left < 0
	})
}

// instinct is the action that a driver takes with no rehearsal. Where there are duels it has to be hard
// to guess, so he draws among the contests that suit his place and his temperament.
func (p *planner) instinct() pursuit.Action {
	obvious := p.obviousAction(p.id, p.habit.ramming)
	if !p.state.Options.Duels || obvious.Kind == "" || obvious.Kind == pursuit.Fire {
		return obvious
	}
	lead := p.state.ToGo(p.id) - p.state.ToGo(obvious.Target)
	if max(lead, -lead) > duelRange {
		return pursuit.Action{}
	}
	const suits, favourite = 2, 6
	// One of the pair is what anyone would do, and the other beats the answer to it.
	first := obvious.Kind
	if lead < 0 {
		first = pursuit.Block
	}
	second, contests := p.state.LosesTo(p.state.LosesTo(first)), pursuit.Contests()
	weights := make([]int, len(contests))
	for i, kind := range contests {
		switch {
		case kind == pursuit.Ram && obvious.Kind != pursuit.Ram:
		case kind == p.habit.favourite:
			weights[i] = favourite
		case kind == obvious.Kind:
			weights[i] = suits + 1
		case kind == second, p.state.Beats(kind) == pursuit.Ram && lead < 0, kind == pursuit.Squeeze && lead > 0:
			weights[i] = suits
		}
	}
	return pursuit.Action{Kind: contests[draw(p.rand, weights)], Target: obvious.Target}
}

// answers are the actions that an opponent may have for this driver, each with the weight that his
// habits and his temperament give it. Without duels he is supposed to do the obvious.
func (p *planner) answers(opponent pursuit.VehicleID) (actions []pursuit.Action, habits []int) {
	const favourite = 3
	obvious := p.obviousAction(opponent, evenTemper)
	if !p.state.Options.Duels {
		return []pursuit.Action{obvious}, []int{0}
	}
	if obvious.Kind == pursuit.Fire {
		actions, habits = append(actions, obvious), append(habits, favourite)
	}
	for _, kind := range pursuit.Contests() {
		a, weight := pursuit.Action{Kind: kind, Target: p.id}, p.state.Habits[opponent].Tried(kind)
		if p.temperaments[opponent].Favourite() == kind {
			weight += favourite
		}
		if p.state.Seat(opponent).WhyNot(a) == "" {
			actions, habits = append(actions, a), append(habits, weight)
		}
	}
	if actions == nil {
		return []pursuit.Action{{}}, []int{0}
	}
	return actions, habits
}

// payoffs has the worth of each of a driver's candidates against each of his opponent's answers.
type payoffs [][]score

// mix weighs the candidates, against an opponent who partly keeps to his habits and for the rest answers as well
// as he can. The two take turns at the best reply to all that the other has done so far.
func (t payoffs) mix(habits []int) []int {
	const (
		turns = 40
		// wit is the weight of his best answer among his habits.
		wit = 4
	)
	weights, own, theirs := make([]int, len(t)), make([]score, len(t)), make([]score, len(habits))
	byHabit := make([]score, len(t))
	for i, row := range t {
		for j, worth := range row {
			own[i] += worth
			byHabit[i] += worth * score(habits[j])
		}
	}
	for range turns {
		for i := range own {
			own[i] += byHabit[i]
		}
		best := slices.Index(own, slices.Max(own))
		weights[best]++
		for j := range theirs {
			theirs[j] += t[best][j]
		}
		answer := slices.Index(theirs, slices.Min(theirs))
		for i := range own {
			own[i] += wit * t[i][answer]
		}
	}
	return weights
}
