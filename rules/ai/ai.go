// Package ai holds the computer's commanders. They see only a side's view, and
// their budgets are in work, so a seed gives the same game on every machine.
//
// This package is the door. The pilot is internal/sky and the driver internal/road; each says how it thinks.
package ai

import (
	"sabreandbullet/rules/ai/internal/road"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Level is how well the computer thinks. It thinks as the ace for mission.Human,
// which is how a player gets advice or hands over a wingman.
type Level = mission.Commander

// Dutiful is a yardstick for missions: the greedy commander, who also follows the objectives.
const Dutiful = road.Dutiful

// Thinker works out one move, in slices that are short enough for a frame.
type Thinker interface {
	// Step thinks for a slice, and reports whether the move is ready.
	Step() bool
	// Move finishes any thinking that is left, and gives the move.
	Move() battle.Move
}

// Think starts on the next move of a battle that is not over.
// The thinker is given only the view of the side that is due.
func Think(b battle.Engine, level Level) Thinker {
	turn, _ := b.Next()
	return ThinkFor(b, turn.Side, turn.Unit, level, b.ThinkingSeed())
}

// ThinkFor is [Think] for any unit that has a move to make, and with any seed.
func ThinkFor(b battle.Engine, side mission.Side, unit string, level Level, seed uint64) Thinker {
	return opponents.Of(b.Mission().Game)(b.Seen(side), unit, level, seed)
}

// Decide thinks through the next move of a battle that is not over, for whichever
// side is due and at the level that levelOf gives that side.
func Decide(b battle.Battle, levelOf func(mission.Side) Level) battle.Move {
	engine := b.(battle.Engine)
	turn, _ := engine.Next()
	return Think(engine, levelOf(turn.Side)).Move()
}
