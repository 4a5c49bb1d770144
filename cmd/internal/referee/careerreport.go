package referee

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
)

type careersReport struct {
	Players  []string `json:"players"`
	Missions []winRow `json:"missions"`
	// Chapters count each step alike, and share a step among its missions.
	Chapters []winRow       `json:"chapters"`
	Endings  map[string]int `json:"endings,omitempty"`
	// Picks has, for each talent and refit, how often it was the best on offer and how often it was on offer.
	Picks map[string][2]int `json:"picks,omitempty"`
	// Grains has the same for talents that come naturally, those that go against the grain, and the rest.
	Grains map[string][2]int `json:"grains,omitempty"`
}

// winRow has a winRate for each player.
type winRow struct {
	Name  string    `json:"name"`
	Rates []winRate `json:"rates"`
}

// winRate is in per cent, with its standard error.
type winRate struct {
	Games  int     `json:"games"`
	Won    float64 `json:"won"`
	Error  float64 `json:"error"`
	Rounds float64 `json:"rounds"`
}

func rateOf(sorties []sortie, id campaign.OperationID, player ai.Level) (r winRate) {
	for _, s := range sorties {
		if s.operation != id || s.player != player {
			continue
		}
		r.Games, r.Rounds = r.Games+1, r.Rounds+float64(s.rounds)
		if s.won {
			r.Won += 100
		}
	}
	games := float64(max(r.Games, 1))
	r.Won, r.Rounds = r.Won/games, r.Rounds/games
	r.Error = math.Sqrt(r.Won * (100 - r.Won) / games)
	return r
}

// chapterRate reports false unless every mission of the chapter was played.
func chapterRate(sorties []sortie, chapter campaign.Chapter, player ai.Level) (sum winRate, whole bool) {
	for _, step := range chapter.Steps {
		share := 1 / float64(len(step)*len(chapter.Steps))
		for _, id := range step {
			r := rateOf(sorties, id, player)
			if r.Games == 0 {
				return sum, false
			}
			sum.Games, sum.Won, sum.Rounds = sum.Games+r.Games, sum.Won+share*r.Won, sum.Rounds+share*r.Rounds
			sum.Error = math.Hypot(sum.Error, share*r.Error)
		}
	}
	return sum, true
}

func (s *careers) tabulate(sorties []sortie) *careersReport {
	r := &careersReport{}
	for _, player := range s.players {
		r.Players = append(r.Players, string(player))
	}
	for _, o := range s.war.Operations {
		row := winRow{Name: string(o.ID)}
		for _, player := range s.players {
			row.Rates = append(row.Rates, rateOf(sorties, o.ID, player))
		}
		if row.Rates[0].Games > 0 {
			r.Missions = append(r.Missions, row)
		}
	}
	for i, chapter := range s.war.Chapters {
		row := winRow{Name: fmt.Sprintf("chapter %d", i+1)}
		for _, player := range s.players {
			if rate, whole := chapterRate(sorties, chapter, player); whole {
				row.Rates = append(row.Rates, rate)
			}
		}
		if len(row.Rates) == len(s.players) {
			r.Chapters = append(r.Chapters, row)
		}
	}
	return r
}

func countPicks(offers []offer) map[string][2]int {
	picks := map[string][2]int{}
	for _, o := range offers {
		for _, item := range o.among {
			count := picks[item]
			count[1]++
			if item == o.taken {
				count[0]++
			}
			picks[item] = count
		}
	}
	return picks
}

func (r *careersReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "Wins of %v, each with its standard error, games and mean rounds:\n", r.Players)
	for _, row := range slices.Concat(r.Missions, r.Chapters) {
		fmt.Fprintf(w, "  %-13s", row.Name)
		for _, rate := range row.Rates {
			fmt.Fprintf(w, " | %3.0f%% ± %4.1f %5d %4.1f", rate.Won, rate.Error, rate.Games, rate.Rounds)
		}
		fmt.Fprintln(w)
	}
	for _, ending := range slices.Sorted(maps.Keys(r.Endings)) {
		fmt.Fprintf(w, "Ending in %s: %d\n", ending, r.Endings[ending])
	}
	for _, picks := range []map[string][2]int{r.Picks, r.Grains} {
		for _, item := range slices.Sorted(maps.Keys(picks)) {
			count := picks[item]
			fmt.Fprintf(w, "  %-18s is best in %3d%% of %d offers\n", item, 100*count[0]/count[1], count[1])
		}
	}
}
