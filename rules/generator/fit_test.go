package generator

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/internal/lots"
)

var (
	fitGames  = flag.Int("fit", -1, "play so many new missions, and fit difficulty.toml to all in the ledger")
	fitLedger = flag.String("ledger", "", "the `file` that keeps played missions from one fit to the next")
	fitTasks  = flag.String("tasks", "", "play only the tasks whose names are in this text")
)

// outcome is one game of one mission.
type outcome struct {
	Task     Task
	Features features
	Won      bool
	Rounds   int
}

// TestFit is the tool that writes difficulty.toml. One game each of many missions tells most for the time.
func TestFit(t *testing.T) {
	if *fitGames < 0 {
		t.Skip("run with -fit N -ledger FILE")
	}
	ledger, err := os.OpenFile(*fitLedger, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	check(t, err)
	defer ledger.Close()
	var played []outcome
	for lines := json.NewDecoder(ledger); lines.More(); {
		var o outcome
		check(t, lines.Decode(&o))
		played = append(played, o)
	}
	for range *fitGames {
		o := playTrial(t, int64(1_000_000+len(played)))
		check(t, json.NewEncoder(ledger).Encode(o))
		played = append(played, o)
	}
	text := []byte("# Written by TestFit: see docs/generator.md. Weights are thousandths of log-odds.\nversion = 1\n")
	for _, game := range bothGames {
		tasks := embedded.Tasks(game, false)
		other := func(o outcome) bool { return !slices.Contains(tasks, o.Task) }
		weights := fit(slices.DeleteFunc(slices.Clone(played), other))
		for _, task := range tasks {
			text = fmt.Appendf(text, "\n[task.%s]\n", task)
			for _, name := range slices.Sorted(maps.Keys(weights[task])) {
				text = fmt.Appendf(text, "%s = %d\n", name, weights[task][name])
			}
		}
	}
	check(t, os.WriteFile("../../assets/data/generator/difficulty.toml", text, 0o600))
}

// playTrial aims beside the danger's score and at every number of seats, so that the fit sees more than it expects.
func playTrial(t *testing.T, seed int64) outcome {
	t.Helper()
	r := dice.New(uint64(seed))
	request := Request{Game: lots.Pick(&r, bothGames), Seed: seed, Danger: Danger(between(&r, 1, int(MaxDanger)))}
	request.Task = lots.Pick(&r, embedded.Tasks(request.Game, false))
	for *fitTasks != "" && !strings.Contains(*fitTasks, string(request.Task)) {
		request.Game = lots.Pick(&r, bothGames)
		request.Task = lots.Pick(&r, embedded.Tasks(request.Game, false))
	}
	if r.IntN(4) == 0 {
		request.Seats = between(&r, 1, embedded.MostSeats(request.Game))
	}
	d, err := embedded.begin(request)
	check(t, err)
	d.choose(embedded.tasks.Dangers[request.Danger-1].Score + between(&r, -500, 500))
	result, err := d.finish()
	check(t, err)
	won, rounds := veteranWins(t, result.Mission, seed)
	return outcome{result.Task, result.features, won, rounds}
}

// column is one weight of the regression: a feature's in all of a game's tasks, or what one task adds to that.
type column struct {
	rows           []int
	values         []float64
	weight, spread float64
}

// fit is a logistic regression by coordinate descent. Its prior holds each task near the others of its game.
func fit(played []outcome) map[Task]map[string]int {
	shared, own := map[string]*column{}, map[Task]map[string]*column{}
	var columns []*column
	note := func(in map[string]*column, name string, row int, spread float64) {
		if in[name] == nil {
			in[name] = &column{spread: spread / scale(name)}
			columns = append(columns, in[name])
		}
		c := in[name]
		c.rows, c.values = append(c.rows, row), append(c.values, float64(played[row].Features[name]))
	}
	for row, o := range played {
		if own[o.Task] == nil {
			own[o.Task] = map[string]*column{}
		}
		for _, name := range slices.Sorted(maps.Keys(o.Features)) {
			note(shared, name, row, 0.5)
			note(own[o.Task], name, row, 0.3)
		}
	}
	scores := make([]float64, len(played))
	for range 200 {
		for _, c := range columns {
			c.improve(played, scores)
		}
	}
	weights := map[Task]map[string]int{}
	for task := range own {
		weights[task] = map[string]int{}
		for name, c := range own[task] {
			weights[task][name] = int(math.Round(1000 * (c.weight + shared[name].weight)))
		}
	}
	return weights
}

// scale is the change in a feature that should matter about as much as a complication.
func scale(name string) float64 {
	if strings.HasPrefix(name, "own_") {
		return 12
	}
	scales := map[string]float64{"base": 0.3, "odds": 6, "load_a_seat": 6, "par": 40, "pace": 20, "hazards": 3, "forks": 2}
	if s, listed := scales[name]; listed {
		return s
	}
	return 1
}

// improve takes one Newton step.
func (c *column) improve(played []outcome, scores []float64) {
	curvature := 1 / (c.spread * c.spread)
	slope := -c.weight * curvature
	for i, row := range c.rows {
		chance, won := 1/(1+math.Exp(-scores[row])), 0.0
		if played[row].Won {
			won = 1
		}
		slope += c.values[i] * (won - chance)
		curvature += c.values[i] * c.values[i] * max(chance*(1-chance), 0.1)
	}
	step := slope / curvature
	c.weight += step
	for i, row := range c.rows {
		scores[row] += step * c.values[i]
	}
}
