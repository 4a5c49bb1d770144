package ui

import (
	"cmp"
	"image"
	"slices"
	"unicode"

	"sabreandbullet/game/input"
)

// Field is a line of text that the player can type in.
type Field struct {
	Control
	Text *string
	// Limit is the greatest number of letters.
	Limit int
	// Digits refuses everything else.
	Digits bool
	Style  Style
}

// Field places a field. While its text is empty it shows its label.
// The title of its tip, if it has one, stands over a phone's keyboard.
func (f *Frame) Field(field Field) {
	c := &f.controls
	control := field.Control
	control.Label = cmp.Or(*field.Text, field.Label)
	feel := f.Use(control)
	if f.Live() {
		if text, changed := f.In.Offer(field.entry(f)); changed {
			*field.Text = field.admit([]rune(text))
		}
	}
	switch {
	case feel.Fired && f.In.Device == input.Touch && f.In.Edit(field.entry(f)):
	case feel.Fired:
		c.typing = field.ID
	case c.typing == field.ID && f.Live():
		f.typeInto(field)
	}
	typing, text, room := c.typing == field.ID, *field.Text, field.Rect.Inset(8, 0)
	if typing || feel.Hot {
		f.Box(field.Rect, 5, White)
		f.Edge(field.Rect, 5, 1, Sepia)
	}
	f.FocusRing(field.Rect, feel)
	if typing && (int(f.Time*2.5)%2 == 0 || f.Liveliness() < 1) {
		width := min(f.Width(text, field.Style), room.W)
		x := room.X + (room.W-width)*float64(field.Style.Align) + width + 2
		f.Line(Pt(x, room.Y+5), Pt(x, room.Bottom()-5), 1.5, Ink)
	}
	if text == "" {
		text = field.Label
		if typing {
			field.Style.Colour = Fade(field.Style.Colour, 0.3)
		}
	}
	f.Fit(text, room, field.Style)
}

// entry is the field as a phone's keyboard needs it.
func (field Field) entry(f *Frame) input.Entry {
	field.area = f.controls.areas.inside
	entry := input.Entry{
		ID: field.ID, Text: *field.Text, Title: cmp.Or(field.Tip.Title, field.Label), Done: f.T("spoken.done"),
		Limit: field.Limit, Digits: field.Digits,
	}
	if r, shows := field.seen(); shows {
		entry.Box = image.Rect(f.Pixels(r.X), f.Pixels(r.Y), f.Pixels(r.Right()), f.Pixels(r.Bottom()))
	}
	return entry
}

// admit keeps the letters that the field takes and has room for.
func (field Field) admit(letters []rune) string {
	letters = slices.DeleteFunc(letters, func(r rune) bool {
		return !unicode.IsPrint(r) || field.Digits && (r < '0' || r > '9')
	})
	return string(letters[:min(len(letters), field.Limit)])
}

func (f *Frame) typeInto(field Field) {
	letters := []rune(*field.Text)
	if f.In.Erased && len(letters) > 0 {
		letters = letters[:len(letters)-1]
	}
	*field.Text = field.admit(append(letters, f.In.Typed...))
	// A letter that is bound to an action must not also end the typing.
	endings := []input.Action{input.Confirm, input.Back, input.Panel, input.Up, input.Down}
	done := len(f.In.Typed) == 0 && slices.ContainsFunc(endings, f.In.Take)
	if done || f.In.Pointer.Pressed && f.controls.hot != field.ID {
		f.controls.typing = ""
	}
	f.In.Swallow()
}
