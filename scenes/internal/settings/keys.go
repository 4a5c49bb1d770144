package settings

import (
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// keySheet is the sheet on which keys are rebound.
type keySheet struct {
	// waiting is the action that the next key goes to; empty if none.
	waiting input.Action
}

// Show draws the sheet and reports whether the player has left it.
func (k *keySheet) Show(f *ui.Frame, bindings *input.Bindings) (left bool) {
	k.listen(f, bindings)
	r := sheet.Centred(f, f.T("settings.keys"), 1100, 680)
	foot := r.CutBottom(46)
	r.CutBottom(12)
	const columns = 3
	actions := input.Actions()
	rows := (len(actions) + columns - 1) / columns
	for i, action := range actions {
		cell := r.Column(i/rows, columns, 28).Row(i%rows, rows, 5)
		label := f.KeyWord(f.In.NameOf(bindings.Key(action)))
		if k.waiting == action {
			label = f.T("settings.press_key")
		}
		if f.Button(ui.Button{Control: ui.Control{ID: "key." + string(action), Rect: cell.CutRight(104), Label: label}, On: k.waiting == action, Size: 14}) {
			k.waiting = action
		}
		f.Fit(actionName(f, action), cell.Inset(2, 0), ui.Plain(14, ui.Ink))
	}
	if f.Button(ui.Button{Control: ui.Control{ID: "defaults", Rect: foot.Column(0, 2, 12), Label: f.T("settings.default_keys")}}) {
		*bindings = nil
	}
	return sheet.BackButton(f, foot.Column(1, 2, 12))
}

// listen binds the next key pressed. Anything from another device gives up, so that nobody without a keyboard is stuck.
func (k *keySheet) listen(f *ui.Frame, bindings *input.Bindings) {
	if k.waiting == "" || !f.Live() {
		return
	}
	if len(f.In.Keys) > 0 {
		*bindings = bindings.With(k.waiting, f.In.Keys[0])
		f.Focus("key." + string(k.waiting))
	}
	if len(f.In.Keys) > 0 || f.In.Pointer.Pressed || f.In.Take(input.Back) || f.In.Take(input.Confirm) {
		k.waiting = ""
	}
	f.In.Swallow()
}

func actionName(f *ui.Frame, action input.Action) string {
	if number, ok := strings.CutPrefix(string(action), "slot_"); ok {
		return f.T("action.slot", lang.With("number", number))
	}
	return f.T("action." + string(action))
}
