package replay

import (
	"encoding/json"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

// abridgedFormat is that of a file with an abridged step, which a reader of the first format would show wrongly.
var abridgedFormat = document.Format{Kind: format.Kind, Version: 2}

// storedStep is a step's line. One that the file has no room for is abridged: it is written without its events,
// and resolved again when it is read.
type storedStep struct {
	Step
	Abridged bool `json:"abridged,omitempty"`
}

// resolver follows the lines of a file, and from the first that is abridged makes their moves.
type resolver struct {
	mission *mission.Mission
	// Until the battle is needed, it is only the last checkpoint, if any, and the moves since.
	checkpoint json.RawMessage
	since      []battle.Move
	battle     battle.Engine
}

// follow fills in a step if it is abridged. Under other rules that cannot be done, and it stays without events.
func (r *resolver) follow(s *storedStep, opening bool) error {
	if r.battle == nil && (!s.Abridged || s.Rules != battle.RulesVersion) {
		r.pass(&s.Step, opening)
		return nil
	}
	events, err := r.resolve(s.Move, opening)
	if err == nil && s.Abridged {
		s.Events = Events(events)
		s.State, err = r.battle.Checkpoint()
	}
	return err
}

func (r *resolver) pass(s *Step, opening bool) {
	if s.State != nil {
		r.checkpoint, r.since = s.State, nil
	} else if !opening {
		r.since = append(r.since, s.Move)
	}
}

func (r *resolver) resolve(move battle.Move, opening bool) (events battle.Events, err error) {
	if opening {
		r.battle, events = battle.Begin(r.mission)
		return events, nil
	}
	if r.battle == nil {
		if err := r.takeUp(); err != nil {
			return events, err
		}
	}
	return r.battle.Make(move)
}

func (r *resolver) takeUp() error {
	r.battle, _ = battle.Begin(r.mission)
	if r.checkpoint != nil {
		restored, err := restoreChecked(r.mission, nil, r.checkpoint)
		if err != nil {
			return err
		}
		r.battle = restored
	}
	for _, move := range r.since {
		if _, err := r.battle.Make(move); err != nil {
			return err
		}
	}
	return nil
}
