// Package estimate gives the chance to win from any position of either game.
//
// A position is described by the same figures for each side (sky.go, road.go). Most are rough reckonings in rounds:
// how long a side needs to destroy what it must, and how long to get where it must. On the road a few come from playing
// out a sketch of the battle (sketch.go). A small model (model.go) turns them into a chance, and ../fit fits it.
package estimate

import (
	"math"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Figures describe a position, by side.
type Figures [2][]float64

// Estimator judges the positions of one mission.
type Estimator struct {
	mission *mission.Mission
	// Levels is how well each side is taken to play. A person is taken for a veteran.
	Levels [2]mission.Commander
	// summons has the trigger that brings in each unit that is held back.
	summons map[string]*mission.Trigger
}

// For is the estimator of a mission.
func For(m *mission.Mission) *Estimator {
	e := &Estimator{mission: m, Levels: [2]mission.Commander{m.Blue, m.Red}, summons: map[string]*mission.Trigger{}}
	for _, t := range m.Cues() {
		for _, unit := range t.Arrive {
			e.summons[unit] = &t
		}
	}
	return e
}

// Chance is blue's. A draw counts as half a win.
func (e *Estimator) Chance(b battle.Engine) float64 {
	if outcome, over := b.Outcome(); over {
		return Score(outcome)
	}
	return Fitted(e.mission.Game).Chance(e.Figures(b))
}

// Fitted is the model that the game uses.
func Fitted(game mission.Game) *Model { return games.Of(game).model() }

// Score is what an outcome is worth to blue.
func Score(o battle.Outcome) float64 {
	switch {
	case o.Draw:
		return 0.5
	case o.Winner == mission.Blue:
		return 1
	}
	return 0
}

// A side's last figures say how well it plays. On the road, the sketch's come just before them.
const LevelFigures, SketchFigures = 3, 5

// Figures describes a battle that is not over.
func (e *Estimator) Figures(b battle.Engine) Figures {
	f := games.Of(e.mission.Game).describe(e, b)
	for side, level := range e.Levels {
		f[side] = append(f[side], flag(level == mission.Rookie), flag(level == mission.Greedy), flag(level == mission.Ace))
	}
	return f
}

// Plain describes a battle by its units, wounds and distances alone, as a yardstick.
func (e *Estimator) Plain(b battle.Engine) Figures { return games.Of(e.mission.Game).plain(b) }

// delay is how many rounds a unit that is held back should still be away.
func (e *Estimator) delay(unit string, round int) float64 {
	const unknown = 2
	if t := e.summons[unit]; t != nil && t.Round > 0 {
		return float64(max(t.Round-round, 0))
	}
	return unknown
}

var sides = [2]mission.Side{mission.Blue, mission.Red}

// never stands for any time that is too long to matter, in rounds.
const never = 40.0

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// squash keeps a figure between -1 and 1, so that no position is far outside those of the fit.
func squash(x float64) float64 { return x / math.Sqrt(1+x*x) }

// logTime is a time in rounds, on a scale on which the near future counts most.
func logTime(rounds float64) float64 { return math.Log(0.5 + min(max(rounds, 0), never)) }

// pending reports whether an objective is a main one that is not yet settled.
func pending(o *battle.Standing) bool {
	return !o.Optional && (o.Status == battle.Open || o.Status == battle.Waiting)
}
