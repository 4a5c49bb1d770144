package trip

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

func (t *Trip) showBar(f *ui.Frame, l hud.Layout) {
	hud.Bar(f, l.Bar)
	p := t.featured()
	t.showCard(f, l, p)
	if !t.planning() {
		if t.last != nil {
			text := f.T("journey.on_the_way", lang.With("name", driverOf(p).Short(f)),
				lang.With("from", region.TownName(f, t.last.From)), lang.With("to", region.TownName(f, t.last.To)))
			if !t.moving() {
				text = t.report(f, p)
			}
			f.Label(text, l.Orders, ui.Heading(24, ui.Paper))
		}
		if hud.SkipButton(f, l.Commit, !t.arrived()) {
			t.elapsed = max(t.elapsed, passageSeconds+readingSeconds)
		}
		return
	}
	t.showRoads(f, l.Orders.Row(0, 2, 8), p)
	t.showSpeeds(f, l.Orders.Row(1, 2, 8))
	t.showForecast(f, l.Forecast)
	if f.Poster(ui.Button{Control: ui.Control{ID: "drive", Rect: l.Commit, Label: f.T("road.drive"), Key: input.Commit, Default: true}}, ui.LiveryOf(sprites.Side(p.Start.Side))) {
		f.Sound.Play(audio.Commit, 0)
		t.play(f, t.order)
	}
}

func (t *Trip) showCard(f *ui.Frame, l hud.Layout, p *journey.Party) {
	person, side, machine := driverOf(p), sprites.Side(p.Start.Side), p.Entrant.Machine
	sheet := func() ui.Tip {
		return ui.Tip{Title: person.Name(f), Rows: roadhud.VehicleRows(f, t.measures(), machine)}
	}
	room := hud.CrewCard(f, l, hud.CardHead{
		Person: person.ID, Side: side, Name: person.Name(f), Summary: roadmap.MachineName(f, machine.ID),
		Sheet: sheet,
	})
	line := func(i int, name, value string, colour ui.Colour) {
		row := room.Row(i, 4, 0)
		f.Fit(name, row.CutLeft(row.W*0.5), ui.Caption(ui.Sepia))
		f.Fit(value, row, ui.Bold(14, colour).Ended())
	}
	line(0, f.T("road.test.piloting"), ui.Signed(p.Entrant.Skills.Piloting-p.Vehicle.Wounds), ui.Ink)
	line(1, f.T("road.test.navigation"), ui.Signed(p.Entrant.Skills.Awareness-p.Vehicle.Wounds), ui.Ink)
	line(2, f.T("road.state.hull"), ui.Number(p.Vehicle.Hull)+"/"+ui.Number(machine.Hull), ui.Ink)
	colour := ui.Ink
	if p.Bearing == journey.Astray || p.Bearing == journey.Lost {
		colour = ui.RedDark
	}
	line(3, f.T("journey.course"), f.T("journey.bearing."+string(p.Bearing)), colour)
}

func (t *Trip) showRoads(f *ui.Frame, r ui.Rect, p *journey.Party) {
	towns := t.Map.Neighbours(p.At())
	for i, to := range towns {
		road := t.Map.Roads[t.Map.Between(p.At(), to)]
		distance := t.measures().Distance(f, pursuit.Distance(road.KM*1000)*pursuit.Metre)
		tip := ui.Tip{Title: f.T("journey.kind."+road.Kind) + " · " + distance, Body: f.T("journey.kind_tip." + road.Kind)}
		control := ui.Control{
			ID: "road." + ui.Number(i), Rect: r.Column(i, max(len(towns), 4), 5), Label: region.TownName(f, to),
			Tip: tip,
		}
		if f.Button(ui.Button{Control: control, Note: f.T("journey.kind." + road.Kind), On: t.order.To == to, Size: 14}) {
			t.choose(to)
		}
	}
}

func (t *Trip) showSpeeds(f *ui.Frame, r ui.Rect) {
	const columns = 5
	column := 0
	for _, o := range t.options {
		b := ui.Button{Control: ui.Control{ID: "bearings", Rect: r.Column(columns-1, columns, 5), Label: f.T("journey.take_bearings")}, On: o.Order == t.order, Size: 14}
		if b.Note, b.Tip.Body = Minutes(f, o.Time), f.T("journey.take_bearings_tip"); o.To != "" {
			if o.To != t.order.To {
				continue
			}
			b.ID, b.Rect, b.Label = "speed."+ui.Number(column), r.Column(column, columns, 5), t.measures().SpeedText(f, o.Speed)
			b.Tip = ui.Tip{
				Title: f.T("journey.speed_tip", lang.With("chance", ui.Percent(o.Passes.Float()))),
				Rows:  roadmap.TestRows(f, o.Piloting.Skill, o.Piloting.Modifiers),
			}
			column++
		}
		if f.Button(b) {
			t.order = o.Order
		}
	}
}

func (t *Trip) showForecast(f *ui.Frame, r ui.Rect) {
	o, halts := t.option(t.order), t.order.To == ""
	strays := hud.Odds{
		Name: f.T("journey.forecast.astray"), Chance: o.Strays.Float(), Colour: ui.Amber,
		Tip: ui.Tip{Title: f.T("road.test.navigation"), Body: f.T("journey.forecast.astray_tip")},
	}
	if o.Navigation != nil {
		strays.Tip.Rows = roadmap.TestRows(f, o.Navigation.Skill, o.Navigation.Modifiers)
	}
	crash := lang.With("time", Minutes(f, journey.CrashHalt))
	hud.Forecast(f, r, "", []hud.Odds{
		{
			Name: f.T("road.forecast.clean"), Chance: o.Passes.Float(), Colour: ui.BlueLight, Unknown: halts,
			Tip: ui.Tip{
				Title: f.T("road.test.piloting"), Body: f.T("journey.forecast.clean_tip"),
				Rows: roadmap.TestRows(f, o.Piloting.Skill, o.Piloting.Modifiers),
			},
		},
		strays,
		{Name: f.T("road.forecast.crash"), Chance: o.Crash.Float(), Colour: ui.RedLight, Unknown: halts, Tip: ui.Tip{Body: f.T("journey.forecast.crash_tip", crash)}},
	})
}
