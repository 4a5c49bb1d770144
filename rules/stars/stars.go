// Package stars rates a battle that a player has won against the computer, and says which of two results is better.
//
// A mission has three stars: for the win, for its side objectives, and for coming through in good order.
// A battle with advice or a hand-over earns only the first.
package stars

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Star is one of a mission's three.
type Star string

// The stars. A mission with no side objective has NoLosses in the place of Thorough,
// and a pursuit against an armed enemy has HalfHull in the place of Unscathed.
const (
	Won       Star = "won"
	Thorough  Star = "thorough"
	NoLosses  Star = "no_losses"
	Unscathed Star = "unscathed"
	HalfHull  Star = "half_hull"
)

// Of lists a mission's stars.
func Of(m *mission.Mission) [3]Star {
	third := games.Of(m.Game).third(m)
	if slices.ContainsFunc(m.Objectives, isSideObjective) {
		return [3]Star{Won, Thorough, third}
	}
	return [3]Star{Won, NoLosses, third}
}

// forfeits reports whether the harm rules a star out.
func (h harm) forfeits(star Star) bool {
	switch star {
	case NoLosses:
		return h.lost
	case Unscathed:
		return h.lost || h.scratched
	case HalfHull:
		return h.lost || h.battered
	case Won, Thorough:
	}
	return false
}

func isSideObjective(o mission.Objective) bool { return o.Optional && o.Side == mission.Blue }

// AtStake reports whether a battle can earn stars: the player has Blue, and the computer Red.
func AtStake(m *mission.Mission) bool { return m.Blue == mission.Human && m.Red != mission.Human }

// Result is how well a mission was played. The zero Result is that of one not won.
type Result struct {
	// Earned goes with [Of].
	Earned [3]bool           `json:"earned"`
	Rounds int               `json:"rounds"`
	Enemy  mission.Commander `json:"enemy"`
	// Aided marks a battle with advice or a hand-over.
	Aided bool `json:"aided,omitempty"`
}

// Count is the number of stars earned.
func (r Result) Count() (n int) {
	for _, earned := range r.Earned {
		if earned {
			n++
		}
	}
	return n
}

// Rate gives the result of a battle that is over.
func Rate(b battle.Battle, aided bool) Result {
	m := b.Mission()
	outcome, over := b.Outcome()
	if !over || outcome.Draw || outcome.Winner != mission.Blue || !AtStake(m) {
		return Result{Aided: aided}
	}
	harm := games.Of(m.Game).harm(m, b.(battle.Engine).Results())
	missed := func(s battle.Standing) bool { return isSideObjective(s.Objective) && s.Status != battle.Met }
	result := Result{Rounds: b.Round(), Enemy: m.Red, Aided: aided}
	for i, star := range Of(m) {
		forfeit := harm.forfeits(star) || star == Thorough && slices.ContainsFunc(b.Objectives(), missed)
		result.Earned[i] = !forfeit && (star == Won || !aided)
	}
	return result
}

// levels are the enemy's, the weakest first.
var levels = []mission.Commander{mission.Greedy, mission.Rookie, mission.Veteran, mission.Ace}

// Beats reports whether a result is better than another: by its stars, then unaided, then against a better enemy,
// then in fewer rounds. Of two that differ, one always is.
func (r Result) Beats(other Result) bool { return slices.Compare(r.rank(), other.rank()) > 0 }

func (r Result) rank() []int {
	if r.Count() == 0 {
		return nil
	}
	one := map[bool]int{true: 1}
	return []int{r.Count(), one[!r.Aided], slices.Index(levels, r.Enemy), -r.Rounds, one[r.Earned[1]]}
}
