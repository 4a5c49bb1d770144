package draft

import (
	"slices"
	"sync"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

// TrialGames is how many games the computer plays of a mission.
const TrialGames = 100

// Report is what a trial's games have come to so far.
type Report struct {
	// Side is the player's, or else Blue. Won and Drawn are as it sees them.
	Side              mission.Side
	Games, Won, Drawn int
	// Rounds are those of all the games together.
	Rounds int
	// Met counts, for each objective, the games in which it was.
	Met []int
	// Err is why the trial has ended early.
	Err error
}

// Hardness is a word for a share of wins.
type Hardness string

// The degrees of hardness. Easy, Fair and Hard lie round the generator's three dangers.
const (
	Walkover Hardness = "walkover"
	Easy     Hardness = "easy"
	Fair     Hardness = "fair"
	Hard     Hardness = "hard"
	Brutal   Hardness = "brutal"
	Hopeless Hardness = "hopeless"
)

// Hardness is for a report of at least one game.
func (r Report) Hardness() Hardness {
	switch percent := 100 * r.Won / r.Games; {
	case percent >= 95:
		return Walkover
	case percent >= 75:
		return Easy
	case percent >= 55:
		return Fair
	case percent >= 30:
		return Hard
	case percent >= 5:
		return Brutal
	}
	return Hopeless
}

// Trial has the computer play a mission with the dice of seeds 1 to [TrialGames], and the veteran in each player's
// seat. One goroutine at a time may step it, and any may ask for its report.
type Trial struct {
	mission *mission.Mission
	playing *match.Match
	pause   func()

	mutex  sync.Mutex
	report Report
}

// NewTrial begins a trial of a mission that can be played. The enemy keeps the Luck and habits that it has against
// a player, since the mission is left as it is.
func NewTrial(m *mission.Mission) *Trial {
	t := &Trial{mission: m, pause: func() {}, report: Report{Met: make([]int, len(m.Objectives))}}
	if m.Blue != mission.Human && m.Red == mission.Human {
		t.report.Side = mission.Red
	}
	return t
}

// Pausing has the trial call pause every few milliseconds.
func (t *Trial) Pausing(pause func()) { t.pause = pause }

// Report is how the trial stands.
func (t *Trial) Report() Report {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	report := t.report
	report.Met = slices.Clone(report.Met)
	return report
}

// Step plays on, at most to the end of a game, and reports whether the trial is over.
func (t *Trial) Step() bool {
	const mostMoves = 40
	if t.playing == nil {
		m := *t.mission
		m.Seed = int64(t.Report().Games + 1)
		t.playing, _ = match.Simulate(&m)
	}
	for range mostMoves {
		turn, going := t.playing.Due()
		if !going {
			return t.score(nil)
		}
		if _, err := t.playing.Play(t.think(turn.Commander)); err != nil {
			return t.score(err)
		}
	}
	return false
}

func (t *Trial) think(level mission.Commander) battle.Move {
	if level == mission.Human {
		level = mission.Veteran
	}
	thinker := t.playing.ThinkAs(level)
	if long, ok := thinker.(interface{ Pausing(pause func()) }); ok {
		long.Pausing(t.pause)
	}
	for t.pause(); !thinker.Step(); {
		t.pause()
	}
	return thinker.Move()
}

func (t *Trial) score(err error) (over bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	r, game := &t.report, t.playing
	if t.playing, r.Err = nil, err; err != nil {
		return true
	}
	if outcome, _ := game.Outcome(); outcome.Draw {
		r.Drawn++
	} else if outcome.Winner == r.Side {
		r.Won++
	}
	for i, o := range game.Objectives() {
		if o.Status == battle.Met {
			r.Met[i]++
		}
	}
	r.Games, r.Rounds = r.Games+1, r.Rounds+game.Round()
	return r.Games == TrialGames
}
