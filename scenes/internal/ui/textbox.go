package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sabreandbullet/game/input"
)

// TextBox is a text of any length that the player can type in. It wraps, and has a caret that can be moved.
type TextBox struct {
	// The control's label names it, and Blank stands in it while it is empty.
	Control
	Text, Blank string
	// Limit is the number of letters from which it takes no more. It never cuts a text that is longer.
	Limit int
	// Caret is the place of the typing, in bytes. Boxes may share one.
	Caret *int
	// Changed is given the new text.
	Changed func(text string)
}

var textBoxStyle = Plain(15, Ink)

// Node is as high as the text needs.
func (b TextBox) Node(f *Frame) *Node {
	const dx, dy = 9, 11
	l, shown, style := f.Layout(), b.Text, textBoxStyle
	if shown == "" {
		shown, style.Colour = b.Blank, Fade(Sepia, 0.8)
	}
	face := l.Paint(func(f *Frame, r Rect) { b.Rect = r; b.show(f, r.Inset(dx, dy)) })
	return l.Stack(face, l.Text(shown, style).Pad(dx, dy)).AtLeast(Finger, Finger)
}

func (b TextBox) show(f *Frame, room Rect) {
	c, control := &f.controls, b.Control
	control.Label, control.Tip.Title = cmp.Or(b.Text, b.Label), b.Label
	control.Sheet = func() Tip { return Tip{} }
	feel := f.Use(control)
	if f.Live() {
		b.answer(f, feel, room)
	}
	typing, edge := c.typing == b.ID, PaperEdge
	if typing || feel.Hot {
		edge = Ink
	}
	f.Box(b.Rect, 5, White)
	f.Edge(b.Rect, 5, 1, edge)
	f.FocusRing(b.Rect, feel)
	if typing && f.Drawing() {
		at := b.placeOf(f, room, min(*b.Caret, len(b.Text)))
		f.Line(at.Add(Pt(0, -9)), at.Add(Pt(0, 9)), 1.6, Blue)
	}
}

// lineBreak stands for one in a phone's keyboard, which edits a single line.
const lineBreak = "¶"

func (b TextBox) answer(f *Frame, feel Feel, room Rect) {
	c, flat := &f.controls, strings.ReplaceAll(b.Text, "\n", lineBreak)
	field := Field{Control: b.Control, Text: &flat, Limit: max(b.Limit, utf8.RuneCountInString(flat))}
	if text, changed := f.In.Offer(field.entry(f)); changed {
		b.Changed(strings.ReplaceAll(field.admit([]rune(text)), lineBreak, "\n"))
	}
	switch {
	case feel.Fired && f.In.Device == input.Touch && f.In.Edit(field.entry(f)):
	case feel.Fired && f.In.Pointer.Tapped:
		c.typing, *b.Caret = b.ID, b.caretAt(f, room, f.Pointer())
	case feel.Fired && c.typing != b.ID:
		c.typing, *b.Caret = b.ID, len(b.Text)
	case c.typing == b.ID:
		b.typeInto(f)
	}
}

func (b TextBox) typeInto(f *Frame) {
	at := min(*b.Caret, len(b.Text))
	before, after := []rune(b.Text[:at]), []rune(b.Text[at:])
	// A letter that is bound to an action must not also do that.
	asked := func(a input.Action) bool { return len(f.In.Typed) == 0 && f.In.Take(a) }
	switch last := len(before) - 1; {
	case f.In.Erased && last >= 0:
		before = before[:last]
	case asked(input.Left) && last >= 0:
		before, after = before[:last], slices.Insert(after, 0, before[last])
	case asked(input.Right) && len(after) > 0:
		before, after = append(before, after[0]), after[1:]
	}
	for _, letter := range f.In.Typed {
		if unicode.IsPrint(letter) && len(before)+len(after) < b.Limit {
			before = append(before, letter)
		}
	}
	*b.Caret = len(string(before))
	if text := string(before) + string(after); text != b.Text {
		b.Changed(text)
	}
	endings := []input.Action{input.Confirm, input.Back, input.Panel, input.Up, input.Down}
	if slices.ContainsFunc(endings, asked) || f.In.Pointer.Pressed && f.controls.hot != b.ID {
		f.controls.typing = ""
	}
	f.In.Swallow()
}

// starts are where each wrapped line begins in the text.
func (b TextBox) starts(f *Frame, width float64) (starts []int) {
	at := 0
	for line := range textBoxStyle.wrap(f, b.Text, width) {
		at += max(strings.Index(b.Text[at:], line), 0)
		starts, at = append(starts, at), at+len(line)
	}
	return starts
}

// placeOf is where a caret stands on the screen.
func (b TextBox) placeOf(f *Frame, room Rect, caret int) Point {
	row, start := 0, 0
	for i, at := range b.starts(f, room.W) {
		if at <= caret {
			row, start = i, at
		}
	}
	x := min(f.Width(b.Text[start:caret], textBoxStyle), room.W+4)
	return room.At(x, (float64(row)+0.5)*textBoxStyle.Size*leading)
}

// caretAt is the caret nearest to a point.
func (b TextBox) caretAt(f *Frame, room Rect, p Point) (caret int) {
	starts := append(b.starts(f, room.W), len(b.Text)+1)
	if len(starts) == 1 {
		return 0
	}
	row := min(max(int((p.Y-room.Y)/(textBoxStyle.Size*leading)), 0), len(starts)-2)
	line, least := (b.Text + " ")[starts[row]:starts[row+1]], math.Inf(1)
	for end := range line {
		if miss := math.Abs(room.X + f.Width(line[:end], textBoxStyle) - p.X); miss < least {
			caret, least = starts[row]+end, miss
		}
	}
	return caret
}

// Typing reports whether keys go into a text.
func Typing(f *Frame) bool { return f.controls.typing != "" }
