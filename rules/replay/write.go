package replay

import (
	"errors"
	"time"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// room is how many of a file's unpacked bytes may go to each use. The rest are left for the moves.
type room struct{ events, checkpoints int }

var usualRoom = room{events: 24 << 20, checkpoints: 32 << 20}

// packer writes a growing record, and packs each step once.
type packer struct {
	lines document.Writer
	// written counts the steps that are in lines.
	written  int
	abridged bool
	// checkpointed is the last round in which an abridged step kept its checkpoint.
	checkpointed int
}

func (p *packer) file(record *Replay, saved time.Time, limit room) ([]byte, error) {
	if len(record.Steps)-1 > maxMoves {
		return nil, reason.Errorf("%w of %d moves", document.ErrTooLarge, maxMoves)
	}
	if p.lines.Len() == 0 {
		text, err := record.Mission.Write()
		if err == nil {
			err = p.lines.Add(setting{string(text), record.Mission.Sources()})
		}
		if err != nil {
			return nil, err
		}
	}
	for ; p.written < len(record.Steps); p.written++ {
		if err := p.add(record.Steps[p.written], limit); err != nil {
			return nil, err
		}
	}
	summary := record.summary(saved)
	if p.abridged {
		summary.Format, summary.Sum = abridgedFormat, p.lines.Sum()
	}
	return p.lines.File(summary)
}

func (p *packer) add(step Step, limit room) error {
	if step.Rules != battle.RulesVersion {
		return p.lines.Add(step) // it could not be resolved again
	}
	if p.lines.Len() < limit.events {
		if err := p.lines.Add(step); !errors.Is(err, document.ErrTooLarge) {
			return err
		}
	}
	// Later rules go on from a checkpoint, so each round keeps one.
	if step.State != nil && step.Round > p.checkpointed && p.lines.Len() < limit.checkpoints {
		p.checkpointed = step.Round
	} else {
		step.State = nil
	}
	step.Events, p.abridged = Events{}, true
	return p.lines.Add(storedStep{step, true})
}
