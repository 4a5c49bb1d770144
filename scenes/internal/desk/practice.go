package desk

import (
	"cmp"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

func onceMore(f *ui.Frame, id string) ui.Button {
	return ui.Button{Control: ui.Control{ID: id, Label: f.T("practice.again")}, Icon: "rotate-left"}
}

func (d *Desk) tryOnceMore() { d.Stage.Practise(*d.Stage.Series().Practice, d.Stage.Series().Next) }

// compareTries sets the chance that the turn has left against that of the first try, once the turn has been watched.
func (d *Desk) compareTries(f *ui.Frame) string {
	practice := d.Stage.Series().Practice
	if d.estimate == nil && !d.playback.Busy() {
		// The step after the moves that both tries share is the fresh dice.
		record, turn := d.Match.Record(), practice.Moves+2
		if end := slices.IndexFunc(record.Steps[turn:], func(s replay.Step) bool { return s.State != nil }); end >= 0 {
			d.estimate = estimate.Of(record.Until(turn + end))
		}
	}
	if d.estimate == nil {
		return ""
	}
	if !d.estimate.HasCurve() {
		if !f.Drawing() {
			d.estimate.Advance()
		}
		return ""
	}
	return f.T("practice.compared", lang.With("first", estimate.Percent(practice.First)),
		lang.With("now", estimate.Percent(d.estimate.Total(practice.Side).After)))
}

// PracticeSlip says that the battle does not count, and has the ways out of it. It is nil in one that does.
func (d *Desk) PracticeSlip(f *ui.Frame) *ui.Node {
	if d.Stage.Series().Practice == nil || d.Phase == Over {
		return nil
	}
	l, series := f.Layout(), d.Stage.Series()
	again := onceMore(f, "practice.again")
	back := ui.Button{Control: ui.Control{ID: "practice.back", Label: f.T("practice.back")}, Icon: "graph"}
	if again.IconOnly, back.IconOnly = true, f.Compact; !f.Compact {
		back.Tip.Title, back.Label = back.Label, f.T("review.open")
	}
	terms := cmp.Or(d.compareTries(f), f.T("practice.terms"))
	ui.Say(f, f.T("practice.title"), terms)
	words := sheet.Marked(f, "practice", terms, l.Column(
		l.Line(f.T("practice.title"), ui.Bold(14, ui.Ink)), l.Line(terms, ui.Plain(12.5, ui.Ink)),
	))
	row := l.Row(
		words.AlignY(ui.Middle).Grow(1), l.Button(again).AlignY(ui.Middle).OnPress(d.tryOnceMore),
		l.Button(back).AlignY(ui.Middle).OnPress(func() { d.Stage.Go(series.Next) }),
	)
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Block(r)
		f.Slip(r, ui.AmberLight)
	})
	return l.Stack(ground, row.Gap(5).PadEach(10, 4, 4, 4))
}

// concludePractice shows how the second try has ended.
func (d *Desk) concludePractice(f *ui.Frame, res hud.Result) {
	res.Reason += " " + f.T("practice.result")
	ui.Say(f, res.Verdict, res.Reason)
	back := sheet.GoOn(f.T("practice.back"), "graph")
	switch res.Show(f, onceMore(f, "again"), back) {
	case 0:
		d.tryOnceMore()
	case 1:
		d.Stage.Go(d.Stage.Series().Next)
	}
}
