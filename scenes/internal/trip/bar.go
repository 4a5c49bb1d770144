package trip

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// layout is how the window is shared between the map and the bar of orders.
type layout struct {
	port, bar ui.Rect
	// wide is set where the driver's card, the orders and the forecast stand side by side.
	wide bool
}

// layoutFor puts the bar along the foot, but at the right of a low window.
func layoutFor(window ui.Rect) layout {
	l := layout{port: window, wide: window.W >= 1200 && window.H >= 560}
	switch {
	case l.wide:
		l.bar = l.port.CutBottom(162)
	case window.W > window.H:
		l.bar = l.port.CutRight(min(max(window.W*0.42, 310), 400, window.W*0.6))
	default:
		l.bar = l.port.CutBottom(min(248, window.H*0.5))
	}
	return l
}

// cramped reports whether the map is too narrow for more than its title.
func (l layout) cramped() bool { return l.port.W < 300 }

// clocksInBar reports whether the map cannot bear the clocks, or a bar beside it has room to spare for them.
func (l layout) clocksInBar() bool { return l.cramped() || l.bar.X > l.port.X }

// showBar reports whether the player, having arrived, goes on to the battle.
func (t *Trip) showBar(f *ui.Frame, at layout) (goOn bool) {
	l, p := f.Layout(), t.featured()
	hud.PaperBar(f, at.bar)
	body := l.Column().Gap(5)
	var forecast, bearings *ui.Node
	switch {
	case t.planning() && at.wide:
		forecast = t.forecast(f, true)
		body.Add(t.roads(f, at.bar.W, p), t.speeds(f).Add(t.bearings(f)), t.guidance(f).Node(l, 14).Grow(1))
	case t.planning():
		bearings = t.bearings(f)
		body.Add(t.roads(f, at.bar.W, p), t.speeds(f), t.forecast(f, false), t.guidance(f).Node(l, 12))
	case t.arrived():
		body.Add(t.arrival(f))
	case t.last != nil:
		body.Add(t.passage(f, at.wide, p))
	}
	if at.clocksInBar() {
		body.Add(t.clocks(f).Gap(4).AlignY(ui.End).Grow(1))
	}
	scroll := l.Scroll("orders", t.Status(), body.Pad(1, 3)).Grow(1)
	commit := l.Paint(func(f *ui.Frame, r ui.Rect) { goOn = t.showCommit(f, r) })
	if at.wide {
		commit.Width(160).Height(96).AlignY(ui.Middle)
		l.Row(t.card(f, p).Width(max(at.bar.W*0.2, 300)), scroll, forecast, commit).Gap(20).Pad(16, 9).Show(at.bar)
		return goOn
	}
	foot := l.Row(t.portrait(f, p, 50, figures(f, p)), bearings, commit.AtLeast(110, 52).PadEach(0, 0, 0, 5).Grow(2))
	l.Column(scroll, foot.Gap(6)).Gap(3).Pad(6, 5).Show(at.bar)
	return goOn
}

func (t *Trip) showCommit(f *ui.Frame, r ui.Rect) (goOn bool) {
	poster := func(id, label string, side mission.Side) bool {
		control := ui.Control{ID: id, Rect: r, Label: f.T(label), Key: input.Commit, Default: true}
		return f.Poster(ui.Button{Control: control}, ui.LiveryOf(sprites.Side(side)))
	}
	switch {
	case t.arrived():
		return poster("start", "journey.arrival.start", mission.Blue)
	case t.planning():
		if poster("drive", "road.drive", t.featured().Start.Side) {
			t.drive(f)
		}
	case hud.SkipButton(f, r, true):
		t.elapsed = max(t.elapsed, passageSeconds+readingSeconds)
	}
	return false
}

func (t *Trip) drive(f *ui.Frame) {
	f.Sound.Play(audio.Commit, 0)
	t.play(f, t.order)
}

// guidance says what came of the last passage or, before the first, what to do.
func (t *Trip) guidance(f *ui.Frame) hud.Guidance {
	g := hud.Guidance{Icon: "bulb", Text: f.T("journey.hint")}
	if t.last != nil {
		g = hud.Guidance{Icon: "wheel", Text: t.report(f, t.party(t.last.Unit))}
	}
	ui.Say(f, g.Text)
	return g
}

// passage tells of the stretch being driven. Its dice lie here too unless the map has room for them.
func (t *Trip) passage(f *ui.Frame, wide bool, p *journey.Party) *ui.Node {
	l, text := f.Layout(), t.report(f, p)
	if t.moving() {
		text = f.T("journey.on_the_way", lang.With("name", driverOf(p).Short(f)),
			lang.With("from", region.TownName(f, t.last.From)), lang.With("to", region.TownName(f, t.last.To)))
	} else {
		ui.Say(f, text)
	}
	if wide {
		return l.Text(text, ui.Heading(24, ui.Ink)).AlignY(ui.Middle).Grow(1)
	}
	return l.Column(l.Text(text, ui.Heading(16, ui.Ink)), l.Row(t.dice(f)...).Gap(6).Wrap()).Gap(6)
}

// roads are a button for each that leaves a party's town or, in a bar too narrow for that, arrows to go through them.
func (t *Trip) roads(f *ui.Frame, width float64, p *journey.Party) *ui.Node {
	const roomForButtons = 600
	l, towns := f.Layout(), t.Map.Neighbours(p.At())
	if width < roomForButtons {
		return t.roadArrows(f, p, towns)
	}
	row := l.Row().Gap(5)
	for i, to := range towns {
		kind, tip := t.about(f, p, to)
		control := ui.Control{ID: "road." + ui.Number(i), Label: region.TownName(f, to), Tip: tip}
		b := ui.Button{Control: control, Note: kind, On: t.order.To == to, Size: 14}
		row.Add(l.Button(b).Grow(1).OnPress(func() { t.choose(to) }))
	}
	return row
}

func (t *Trip) roadArrows(f *ui.Frame, p *journey.Party, towns []journey.PlaceID) *ui.Node {
	l, name, tip := f.Layout(), f.T("journey.take_bearings"), ui.Tip{Body: f.T("journey.take_bearings_tip")}
	if to := t.order.To; to != "" {
		name = region.TownName(f, to)
		_, tip = t.about(f, p, to)
	}
	explain := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Use(ui.Control{ID: "road", Rect: r, Label: name, Tip: tip, Passive: true})
	})
	words := l.Column(l.Line(name, ui.Bold(15, ui.Ink).Centred()), l.Line(tip.Title, ui.Plain(12, ui.Sepia).Centred()))
	chosen := ui.Shaded(f, l.Stack(explain, words.AlignY(ui.Middle)))
	return ui.Arrows(f, "road", chosen, func(by int) { t.choose(ui.Cycle(towns, t.order.To, by)) })
}

// about words the road from a party's town to another.
func (t *Trip) about(f *ui.Frame, p *journey.Party, to journey.PlaceID) (kind string, tip ui.Tip) {
	road := t.Map.Roads[t.Map.Between(p.At(), to)]
	kind = f.T("journey.kind." + road.Kind)
	distance := t.measures().Distance(f, pursuit.Distance(road.KM*1000)*pursuit.Metre)
	return kind, ui.Tip{Title: kind + " · " + distance, Body: f.T("journey.kind_tip." + road.Kind)}
}

// speeds are those of the chosen road.
func (t *Trip) speeds(f *ui.Frame) *ui.Node {
	row, count := f.Layout().Row().Gap(5).AtLeast(0, 46), 0
	for _, o := range t.options {
		if o.To == "" || o.To != t.order.To {
			continue
		}
		tip := ui.Tip{
			Title: f.T("journey.speed_tip", lang.With("chance", ui.Percent(o.Passes.Float()))),
			Rows:  roadmap.TestRows(f, o.Piloting.Skill, o.Piloting.Modifiers),
		}
		label := t.measures().SpeedText(f, o.Speed)
		row.Add(t.orderButton(f, o, ui.Control{ID: "speed." + ui.Number(count), Label: label, Tip: tip}))
		count++
	}
	return row
}

// bearings is nil unless the party may halt to take them.
func (t *Trip) bearings(f *ui.Frame) *ui.Node {
	last := t.options[len(t.options)-1]
	if last.To != "" {
		return nil
	}
	tip := ui.Tip{Body: f.T("journey.take_bearings_tip")}
	return t.orderButton(f, last, ui.Control{ID: "bearings", Label: f.T("journey.take_bearings"), Tip: tip})
}

func (t *Trip) orderButton(f *ui.Frame, o tripOption, control ui.Control) *ui.Node {
	b := ui.Button{Control: control, Note: Minutes(f, o.Time), On: o.Order == t.order, Size: 14}
	return f.Layout().Button(b).Grow(1).OnPress(func() { t.order = o.Order })
}
