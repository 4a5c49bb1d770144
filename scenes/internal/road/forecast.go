package road

import (
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// guessing reports whether the forecast depends on a prediction.
func (p *planner) guessing() bool { return p.orders.Predict != "" && !p.midRound }

func (s *Scene) showForecast(f *ui.Frame, r ui.Rect) {
	p, note := s.planner, ""
	row := func(id string, colour ui.Colour, of func(pursuit.Forecast) pursuit.Chance) hud.Odds {
		odds := hud.Odds{Name: s.commanded().Say(f, "road.forecast."+id), Colour: colour, Unknown: p == nil}
		if p == nil {
			return odds
		}
		odds.Chance, odds.Tip = of(p.outlook.Right).Float(), ui.Tip{Title: odds.Name, Body: s.due.Say(f, "road.forecast."+id+"_tip")}
		if p.guessing() {
			odds.Otherwise, note = ui.Percent(of(p.outlook.Wrong).Float()), f.T("road.forecast.both")
			odds.Tip.Rows = []ui.TipRow{{Name: f.T("road.forecast.if_right"), Value: ui.Percent(odds.Chance)}, {Name: f.T("road.forecast.if_wrong"), Value: odds.Otherwise}}
		}
		return odds
	}
	rows := []hud.Odds{
		row("clean", ui.BlueLight, func(o pursuit.Forecast) pursuit.Chance { return o.Clean }),
		row("skid", ui.Amber, func(o pursuit.Forecast) pursuit.Chance { return o.Skid }),
		row("crash", ui.RedLight, func(o pursuit.Forecast) pursuit.Chance { return o.Crash + o.Wreck }),
	}
	if p != nil {
		rows[2].Tip.Rows = append(rows[2].Tip.Rows, ui.TipRow{Name: f.T("road.forecast.wreck"), Value: ui.Percent(p.outlook.Right.Wreck.Float()), Total: true})
	}
	if slices.ContainsFunc(s.view.Cars, func(c *roadmap.Car) bool { return len(c.Machine.Weapons) > 0 }) {
		rows = append(rows, s.fireRows(f)...)
	}
	hud.Forecast(f, r, note, rows)
}

// rival is whom a vehicle measures itself by: its quarry, or else the nearest opponent that counts.
func (s *Scene) rival(c *roadmap.Car) (rival *roadmap.Car, ahead pursuit.Distance) {
	course := s.view.Course
	for _, other := range s.view.Cars {
		gap := course.ToGo(c.Shown().Place) - course.ToGo(other.Shown().Place)
		if other.ID == c.Quarry && !other.Out() {
			return other, gap
		}
		counts := !other.Fixed() || s.view.State().Objective.Names(other.ID)
		if counts && other.Side != c.Side && !other.Out() && (rival == nil || max(gap, -gap) < max(ahead, -ahead)) {
			rival, ahead = other, gap
		}
	}
	return rival, ahead
}

// showDistances gives the gap to the rival, and how far the plan is expected to go.
func (s *Scene) showDistances(f *ui.Frame, r ui.Rect) {
	f.Line(r.At(r.W+5, 0), r.At(r.W+5, r.H), 1, ui.SlateLight)
	measures := s.view.Measures()
	figure := func(id string, box ui.Rect, value, note string, colour ui.Colour, tip ui.Tip) {
		f.Use(ui.Control{ID: id, Rect: box, Label: value, Passive: true, Tip: tip})
		f.Fit(f.T("road.distance."+id), box.CutTop(18), ui.Caption(ui.Brass))
		f.Fit(value, box.CutTop(28), ui.Bold(r.W*0.28, colour))
		f.Fit(note, box.CutTop(15), ui.Plain(11.5, ui.Muted))
	}
	if rival, gap := s.rival(s.featured()); rival != nil {
		key := "road.distance.behind"
		if gap < 0 {
			key, gap = "road.distance.ahead", -gap
		}
		figure("gap", r.Row(0, 2, 4), measures.Distance(f, gap), f.T(key), ui.Paper, ui.Tip{Title: rival.Title(f), Body: f.T("road.distance.gap_tip")})
	}
	p, value, note := s.planner, "–", ""
	tip := ui.Tip{Title: f.T("road.distance.plan"), Body: f.T("road.distance.plan_tip")}
	if p != nil {
		value, note = measures.Distance(f, p.outlook.Right.Distance), f.T("road.distance.expected")
		if wrong := measures.Distance(f, p.outlook.Wrong.Distance); p.guessing() {
			note = f.T("road.distance.or", lang.With("distance", wrong))
			tip.Rows = []ui.TipRow{{Name: f.T("road.forecast.if_right"), Value: value}, {Name: f.T("road.forecast.if_wrong"), Value: wrong}}
		}
		if finish := p.outlook.Right.Finish; finish > 0 {
			tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("road.forecast.finish"), Value: ui.Percent(finish.Float())})
		}
	}
	figure("plan", r.Row(1, 2, 4), value, note, ui.BlueLight, tip)
}
