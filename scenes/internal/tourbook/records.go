package tourbook

import (
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/tourmap"
	"sabreandbullet/sprites"
)

// recordsShown is how many of the best tours the book lists.
const recordsShown = 10

func (p *Page) records(f *ui.Frame) *ui.Node {
	l, order := f.Layout(), p.book.Ranking()
	if len(order) == 0 {
		return l.Text(f.T("tour.no_records"), ui.Plain(16, ui.Sepia).Centred()).Pad(0, 40)
	}
	won := 0
	for _, i := range order {
		if p.book[i].End == campaign.TourWon {
			won++
		}
	}
	tally := f.T("tour.tally", lang.Int("won", won), lang.Int("of", len(order)))
	rows := l.Column(l.Text(tally, ui.Bold(14, ui.BlueDark))).Gap(6)
	for place, i := range order[:min(len(order), recordsShown)] {
		rows.Add(p.record(f, place, i))
	}
	return rows
}

func (p *Page) record(f *ui.Frame, place, i int) *ui.Node {
	l, s, colour := f.Layout(), p.book[i], ui.Sepia
	if s.End == campaign.TourWon {
		colour = ui.BlueDark
	}
	var face *ui.Node
	if !sheet.Narrow(f) {
		face = l.Paint(func(f *ui.Frame, r ui.Rect) { f.Portrait(s.Ace, sprites.Red, r) })
		face.Width(48).Height(62).AlignY(ui.Middle)
	}
	figures := f.T("tour.figures", lang.Int("kills", s.Kills), lang.Int("lost", s.Lost))
	words := l.Column(
		l.Text(ui.Number(place+1)+". "+tourmap.Progress(f, s), ui.Heading(19, ui.Ink)),
		l.Text(tourmap.Terms(f, s.TourTerms), ui.Bold(13, colour)),
		l.Text(figures+" · "+s.Saved.Local().Format(time.DateOnly), ui.Plain(13, ui.Sepia)),
	).AlignY(ui.Middle)
	score := l.Line(ui.Number(s.Score), ui.Bold(24, colour).Ended()).AlignY(ui.Middle)
	open := ui.Button{Control: ui.Control{ID: "open." + ui.Number(place), Label: f.T("saves.open")}, Icon: "book"}
	open.IconOnly = true
	button := l.Button(open).AlignY(ui.Middle).OnPress(func() { p.stage.Continue(p.ids[i]) })
	return ui.Shaded(f, l.Row(face, words.Grow(1), score, button).Gap(10).Pad(8, 6))
}
