package store

import (
	"strings"

	"sabreandbullet/rules/document"
)

// GamepadsName is the name of a list of gamepads' mappings in SDL's format, in the store and outside it.
const GamepadsName = "gamecontrollerdb.txt"

// Gamepads reads the player's list of mappings.
func (s *Store) Gamepads() File {
	data, err := s.files.read(GamepadsName)
	return File{Name: GamepadsName, Data: data, Err: err}
}

// KeepGamepads replaces that list.
func (s *Store) KeepGamepads(list []byte) { s.files.put(GamepadsName, list) }

// restoreGamepads adds the lines that the list lacks. They go first, since the last line for a gamepad counts.
func (s *Store) restoreGamepads(theirs []byte) {
	kept := s.Gamepads()
	if kept.Err != nil && !missing(kept.Err) {
		return // what cannot be read is not written over
	}
	const mark = "\ufeff"
	ours, known := strings.TrimPrefix(string(kept.Data), mark), map[string]bool{"": true}
	for line := range strings.Lines(ours) {
		known[strings.TrimSpace(line)] = true
	}
	var added []byte
	for line := range strings.Lines(strings.TrimPrefix(string(theirs), mark)) {
		if line = strings.TrimSpace(line); !known[line] {
			added = append(added, line+"\n"...)
		}
	}
	if len(added) > 0 && len(added)+len(ours) <= document.MaxBytes {
		s.KeepGamepads(append(added, ours...))
	}
}
