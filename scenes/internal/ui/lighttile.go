package ui

import (
	"cmp"
	"strings"
)

const (
	lightNameSize, lightLine = 12, 13
	// Finger is the least width and height of a control that is laid out for touch.
	Finger = fingerSize
)

func (b Button) lightColours(feel Feel) buttonColours {
	c := buttonColours{White, PaperEdge, Ink, Sepia}
	switch {
	case b.On:
		c = buttonColours{Mix(White, BlueLight, 0.4), Blue, BlueDark, BlueDark}
	case b.Why != "":
		return buttonColours{Paper, PaperShade, Fade(Sepia, 0.6), Sepia}
	}
	if feel.Hot {
		c.face = Mix(c.face, AmberLight, 0.6)
	}
	return c
}

// LightTile places a key of a paper bar: a pictogram alone, over its name, or beside it where the key is low.
func (f *Frame) LightTile(b Button) bool {
	feel := b.use(f)
	if !f.Drawing() {
		return feel.Fired
	}
	c := b.lightColours(feel)
	face := KeyCap(f, b.Rect, feel, c.base, c.face)
	name := Bold(lightNameSize, c.text).Centred()
	switch {
	case b.Label == "" || b.IconOnly:
		f.Icon(b.Icon, face.Centre(), 22, c.text)
	case face.H < Finger+4:
		if f.Width(b.Label, Bold(name.Size+2, Ink)) <= face.W-40 {
			name.Size += 2
		}
		face = face.Inset(max(face.W-f.Width(b.Label, name)-46, 0)/2, 0)
		f.Icon(b.Icon, face.CutLeft(32).At(20, face.H/2), 20, c.text)
		f.Label(b.Label, face.Inset(3, 1), name)
	default:
		f.drawNamed(b, face.Inset(2, 2), name)
	}
	return false
}

func (f *Frame) drawNamed(b Button, face Rect, name Style) {
	if key := f.KeyName(b.Key); len([]rune(key)) == 1 {
		f.Text(key, face.At(3, 7), Bold(lightNameSize, Fade(Sepia, 0.8)))
	}
	var lines []string
	for line, broken := range name.wrap(f, b.Label, face.W) {
		lines = append(lines, cmp.Or(broken, line))
	}
	// Pictograms stand level, whether names take one line or two.
	names := face.CutBottom(max(2, float64(len(lines))) * lightLine)
	names.CutTop((names.H - float64(len(lines))*lightLine) / 2)
	for _, line := range lines {
		f.Fit(line, names.CutTop(lightLine), name)
	}
	f.Icon(b.Icon, face.Centre().Add(Pt(1, 1)), min(face.H, 32), name.Colour)
}

// LightTile is a [Frame.LightTile] that is wide enough for a finger and for each word of its name.
func (l *Layout) LightTile(b Button, pressed func(Rect)) *Node {
	least := float64(Finger)
	for word := range strings.FieldsSeq(b.Label) {
		if !b.IconOnly {
			least = max(least, l.frame.Width(word, Bold(lightNameSize, Ink))+6)
		}
	}
	return l.Paint(func(f *Frame, r Rect) {
		b.Rect = r
		if f.LightTile(b) {
			pressed(r)
		}
	}).AtLeast(least, Finger)
}

// KeyCap draws a flat key that sinks while it is held, and returns where its face is.
func KeyCap(f *Frame, r Rect, feel Feel, base, top Colour) (face Rect) {
	face = R(r.X, r.Y, r.W, r.H-2.5)
	if feel.Down {
		face = face.Move(0, 2)
	}
	f.Box(r, 6, base)
	f.Box(face, 6, top)
	f.Edge(face, 6, 1.2, base)
	f.FocusRing(r, feel)
	return face
}
