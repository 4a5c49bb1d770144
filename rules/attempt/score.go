package attempt

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
	"sabreandbullet/rules/stars"
)

// Verdict is how a battle ended for the player.
type Verdict string

// The verdicts.
const (
	Lost  Verdict = "lost"
	Drawn Verdict = "drawn"
	Won   Verdict = "won"
)

var verdicts = []Verdict{Lost, Drawn, Won}

// Score is how well a battle went for the player, or for Blue if there were two.
type Score struct {
	Verdict Verdict `json:"verdict"`
	Rounds  int     `json:"rounds"`
	// Stars are those of package stars, which only Blue can earn, and only against the computer.
	Stars int `json:"stars,omitempty"`
	// Aided marks a battle with advice or a hand-over.
	Aided bool `json:"aided,omitempty"`
}

// scoreOf reports false while the battle goes on.
func scoreOf(b battle.Battle, aided bool) (Score, bool) {
	outcome, over := b.Outcome()
	player := mission.Blue
	if b.Mission().Blue != mission.Human {
		player = mission.Red
	}
	score := Score{Verdict: Lost, Rounds: b.Round(), Stars: stars.Rate(b, aided).Count(), Aided: aided}
	if outcome.Draw {
		score.Verdict = Drawn
	} else if outcome.Winner == player {
		score.Verdict = Won
	}
	return score, over
}

// Compare is positive if a score is the better: by its verdict, then its stars, then unaided, then a quicker win.
func (s Score) Compare(other Score) int { return slices.Compare(s.rank(), other.rank()) }

func (s Score) rank() []int {
	rank := []int{slices.Index(verdicts, s.Verdict)}
	if s.Verdict != Won {
		return rank
	}
	unaided := 1
	if s.Aided {
		unaided = 0
	}
	return append(rank, s.Stars, unaided, -s.Rounds)
}

func (s Score) check() error {
	const mostRounds, mostStars = 1000, len(stars.Result{}.Earned)
	possible := s.Rounds >= 0 && s.Rounds <= mostRounds && s.Stars >= 0 && s.Stars <= mostStars
	if !possible || !slices.Contains(verdicts, s.Verdict) {
		return reason.Errorf("no battle can have had this result")
	}
	return nil
}
