package stage

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
)

// mappingsVariable is where SDL's games look for mappings, and Steam puts them.
const mappingsVariable = "SDL_GAMECONTROLLERCONFIG"

// LoadMappings takes up the mappings of gamepads that the player has supplied.
// It keeps any mistake in them until a gamepad turns out to need one.
func (s *Stage) LoadMappings() {
	file := s.Store.Gamepads()
	if errors.Is(file.Err, fs.ErrNotExist) {
		file.Err = nil
	}
	s.badMapping = cmp.Or(file.Err, input.AddMappings(file.Name, string(file.Data)),
		input.AddMappings(mappingsVariable, os.Getenv(mappingsVariable)))
}

// ImportMappings takes up a list of them, and keeps it in place of the last.
func (s *Stage) ImportMappings(file store.File) {
	if err := cmp.Or(file.Err, input.AddMappings(file.Name, string(file.Data))); err != nil {
		s.Refuse(err)
		return
	}
	s.badMapping = nil
	s.Store.KeepGamepads(file.Data)
	s.Tell(Notice{Key: "notice.mappings_kept"})
}

// NoticeUnmappedPad tells of a gamepad that has been pressed and has no mapping.
func (s *Stage) NoticeUnmappedPad(in *input.State) {
	pad, found := in.TakeUnmapped()
	if !found {
		return
	}
	s.Tell(Notice{Key: "notice.unmapped_pad", Where: pad.Name, Detail: pad.ID})
	if s.badMapping != nil {
		s.Refuse(s.badMapping)
	}
}
