package battle

import "sabreandbullet/rules/mission"

// GaveUp is how a battle of either game ends when the loser has given it up.
const GaveUp Ending = "gave_up"

// answerGiveUp is the Answer of a move whose Order names the side that gives up.
const answerGiveUp = "give_up"

// GiveUp is the move by which a side loses the battle as it stands. It may be made out of turn, but not in the middle
// of a resolution, where it would dodge what the dice have done.
func GiveUp(side mission.Side) Move { return Move{Answer: answerGiveUp, Order: side.String()} }

func giveUp(b Engine, move Move) (Events, error) {
	turn, going := b.Next()
	if !going {
		return Events{}, errOver
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		if move == GiveUp(side) && !turn.Interrupts {
			return b.concede(Outcome{Winner: side.Other(), Why: GaveUp}, move), nil
		}
	}
	return Events{}, errWrongMove
}
