package generator

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

var proveCount = flag.Int("prove", 0, "play recipes until proven.toml has so many for each task at dangers 2 and 3")

// targets are how often the veteran should win at each danger.
var targets = [MaxDanger]float64{0.85, 0.65, 0.45}

// TestProve is the tool that adds to proven.toml. The score alone is near enough at danger 1. At the others too much
// depends on how machines, weather and deadlines combine, which only play shows.
func TestProve(t *testing.T) {
	if *proveCount == 0 {
		t.Skip("run with -prove N")
	}
	proven := map[Task][MaxDanger][]int{}
	for count := 1; count <= *proveCount; count++ {
		text := "# Written by TestProve: see docs/generator.md. For each danger, the numbers of the proven recipes.\n" +
			"version = 1\n\n[task]\n"
		for _, game := range bothGames {
			for _, task := range embedded.Tasks(game, false) {
				lists, seen := proven[task]
				if !seen {
					lists = embedded.proven.Tasks[task]
				}
				for danger := Danger(2); danger <= MaxDanger; danger++ {
					lists[danger-1] = proveUpTo(t, Request{Game: game, Danger: danger, Task: task}, lists[danger-1], count)
				}
				proven[task] = lists
				text += fmt.Sprintf("%s = %s\n", task, strings.ReplaceAll(fmt.Sprint(lists), " ", ", "))
			}
		}
		check(t, os.WriteFile("../../assets/data/generator/proven.toml", []byte(text), 0o600))
	}
}

func proveUpTo(t *testing.T, request Request, proven []int, count int) []int {
	t.Helper()
	for number := 1 + slices.Max(append([]int{0}, proven...)); len(proven) < count; number++ {
		if suits(t, request, number) {
			proven = append(proven, number)
		}
	}
	return proven
}

// suits plays a recipe whose score is promising, each time on another map, and gives up as soon as it is clearly off.
func suits(t *testing.T, request Request, number int) bool {
	t.Helper()
	const promising = 300
	leeway, games, wins := map[int]float64{8: 0.33, 16: 0.21, 24: 0.14}, 0, 0
	for request.Seed = 2_000_000 + 100*int64(number); games < 24; request.Seed++ {
		d := must(embedded.begin(request))
		d.drawNumbered(number)
		miss := d.miss(embedded.tasks.Dangers[request.Danger-1].Score)
		if games == 0 && miss > promising {
			return false
		} else if miss == unfit {
			continue
		}
		if won, _ := veteranWins(t, must(d.finish()).Mission, request.Seed); won {
			wins++
		}
		games++
		if most, judged := leeway[games]; judged && math.Abs(float64(wins)/float64(games)-targets[request.Danger-1]) > most {
			return false
		}
	}
	return true
}
