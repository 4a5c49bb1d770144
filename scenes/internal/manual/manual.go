// Package manual is the sheet that explains the game. The language's catalogue lists its chapters and their sections,
// and package plate draws the picture at the head of each.
package manual

import (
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
}

// Show draws the sheet and reports whether the player has left it.
func (m *Sheet) Show(f *ui.Frame, s *stage.Stage) (left bool) {
	r := sheet.Centred(f, f.T("pause.manual"), 1120, 760)
	index := r.CutLeft(240)
	r.CutLeft(26)
	chapters := slices.DeleteFunc(strings.Fields(f.T("manual.chapters")), func(c string) bool { return !f.Has("manual." + c + ".title") })
	if m.Chapter == "" {
		m.Chapter = chapters[0]
	}
	left = sheet.BackButton(f, index.CutBottom(46))
	pitch := min(48, (index.H-8)/float64(len(chapters)))
	for _, chapter := range chapters {
		open := chapter == m.Chapter
		control := ui.Control{ID: "chapter." + chapter, Rect: index.CutTop(pitch).Inset(0, 3), Label: f.T("manual." + chapter + ".title"), Default: open}
		if f.Button(ui.Button{Control: control, On: open, Size: 15}) {
			m.Chapter = chapter
		}
	}
	if m.plated != m.Chapter {
		m.makePlate(s)
	}
	if m.showChapter(f, r, s.Settings.Units); left {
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

// showChapter draws the plate, and sections numbered from 1.
func (m *Sheet) showChapter(f *ui.Frame, r ui.Rect, units store.Units) {
	const gap = 16
	l := f.Layout()
	chapter := l.Column().Gap(gap).PadEach(0, 0, 0, gap)
	if m.plate != nil {
		chapter.Add(l.Paint(func(f *ui.Frame, box ui.Rect) { m.drawPlate(f, box, units) }).Height(plate.Height).Pad(1, 1))
	}
	for n := 1; f.Has("manual." + m.Chapter + "." + ui.Number(n) + ".text"); n++ {
		// Lines are as long in every chapter, whether or not it scrolls.
		chapter.Add(section(f, "manual."+m.Chapter+"."+ui.Number(n)).Width(r.W - ui.ScrollBarWidth(f)).AlignX(ui.Start))
	}
	l.Scroll("manual", m.Chapter, chapter).Show(r)
}

func (m *Sheet) drawPlate(f *ui.Frame, box ui.Rect, units store.Units) {
	if f.Drawing() {
		f.Clip(box, func() { m.plate.Draw(f, box, units) })
		f.Outline(box.Corners(), 1.6, ui.Ink)
	}
}

// section is an icon beside a heading and a text.
func section(f *ui.Frame, key string) *ui.Node {
	l, icon := f.Layout(), f.T(key+".icon")
	badge := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Disc(r.At(27, 29), 26, ui.PaperShade)
		f.Icon(icon, r.At(27, 29), 34, ui.Ink)
	})
	heading := l.Line(f.T(key+".heading"), ui.Heading(20, ui.BlueDark)).Height(28)
	text := l.Text(f.T(key+".text"), ui.Plain(15, ui.Ink))
	return l.Row(badge.Width(70).Height(54), l.Column(heading, text).Grow(1))
}
