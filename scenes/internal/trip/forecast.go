package trip

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// odds is one chance of a forecast.
type odds struct {
	name   string
	chance float64
	colour ui.Colour
	// void shows a dash, for what cannot happen at a halt.
	void bool
	tip  ui.Tip
}

func (t *Trip) odds(f *ui.Frame) []odds {
	o, halts := t.option(t.order), t.order.To == ""
	clean := ui.Tip{Title: f.T("road.test.piloting"), Body: f.T("journey.forecast.clean_tip")}
	clean.Rows = roadmap.TestRows(f, o.Piloting.Skill, o.Piloting.Modifiers)
	strays := ui.Tip{Title: f.T("road.test.navigation"), Body: f.T("journey.forecast.astray_tip")}
	if o.Navigation != nil {
		strays.Rows = roadmap.TestRows(f, o.Navigation.Skill, o.Navigation.Modifiers)
	}
	crash := ui.Tip{Body: f.T("journey.forecast.crash_tip", lang.With("time", Minutes(f, journey.CrashHalt)))}
	return []odds{
		{f.T("road.forecast.clean"), o.Passes.Float(), ui.Blue, halts, clean},
		{f.T("journey.forecast.astray"), o.Strays.Float(), ui.AmberDark, false, strays},
		{f.T("road.forecast.crash"), o.Crash.Float(), ui.RedDark, halts, crash},
	}
}

// forecast is the chances of the chosen order, one under another or side by side.
func (t *Trip) forecast(f *ui.Frame, upright bool) *ui.Node {
	l := f.Layout()
	all, size := l.Row().Gap(10).Wrap(), 13.0
	if upright {
		all, size = l.Column(l.Line(f.T("common.forecast"), ui.Caption(ui.Sepia))).Gap(6).Width(160).AlignY(ui.Middle), 15
	}
	for i, o := range t.odds(f) {
		figure := ui.Percent(o.chance)
		if o.void {
			figure, o.chance = "–", 0
		}
		meter := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.FocusRing(r, f.Use(ui.Control{ID: "forecast." + ui.Number(i), Rect: r, Label: o.name, Tip: o.tip, Passive: true}))
			f.Meter(r.CutBottom(4), o.chance, o.colour, ui.PaperShade)
		})
		words := l.Row(l.Line(o.name, ui.Plain(size, ui.Ink)), l.Line(figure, ui.Bold(size*1.2, o.colour).Ended()).Grow(1))
		all.Add(l.Stack(meter, words.Gap(4).PadEach(0, 1, 0, 5)).Grow(1))
	}
	return all
}
