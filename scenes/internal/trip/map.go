package trip

import (
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// Show lays the journey out under a title. It reports when the player has read how it ended and wants the battle.
func (t *Trip) Show(f *ui.Frame, title string, pause *pause.Menu) (goOn bool) {
	l, j := hud.LayoutFor(f.Bounds), t.Journey
	room := l.Map
	room.CutTop(84)
	room.CutBottom(34)
	t.Map.Draw(f, l.Map, room.Inset(12, 6))
	t.drawRoutes(f)
	t.showWeather(f)
	t.Map.DrawNames(f)
	t.showTowns(f)
	t.drawParties(f)
	hud.Neatline(f, l.Map)
	heading := l.Heading
	f.Panel(heading)
	f.Icon("flag", heading.CutLeft(56).Centre().Add(ui.Pt(4, 0)), 34, ui.Ink)
	heading = heading.Inset(6, 9)
	f.Fit(title, heading.CutTop(27), ui.Heading(22, ui.Ink))
	f.Fit(region.TownName(f, j.From)+" → "+region.TownName(f, j.To), heading, ui.Plain(14, ui.Sepia))
	t.showClocks(f, ui.R(l.Heading.Right()+12, l.Heading.Y, 132, l.Heading.H))
	t.drawDice(f, l)
	corner := hud.Corner{Map: l.Map}
	if corner.Button(f, hud.Tool(f, "menu", "menu", input.Menu)) || f.Take(input.Back) {
		pause.Open()
	}
	advice := hud.Tool(f, "advice", "bulb", input.Advice)
	if !t.planning() {
		advice.Why = f.T("sky.not_now")
	}
	if corner.Button(f, advice) {
		t.order = ai.Travel(j, mission.Ace)
	}
	t.showBar(f, l)
	return t.arrived() && t.showArrival(f, l)
}

func (t *Trip) drawRoutes(f *ui.Frame) {
	for i := range t.Journey.Parties {
		p := &t.Journey.Parties[i]
		for n := range p.Route[1:] {
			if t.Map.Between(p.Route[n], p.Route[n+1]) < 0 {
				continue
			}
			way := t.Map.Way(p.Route[n], p.Route[n+1])
			if t.moving() && t.last.Unit == p.Unit && t.last.From != t.last.To && n == len(p.Route)-2 {
				way = way[:2+int(float64(len(way)-2)*t.elapsed/passageSeconds)]
			}
			if colour := ui.LiveryOf(sprites.Side(p.Start.Side)).Main; p.Start.Side == mission.Blue {
				f.Stroke(way, 7, colour)
			} else {
				f.Dashed(way, 10, 5, 4.5, colour)
			}
		}
	}
	if t.planning() && t.order.To != "" {
		way := t.Map.Way(t.Journey.Due().At(), t.order.To)
		f.Stroke(way, 11, ui.Ink)
		f.Stroke(way, 7.5, ui.Amber)
	}
}

func (t *Trip) showWeather(f *ui.Frame) {
	for i, road := range t.Map.Roads {
		weather := t.Journey.WeatherOn(i)
		if weather == pursuit.Clear {
			continue
		}
		at, _ := region.Along(t.Map.Way(road.Ends[0], road.Ends[1]), 0.5)
		for _, puff := range []ui.Point{{X: -26, Y: 5}, {X: 24, Y: 6}, {X: 0, Y: -5}} {
			f.Disc(at.Add(puff), 30, ui.Fade(ui.Slate, 0.13))
		}
		f.Disc(at, 16, ui.Ink)
		f.Disc(at, 14.5, ui.Paper)
		f.Icon(string(weather), at, 22, ui.Ink)
		f.Use(ui.Control{ID: "weather." + ui.Number(i), Rect: ui.Around(at, 34, 34), Passive: true, Tip: ui.Tip{Title: f.T("road.weather." + string(weather)), Body: f.T("journey.weather_tip")}})
	}
}

func (t *Trip) showTowns(f *ui.Frame) {
	goal := t.Map.Town(t.Journey.To)
	f.Ring(goal, 22, 6, ui.Ink)
	f.Ring(goal, 22, 3, ui.Amber)
	f.Icon("flag", goal.Add(ui.Pt(14, -36)), 36, ui.Ink)
	if !t.planning() {
		return
	}
	for _, to := range t.Map.Neighbours(t.Journey.Due().At()) {
		box := ui.Around(t.Map.Town(to), 56, 56)
		feel := f.Use(ui.Control{ID: "town." + string(to), Rect: box, Label: region.TownName(f, to)})
		if feel.Fired {
			t.choose(to)
		}
		if to == t.order.To || feel.Hot {
			f.Disc(box.Centre(), 12, ui.Ink)
			f.Disc(box.Centre(), 10, ui.Amber)
		}
		f.FocusRing(box, feel)
	}
}

func (t *Trip) choose(to journey.PlaceID) {
	t.order = journey.Order{To: to, Speed: t.Journey.Normal(to)}
}

func (t *Trip) drawParties(f *ui.Frame) {
	for i := range t.Journey.Parties {
		p := &t.Journey.Parties[i]
		side, beside := sprites.Side(p.Start.Side), ui.Pt(-24+48*float64(i), -18)
		at := t.Map.Town(p.At()).Add(beside)
		angle := t.Map.Town(t.Journey.To).Sub(t.Map.Town(t.Journey.From)).Angle()
		if t.moving() && t.last.Unit == p.Unit && t.last.From != t.last.To {
			part := t.elapsed / passageSeconds
			at, angle = region.Along(t.Map.Way(t.last.From, t.last.To), part)
			at = at.Add(beside.Mul(math.Pow(2*part-1, 8)))
		}
		f.Vehicle(p.Start.Type, side, sprites.Painted, ui.Pose{At: at, Size: 58, Angle: angle})
	}
}

// Minutes words a time on a journey.
func Minutes(f *ui.Frame, s journey.Seconds) string {
	return f.T("journey.minutes", lang.With("n", f.Decimal(float64(s)/float64(journey.Minute))))
}

func (t *Trip) showClocks(f *ui.Frame, r ui.Rect) {
	clock := func(name string, time journey.Seconds, colour ui.Colour) {
		f.Panel(r)
		face := r.Inset(8, 10)
		f.Fit(name, face.CutTop(18), ui.Bold(13, colour).Centred())
		if time == 0 {
			f.Fit(f.T("journey.at_the_start"), face, ui.Bold(16, ui.Sepia).Centred())
		} else {
			f.Fit(Minutes(f, time), face, ui.Bold(20, ui.Ink).Centred())
		}
		r = r.Move(r.W+8, 0)
	}
	for i := range t.Journey.Parties {
		p := &t.Journey.Parties[i]
		clock(driverOf(p).Short(f), t.clock(p), ui.LiveryOf(sprites.Side(p.Start.Side)).Dark)
	}
	if len(t.Journey.Parties) == 1 {
		clock(f.T("journey.par"), t.Journey.Par, ui.Sepia)
	}
	if t.OpenStandings != nil && f.Button(t.standingsButton(f, ui.R(r.X, r.Y, 170, r.H))) {
		t.OpenStandings()
	}
}

func (t *Trip) standingsButton(f *ui.Frame, r ui.Rect) ui.Button {
	score := f.T("rally.score", lang.Int("blue", t.Score[mission.Blue]), lang.Int("red", t.Score[mission.Red]))
	return ui.Button{Control: ui.Control{ID: "standings", Rect: r, Label: f.T("rally.standings")}, Note: score}
}

// drawDice shows the tests of the last passage on the side of the map that it did not cross, and says what came of them.
func (t *Trip) drawDice(f *ui.Frame, l hud.Layout) {
	if t.last == nil {
		hud.Hint(f, l, "bulb", f.T("journey.hint"))
		return
	}
	p := t.party(t.last.Unit)
	var tests []*pursuit.Test
	if t.last.Navigation != nil {
		tests = append(tests, t.last.Navigation)
	}
	for _, e := range t.last.Events {
		if e.Kind == pursuit.Tested {
			tests = append(tests, e.Test)
		}
	}
	top := l.Clear.Y
	for i, test := range tests {
		const apart = 0.45
		roll := roadmap.WordSideTest(f, sprites.Side(p.Start.Side), test)
		size := roll.Size(f)
		card := ui.R(l.Clear.X+8, top, size.X, size.Y)
		if t.Map.Town(t.last.To).X < l.Map.Centre().X {
			card.X = l.Clear.Right() - size.X
		}
		if age := t.elapsed - apart*float64(i); age > 0 {
			f.Faded(passageSeconds+3*readingSeconds-t.elapsed, func() { roll.Draw(f, card, age) })
		}
		top += size.Y + 6
	}
	if t.planning() {
		hud.Hint(f, l, "wheel", t.report(f, p))
	}
}

func (t *Trip) report(f *ui.Frame, p *journey.Party) string {
	key := "journey.report." + string(t.last.Bearing)
	switch {
	case t.last.From == t.last.To:
		key = "journey.bearings." + string(t.last.Bearing)
	case t.last.Towed:
		key = "journey.report.towed"
	case t.last.Crashed:
		key = "journey.report.crashed"
	}
	distance := t.measures().Distance(f, pursuit.Distance(t.last.Metres)*pursuit.Metre)
	return f.T(key, lang.With("name", driverOf(p).Short(f)), lang.With("distance", distance), lang.With("time", Minutes(f, t.last.Took)))
}

func (t *Trip) showArrival(f *ui.Frame, l hud.Layout) bool {
	j := t.Journey
	key, lead := "journey.arrival.level", j.Lead()
	if lead > 0 {
		key = "journey.arrival.ahead"
	} else if lead < 0 {
		key = "journey.arrival.behind"
	}
	distance := t.measures().Distance(f, pursuit.Distance(max(lead, -lead))*pursuit.Metre)
	body := f.T(key, lang.With("name", driverOf(&j.Parties[0]).Short(f)), lang.With("distance", distance))
	for i := range j.Parties {
		p := &j.Parties[i]
		if p.Bearing != journey.Sure {
			body += "\n" + f.T("journey.arrival.astray", lang.With("name", driverOf(p).Short(f)))
		}
		if p.Wear.HullLost+p.Wear.Wounds+len(p.Wear.Broken) > 0 {
			body += "\n" + f.T("journey.arrival.worn", lang.With("name", driverOf(p).Short(f)))
		}
	}
	start := ui.Button{Control: ui.Control{ID: "start", Label: f.T("journey.arrival.start"), Key: input.Commit, Default: true}, Icon: "wheel", Primary: true}
	dialog := sheet.Dialog{
		Title: region.TownName(f, j.To), Body: body, Choices: []ui.Button{start},
		Above: l.Map.Inset(0, 30), AtTop: t.Map.Town(j.To).Y > l.Map.Centre().Y,
	}
	if t.OpenStandings != nil {
		dialog.Choices = append(dialog.Choices, t.standingsButton(f, ui.Rect{}))
	}
	answer := sheet.Ask(f, dialog)
	if answer == 1 {
		t.OpenStandings()
	}
	return answer == 0
}
