package settings

import (
	"slices"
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
	const width, columnWidth = 1100, 290
	l, actions := f.Layout(), input.Actions()
	columns := max(int(min(f.Bounds.W, width)/columnWidth), 1)
	table := l.Row().Gap(sheet.Margin(f)).Pad(0, 4)
	for some := range slices.Chunk(actions, (len(actions)+columns-1)/columns) {
		column := l.Column().Gap(5)
		for _, action := range some {
			column.Add(k.binding(f, bindings, action))
		}
		table.Add(column.Grow(1))
	}
	defaults := l.Button(ui.Button{Control: ui.Control{ID: "defaults", Label: f.T("settings.default_keys")}, Size: 14})
	defaults.AlignY(ui.Middle).OnPress(func() { *bindings, k.swap = nil, "" })
	foot := l.Row(k.note(f).AtLeast(240, 0).Grow(5), defaults.Grow(2)).Gap(8).Wrap()
	return sheet.Paper{Title: f.T("settings.keys"), Width: width, Body: table, Foot: foot}.Show(f)
}

func (k *keySheet) binding(f *ui.Frame, bindings *input.Bindings, action input.Action) *ui.Node {
	l, label := f.Layout(), keyLabel(f, bindings.Key(action))
	if k.waiting == action {
		label = f.T("settings.press_key")
	}
	key := ui.Button{Control: ui.Control{ID: "key." + string(action), Label: label}, On: k.waiting == action, Size: 14}
	return l.Row(
		l.Button(key).Width(104).Height(ui.ChoiceHeight(f)).OnPress(func() { k.waiting = action }),
		l.Text(actionName(f, action), ui.Plain(14, ui.Ink)).AlignY(ui.Middle).Grow(1),
	).Gap(10)
}

func (k *keySheet) note(f *ui.Frame) *ui.Node {
	note, style := f.T("settings.key_hint"), ui.Plain(15, ui.Sepia)
	switch {
	case k.waiting != "":
		note, style = f.T("settings.key_awaited", lang.With("action", actionName(f, k.waiting))), ui.Bold(15, ui.Ink)
	case k.swap != "":
		note, style = k.swap, ui.Bold(15, ui.Ink)
	case !input.CanFullscreen():
		note = f.T("settings.key_hint_windowed")
	}
	return sheet.Marked(f, "key-note", note, f.Layout().Text(note, style).AlignY(ui.Middle))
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
