package replay

import (
	"cmp"
	"slices"
	"time"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Recorder plays a battle of its own, and writes down every step.
type Recorder struct {
	replay Replay
	battle battle.Engine
	packer packer
}

// Record starts a mission.
func Record(m *mission.Mission) (*Recorder, error) {
	b, events := battle.Begin(m)
	r := &Recorder{replay: Replay{Mission: m}, battle: b}
	return r, r.note(battle.Move{}, events)
}

// Resumable refuses a battle that was last played under later rules than these.
func (r *Replay) Resumable() error {
	if version := r.Last().Rules; version > battle.RulesVersion {
		return laterRules(version)
	}
	return nil
}

// Resume goes on from the end of a replay. If today's rules make something else of
// its moves, the past stands as it was stored: the battle goes on from its last
// checkpoint, and the moves of a turn in hand are made again as far as they are legal.
func (r *Replay) Resume() (*Recorder, error) {
	if err := r.Resumable(); err != nil {
		return nil, err
	}
	if b, err := battle.Resume(r.Mission, r.moves()); err == nil && r.Last().Rules == battle.RulesVersion && b.Hash() == r.Last().Hash {
		return r.Until(len(r.Steps) - 1).recorder(b), nil
	}
	settled := len(r.Steps) - 1
	for settled >= 0 && r.Steps[settled].State == nil {
		settled--
	}
	recorder, err := r.restore(settled)
	if err != nil {
		return nil, reason.Errorf("%w: %w", document.ErrDamaged, err)
	}
	for _, step := range r.Steps[max(settled, 0)+1:] {
		if !recorder.accepts(step.Move) {
			break
		}
	}
	return recorder, nil
}

// TryAgain is the replay as it stood after so many moves, but with other dice to come. Those come from a move of
// their own, so the battle that goes on from there is saved, reopened and verified like any other.
func (r *Replay) TryAgain(moves int, seed uint64) (*Replay, error) {
	recorder, err := r.Until(moves).Resume()
	if err == nil {
		err = recorder.Play(battle.FreshDice(seed))
	}
	if err != nil {
		return nil, err
	}
	recorder.SetHands(Hands{TakenOver: true})
	return recorder.Replay(), nil
}

// accepts plays a move, unless today's rules refuse it.
func (r *Recorder) accepts(move battle.Move) bool { return r.Play(move) == nil }

// restore takes the battle up at a step's checkpoint, or before the opening at -1.
func (r *Replay) restore(step int) (*Recorder, error) {
	if step < 0 {
		return Record(r.Mission)
	}
	past := r.Until(step)
	b, err := restoreChecked(r.Mission, past.moves(), past.Last().State)
	if err != nil {
		return nil, err
	}
	return past.recorder(b), nil
}

// recorder goes on with the battle at which a replay ends. Whether that is over is for the battle to say, not the file.
func (r *Replay) recorder(b battle.Battle) *Recorder {
	going := &Recorder{replay: *r, battle: b.(battle.Engine)}
	going.replay.Outcome = nil
	if outcome, over := b.Outcome(); over {
		going.replay.Outcome = &outcome
	}
	return going
}

// Battle is the recorder's own: a move made on it directly is not recorded.
func (r *Recorder) Battle() battle.Battle { return r.battle }

// Replay is the record so far.
func (r *Recorder) Replay() *Replay { return r.replay.Until(len(r.replay.Steps) - 1) }

// SetHands notes who plays from now on.
func (r *Recorder) SetHands(hands Hands) { r.replay.Hands = hands }

// Play makes a move and records it.
func (r *Recorder) Play(move battle.Move) error {
	events, err := r.battle.Make(move)
	if err != nil {
		return err
	}
	moves := r.battle.Moves()
	return r.note(moves[len(moves)-1], events)
}

// Follow takes the moves of another battle of the same mission, and makes those by which it is ahead.
func (r *Recorder) Follow(moves []battle.Move) error {
	made := r.battle.Moves()
	if len(moves) < len(made) || !slices.Equal(moves[:len(made)], made) {
		return reason.Errorf("the battle has left its record")
	}
	for _, move := range moves[len(made):] {
		if err := r.Play(move); err != nil {
			return err
		}
	}
	return nil
}

func (r *Recorder) note(move battle.Move, events battle.Events) error {
	state, err := r.battle.Checkpoint()
	r.replay.Steps = append(r.replay.Steps, Step{
		Rules: battle.RulesVersion, Move: move, Round: r.battle.Round(), Hash: r.battle.Hash(),
		Events: Events(events), State: state,
	})
	if outcome, over := r.battle.Outcome(); over {
		r.replay.Outcome = &outcome
	}
	return err
}

// File gives the record's file. It packs only the steps that are new since the last call.
func (r *Recorder) File(saved time.Time) ([]byte, error) { return r.Packing(saved)() }

// Packing is [Recorder.File] in two parts. It takes the record as it stands, and returns the slow part, which another
// goroutine may run while the battle goes on. That must have ended before the next is run.
func (r *Recorder) Packing(saved time.Time) func() ([]byte, error) {
	record := r.Replay()
	return func() ([]byte, error) { return r.packer.file(record, saved, usualRoom) }
}

func (r *Replay) summary(saved time.Time) Summary {
	m := r.Mission
	summary := Summary{
		Head: document.Head{Format: format, Saved: saved}, Rules: r.Last().Rules,
		Game: m.Game, Seed: m.Seed, Title: m.Title, Commanders: [2]mission.Commander{m.Blue, m.Red},
		Round: r.Last().Round, Moves: len(r.Steps) - 1, Outcome: r.Outcome, Hands: r.Hands,
	}
	for _, u := range m.Units() {
		summary.Forces[u.Side]++
		summary.Leaders[u.Side] = cmp.Or(summary.Leaders[u.Side], u.Type)
	}
	return summary
}
