package settings

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// keySheet is the sheet on which keys are rebound.
type keySheet struct {
	// waiting is the action that the next key goes to; empty if none.
	waiting input.Action
	// swap says which action the last key was taken from; empty if it was free.
	swap string
}

// Show draws the sheet and reports whether the player has left it.
func (k *keySheet) Show(f *ui.Frame, bindings *input.Bindings) (left bool) {
	k.listen(f, bindings)
	r := sheet.Centred(f, f.T("settings.keys"), 1100, 680)
	foot := r.CutBottom(46)
	k.showNote(f, r.CutBottom(38))
	const columns = 3
	actions := input.Actions()
	rows := (len(actions) + columns - 1) / columns
	for i, action := range actions {
		cell := r.Column(i/rows, columns, 28).Row(i%rows, rows, 5)
		label := keyLabel(f, bindings.Key(action))
		if k.waiting == action {
			label = f.T("settings.press_key")
		}
		if f.Button(ui.Button{Control: ui.Control{ID: "key." + string(action), Rect: cell.CutRight(104), Label: label}, On: k.waiting == action, Size: 14}) {
			k.waiting = action
		}
		f.Fit(actionName(f, action), cell.Inset(2, 0), ui.Plain(14, ui.Ink))
	}
	if f.Button(ui.Button{Control: ui.Control{ID: "defaults", Rect: foot.Column(0, 2, 12), Label: f.T("settings.default_keys")}}) {
		*bindings, k.swap = nil, ""
	}
	return sheet.BackButton(f, foot.Column(1, 2, 12))
}

func (k *keySheet) showNote(f *ui.Frame, r ui.Rect) {
	note, style := f.T("settings.key_hint"), ui.Plain(15, ui.Sepia)
	switch {
	case k.waiting != "":
		note, style = f.T("settings.key_awaited", lang.With("action", actionName(f, k.waiting))), ui.Bold(15, ui.Ink)
	case k.swap != "":
		note, style = k.swap, ui.Bold(15, ui.Ink)
	case !input.CanFullscreen():
		note = f.T("settings.key_hint_windowed")
	}
	f.Fit(note, r, style.Centred())
	f.Landmark("key-note", note, r.Centre())
}

// listen binds the next key pressed. Anything from another device gives up, so that nobody without a keyboard is stuck.
func (k *keySheet) listen(f *ui.Frame, bindings *input.Bindings) {
	if k.waiting == "" || !f.Live() {
		return
	}
	if len(f.In.Keys) > 0 {
		k.bind(f, bindings, f.In.Keys[0])
		f.Focus("key." + string(k.waiting))
	}
	if len(f.In.Keys) > 0 || f.In.Pointer.Pressed || f.In.Take(input.Back) || f.In.Take(input.Confirm) {
		k.waiting = ""
	}
	f.In.Swallow()
}

// bind gives a key to the waiting action. Esc cancels, though Back may have it again.
func (k *keySheet) bind(f *ui.Frame, bindings *input.Bindings, key input.Key) {
	k.swap = ""
	if key == ebiten.KeyEscape && k.waiting != input.Back {
		return
	}
	for _, other := range input.Actions() {
		if other != k.waiting && bindings.Key(other) == key {
			k.swap = f.T("settings.key_swapped", lang.With("other", actionName(f, other)),
				lang.With("key", keyLabel(f, key)), lang.With("old", keyLabel(f, bindings.Key(k.waiting))))
		}
	}
	*bindings = bindings.With(k.waiting, key)
}

func keyLabel(f *ui.Frame, key input.Key) string { return f.KeyWord(f.In.NameOf(key)) }

func actionName(f *ui.Frame, action input.Action) string {
	if number, ok := strings.CutPrefix(string(action), "slot_"); ok {
		return f.T("action.slot", lang.With("number", number))
	}
	return f.T("action." + string(action))
}
