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

	scroll ui.Scroll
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
			m.Chapter, m.scroll = chapter, ui.Scroll{}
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

// showChapter draws the plate, and sections numbered from 1, each with an icon, a heading and a text.
func (m *Sheet) showChapter(f *ui.Frame, r ui.Rect, units store.Units) {
	const iconColumn, headingHeight, gap, scrollBar = 70, 28, 16, 34
	body := ui.Plain(15, ui.Ink)
	width := r.W - iconColumn - scrollBar
	var keys []string
	var heights []float64
	total := 0.0
	if m.plate != nil {
		total = plate.Height + gap
	}
	for n := 1; f.Has("manual." + m.Chapter + "." + ui.Number(n) + ".text"); n++ {
		key := "manual." + m.Chapter + "." + ui.Number(n)
		height := max(headingHeight+f.Height(f.T(key+".text"), width, body), 54) + gap
		keys, heights, total = append(keys, key), append(heights, height), total+height
	}
	f.Scroller("manual", r, &m.scroll, total, func(content, visible ui.Rect) {
		if m.plate != nil {
			box := content.CutTop(plate.Height).Inset(1, 1)
			if content.CutTop(gap); f.Drawing() && box.Overlaps(visible) {
				f.Clip(box, func() { m.plate.Draw(f, box, units) })
				f.Outline(box.Corners(), 1.6, ui.Ink)
			}
		}
		for i, key := range keys {
			section := content.CutTop(heights[i])
			if !section.Overlaps(visible) {
				continue
			}
			badge := section.CutLeft(iconColumn).At(27, 29)
			f.Disc(badge, 26, ui.PaperShade)
			f.Icon(f.T(key+".icon"), badge, 34, ui.Ink)
			section.W = width
			f.Fit(f.T(key+".heading"), section.CutTop(headingHeight), ui.Heading(20, ui.BlueDark))
			f.Paragraph(f.T(key+".text"), section, body)
		}
	})
}
