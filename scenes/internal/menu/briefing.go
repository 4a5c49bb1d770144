package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// briefing is a column with a mission's title, its words and its map.
func (s *Scene) briefing(f *ui.Frame, m *mission.Mission, red mission.Commander) *ui.Node {
	l, text := f.Layout(), hud.Briefing(f, m, red)
	column := l.Column(l.Line(hud.MissionTitle(f, m), ui.Heading(25, ui.Ink))).Gap(8).PadEach(0, 0, 0, 4)
	if text != "" {
		end := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Landmark("briefing.end", text, r.At(r.W/2, r.H))
			ui.Say(f, text)
		})
		column.Add(l.Stack(l.Text(text, ui.Plain(15, ui.Ink)), end))
	}
	return column.Add(s.sketchOf(f, m).AtLeast(0, 170))
}

// objectives lists what a mission asks for; nil if it asks for nothing but to win.
func objectives(f *ui.Frame, story *view.Story) *ui.Node {
	l, aims := f.Layout(), hud.ObjectivesOf(f, story)
	if len(aims) == 0 {
		return nil
	}
	list := l.Column().Gap(4)
	for i, aim := range aims {
		icon, text, style := "flag", aim.Text, ui.Bold(14, ui.LiveryOf(view.PaintOf(aim.Side)).Dark)
		if aim.Optional {
			icon, style = "star", ui.Plain(14, style.Colour)
		}
		// Against the computer, the wording says whose an objective is.
		if m := story.Mission; (m.Blue == mission.Human) == (m.Red == mission.Human) {
			text = f.T("side."+aim.Side.String()) + " · " + text
		}
		control := ui.Control{ID: "aim." + ui.Number(i), Label: text}
		list.Add(l.Stack(sheet.Tipped(f, control), sheet.Iconed(f, icon, text, style)))
	}
	return list
}

// withTerms puts the sides, the seed and any actions at the foot, with start. Where room is short they follow the
// briefing instead.
func withTerms(f *ui.Frame, briefing, sides, seed, start *ui.Node, actions ...*ui.Node) (entry, foot *ui.Node) {
	l := f.Layout()
	seed = l.Row(seed).Width(220).AlignX(ui.Start)
	if f.Compact {
		return briefing.Add(sides, seed).Add(actions...), sheet.Foot(f, nil, start)
	}
	return briefing, l.Column(sides, sheet.Foot(f, l.Row(seed).Add(actions...).Gap(16), start))
}
