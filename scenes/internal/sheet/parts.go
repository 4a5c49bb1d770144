package sheet

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Start is the large button that ends a page.
func Start(f *ui.Frame, label string, do func()) *ui.Node {
	height := 74.0
	if f.Compact {
		height = 60
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		start := ui.Control{ID: "start", Rect: r, Label: label, Key: input.Commit, Default: true}
		if f.Poster(ui.Button{Control: start}, ui.LiveryOf(sprites.Blue)) {
			do()
		}
	}).Height(height).PadEach(0, 2, 0, 6)
}

// Foot puts the main action at the right of something else, which may be nil. Alone on an upright phone, it has
// the whole width.
func Foot(f *ui.Frame, beside, main *ui.Node) *ui.Node {
	if beside == nil && Narrow(f) {
		return main
	}
	l := f.Layout()
	return l.Row(l.Stack(beside).Grow(1), main.Width(190).AlignY(ui.End)).Gap(24)
}

// Tipped is a passive control, to be stacked with what it explains.
func Tipped(f *ui.Frame, control ui.Control) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		control.Rect, control.Passive = r, true
		f.FocusRing(r, f.Use(control))
	})
}

// Iconed is a text with an icon before its first line.
func Iconed(f *ui.Frame, icon, text string, style ui.Style) *ui.Node {
	l := f.Layout()
	sign := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(icon, r.At(9, style.Size*0.7), 17, style.Colour) })
	return l.Row(sign.Width(24), l.Text(text, style).Grow(1))
}

// Nothing stands in for an empty list. A low window has room only for the text.
func Nothing(f *ui.Frame, icon, text string) *ui.Node {
	l := f.Layout()
	var sign *ui.Node
	if !Low(f) {
		sign = l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(icon, r.Centre(), 56, ui.PaperEdge) }).Height(72)
	}
	return l.Column(sign, l.Text(text, ui.Plain(16, ui.Sepia).Centred())).Width(480).Centred().Grow(1)
}

// Marked gives a node a name and words by which programs that check the game can find it.
func Marked(f *ui.Frame, id, words string, content *ui.Node) *ui.Node {
	l := f.Layout()
	return l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) { f.Landmark(id, words, r.Centre()) }), content)
}

// Section is some nodes under a caption.
func Section(f *ui.Frame, caption string, content ...*ui.Node) *ui.Node {
	l := f.Layout()
	return l.Column(l.Text(caption, ui.Caption(ui.Sepia))).Add(content...).Gap(6)
}

// Card is a button with any content. If on, it shows as chosen.
func Card(f *ui.Frame, control ui.Control, on bool, content *ui.Node, do func()) *ui.Node {
	l := f.Layout()
	face := l.Paint(func(f *ui.Frame, r ui.Rect) {
		control.Rect = r
		feel, fill, edge, width := f.Use(control), ui.White, ui.PaperEdge, 1.0
		switch {
		case on:
			fill, edge, width = ui.AmberLight, ui.AmberDark, 2.5
		case control.Why != "":
			fill = ui.PaperShade
		case feel.Hot:
			fill = ui.Mix(ui.White, ui.AmberLight, 0.5)
		}
		f.Box(r, 6, fill)
		f.Edge(r.Inset(width/2, width/2), 6, width, edge)
		f.FocusRing(r, feel)
		if feel.Fired {
			do()
		}
	})
	return l.Stack(face, content).AtLeast(ui.Finger, ui.Finger)
}

// Tiles sets cells in as many equal columns as have room for their least width.
func Tiles(f *ui.Frame, room, least, gap float64, cells ...*ui.Node) *ui.Node {
	l, columns := f.Layout(), max(int((room+gap)/(least+gap)), 1)
	grid := l.Column().Gap(gap)
	for first := 0; first < len(cells); first += columns {
		row := l.Row().Gap(gap)
		for i := first; i < first+columns; i++ {
			cell := l.Stack()
			if i < len(cells) {
				cell.Add(cells[i])
			}
			row.Add(cell.Width(1).Grow(1))
		}
		grid.Add(row)
	}
	return grid
}

// Rule is a hairline across a page.
func Rule(f *ui.Frame) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) { f.Rule(r, ui.Sepia) }).Height(1)
}
