package ui

import (
	"slices"
	"unicode"

	"sabreandbullet/game/input"
)

// Segments places a row of buttons, one for each option, and sets value to the one pressed.
func Segments[T comparable](f *Frame, id string, r Rect, value *T, options []T, name func(T) string) (changed bool) {
	for i, option := range options {
		control := Control{ID: id + "." + Number(i), Rect: r.Column(i, len(options), 4), Label: name(option)}
		if f.Button(Button{Control: control, On: *value == option, Size: 14}) {
			*value, changed = option, true
		}
	}
	return changed
}

// Switch places a pair of buttons for off and on.
func (f *Frame) Switch(id string, r Rect, value *bool) (changed bool) {
	return Segments(f, id, r, value, []bool{false, true}, func(on bool) string {
		if on {
			return f.T("common.on")
		}
		return f.T("common.off")
	})
}

// Arrows places a button at each end of r. It returns the step asked for, and the room between them.
func (f *Frame) Arrows(id string, r Rect) (step int, between Rect) {
	width := min(r.H, 36)
	if f.Button(Button{Control: Control{ID: id + ".less", Rect: r.CutLeft(width)}, Icon: "chevron-left"}) {
		step = -1
	}
	if f.Button(Button{Control: Control{ID: id + ".more", Rect: r.CutRight(width)}, Icon: "chevron-right"}) {
		step = 1
	}
	return step, r.Inset(4, 0)
}

// Cycle is the option that stands step places from value, going round at the ends.
func Cycle[T comparable](options []T, value T, step int) T {
	n := len(options)
	return options[((max(slices.Index(options, value), 0)+step)%n+n)%n]
}

// Stepper places arrows that go through options, with the present one named between them.
func Stepper[T comparable](f *Frame, id string, r Rect, value *T, options []T, name func(T) string) (changed bool) {
	step, between := f.Arrows(id, r)
	if step != 0 {
		*value = Cycle(options, *value, step)
	}
	f.Box(between, 5, PaperShade)
	f.Fit(name(*value), between.Inset(4, 0), Bold(15, Ink).Centred())
	return step != 0
}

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
func (f *Frame) Field(field Field) {
	c := &f.controls
	feel := f.Use(field.Control)
	switch {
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
	if typing && int(f.Time*2.5)%2 == 0 {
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

func (f *Frame) typeInto(field Field) {
	letters := []rune(*field.Text)
	if f.In.Erased && len(letters) > 0 {
		letters = letters[:len(letters)-1]
	}
	for _, r := range f.In.Typed {
		allowed := unicode.IsPrint(r) && (!field.Digits || r >= '0' && r <= '9')
		if allowed && len(letters) < field.Limit {
			letters = append(letters, r)
		}
	}
	*field.Text = string(letters)
	// A letter that is bound to an action must not also end the typing.
	done := len(f.In.Typed) == 0 && slices.ContainsFunc([]input.Action{input.Confirm, input.Back, input.Panel, input.Up, input.Down}, f.In.Take)
	if done || f.In.Pointer.Pressed && f.controls.hot != field.ID {
		f.controls.typing = ""
	}
	f.In.Swallow()
}
