package hud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// StarPips is a result's three stars in a row.
func StarPips(f *ui.Frame, result stars.Result, size float64) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		Pips(f, r, "star", size, result.Count(), len(result.Earned), ui.Amber)
	}).Width(3 * (size + 2)).Height(size).AlignY(ui.Middle)
}

// Stars lists what each of a mission's stars is for, and shows which of them a result has.
func Stars(f *ui.Frame, m *mission.Mission, result stars.Result) *ui.Node {
	l := f.Layout()
	list := l.Column().Gap(2)
	for i, star := range stars.Of(m) {
		style, filled := ui.Plain(14, ui.Sepia), 0
		if result.Earned[i] {
			style, filled = ui.Bold(14, ui.Ink), 1
		}
		pip := l.Paint(func(f *ui.Frame, r ui.Rect) { Pips(f, r, "star", 21, filled, 1, ui.Amber) })
		list.Add(l.Row(pip.Width(26).Height(21), l.Text(f.T("stars."+string(star)), style).Grow(1)))
	}
	count := f.T("stars.count", lang.Int("n", result.Count()))
	if result.Aided {
		count += ". " + f.T("stars.aided")
		list.Add(sheet.Iconed(f, "bulb", f.T("stars.aided"), ui.Plain(13, ui.Sepia)))
	}
	ui.Say(f, count)
	return sheet.Marked(f, "stars", count, list)
}

// BestResult is the [Stars] of a player's best result in a mission, under a caption, with the rest of it.
func BestResult(f *ui.Frame, m *mission.Mission, best stars.Result) *ui.Node {
	words := f.T("stars.not_won")
	if best.Count() > 0 {
		words = f.T("stars.best", lang.Int("n", best.Rounds), lang.With("level", f.T("commander."+string(best.Enemy))))
	}
	caption := sheet.Marked(f, "best", words, f.Layout().Text(words, ui.Caption(ui.Sepia)))
	return f.Layout().Column(caption, Stars(f, m, best)).Gap(4)
}
