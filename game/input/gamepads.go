package input

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"sabreandbullet/rules/reason"
)

// UnmappedPad is a gamepad whose buttons the game cannot tell apart.
type UnmappedPad struct {
	Name string
	// ID begins the line that would map it.
	ID string
}

// TakeUnmapped returns such a gamepad the first time that one of its buttons has been pressed.
// It waits for that because some keyboards and mice pass for gamepads too.
func (s *State) TakeUnmapped() (UnmappedPad, bool) {
	for _, id := range s.pads {
		if ebiten.IsStandardGamepadLayoutAvailable(id) || !buttonReleased(id) {
			continue
		}
		pad := UnmappedPad{ebiten.GamepadName(id), ebiten.GamepadSDLID(id)}
		if !s.reported[pad] {
			s.reported[pad] = true
			return pad, true
		}
	}
	return UnmappedPad{}, false
}

func buttonReleased(pad ebiten.GamepadID) bool {
	return len(inpututil.AppendJustReleasedGamepadButtons(pad, nil)) > 0
}

// AddMappings takes every sound line of a list of gamepads in SDL's format. Its error names the first other line.
func AddMappings(source, list string) (first error) {
	for i, line := range strings.Split(strings.TrimPrefix(list, "\ufeff"), "\n") {
		if _, err := ebiten.UpdateStandardGamepadLayoutMappings(line); err != nil {
			first = cmp.Or(first, reason.Errorf("%s:%d: this is not a gamepad's mapping in SDL's format", source, i+1))
		}
	}
	return first
}
