package match

import (
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Turn is the decision that is due, and who holds its seat.
type Turn struct {
	battle.Turn
	// Computer is set if the computer decides: for a side of its own, or for a wingman that has been handed over.
	Computer bool
	// HandOver is set while a player must first be given the screen, with [Match.TakeSeat].
	HandOver bool
}

// Due is the decision that is due. It reports false once the battle is over.
func (m *Match) Due() (Turn, bool) {
	next, going := m.engine.Next()
	if !going {
		return Turn{}, false
	}
	turn := Turn{Turn: next, Computer: next.Commander != mission.Human || m.Entrusted(next.Unit)}
	turn.HandOver = m.HotSeat() && next.Secret && !turn.Computer && !m.seated[next.Side]
	return turn, true
}

// Human reports whether a person commands a side.
func (m *Match) Human(side mission.Side) bool { return m.Mission().Commander(side) == mission.Human }

// HotSeat reports whether two people share the screen.
func (m *Match) HotSeat() bool { return m.Human(mission.Blue) && m.Human(mission.Red) }

// TakeSeat gives a shared screen to the side that is due, until the next events or the other side's turn.
func (m *Match) TakeSeat() {
	if turn, _ := m.Due(); turn.HandOver {
		m.seated = battle.Audience{}
		m.seated[turn.Side] = true
	}
}

// Entrusted reports whether a player's unit has been handed to the ace.
func (m *Match) Entrusted(unit string) bool { return slices.Contains(m.hands.Entrusted, unit) }

// AnyEntrusted reports whether any has.
func (m *Match) AnyEntrusted() bool { return len(m.hands.Entrusted) > 0 }

// Entrust hands a player's unit to the ace, or takes it back. The record keeps that.
func (m *Match) Entrust(unit string, toAce bool) {
	units := slices.DeleteFunc(slices.Clone(m.hands.Entrusted), func(id string) bool { return id == unit })
	if toAce {
		units = append(units, unit)
	}
	m.hands.Aided = m.Aided() || toAce
	m.hands.Entrusted = units
	m.recordHands()
}

func (m *Match) recordHands() {
	if m.recorder != nil {
		m.recorder.SetHands(m.hands)
	}
}

// Advise starts the ace on advice for the player whose move is due. The record keeps that it was asked for.
func (m *Match) Advise() ai.Thinker {
	m.hands.Aided = true
	m.recordHands()
	return m.ThinkAs(mission.Ace)
}

// Aided reports whether any of a player's moves may have been another's: by advice, a hand-over or a replay.
func (m *Match) Aided() bool { return m.hands.Helped() }

// TakenOver reports whether the battle began in the middle of another's replay.
func (m *Match) TakenOver() bool { return m.hands.TakenOver }

// Think starts the computer on the move that is due. For a person's unit it thinks as the ace, whether the unit has
// been handed over or the person wants advice. The thinker has its own view, so any goroutine may run it.
func (m *Match) Think() ai.Thinker {
	turn, _ := m.engine.Next()
	return m.ThinkAs(turn.Commander)
}

// ThinkAs is [Match.Think] at any level.
func (m *Match) ThinkAs(level ai.Level) ai.Thinker { return ai.Think(m.engine, level) }

// Quitter is the side for which a player can give up now: the only person's, or of two the one that is due.
// Nobody can in the middle of a resolution.
func (m *Match) Quitter() (mission.Side, bool) {
	turn, going := m.Due()
	side := turn.Side
	if !m.Human(side) {
		side = side.Other()
	}
	return side, going && !turn.Interrupts && m.Human(side)
}
