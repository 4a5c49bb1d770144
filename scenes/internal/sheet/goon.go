package sheet

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
)

// GoOn is the button that puts a sheet away. A second press, as of a double click, does not reach what comes next.
func GoOn(label, icon string) ui.Button {
	control := ui.Control{ID: "go_on", Label: label, Key: input.Commit, Default: true, Fleeting: true}
	return ui.Button{Control: control, Icon: icon, Primary: true}
}
