package menu

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// startButton is the large button that ends a page.
func startButton(f *ui.Frame, label string, do func()) *ui.Node {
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

// footOf puts start at the right of something else, which may be nil. On an upright phone it has the whole width.
func footOf(f *ui.Frame, beside, start *ui.Node) *ui.Node {
	if beside == nil && sheet.Narrow(f) {
		return start
	}
	l := f.Layout()
	return l.Row(l.Stack(beside).Grow(1), start.Width(190).AlignY(ui.End)).Gap(24)
}

// option is a control under the caption that the catalogue has for key. It grows from its least width.
func option(f *ui.Frame, key string, least float64, control *ui.Node) *ui.Node {
	tip := ""
	if f.Has(key + "_tip") {
		tip = f.T(key + "_tip")
	}
	return explained(f, key, tip, least, control)
}

// explained is an [option] whose caption, if there is a tip, has a mark that invites a press.
func explained(f *ui.Frame, key, tip string, least float64, control *ui.Node) *ui.Node {
	l, name := f.Layout(), f.T(key)
	caption := l.Row(l.Line(name, ui.Caption(ui.Sepia))).Gap(5).AtLeast(0, 24)
	if tip != "" {
		caption.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Disc(r.Centre(), 8, ui.PaperShade)
			f.Text("?", r.Centre(), ui.Bold(12, ui.Sepia).Centred())
		}).Width(16))
		caption = l.Stack(tipped(f, ui.Control{ID: key, Label: name, Tip: ui.Tip{Title: name, Body: tip}}), caption)
	}
	return l.Column(caption, control).AtLeast(least, 0).Grow(least)
}

// worded names options by what the catalogue has for each after a prefix.
func worded[T ~string](f *ui.Frame, prefix string) func(T) string {
	return func(option T) string { return f.T(prefix + string(option)) }
}

// tipped is a passive control, to be stacked with what it explains.
func tipped(f *ui.Frame, control ui.Control) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		control.Rect, control.Passive = r, true
		f.FocusRing(r, f.Use(control))
	})
}

// fieldBox is a field that shows as one before it is pressed.
func fieldBox(f *ui.Frame, field ui.Field) *ui.Node {
	return ui.Shaded(f, f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		field.Rect = r
		f.Field(field)
	}).Height(ui.ChoiceHeight(f)))
}

// iconed is a text with an icon before its first line.
func iconed(f *ui.Frame, icon, text string, style ui.Style) *ui.Node {
	l := f.Layout()
	sign := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(icon, r.At(9, style.Size*0.7), 17, style.Colour) })
	return l.Row(sign.Width(24), l.Text(text, style).Grow(1))
}

// nothing stands in for an empty list.
func nothing(f *ui.Frame, icon, text string) *ui.Node {
	l := f.Layout()
	sign := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(icon, r.Centre(), 56, ui.PaperEdge) })
	return l.Column(sign.Height(72), l.Text(text, ui.Plain(16, ui.Sepia).Centred())).Width(480).Centred().Grow(1)
}

// pager is the page that is open of a list so long that wording all of it would take time.
type pager int

// rows are those of the open page, and under them the buttons that turn it.
func (p *pager) rows(f *ui.Frame, count int, row func(i int) *ui.Node) *ui.Node {
	const perPage = 20
	l, pages := f.Layout(), max((count+perPage-1)/perPage, 1)
	page := min(int(*p), pages-1)
	column := l.Column().Gap(6)
	for i := page * perPage; i < min((page+1)*perPage, count); i++ {
		column.Add(row(i))
	}
	if pages == 1 {
		return column
	}
	place := l.Line(f.T("saves.page", lang.Int("page", page+1), lang.Int("pages", pages)), ui.Bold(15, ui.Ink).Centred())
	turn := func(by int) { *p = pager((page + by + pages) % pages) }
	return column.Add(ui.Arrows(f, "page", place, turn).Width(220).AlignX(ui.Middle))
}
