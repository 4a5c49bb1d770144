package ui

import "sabreandbullet/game/input"

const hintHeight = 17

// hintWidth is the room for an action's key, and no more than most; 0 if it has none on the device in use.
func (f *Frame) hintWidth(a input.Action, most float64) float64 {
	if name := f.KeyName(a); name != "" {
		return max(min(f.Width(name, Bold(11, Ink))+9, most), hintHeight)
	}
	return 0
}

// KeyWord translates the name of a key, where the language has its own word for it.
func (f *Frame) KeyWord(prompt string) string {
	if f.Has("keyname." + prompt) {
		return f.T("keyname." + prompt)
	}
	return prompt
}

// loneKeyHint draws the key or gamepad button of an action, if it has one on the device in use.
func (f *Frame) loneKeyHint(a input.Action, centre Point, fill, text Colour) {
	f.keyHint(a, Around(centre, f.hintWidth(a, f.Bounds.W), hintHeight), fill, text)
}

func (f *Frame) keyHint(a input.Action, box Rect, fill, text Colour) {
	if box.W > 0 {
		f.Box(box, 3.5, fill)
		f.Fit(f.KeyName(a), box.Inset(1, 0), Bold(11, text).Centred())
	}
}

// KeyName is the player's own name for the key or button of an action; empty if it has none.
func (f *Frame) KeyName(a input.Action) string { return f.KeyWord(f.In.Prompt(a)) }
