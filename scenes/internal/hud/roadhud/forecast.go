package roadhud

import "sabreandbullet/scenes/internal/ui"

// Odds is one row of a forecast.
type Odds struct {
	ID, Name string
	// Figure is empty while there is no plan, or the row does not apply to it.
	Figure string
	// Otherwise, unless empty, is the figure for a wrong prediction.
	Otherwise string
	Colour    ui.Colour
	Tip       ui.Tip
}

// Forecast lists what is expected of the plan as it stands. note says on what terms.
func Forecast(f *ui.Frame, note string, rows []Odds) *ui.Node {
	l := f.Layout()
	title := l.Line(f.T("road.distance.plan"), ui.Bold(13, ui.Ink))
	list := l.Column(l.Row(title, l.Line(note, ui.Plain(12, ui.Sepia).Ended()).Grow(1)))
	for _, odds := range rows {
		list.Add(l.Paint(odds.show).AtLeast(0, 17).Grow(1))
	}
	return list
}

func (o Odds) show(f *ui.Frame, r ui.Rect) {
	f.Use(ui.Control{ID: o.ID, Rect: r, Label: o.Figure, Tip: o.Tip, Passive: true})
	f.Rule(r, ui.PaperEdge)
	style := ui.Bold(min(r.H*0.68, 17), o.Colour).Ended()
	if o.Figure == "" {
		o.Figure, style.Colour = "–", ui.PaperEdge
	}
	if o.Otherwise != "" {
		style.Size = min(style.Size, 14)
		f.Fit(o.Otherwise, r.CutRight(44), ui.Plain(12, ui.Sepia).Ended())
	}
	f.Fit(o.Figure, r.CutRight(f.Width(o.Figure, style)+3), style)
	f.Fit(o.Name, r, ui.Plain(13, ui.Ink))
}
