package battle

import (
	"strconv"

	"sabreandbullet/rules/dice"
)

// answerFreshDice is the Answer of a move whose Order is a new seed.
const answerFreshDice = "fresh_dice"

// FreshDice is the move that changes all the dice and cards to come, so that a turn can be tried again. It is nobody's,
// and sets nothing off. It cannot be made in the middle of a resolution, whose dice have been seen.
func FreshDice(seed uint64) Move {
	return Move{Answer: answerFreshDice, Order: strconv.FormatUint(seed, 10)}
}

// RenewsDice reports whether the move is one of [FreshDice].
func (m Move) RenewsDice() bool { return m.Answer == answerFreshDice }

func renewDice(b Engine, move Move, stream *dice.Rand, moves *[]Move) error {
	seed, err := strconv.ParseUint(move.Order, 10, 64)
	if turn, _ := b.Next(); err != nil || move != FreshDice(seed) || turn.Interrupts {
		return errWrongMove
	}
	*stream, *moves = dice.New(seed, freshStream), append(*moves, move)
	return nil
}
