package hud

import (
	"sabreandbullet/scenes/internal/ui"
)

// Odds is one row of a forecast.
type Odds struct {
	Name   string
	Chance float64
	Colour ui.Colour
	// Unknown shows a dash: there is no plan yet, or the row does not apply to it.
	Unknown bool
	// Otherwise, unless empty, is a second figure for when things turn out the other way.
	Otherwise string
	Tip       ui.Tip
}

// Forecast draws some chances with their bars. note says on what terms they hold.
func Forecast(f *ui.Frame, r ui.Rect, note string, rows []Odds) {
	head := r.CutTop(18)
	caption := ui.Caption(ui.Brass)
	f.Fit(f.T("common.forecast"), head.CutLeft(f.Width(f.T("common.forecast"), caption)+4), caption)
	f.Fit(note, head, ui.Plain(11.5, ui.Muted).Ended())
	r.CutTop(6)
	// More than three rows are set close.
	tight := len(rows) > 3
	for i, odds := range rows {
		row := r.Row(i, len(rows), 2)
		f.Use(ui.Control{ID: "forecast." + ui.Number(i), Rect: row, Label: odds.Name, Tip: odds.Tip, Passive: true})
		figure, style := ui.Percent(odds.Chance), ui.Bold(18, odds.Colour).Ended()
		if i == 0 {
			style.Size = 22
		}
		if odds.Unknown {
			figure, style.Colour, odds.Chance = "–", ui.Muted, 0
		}
		height, bar, name := 25.0, 5.0, 14.5
		if tight {
			height, bar, name, style.Size = 16, 2.5, 12.5, 14
		}
		line := row.CutTop(height)
		if odds.Otherwise != "" {
			style.Size = min(style.Size, 17)
			f.Fit(odds.Otherwise, line.CutRight(38).Move(0, 1), ui.Bold(13, ui.Muted).Ended())
		}
		f.Fit(figure, line.CutRight(f.Width(figure, style)+4), style)
		f.Fit(odds.Name, line.Move(0, bar/2-0.5), ui.Plain(name, ui.Paper))
		f.Meter(row.CutTop(bar).Move(0, 1), odds.Chance, odds.Colour, ui.SlateLight)
	}
}
