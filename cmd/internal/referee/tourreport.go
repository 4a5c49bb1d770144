package referee

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
)

type toursReport struct {
	Player ai.Level `json:"player"`
	// Ranks and Squadrons count whole tours.
	Ranks     map[int]*tally           `json:"ranks"`
	Squadrons map[string]*tally        `json:"squadrons"`
	Ends      map[campaign.TourEnd]int `json:"ends"`
	// Sorties counts single ones: by rank and danger, by squadron, by task, and the last by the edges of the ace.
	Sorties map[string]*tally `json:"sorties"`
	// Rounds and Lost, which counts people, are the means of a tour.
	Rounds float64 `json:"rounds"`
	Lost   float64 `json:"lost"`
}

// tally is some games, with the share that was won and its 95% interval.
type tally struct {
	Games    int        `json:"games"`
	Won      int        `json:"won"`
	Share    float64    `json:"share"`
	Interval [2]float64 `json:"interval"`
}

func countIn[Key comparable](tallies map[Key]*tally, key Key, won bool) {
	if tallies[key] == nil {
		tallies[key] = &tally{}
	}
	t := tallies[key]
	t.Games++
	if won {
		t.Won++
	}
	t.Share, t.Interval = wilson(t.Won, t.Games)
}

func (t *tally) String() string {
	return fmt.Sprintf("%3.0f%% of %4d (%.0f to %.0f)", 100*t.Share, t.Games, 100*t.Interval[0], 100*t.Interval[1])
}

func (t *tours) tabulate(results []touring) *toursReport {
	r := &toursReport{
		Player: t.player, Ranks: map[int]*tally{}, Squadrons: map[string]*tally{}, Sorties: map[string]*tally{},
		Ends: map[campaign.TourEnd]int{},
	}
	for _, tour := range results {
		countIn(r.Ranks, tour.Rank, tour.End == campaign.TourWon)
		countIn(r.Squadrons, tour.Squadron, tour.End == campaign.TourWon)
		r.Ends[tour.End]++
		r.Lost += float64(tour.Lost)
		for _, s := range tour.sorties {
			r.Rounds += float64(s.rounds)
			for _, group := range s.groups(tour.TourTerms) {
				countIn(r.Sorties, group, s.won)
			}
		}
	}
	r.Rounds, r.Lost = rounded(r.Rounds/float64(len(results)), 1), rounded(r.Lost/float64(len(results)), 2)
	return r
}

func (s *tourSortie) groups(terms campaign.TourTerms) []string {
	rank := fmt.Sprintf("rank %d, ", terms.Rank)
	if s.Kind == campaign.FinaleStop {
		return []string{rank + "finale", terms.Squadron + ", finale", fmt.Sprintf("finale, edges %d", s.edges)}
	}
	return []string{
		fmt.Sprintf("%sdanger %d", rank, s.Danger), terms.Squadron + ", " + string(s.Game), "task " + string(s.Task),
	}
}

func (r *toursReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "Tours won by the %s, with 95%% intervals:\n", r.Player)
	for _, rank := range slices.Sorted(maps.Keys(r.Ranks)) {
		fmt.Fprintf(w, "  rank %-17d%v\n", rank, r.Ranks[rank])
	}
	for _, squadron := range slices.Sorted(maps.Keys(r.Squadrons)) {
		fmt.Fprintf(w, "  %-22s%v\n", squadron, r.Squadrons[squadron])
	}
	fmt.Fprintln(w, "Sorties won:")
	for _, group := range slices.Sorted(maps.Keys(r.Sorties)) {
		fmt.Fprintf(w, "  %-22s%v\n", group, r.Sorties[group])
	}
	fmt.Fprintf(w, "%d were recalled and %d wiped out. A tour takes %.1f rounds and loses %.1f people.\n",
		r.Ends[campaign.TourRecalled], r.Ends[campaign.TourWipedOut], r.Rounds, r.Lost)
}
