package trip

import (
	"math"
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// Show lays the journey out under a title. It reports when the player has read how it ended and wants the battle.
func (t *Trip) Show(f *ui.Frame, title string, pause *pause.Menu) (goOn bool) {
	at, margin, headHeight := layoutFor(f.Bounds), 20.0, 70.0
	if f.Compact {
		margin, headHeight = 6, 50
	}
	clear := at.port.Inset(margin, margin)
	head := t.head(f, at, title, pause).Width(clear.W)
	top := clear
	top.H = head.Size(clear).Y
	taken := top.H
	if !at.clocksInBar() {
		// The map is painted anew when its room changes, so under running clocks that goes by whole rows of the head.
		taken = math.Ceil(top.H/headHeight) * headHeight
	}
	clear.CutTop(min(taken, clear.H*2/3))
	f.Clip(at.port, func() { t.showMap(f, at.port, clear) })
	if at.wide {
		hud.Neatline(f, at.port)
		t.showDice(f, clear)
	}
	head.Show(top)
	if f.Take(input.Back) {
		pause.Open()
	}
	return t.showBar(f, at)
}

// showMap keeps what matters in the clear part of the port.
func (t *Trip) showMap(f *ui.Frame, port, clear ui.Rect) {
	j := t.Journey
	if t.near == nil || !slices.Contains(t.Commanders[:], mission.Human) {
		t.near = around(j, t.featured())
	}
	t.Map.Draw(f, port, t.Map.Framing(clear, t.near, j.To))
	t.drawRoutes(f)
	t.showWeather(f, clear)
	t.drawGoal(f, clear)
	t.Map.DrawNames(f)
	t.showTowns(f, clear)
	t.drawParties(f)
}

// scale is the size of what stands on the map, which is less on a small one.
func (t *Trip) scale() float64 { return min(max(t.Map.Zoom()/0.7, 0.66), 1) }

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

func (t *Trip) showWeather(f *ui.Frame, clear ui.Rect) {
	k := t.scale()
	for i, road := range t.Map.Roads {
		weather := t.Journey.WeatherOn(i)
		if weather == pursuit.Clear {
			continue
		}
		at, _ := region.Along(t.Map.Way(road.Ends[0], road.Ends[1]), 0.5)
		for _, puff := range []ui.Point{{X: -26, Y: 5}, {X: 24, Y: 6}, {X: 0, Y: -5}} {
			f.Disc(at.Add(puff.Mul(k)), 30*k, ui.Fade(ui.Slate, 0.13))
		}
		f.Disc(at, 16*k, ui.Ink)
		f.Disc(at, 14.5*k, ui.Paper)
		f.Icon(string(weather), at, 22*k, ui.Ink)
		if clear.Contains(at) {
			tip := ui.Tip{Title: f.T("road.weather." + string(weather)), Body: f.T("journey.weather_tip")}
			f.Use(ui.Control{ID: "weather." + ui.Number(i), Rect: ui.Around(at, 34, 34), Passive: true, Tip: tip})
		}
	}
}

// drawGoal rings the goal or, if it is out of view, points to it from the edge.
func (t *Trip) drawGoal(f *ui.Frame, clear ui.Rect) {
	goal, k := t.Map.Town(t.Journey.To), t.scale()
	if clear.Contains(goal) {
		f.Ring(goal, 22*k, 6, ui.Ink)
		f.Ring(goal, 22*k, 3, ui.Amber)
		f.Icon("flag", goal.Add(ui.Pt(14, -36).Mul(k)), 36*k, ui.Ink)
		return
	}
	at := clear.Inset(22, 22).Clamp(goal)
	way := goal.Sub(at).Angle()
	f.Fill([]ui.Point{at.Add(ink.Polar(way, 25)), at.Add(ink.Polar(way+1, 14)), at.Add(ink.Polar(way-1, 14))}, ui.Ink)
	f.Disc(at, 15, ui.Ink)
	f.Disc(at, 13, ui.Amber)
	f.Icon("flag", at, 17, ui.Ink)
}

// showTowns lets a press on a town show the way there, and a second press set out.
func (t *Trip) showTowns(f *ui.Frame, clear ui.Rect) {
	// No two towns are nearer than this on the sheet.
	const townsApart = 175
	if !t.planning() {
		return
	}
	size := min(max(townsApart*t.Map.Zoom(), ui.Finger), 56)
	for _, to := range t.Map.Neighbours(t.Journey.Due().At()) {
		box := ui.Around(t.Map.Town(to), size, size).Within(clear)
		feel := f.Use(ui.Control{ID: "town." + string(to), Rect: box, Label: region.TownName(f, to), Crowds: true})
		if to == t.order.To || feel.Hot {
			f.Disc(t.Map.Town(to), 12*t.scale(), ui.Ink)
			f.Disc(t.Map.Town(to), 10*t.scale(), ui.Amber)
		}
		f.FocusRing(box, feel)
		if feel.Fired {
			t.pressTown(f, to)
		}
	}
}

func (t *Trip) pressTown(f *ui.Frame, to journey.PlaceID) {
	switch {
	case to != t.order.To:
		t.choose(to)
	case to == t.pressed:
		t.drive(f)
	}
	t.pressed = to
}

func (t *Trip) choose(to journey.PlaceID) {
	t.order, t.pressed = journey.Order{To: to, Speed: t.Journey.Normal(to)}, ""
}

func (t *Trip) drawParties(f *ui.Frame) {
	for i := range t.Journey.Parties {
		p := &t.Journey.Parties[i]
		side, beside := sprites.Side(p.Start.Side), ui.Pt(-24+48*float64(i), -18).Mul(t.scale())
		at := t.Map.Town(p.At()).Add(beside)
		angle := t.Map.Town(t.Journey.To).Sub(t.Map.Town(t.Journey.From)).Angle()
		if t.moving() && t.last.Unit == p.Unit && t.last.From != t.last.To {
			part := t.elapsed / passageSeconds
			at, angle = region.Along(t.Map.Way(t.last.From, t.last.To), part)
			at = at.Add(beside.Mul(math.Pow(2*part-1, 8)))
		}
		f.Vehicle(p.Start.Type, side, sprites.Painted, ui.Pose{At: at, Size: 58 * t.scale(), Angle: angle})
	}
}

// Minutes words a time on a journey.
func Minutes(f *ui.Frame, s journey.Seconds) string {
	return f.T("journey.minutes", lang.With("n", f.Decimal(float64(s)/float64(journey.Minute))))
}

// dice are the cards of the last passage's tests.
func (t *Trip) dice(f *ui.Frame) (cards []*ui.Node) {
	const apart = 0.45
	var tests []*pursuit.Test
	if t.last.Navigation != nil {
		tests = append(tests, t.last.Navigation)
	}
	for _, e := range t.last.Events {
		if e.Kind == pursuit.Tested {
			tests = append(tests, e.Test)
		}
	}
	for i, test := range tests {
		roll := roadmap.WordSideTest(f, sprites.Side(t.party(t.last.Unit).Start.Side), test)
		size, age := roll.Size(f), t.elapsed-apart*float64(i)
		card := f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
			if age > 0 {
				roll.Draw(f, r, age)
			}
		})
		cards = append(cards, card.Width(size.X).Height(size.Y).AlignY(ui.Start))
	}
	return cards
}

// showDice lays them on the side of the map that the passage did not lead to, until they fade.
func (t *Trip) showDice(f *ui.Frame, clear ui.Rect) {
	if t.last == nil {
		return
	}
	column := f.Layout().Column(t.dice(f)...).Gap(6).Pad(4, 10).AlignX(ui.Start)
	if t.Map.Town(t.last.To).X < clear.Centre().X {
		column.AlignX(ui.End)
	}
	clear.H = f.Bounds.H
	f.Faded(passageSeconds+3*readingSeconds-t.elapsed, func() { column.Show(clear) })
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

// arrival says how the journey has ended, and what that does to the start of the battle.
func (t *Trip) arrival(f *ui.Frame) *ui.Node {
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
	l, town := f.Layout(), region.TownName(f, j.To)
	ui.Say(f, town, body)
	words := l.Column(l.Line(town, ui.Heading(24, ui.Ink)), l.Text(body, ui.Plain(15, ui.Ink)))
	return words.AlignY(ui.Middle).Pad(4, 0).Grow(1)
}
