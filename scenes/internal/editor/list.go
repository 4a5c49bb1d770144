package editor

import (
	"slices"

	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// option is one card of a list.
type option struct {
	ui.Control
	note, icon string
	// picture, unless nil, stands in place of the icon.
	picture func(f *ui.Frame, r ui.Rect)
	on      bool
	do      func()
}

func (o *option) card(f *ui.Frame, pressed func()) *ui.Node {
	l, row, label := f.Layout(), f.Layout().Row().Gap(8).Pad(9, 5), ui.Bold(15, ui.Ink)
	if o.picture != nil {
		row.Add(l.Paint(o.picture).Width(46).AtLeast(46, 50))
	} else if o.icon != "" {
		icon := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(o.icon, r.Centre(), 24, ui.Ink) })
		row.Add(icon.Width(26).AtLeast(26, 0))
	}
	if o.Why != "" {
		label.Colour = ui.PaperEdge
	}
	words := l.Column(l.Line(o.Label, label)).AlignY(ui.Middle).Grow(1)
	if o.note != "" {
		words.Add(l.Text(o.note, ui.Plain(12.5, ui.Sepia)))
	}
	return sheet.Card(f, o.Control, o.on, row.Add(words), func() {
		o.do()
		pressed()
	})
}

// list is a sheet of options, of which a press chooses one.
type list struct {
	title   string
	options []option
	// short is for options that are only numbers. several keeps the sheet open after a press.
	short, several bool
}

const listWidth = 720

func (x list) show(f *ui.Frame) (left bool) {
	least, chosen := 190.0, false
	if x.short {
		least = 76
	} else if slices.ContainsFunc(x.options, func(o option) bool { return o.note != "" }) {
		least = max(270, listWidth/float64(len(x.options)))
	}
	var cards []*ui.Node
	first := max(slices.IndexFunc(x.options, func(o option) bool { return o.on }), 0)
	for i, o := range x.options {
		o.Default = i == first
		cards = append(cards, o.card(f, func() { chosen = !x.several }))
	}
	page := sheet.Paper{Title: x.title, Width: listWidth, Body: tiles(f, least, cards...).Pad(0, 4)}
	if x.several {
		done := ui.Button{Control: ui.Control{ID: "done", Label: f.T("editor.done")}, Primary: true}
		page.Foot = f.Layout().Button(done).Height(ui.Finger).OnPress(func() { chosen = true })
	}
	return page.Show(f) || chosen
}

func tiles(f *ui.Frame, least float64, cards ...*ui.Node) *ui.Node {
	room := min(listWidth, sheet.Room(f).W) - 2*sheet.Margin(f) - ui.ScrollBarWidth(f)
	return sheet.Tiles(f, room, least, 6, cards...)
}
