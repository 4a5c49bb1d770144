package hud

import (
	"slices"
	"strings"

	"sabreandbullet/scenes/internal/ui"
)

// Manual is the sheet that explains the game. Its chapters and their sections are listed in the catalogue.
type Manual struct {
	// Chapter is the id of the open chapter; empty for the first.
	Chapter string

	scroll ui.Scroll
}

// Show draws the sheet and reports whether the player has left it.
func (m *Manual) Show(f *ui.Frame) (left bool) {
	r := Sheet(f, f.T("pause.manual"), 1120, 760)
	index := r.CutLeft(240)
	r.CutLeft(26)
	chapters := slices.DeleteFunc(strings.Fields(f.T("manual.chapters")), func(c string) bool { return !f.Has("manual." + c + ".title") })
	if m.Chapter == "" {
		m.Chapter = chapters[0]
	}
	left = BackButton(f, index.CutBottom(46))
	pitch := min(48, (index.H-8)/float64(len(chapters)))
	for _, chapter := range chapters {
		open := chapter == m.Chapter
		control := ui.Control{ID: "chapter." + chapter, Rect: index.CutTop(pitch).Inset(0, 3), Label: f.T("manual." + chapter + ".title"), Default: open}
		if f.Button(ui.Button{Control: control, On: open, Size: 15}) {
			m.Chapter, m.scroll = chapter, ui.Scroll{}
		}
	}
	m.showChapter(f, r)
	return left
}

// showChapter draws sections numbered from 1, each with an icon, a heading and a text.
func (m *Manual) showChapter(f *ui.Frame, r ui.Rect) {
	const iconColumn, headingHeight, gap, scrollBar = 70, 28, 16, 34
	body := ui.Plain(15, ui.Ink)
	width := r.W - iconColumn - scrollBar
	var keys []string
	var heights []float64
	total := 0.0
	for n := 1; f.Has("manual." + m.Chapter + "." + ui.Number(n) + ".text"); n++ {
		key := "manual." + m.Chapter + "." + ui.Number(n)
		height := max(headingHeight+f.Height(f.T(key+".text"), width, body), 54) + gap
		keys, heights, total = append(keys, key), append(heights, height), total+height
	}
	f.Scroller("manual", r, &m.scroll, total, func(content, visible ui.Rect) {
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
