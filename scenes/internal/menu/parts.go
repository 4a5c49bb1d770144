package menu

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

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
		caption = l.Stack(sheet.Tipped(f, ui.Control{ID: key, Label: name, Tip: ui.Tip{Title: name, Body: tip}}), caption)
	}
	return l.Column(caption, control).AtLeast(least, 0).Grow(least)
}

// worded names options by what the catalogue has for each after a prefix.
func worded[T ~string](f *ui.Frame, prefix string) func(T) string {
	return func(option T) string { return f.T(prefix + string(option)) }
}

// smallButton is named by what a table of the catalogue has under its id. A narrow page leaves the icon out.
func smallButton(f *ui.Frame, table, id, icon string, do func()) *ui.Node {
	b := ui.Button{Control: ui.Control{ID: id, Label: f.T(table + "." + id)}, Size: 14}
	if !sheet.Narrow(f) {
		b.Icon = icon
	}
	return f.Layout().Button(b).OnPress(do)
}

// fieldBox is a field that shows as one before it is pressed.
func fieldBox(f *ui.Frame, field ui.Field) *ui.Node {
	return ui.Shaded(f, f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		field.Rect = r
		f.Field(field)
	}).Height(ui.ChoiceHeight(f)))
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
