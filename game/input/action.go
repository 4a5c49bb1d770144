// Package input turns mouse, keyboard, gamepad and touch into actions and one
// pointer, so that no scene has to know which device is in use.
package input

import "github.com/hajimehoshi/ebiten/v2"

// Action is something that a key or a gamepad button can ask for. Its text is its name in settings files.
type Action string

// The actions. Slot gives the ten numbered ones.
const (
	Up        Action = "up"
	Down      Action = "down"
	Left      Action = "left"
	Right     Action = "right"
	Confirm   Action = "confirm"
	Back      Action = "back"
	Menu      Action = "menu"
	Panel     Action = "panel"
	Commit    Action = "commit"
	Undo      Action = "undo"
	TurnLeft  Action = "turn_left"
	TurnRight Action = "turn_right"
	Faster    Action = "faster"
	Slower    Action = "slower"
	Target    Action = "target"
	Danger    Action = "danger"
	Advice    Action = "advice"
	Log       Action = "log"
	Centre    Action = "centre"
	ZoomIn    Action = "zoom_in"
	ZoomOut   Action = "zoom_out"
	PanUp     Action = "pan_up"
	PanDown   Action = "pan_down"
	PanLeft   Action = "pan_left"
	PanRight  Action = "pan_right"
)

// Slot is the action of the numbered button n, from 0 to 9.
func Slot(n int) Action { return Action("slot_" + string(rune('0'+n))) }

const (
	noButton ebiten.StandardGamepadButton = -1
	noKey    ebiten.Key                   = -1
)

// control is an action's default key, a spare key that cannot be rebound, and its gamepad button.
type control struct {
	action     Action
	key, spare ebiten.Key
	button     ebiten.StandardGamepadButton
	buttonName string
	repeats    bool
}

var controls = append([]control{
	{Up, ebiten.KeyArrowUp, noKey, ebiten.StandardGamepadButtonLeftTop, "↑", true},
	{Down, ebiten.KeyArrowDown, noKey, ebiten.StandardGamepadButtonLeftBottom, "↓", true},
	{Left, ebiten.KeyArrowLeft, noKey, ebiten.StandardGamepadButtonLeftLeft, "←", true},
	{Right, ebiten.KeyArrowRight, noKey, ebiten.StandardGamepadButtonLeftRight, "→", true},
	{Confirm, ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.StandardGamepadButtonRightBottom, "A", false},
	{Back, ebiten.KeyEscape, noKey, ebiten.StandardGamepadButtonRightRight, "B", false},
	{Menu, ebiten.KeyM, noKey, ebiten.StandardGamepadButtonCenterRight, "Start", false},
	{Panel, ebiten.KeyTab, noKey, ebiten.StandardGamepadButtonRightTop, "Y", false},
	{Commit, ebiten.KeySpace, noKey, ebiten.StandardGamepadButtonRightLeft, "X", false},
	{Undo, ebiten.KeyZ, ebiten.KeyBackspace, noButton, "", true},
	{TurnLeft, ebiten.KeyQ, noKey, ebiten.StandardGamepadButtonFrontTopLeft, "LB", true},
	{TurnRight, ebiten.KeyE, noKey, ebiten.StandardGamepadButtonFrontTopRight, "RB", true},
	{Faster, ebiten.KeyEqual, ebiten.KeyNumpadAdd, noButton, "", true},
	{Slower, ebiten.KeyMinus, ebiten.KeyNumpadSubtract, noButton, "", true},
	{Target, ebiten.KeyT, noKey, ebiten.StandardGamepadButtonCenterLeft, "Back", false},
	{Danger, ebiten.KeyX, noKey, ebiten.StandardGamepadButtonLeftStick, "LS", false},
	{Advice, ebiten.KeyH, noKey, noButton, "", false},
	{Log, ebiten.KeyL, noKey, noButton, "", false},
	{Centre, ebiten.KeyC, noKey, ebiten.StandardGamepadButtonRightStick, "RS", false},
	{ZoomIn, ebiten.KeyR, ebiten.KeyPageUp, ebiten.StandardGamepadButtonFrontBottomRight, "RT", true},
	{ZoomOut, ebiten.KeyF, ebiten.KeyPageDown, ebiten.StandardGamepadButtonFrontBottomLeft, "LT", true},
	{PanUp, ebiten.KeyW, noKey, noButton, "", false},
	{PanDown, ebiten.KeyS, noKey, noButton, "", false},
	{PanLeft, ebiten.KeyA, noKey, noButton, "", false},
	{PanRight, ebiten.KeyD, noKey, noButton, "", false},
}, slotControls()...)

func slotControls() []control {
	var slots []control
	for i := 1; i <= 10; i++ {
		n := ebiten.Key(i % 10)
		slots = append(slots, control{Slot(i % 10), ebiten.KeyDigit0 + n, ebiten.KeyNumpad0 + n, noButton, "", false})
	}
	return slots
}

// Actions lists every action, in the order in which settings show them.
func Actions() []Action {
	actions := make([]Action, len(controls))
	for i, c := range controls {
		actions[i] = c.action
	}
	return actions
}
