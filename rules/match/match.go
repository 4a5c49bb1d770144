// Package match is a battle being played, with no window. It is the one door for screens, the referee and tests.
//
// A [Match] says whose turn it is and who holds that seat: a person, a level of the computer, or the ace for a
// wingman that has been handed over. It takes each move, resolves it once, and adds it to the record. What comes out
// has been filtered for whoever can see the screen, and the computer is given only its own side's view, so nothing
// beyond a match needs to keep a secret.
package match

import (
	"time"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// Match is a battle being played. It is for one goroutine.
type Match struct {
	engine battle.Engine
	// recorder plays on engine. It is nil in a simulation.
	recorder *replay.Recorder
	hands    replay.Hands
	// seated is the side that has a shared screen to itself, if either has.
	seated battle.Audience
}

// New starts a mission, and records it.
func New(m *mission.Mission) (*Match, error) { return recorded(replay.Record(m)) }

// Resume goes on from the end of a record.
func Resume(record *replay.Replay) (*Match, error) { return recorded(record.Resume()) }

// TakeOver starts a battle of its own where a replay ends. If the computer
// played both sides, both go to the player, which changes nobody's Luck.
func TakeOver(record *replay.Replay) (*Match, error) {
	m := *record.Mission
	if m.Blue != mission.Human && m.Red != mission.Human {
		m.Blue, m.Red = mission.Human, mission.Human
	}
	return Resume(&replay.Replay{Mission: &m, Steps: record.Steps, Hands: replay.Hands{TakenOver: true}})
}

func recorded(r *replay.Recorder, err error) (*Match, error) {
	if err != nil {
		return nil, err
	}
	return &Match{engine: r.Battle().(battle.Engine), recorder: r, hands: r.Replay().Hands}, nil
}

// Simulate starts a mission with no record, which is quicker, and returns its opening.
// The match cannot be saved or recapped.
func Simulate(m *mission.Mission) (*Match, battle.Events) {
	engine, opening := battle.Begin(m)
	match := &Match{engine: engine}
	return match, opening.For(m, match.Audience())
}

// Play makes a move, and returns what it sets off as the [Match.Audience] after it may see that.
// A refused move changes nothing.
func (m *Match) Play(move battle.Move) (battle.Events, error) {
	events, err := m.resolve(move)
	if err != nil {
		return battle.Events{}, err
	}
	// Both players watch what happens, and the next secret decision begins with a hand-over.
	if turn, _ := m.Due(); events.Any() || turn.HandOver {
		m.seated = battle.Audience{}
	}
	return events.For(m.Mission(), m.Audience()), nil
}

func (m *Match) resolve(move battle.Move) (battle.Events, error) {
	if m.recorder == nil {
		return m.engine.Make(move)
	}
	err := m.recorder.Play(move)
	return battle.Events(m.recorder.Replay().Last().Events), err
}

// Mission is what the battle started from.
func (m *Match) Mission() *mission.Mission { return m.engine.Mission() }

// Round is the round being played or, when the battle is over, its last.
func (m *Match) Round() int { return m.engine.Round() }

// Outcome reports false while the battle goes on.
func (m *Match) Outcome() (battle.Outcome, bool) { return m.engine.Outcome() }

// Objectives is how the mission's objectives stand.
func (m *Match) Objectives() battle.Standings { return m.engine.Objectives() }

// Fortune is how the dice have treated a side so far.
func (m *Match) Fortune(side mission.Side) battle.Fortune { return m.engine.Fortune(side) }

// Results tells what has become of every unit.
func (m *Match) Results() battle.Results { return m.engine.Results() }

// Finished is the battle itself, for a debriefing. It is nil until that is over and has no more secrets.
func (m *Match) Finished() battle.Battle {
	if _, over := m.Outcome(); !over {
		return nil
	}
	return m.engine
}

// Record is the battle so far, with both sides' secrets. [Watch] shows one.
func (m *Match) Record() *replay.Replay { return m.recorder.Replay() }

// Saving takes the record as it stands, and returns the work of making its file. Another goroutine may do that
// while the match goes on, but only one at a time.
func (m *Match) Saving(now time.Time) func() ([]byte, error) { return m.recorder.Packing(now) }

// PlayOut has the computer make every move that is left.
func (m *Match) PlayOut() error {
	for _, going := m.Due(); going; _, going = m.Due() {
		if _, err := m.Play(m.Think().Move()); err != nil {
			return err
		}
	}
	return nil
}
