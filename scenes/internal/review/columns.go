package review

import (
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
)

// column is a stretch of the battle that the graph draws as one swing.
type column struct {
	review.Swing
	// first and end are its turns, and lastRound is the round of the last of them.
	first, end, lastRound int
	// point is the number of the turning point that it is, from 1; 0 for any other stretch.
	point int
}

// columnsOf cuts a battle into rounds, and gives each turning point a column to itself. Of the other columns, it joins
// the shortest neighbours until there are no more than so many, or none can be joined.
func columnsOf(report *review.Report, side mission.Side, points []review.Point, most int) (columns []column) {
	for i, turn := range report.Turns {
		within := func(p review.Point) bool { return turn.Move > p.From && turn.Move <= p.Last }
		point := slices.IndexFunc(points, within) + 1
		if last := len(columns) - 1; last >= 0 && columns[last].point == point && columns[last].lastRound == turn.Round {
			columns[last].end++
		} else {
			columns = append(columns, column{first: i, end: i + 1, lastRound: turn.Round, point: point})
		}
	}
	for len(columns)-len(points) > most {
		i := shortestPair(columns)
		if i < 0 {
			break
		}
		columns[i].end, columns[i].lastRound = columns[i+1].end, columns[i+1].lastRound
		columns = slices.Delete(columns, i+1, i+2)
	}
	for i := range columns {
		c := &columns[i]
		turns := report.Turns[c.first:c.end]
		part := review.Report{Opening: turns[0].Before, Turns: turns}
		c.Swing = part.Total(side)
		c.Round = turns[0].Round
	}
	return columns
}

// shortestPair is the first of the two neighbours that have the fewest turns and no turning point; -1 if none do.
func shortestPair(columns []column) int {
	best, least := -1, math.MaxInt
	for i := range len(columns) - 1 {
		if turns := columns[i+1].end - columns[i].first; columns[i].point+columns[i+1].point == 0 && turns < least {
			best, least = i, turns
		}
	}
	return best
}
