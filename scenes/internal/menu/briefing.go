package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// briefing is the parts of a mission's entry in a list.
type briefing struct {
	mission *mission.Mission
	red     mission.Commander
	aims    []*ui.Node
	// actions may be nil.
	sides, seed, actions, start *ui.Node
}

// briefingEntry puts the sides, the seed and any actions at the foot, with start. Where room is short they follow the
// words instead, and in a low window the map and start stand beside them all.
func (s *Scene) briefingEntry(f *ui.Frame, b briefing) (entry, foot *ui.Node) {
	l, title := f.Layout(), hud.MissionTitle(f, b.mission)
	column := l.Column(l.Line(title, ui.Heading(25, ui.Ink))).Gap(8).PadEach(0, 0, 0, 4)
	if text := hud.Briefing(f, b.mission, b.red); text != "" {
		end := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Landmark("briefing.end", text, r.At(r.W/2, r.H))
			ui.Say(f, text)
		})
		column.Add(l.Stack(l.Text(text, ui.Plain(15, ui.Ink)), end))
	}
	sketch, seed := s.sketchOf(f, b.mission), l.Row(b.seed).Width(220).AlignX(ui.Start)
	if sheet.Low(f) {
		terms := l.Scroll("terms", title, column.Add(b.aims...).Add(b.sides, seed, b.actions))
		beside := l.Column(sketch, b.start).Gap(8).Width(220).AtLeast(170, 0).PadEach(0, 4, 0, 0)
		return l.Row(terms.Grow(1), beside).Gap(8), nil
	}
	column.Add(sketch.AtLeast(0, 170)).Add(b.aims...)
	if f.Compact {
		return column.Add(b.sides, seed, b.actions), sheet.Foot(f, nil, b.start)
	}
	return column, l.Column(b.sides, sheet.Foot(f, l.Row(seed, b.actions).Gap(16), b.start))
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
