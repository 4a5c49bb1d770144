package campaign

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/datafile"
)

// Feat is something that a tour counts, and that may unlock a squadron.
type Feat string

// The feats.
const (
	RoadWins  Feat = "road_wins"
	DireWins  Feat = "dire_wins"  // of the greatest danger
	TopScorer Feat = "top_scorer" // the most victories of one member
)

// UnmarshalText reads a feat in any letter case.
func (f *Feat) UnmarshalText(text []byte) error {
	return datafile.ReadWord(f, text, RoadWins, DireWins, TopScorer)
}

// Feats are a tour's counts of each [Feat].
type Feats struct {
	RoadWins  int `json:"road_wins"`
	DireWins  int `json:"dire_wins"`
	TopScorer int `json:"top_scorer"`
}

// Of is the count of one feat.
func (f Feats) Of(feat Feat) int {
	return map[Feat]int{RoadWins: f.RoadWins, DireWins: f.DireWins, TopScorer: f.TopScorer}[feat]
}

// What a tour scores. The last three are only for one that is won.
const (
	pointsForDanger   = 10
	pointsForAKill    = 5
	pointsForTheAce   = 100
	pointsForARank    = 50
	pointsForSurvival = 10
)

// Summary is how the tour stands.
func (t *Tour) Summary() TourSummary {
	c := t.career
	s := TourSummary{
		TourTerms: t.TourTerms, Seed: c.Seed, Season: t.Season, Ace: t.Ace,
		Passed: len(t.Way), Stages: t.Stages(), End: t.End(),
	}
	for _, entry := range c.Logbook {
		if stop := &t.Stops[t.StopOf(entry.Operation)]; entry.Won {
			s.countWin(stop)
		}
	}
	for _, m := range c.Members {
		s.Kills, s.Feats.TopScorer = s.Kills+m.Deeds[Kills], max(s.Feats.TopScorer, m.Deeds[Kills])
		if m.Status != Serving {
			s.Lost++
		}
	}
	s.Score += pointsForAKill * s.Kills
	if s.End == TourWon {
		s.Score += pointsForTheAce + pointsForARank*t.Rank + pointsForSurvival*(len(c.Members)-s.Lost)
	}
	return s
}

func (s *TourSummary) countWin(stop *Stop) {
	s.Score += pointsForDanger * stop.Danger
	if arms.Of(stop.Game).travels() {
		s.Feats.RoadWins++
	}
	if stop.Danger == mostDanger {
		s.Feats.DireWins++
	}
}

// RecordBook is some tours. Only those that are over count for anything.
type RecordBook []TourSummary

// Best is the most of a feat that any one tour has had.
func (b RecordBook) Best(feat Feat) (most int) {
	for _, s := range b {
		if s.End != "" {
			most = max(most, s.Feats.Of(feat))
		}
	}
	return most
}

// Unlocks reports whether a tour may start with a squadron.
func (b RecordBook) Unlocks(s *Squadron) bool { return b.Best(s.Feat) >= s.Count }

// Rank is the highest at which a tour may start: one above the highest that has been won.
func (b RecordBook) Rank(r *TourRules) (rank int) {
	for _, s := range b {
		if s.End == TourWon {
			rank = max(rank, s.Rank+1)
		}
	}
	return min(rank, len(r.Hardships))
}

// Ranking lists the indexes of the tours that are over, the best first. Of equals, the earlier stays ahead.
func (b RecordBook) Ranking() (order []int) {
	for i, s := range b {
		if s.End != "" {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(b[j].Score, b[i].Score), b[i].Saved.Compare(b[j].Saved))
	})
	return order
}
