package sheet

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
)

// Pager shows a list a page at a time, so that the focus never goes out of sight.
type Pager struct{ page int }

// Show lays out the rows of one page, over a footnote and the buttons that turn it.
func (p *Pager) Show(f *ui.Frame, r ui.Rect, count int, rowHeight float64, footnote string, row func(i int, r ui.Rect)) {
	foot := r.CutBottom(40)
	rows := int((r.H - 4) / rowHeight)
	pages := max((count+rows-1)/rows, 1)
	if pages > 1 {
		step, between := f.Arrows("page", foot.CutRight(210))
		if f.Take(input.TurnLeft) {
			step--
		} else if f.Take(input.TurnRight) {
			step++
		} else if f.Live() {
			step -= f.In.Pointer.Notches
		}
		p.page += step
		f.Fit(f.T("saves.page", lang.Int("page", min(max(p.page+1, 1), pages)), lang.Int("pages", pages)), between, ui.Bold(15, ui.Ink).Centred())
	}
	p.page = min(max(p.page, 0), pages-1)
	f.Fit(footnote, foot, ui.Plain(13, ui.Sepia))
	for i := p.page * rows; i < min((p.page+1)*rows, count); i++ {
		row(i, r.CutTop(rowHeight).Inset(0, 3))
	}
}
