// Package manual is the sheet that explains the game. The language's catalogue lists its chapters and their sections,
// and package plate draws the picture at the head of each.
package manual

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/plate"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// Sheet is the sheet that explains the game. Its chapters and their sections are listed in the catalogue.
type Sheet struct {
	// Chapter is the id of the open chapter; empty for the first.
	Chapter string

	// plate illustrates the chapter in plated; it may be nil.
	plate  plate.Plate
	plated string
	// reading is set once a chapter has been chosen.
	reading bool
}

// Show draws the sheet and reports whether the player has left it.
func (m *Sheet) Show(f *ui.Frame, s *stage.Stage) (left bool) {
	missing := func(chapter string) bool { return !f.Has("manual." + chapter + ".title") }
	chapters := slices.DeleteFunc(strings.Fields(f.T("manual.chapters")), missing)
	if m.plated == "" {
		m.reading, m.Chapter = m.Chapter != "", cmp.Or(m.Chapter, chapters[0])
	}
	if m.plated != m.Chapter {
		m.makePlate(s)
	}
	index := sheet.Index{
		Title: f.T("pause.manual"), Width: 1120, Height: 760, ListWidth: 240,
		Pick: func(i int) { m.Chapter = chapters[i] }, Entry: m.chapter(f, s.Settings.Units),
	}
	for _, chapter := range chapters {
		open := chapter == m.Chapter
		control := ui.Control{ID: "chapter." + chapter, Label: f.T("manual." + chapter + ".title"), Default: open}
		index.List = append(index.List, ui.Button{Control: control, On: open, Size: 15})
	}
	if left = index.Show(f, &m.reading); left {
		m.dropPlate()
	}
	return left
}

func (m *Sheet) makePlate(s *stage.Stage) {
	m.dropPlate()
	picture, err := plate.For(m.Chapter, s.Content, s.War)
	if err != nil {
		s.Refuse(err)
	}
	m.plate, m.plated = picture, m.Chapter
}

func (m *Sheet) dropPlate() {
	if m.plate != nil {
		m.plate.Close()
	}
	m.plate, m.plated = nil, ""
}

// chapter is the plate, and sections numbered from 1.
func (m *Sheet) chapter(f *ui.Frame, units store.Units) *ui.Node {
	l, key := f.Layout(), "manual."+m.Chapter+"."
	chapter := l.Column(l.Line(f.T(key+"title"), ui.Heading(25, ui.Ink))).Gap(14).PadEach(0, 0, 0, 12)
	if m.plate != nil {
		chapter.Add(plate.Framed(f, m.plate, units))
	}
	for n := 1; f.Has(key + ui.Number(n) + ".text"); n++ {
		chapter.Add(section(f, key+ui.Number(n)))
	}
	return chapter
}

// section is an icon beside a heading and a text. Where lines are short, the text runs on under the icon.
func section(f *ui.Frame, key string) *ui.Node {
	l, icon, name := f.Layout(), f.T(key+".icon"), f.T(key+".heading")
	badge := l.Paint(func(f *ui.Frame, r ui.Rect) {
		// With the focus here, the keys scroll the chapter and not the list.
		f.FocusRing(r, f.Use(ui.Control{ID: key, Rect: r, Label: name, Passive: true}))
		f.Disc(r.Centre(), r.H/2-1, ui.PaperShade)
		f.Icon(icon, r.Centre(), r.H*0.63, ui.Ink)
	}).AlignY(ui.Start)
	heading := l.Line(name, ui.Heading(20, ui.BlueDark))
	text := l.Text(f.T(key+".text"), ui.Plain(15, ui.Ink))
	if sheet.Narrow(f) {
		return l.Column(l.Row(badge.Width(36).Height(36), heading.Grow(1)).Gap(8), text).Gap(4)
	}
	return l.Row(badge.Width(54).Height(54), l.Column(heading, text).Grow(1)).Gap(16)
}
