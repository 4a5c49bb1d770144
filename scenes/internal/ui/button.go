package ui

import (
	"cmp"
	"math"

	"sabreandbullet/sprites/ink"
)

const (
	labelSize = 16
	// noteShare is the size of a button's note, as a share of its label's.
	noteShare = 0.8
	// buttonRise is how far a button's face stands over its base.
	buttonRise = 3
)

// Button is a control with a face.
type Button struct {
	Control
	Icon string
	// IconOnly leaves the label to the tip and to screen readers.
	IconOnly bool
	// Note is a second, smaller line.
	Note string
	// On shows the button as chosen.
	On bool
	// Primary marks the one button on a panel that goes on.
	Primary bool
	// Size is the label's size; zero suits most buttons.
	Size float64
}

func (b Button) styles() (label, note Style) {
	size := cmp.Or(b.Size, labelSize)
	return Bold(size, Ink), Plain(size*noteShare, Ink)
}

// besideText is the width that a button's margins and icon take.
func (b Button) besideText() float64 {
	if b.Icon == "" {
		return buttonMargin
	}
	return buttonMargin + cmp.Or(b.Size, labelSize)*2.5
}

type buttonColours struct{ face, base, text, note Colour }

func (b Button) colours(feel Feel) buttonColours {
	c := buttonColours{White, PaperEdge, Ink, Sepia}
	switch {
	case b.On:
		c = buttonColours{Amber, AmberDark, Ink, Ink}
	case b.Why != "":
		return buttonColours{Slate, Ink, Muted, Muted}
	case b.Primary:
		c = buttonColours{Blue, BlueDark, White, White}
	}
	if feel.Hot && b.Primary {
		c.face = Mix(c.face, BlueLight, 0.25)
	} else if feel.Hot {
		c.face = Mix(c.face, AmberLight, 0.7)
	}
	return c
}

// keycap draws a raised face and returns where it lies.
func (f *Frame) keycap(r Rect, c buttonColours, feel Feel) Rect {
	f.Box(r, 5, c.base)
	face := R(r.X, r.Y, r.W, r.H-buttonRise)
	if feel.Down {
		face = face.Move(0, buttonRise-1)
	}
	f.Box(face, 5, c.face)
	f.Edge(r, 5, 1, Fade(Ink, 0.75))
	f.FocusRing(r, feel)
	return face
}

// FocusRing marks the control that keys and gamepad will press, on dark and light ground alike.
func (f *Frame) FocusRing(r Rect, feel Feel) {
	if feel.Focused {
		f.Edge(r.Inset(-2, -2), 7, 5, Ink)
		f.Edge(r.Inset(-2, -2), 7, 2.6, Amber)
	}
}

// Button places a button with its icon before its label, and reports whether it was pressed.
func (f *Frame) Button(b Button) bool {
	if b.IconOnly {
		b.Tip.Title = cmp.Or(b.Tip.Title, b.Label)
	}
	feel := b.use(f)
	if !f.Drawing() {
		return feel.Fired
	}
	c := b.colours(feel)
	face := f.keycap(b.Rect, c, feel)
	if b.Label == "" || b.IconOnly {
		f.Icon(b.Icon, face.Centre(), min(face.W, face.H)*0.62, c.text)
		return false
	}
	face = face.Inset(min(face.W/16, 10), 0)
	if b.Size == 0 {
		b.Size = min(face.H*0.44, labelSize)
	}
	style, note := b.styles()
	style.Colour, style.Align, note.Colour = c.text, Middle, c.note
	words := max(f.Width(b.Label, style)*style.shrink(f), f.Width(b.Note, note)*note.shrink(f))
	spare := face.W - 5 - words - (b.besideText() - buttonMargin)
	if width := f.hintWidth(b.Key, math.Inf(1)); width > 0 && width <= min(spare, face.W/2) {
		f.keyHint(b.Key, Around(face.CutRight(width).Centre(), width, hintHeight), Fade(c.text, 0.85), c.face)
		face.CutRight(4)
	}
	if b.Icon != "" {
		size := min(face.H*0.66, b.Size*2)
		f.Icon(b.Icon, face.CutLeft(size).Centre(), size, c.text)
		face.CutLeft(b.Size / 2)
		style.Align = Start
	}
	if b.Note != "" {
		note.Align = style.Align
		upper, lower := style.lineHeight(f, b.Label, face.W), note.lineHeight(f, b.Note, face.W)
		face = face.Inset(0, max(face.H-upper-lower, 0)/2)
		note.fitOrWrap(f, b.Note, face.CutBottom(face.H*lower/(upper+lower)))
	}
	style.fitOrWrap(f, b.Label, face)
	return false
}

// MapButton places a small dark button that floats over the map. Its label is its tip.
func (f *Frame) MapButton(b Button) bool {
	if b.Tip.Title == "" {
		b.Tip.Title = b.Label
	}
	if name := f.KeyName(b.Key); name != "" {
		b.Tip.Title += "  [" + name + "]"
	}
	f.Block(b.Rect)
	feel := b.use(f)
	fill, icon := Ink, Paper
	switch {
	case b.Why != "":
		icon = Fade(Muted, 0.55)
	case b.On:
		fill, icon = Amber, Ink
	case feel.Hot:
		fill = SlateLight
	}
	f.Fill(b.Rect.Move(2, 3).Chamfer(7), Fade(Ink, 0.3))
	f.Fill(b.Rect.Chamfer(7), Ink)
	f.Fill(b.Rect.Inset(3, 3).Chamfer(5), fill)
	f.Outline(b.Rect.Inset(3, 3).Chamfer(5), 0.8, Brass)
	f.Icon(b.Icon, b.Rect.Centre(), b.Rect.H*0.56, icon)
	f.FocusRing(b.Rect, feel)
	return feel.Fired
}

// Poster places the large button that commits an order, in a side's colours.
func (f *Frame) Poster(b Button, livery Livery) bool {
	feel := f.Use(b.Control)
	if !f.Drawing() {
		return feel.Fired
	}
	r, text := b.Rect, White
	if b.Why != "" {
		livery, text = Livery{Slate, Ink, SlateLight}, Muted
	} else if feel.Hot {
		livery.Main = Mix(livery.Main, livery.Light, 0.18)
	}
	f.Fill(r.Move(0, 5).Chamfer(10), Mix(livery.Dark, Ink, 0.4))
	if feel.Down {
		r = r.Move(0, 3)
	}
	f.Fill(r.Chamfer(10), livery.Main)
	f.Clip(r.Inset(7, 7), func() {
		const rays, spread = 12, math.Pi / 12
		source := r.At(r.W/2, r.H+10)
		for i := range rays {
			a := (float64(i) - rays/2 + 0.25) * spread
			f.Fill([]Point{source, source.Add(ink.Polar(a, r.W+r.H)), source.Add(ink.Polar(a+spread/2, r.W+r.H))}, Fade(livery.Light, 0.16))
		}
	})
	f.Outline(r.Chamfer(10), 2, Mix(text, livery.Main, 0.1))
	f.Outline(r.Inset(5, 5).Chamfer(7), 0.9, livery.Light)
	style := Heading(cmp.Or(b.Size, r.H*0.46), livery.Dark).Centred()
	style.Size = min(style.Size, style.Size*(r.W-30)/f.Width(b.Label, style))
	f.Text(b.Label, r.Centre().Add(Pt(2, 0)), style)
	style.Colour = text
	f.Text(b.Label, r.Centre().Add(Pt(0, -3)), style)
	f.FocusRing(b.Rect, feel)
	f.loneKeyHint(b.Key, r.At(r.W/2, r.H), Paper, Ink)
	return false
}
