package trip

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// head is the title, the clocks and the tools, along the top of the map.
func (t *Trip) head(f *ui.Frame, at layout, title string, pause *pause.Menu) *ui.Node {
	const roomForOneRow = 760
	l, j, size, gap := f.Layout(), t.Journey, 22.0, 8.0
	if f.Compact {
		size, gap = 16, 4
	}
	way := region.TownName(f, j.From) + " → " + region.TownName(f, j.To)
	words := l.Column(l.Line(title, ui.Heading(size, ui.Ink)), l.Line(way, ui.Plain(size*0.64, ui.Sepia)))
	heading := l.Row().Gap(gap)
	if !at.cramped() {
		heading.Add(l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon("flag", r.Centre(), r.W*0.8, ui.Ink) }).Width(size * 1.8))
	}
	heading = panel(f, heading.Add(words.AlignY(ui.Middle).Grow(1)))

	advice := hud.Tool(f, "advice", "bulb", input.Advice)
	if !t.planning() {
		advice.Why = f.T("sky.not_now")
	}
	tools := l.Row(
		tool(f, advice, func() { t.order, t.pressed = ai.Travel(j, mission.Ace), "" }),
		tool(f, hud.Tool(f, "menu", "menu", input.Menu), pause.Open),
	).Gap(gap).AlignY(ui.Start)
	if at.clocksInBar() {
		return l.Row(heading.Grow(1), tools).Gap(gap)
	}
	clocks := t.clocks(f).Gap(gap)
	if at.port.W < roomForOneRow {
		return l.Column(l.Row(heading.Grow(1), tools).Gap(gap), clocks).Gap(gap)
	}
	return l.Row(heading.Width(size*16), clocks.Width(size*20), l.Space().Grow(1), tools).Gap(gap)
}

func panel(f *ui.Frame, content *ui.Node) *ui.Node {
	l := f.Layout()
	if f.Compact {
		slip := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Block(r)
			f.Slip(r, ui.Paper)
		})
		return l.Stack(slip, content.Pad(5, 3))
	}
	return l.Stack(l.Paint((*ui.Frame).Panel), content.Pad(10, 9))
}

func tool(f *ui.Frame, b ui.Button, do func()) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		b.Rect = r
		if f.MapButton(b) {
			do()
		}
	}).Width(ui.Finger).Height(ui.Finger)
}

// clocks are the parties' times, and the time to beat or the way to a rally's standings.
func (t *Trip) clocks(f *ui.Frame) *ui.Node {
	l, size := f.Layout(), 19.0
	if f.Compact {
		size = 14
	}
	row := l.Row()
	clock := func(name string, time journey.Seconds, colour ui.Colour) {
		text, style := Minutes(f, time), ui.Bold(size, ui.Ink)
		if time == 0 {
			text, style.Colour = f.T("journey.at_the_start"), ui.Sepia
		}
		face := l.Column(l.Line(name, ui.Bold(13, colour).Centred()), l.Line(text, style.Centred()))
		// The width does not follow the figures, which run.
		row.Add(panel(f, face.AlignY(ui.Middle)).Width(80).AtLeast(80, 0).Grow(4))
	}
	for i := range t.Journey.Parties {
		p := &t.Journey.Parties[i]
		clock(driverOf(p).Short(f), t.clock(p), ui.LiveryOf(sprites.Side(p.Start.Side)).Dark)
	}
	if len(t.Journey.Parties) == 1 {
		clock(f.T("journey.par"), t.Journey.Par, ui.Sepia)
	}
	if t.OpenStandings != nil {
		score := f.T("rally.score", lang.Int("blue", t.Score[mission.Blue]), lang.Int("red", t.Score[mission.Red]))
		b := ui.Button{Control: ui.Control{ID: "standings", Label: f.T("rally.standings")}, Note: score, Size: min(size, 16)}
		row.Add(l.Button(b).Grow(5).OnPress(t.OpenStandings))
	}
	return row
}
