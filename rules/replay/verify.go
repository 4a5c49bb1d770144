package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"sabreandbullet/rules/battle"
)

// ErrOtherRules is wrapped by Verify when it has no way to judge a replay.
var ErrOtherRules = errors.New("it was played under other rules")

// Verify resolves the battle again from its mission and moves, and returns it. The
// error names the first stored event, state or hash that differs from what comes out.
func (r *Replay) Verify() (battle.Battle, error) {
	for _, step := range r.Steps {
		if step.Rules != battle.RulesVersion {
			return nil, fmt.Errorf("%w (version %d; this release has version %d)", ErrOtherRules, step.Rules, battle.RulesVersion)
		}
	}
	again, err := Record(r.Mission)
	if err == nil {
		err = compare(r.Steps[0], again.replay.Last())
	}
	if err != nil {
		return nil, fmt.Errorf("at the opening: %w", err)
	}
	for i, step := range r.Steps[1:] {
		if err = again.Play(step.Move); err == nil {
			err = compare(step, again.replay.Last())
		}
		if err != nil {
			return nil, fmt.Errorf("move %d, in round %d: %w", i+1, r.Steps[i].Round, err)
		}
	}
	return again.battle, nil
}

// tree is decoded JSON of any shape, so that steps are compared whatever fields their events have.
type tree = any

func compare(stored, resolved Step) error {
	if reflect.DeepEqual(stored, resolved) {
		return nil
	}
	var trees [2]tree
	for i, step := range []Step{stored, resolved} {
		// A hash says least about what is wrong, so it comes last.
		step.Hash = ""
		data, err := json.Marshal(step)
		if err == nil {
			err = json.Unmarshal(data, &trees[i])
		}
		if err != nil {
			return err
		}
	}
	return cmp.Or(difference("", trees[0], trees[1]), difference(".hash", stored.Hash, resolved.Hash))
}

// chanceTolerance lets the chances that events show differ in their last digits from machine to machine.
const chanceTolerance = 1e-9

func difference(path string, stored, resolved tree) error {
	switch stored := stored.(type) {
	case map[string]tree:
		if resolved, ok := resolved.(map[string]tree); ok {
			keys := slices.AppendSeq(slices.Collect(maps.Keys(stored)), maps.Keys(resolved))
			slices.Sort(keys)
			for _, key := range slices.Compact(keys) {
				if err := difference(path+"."+key, stored[key], resolved[key]); err != nil {
					return err
				}
			}
			return nil
		}
	case []tree:
		if resolved, ok := resolved.([]tree); ok {
			for i := range min(len(stored), len(resolved)) {
				if err := difference(fmt.Sprintf("%s.%d", path, i+1), stored[i], resolved[i]); err != nil {
					return err
				}
			}
			return difference(path+".length", len(stored), len(resolved))
		}
	case float64:
		if resolved, ok := resolved.(float64); ok && math.Abs(stored-resolved) < chanceTolerance {
			return nil
		}
	}
	if reflect.DeepEqual(stored, resolved) {
		return nil
	}
	return fmt.Errorf("%.80s is %s in the file, but the rules give %s", path[1:], excerpt(stored), excerpt(resolved))
}

func excerpt(value tree) string {
	text, err := json.Marshal(value)
	if value == nil || err != nil {
		return "nothing"
	}
	return fmt.Sprintf("%.60s", text)
}
