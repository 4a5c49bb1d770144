package scenes

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/stage"
)

// mappingsVariable is where SDL's games look for mappings, and Steam puts them.
const mappingsVariable = "SDL_GAMECONTROLLERCONFIG"

// loadMappings keeps any mistake in them until a gamepad turns out to need one.
func (d *Director) loadMappings() {
	file := d.stage.Store.Gamepads()
	if errors.Is(file.Err, fs.ErrNotExist) {
		file.Err = nil
	}
	d.badMapping = cmp.Or(file.Err, input.AddMappings(file.Name, string(file.Data)),
		input.AddMappings(mappingsVariable, os.Getenv(mappingsVariable)))
}

func (d *Director) importMappings(file store.File) {
	if err := cmp.Or(file.Err, input.AddMappings(file.Name, string(file.Data))); err != nil {
		d.stage.Refuse(err)
		return
	}
	d.badMapping = nil
	d.stage.Store.KeepGamepads(file.Data)
	d.stage.Tell(stage.Notice{Key: "notice.mappings_kept"})
}

func (d *Director) noticeUnmappedPad() {
	pad, found := d.frame.In.TakeUnmapped()
	if !found {
		return
	}
	d.stage.Tell(stage.Notice{Key: "notice.unmapped_pad", Where: pad.Name, Detail: pad.ID})
	if d.badMapping != nil {
		d.stage.Refuse(d.badMapping)
	}
}
